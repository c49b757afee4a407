//! Finds the names and numbers in a list of moves, and what stands between them. They form one
//! sequence for the whole text, so a move may run on from one line to the next.

use std::ops::Range;

use super::words::{ends_in_lone_letter, first_line, joins, remark_word, steps, words};
use crate::pegs::Lattice;

/// A name such as `d4`, or a number.
#[derive(Clone)]
pub(super) struct Token<'a> {
    /// Where it stands in the text.
    pub span: Range<usize>,
    pub letter: Option<u8>,
    pub digits: &'a str,
    /// The text between it and the previous name or number.
    pub before: &'a str,
    /// The text between it and the next name or number.
    pub after: &'a str,
    /// Whether a dash, an arrow or a word such as "to" ties it to the token before.
    pub is_joined: bool,
    /// Whether it stands beside words that a bare list would not have, and so may be in a remark.
    pub is_among_words: bool,
    pub line: LineContext,
}

impl Token<'_> {
    /// Whether it is a number that a line break may have cut off from its letter, as in `d` and
    /// `4`.
    pub fn is_cut(&self) -> bool {
        self.letter.is_none() && self.before.strip_suffix('\n').is_some_and(ends_in_lone_letter)
    }

    /// Whether this number and the next could be the row and column of one hole.
    pub fn pairs_with(&self, next: &Self) -> bool {
        let is_adjacent = self.span.end + self.after.len() == next.span.start;
        let is_closed = self.after.contains([')', ']']) && self.after != "][";
        is_adjacent && !is_closed && !next.is_joined
    }
}

/// The line that a token is on.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct LineContext {
    pub index: usize,
    /// Whether it is worded as no other line is, as a heading would be.
    pub has_own_wording: bool,
    pub ends_in_colon: bool,
}

/// Which numbers are taken to count the moves, and not to be holes.
#[derive(Clone, Copy)]
pub(super) enum Labels {
    /// Those written as in `3.`, `3)` or `Step 3 of 9:`.
    Punctuated,
    /// The first number of each line, as long as they count up.
    FirstOnLine,
    None,
}

/// The names and numbers of the text, each with what its surroundings say about it.
pub(super) fn tokenize(text: &str) -> Vec<Token<'_>> {
    let lines = lines(text);
    let mut tokens = scan(text);
    for token in &mut tokens {
        token.line = lines[token.line.index];
        token.is_among_words = is_among_words(token);
    }
    tokens
}

/// Each run of digits, with the letter before it if that stands alone.
pub(super) fn scan(text: &str) -> Vec<Token<'_>> {
    let mut tokens: Vec<Token> = Vec::new();
    let mut gap = 0..0;
    let mut line = LineContext::default();
    for run in text.as_bytes().chunk_by(|one, next| one.is_ascii_digit() == next.is_ascii_digit()) {
        let end = gap.end + run.len();
        if !run[0].is_ascii_digit() {
            gap.end = end;
            continue;
        }
        let before = &text[gap.clone()];
        let word = &before[before.trim_end_matches(char::is_alphabetic).len()..];
        // The x of d2xd4 or 4x1 joins, and is no part of a name.
        let letter = match word.to_ascii_lowercase().as_bytes() {
            [b'x'] => None,
            [letter] | [b'x', letter] => Some(*letter),
            _ => None,
        };
        let span = gap.end - usize::from(letter.is_some())..end;
        let before = &text[gap.start..span.start];
        if let Some(last) = tokens.last_mut() {
            last.after = before;
        }
        line.index += before.matches('\n').count();
        tokens.push(Token {
            span,
            letter,
            digits: &text[gap.end..end],
            before,
            after: &text[end..],
            is_joined: !tokens.is_empty() && joins(before),
            is_among_words: false,
            line,
        });
        gap = end..end;
    }
    tokens
}

fn lines(text: &str) -> Vec<LineContext> {
    let wording = |line: &str| remark_word(line).filter(|_| line.contains(char::is_numeric));
    let wordings: Vec<_> = text.lines().map(wording).collect();
    let mut sorted: Vec<_> = wordings.iter().flatten().collect();
    sorted.sort_unstable();
    let is_unique = |wording: &String| {
        let first = sorted.partition_point(|&other| other < wording);
        sorted.get(first + 1) != Some(&wording)
    };
    let line = |(index, line): (usize, &str)| LineContext {
        index,
        has_own_wording: wordings[index].as_ref().is_some_and(is_unique),
        ends_in_colon: line.trim_end().ends_with(':'),
    };
    text.lines().enumerate().map(line).collect()
}

fn is_among_words(token: &Token) -> bool {
    // A sentence that was wrapped goes on from the word at the end of the line before.
    let before = token.before.trim_end_matches([' ', '\n', '(', '[']);
    let before = if before.ends_with(char::is_alphabetic) { before } else { token.before };
    let last_line = before.rsplit('\n').next().unwrap_or("");
    remark_word(last_line).is_some() || remark_word(first_line(token.after)).is_some()
}

/// The tokens without those that number the moves.
pub(super) fn without_labels<'a>(
    tokens: &[Token<'a>],
    text: &str,
    labels: Labels,
) -> Vec<Token<'a>> {
    let mut kept = Vec::new();
    let mut next_label = 1;
    let mut follows_label = false;
    for line in tokens.chunk_by(|token, next| token.line == next.line) {
        let prefix = if let Labels::Punctuated = labels { prefix_length(line, text) } else { 0 };
        for (place, token) in line.iter().enumerate() {
            let number = token.digits.parse::<usize>().ok().filter(|_| token.letter.is_none());
            let is_next = number == Some(next_label);
            let has_move_after = place + 1 < line.len();
            let starts_line = place == 0 && has_move_after;
            let is_label = match labels {
                Labels::Punctuated => {
                    // A hole that was wrapped onto this line may end a sentence, before a remark.
                    let starts_count = starts_line
                        && !token.is_joined
                        && (next_label == 1 || !token.is_among_words);
                    (starts_count || is_next && stands_between_moves(token, text))
                        && is_punctuated(token, text)
                }
                Labels::FirstOnLine => {
                    starts_line
                        && stands_alone(token)
                        && (is_next || next_label == 1 && token.digits == "0")
                }
                Labels::None => false,
            };
            let is_in_prefix = place < prefix && has_move_after;
            if let Some(label) = number.filter(|_| is_label) {
                next_label = label.saturating_add(1);
            }
            let is_dropped = number.is_some() && (is_label || is_in_prefix);
            if !is_dropped {
                kept.push(Token { is_joined: token.is_joined && !follows_label, ..token.clone() });
            }
            follows_label = is_dropped;
        }
    }
    kept
}

/// How many of a line's tokens are in a prefix such as `Step 3 of 9:`.
fn prefix_length(line: &[Token], text: &str) -> usize {
    let colon = line.iter().position(|token| first_line(token.after).contains(": "));
    let is_apart = |pair: &[Token]| !pair[1].is_joined && !is_punctuated(&pair[0], text);
    // In `24: down`, the colon follows a hole.
    let is_hole = |at: usize| !steps(line[at].after, Lattice::Square).is_empty();
    let is_prefix =
        |&at: &usize| !is_hole(at) && !line[0].is_joined && line[..=at].windows(2).all(is_apart);
    colon.filter(is_prefix).map_or(0, |at| at + 1)
}

/// Whether a punctuated number could label a move in mid-line. It may follow an arrow between two
/// moves, but in `5-12.` and `5 to 12.` it ends a move.
fn stands_between_moves(token: &Token, text: &str) -> bool {
    let is_last = token.span.end + token.after.len() == text.len();
    let is_spaced = token.before.ends_with(char::is_whitespace)
        && token.after.chars().nth(1).is_some_and(char::is_whitespace);
    let follows_word = words(token.before).last().is_some_and(|word| joins(&word));
    !is_last && (!token.is_joined || is_spaced && !follows_word)
}

/// Whether the first number of a line is no part of a sentence, a jump or a pair.
fn stands_alone(token: &Token) -> bool {
    let start = token.before.rsplit('\n').next().unwrap_or("");
    // A word such as "Step" may come before the label on every line, but "from" comes before a hole.
    let is_usual_word = remark_word(start).is_some() && !token.line.has_own_wording;
    let follows_word = start.contains(char::is_alphabetic) && !is_usual_word;
    let is_tied = token.after.len() == 1 && joins(token.after);
    let opens_pair = token.before.ends_with(['(', '[']) && token.after.starts_with(',');
    let closes_pair = token.before.starts_with(',') && token.after.starts_with([')', ']']);
    !(follows_word || is_tied || opens_pair || closes_pair)
}

fn is_punctuated(token: &Token, text: &str) -> bool {
    // The bracket of (2, 3) closes a pair.
    let before = &text[..token.span.start];
    let closes_pair = || !before.ends_with('(') && before.rfind('(') > before.rfind(')');
    token.after.starts_with('.') || token.after.starts_with(')') && !closes_pair()
}
