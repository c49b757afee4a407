//! Splits a text into lines of at most one row each, and tells rows from prose and decoration.

use super::notes::{Goal, Legend};
use super::symbols::{
    BARS, MIN_RUN, SEPARATORS, SymbolCounts, Token, could_be_rule, distinct, drawn_size,
    is_familiar, is_listed, is_prose, is_rule_sign, is_sequence, tokenize, width,
};
use crate::pegs::Board;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LineKind {
    Blank,
    /// Symbols that could be a row.
    Drawn,
    /// Words, beside symbols that could be a row.
    Mixed,
    /// A rule, column labels or a remark in the margin. It does not part the rows around it.
    Decoration,
    /// Words, which part the rows above from those below.
    Prose,
}

pub struct TextLine<'a> {
    pub text: &'a str,
    pub origin: Origin,
    pub kind: LineKind,
    /// The symbols that it would have as a row.
    pub tokens: Vec<Token<'a>>,
    pub legend: Legend<'a>,
    pub goal: Option<Goal<'a>>,
}

impl<'a> TextLine<'a> {
    fn new((text, origin): (&'a str, Origin)) -> Self {
        let (tokens, legend) = (tokenize(text), Legend::of(text));
        let kind = match origin {
            _ if tokens.is_empty() && text.contains(['─', '━', '═']) => LineKind::Decoration,
            _ if tokens.is_empty() => LineKind::Blank,
            Origin::Margin => LineKind::Decoration,
            _ if is_prose(text) || legend.is_plain || is_signature(text) => LineKind::Prose,
            _ => LineKind::Drawn,
        };
        Self { text, origin, kind, tokens, legend, goal: Goal::of(text) }
    }

    pub fn separators(&self) -> usize {
        self.text.matches(SEPARATORS).count()
    }

    pub fn could_be_row(&self) -> bool {
        matches!(self.kind, LineKind::Drawn | LineKind::Mixed)
    }

    /// Whether it is a row of blanks: one with a table's separators, or spelled out in spaces.
    pub fn is_blank_row(&self) -> bool {
        self.kind == LineKind::Blank && (self.separators() > 1 || self.text.contains("     "))
    }
}

/// The lines of the text, each classified in the light of the symbols that the others use.
pub fn lines<'a>(text: &'a str) -> Vec<TextLine<'a>> {
    let mut lines: Vec<_> = split_into_rows(text).into_iter().map(TextLine::new).collect();
    let is_row = |tokens: &&Vec<Token>| !could_be_rule(tokens) && !is_sequence(tokens);
    let drawn = lines.iter().filter(|line| line.kind == LineKind::Drawn).map(|line| &line.tokens);
    let longest = drawn.clone().filter(is_row).map(Vec::len).max().unwrap_or(MAX_SPAN);
    let symbols = drawn.filter(is_row).flatten().map(|token| token.symbol);
    let defined = lines.iter().flat_map(|line| &line.legend.pairs).map(|&(symbol, _)| symbol);
    let alphabet = SymbolCounts::of(symbols.chain(defined));
    let is_used = |token: &Token| alphabet.count(token.symbol) > 0;
    let is_cell = |token: &Token| match is_familiar(token.symbol) {
        true => is_used(token) || alphabet.distinct() == 0,
        false => alphabet.count(token.symbol) >= MIN_RUN,
    };

    let is_boxed: Vec<_> = lines.iter().map(|line| line.text.matches(BARS).count() > 1).collect();
    let mut follows_title = false;
    for (at, line) in lines.iter_mut().enumerate() {
        let tokens = &line.tokens;
        let is_title = line.kind == LineKind::Prose && !line.legend.is_plain;
        // A board of digits can have the row `0 1 2`, and its row 2 can be `2 1 0`.
        let is_digits = || tokens[0].initial() == '2' || tokens.iter().all(is_used);
        let is_labels = is_sequence(tokens) && !(tokens[1].symbol == "1" && is_digits());
        // Dashes stand for empty holes too, and three indented ones for an arm of the cross.
        let room = if follows_title { longest } else { longest.max(Board::MAX_SIDE.into()) };
        let is_foreign = alphabet.distinct() > 1 && !tokens.iter().all(is_used);
        let is_arm = tokens.len() <= MIN_RUN && line.text.starts_with(' ');
        let is_rule = could_be_rule(tokens) && (tokens.len() > room || is_foreign && !is_arm);
        // The rows of a boxed board all have bars, so dashes without bars are the boxes' edges.
        let neighbours = [at.saturating_sub(1), at + 1];
        let is_box_edge = line.kind == LineKind::Drawn
            && !is_boxed[at]
            && neighbours.iter().any(|&other| is_boxed.get(other) == Some(&true))
            && tokens.iter().all(|token| is_rule_sign(token.symbol));
        let row = is_title.then(|| row_among_words(line, &is_cell)).flatten();
        let may_have_typos = is_title && (row.is_none() || line.separators() > 1);
        if is_labels || is_rule || is_box_edge {
            line.kind = LineKind::Decoration;
        } else if may_have_typos && has_typos(line, &is_cell) {
            line.kind = LineKind::Drawn;
        } else if let Some(row) = row {
            (line.kind, line.tokens) = (LineKind::Mixed, row);
        }
        follows_title = line.kind == LineKind::Prose;
    }
    lines
}

/// Whether the line is a name with kisses, such as `xx Kim`, which are no pegs.
fn is_signature(line: &str) -> bool {
    let is_name = |word: &&str| word.starts_with(|first| matches!(first, 'A'..='N' | 'P'..='W'));
    let (names, others): (Vec<_>, Vec<_>) = line.split(' ').partition(is_name);
    matches!(others[..], [kisses] if is_listed(kisses, "xx xoxo")) && !names.is_empty()
}

/// Whether the line is a row with a few typos. It stays a row, so that they can be pointed out.
fn has_typos(line: &TextLine, is_cell: &dyn Fn(&Token) -> bool) -> bool {
    let is_table = line.separators() > 1;
    let cells = || line.tokens.chunk_by(|left, right| is_table && left.field == right.field);
    let plain = cells().filter(|cell| matches!(cell, [token] if is_cell(token)));
    2 * plain.count() > cells().count() && !line.text.contains(": ")
}

/// The part of a line such as `my board: oo.o` that is drawn, if it begins or ends the line.
fn row_among_words<'a>(
    line: &TextLine<'a>,
    is_cell: &dyn Fn(&Token) -> bool,
) -> Option<Vec<Token<'a>>> {
    let words = || line.tokens.chunk_by(Token::touches);
    let is_drawn = |word: &&[Token]| word.iter().all(is_cell);
    let leading = words().take_while(is_drawn).flatten().count();
    let trailing = words().rev().take_while(is_drawn).flatten().count();
    let start = if leading > trailing { 0 } else { line.tokens.len() - trailing };
    // The row begins one space after the words.
    let margin = line.tokens[..start].last().map_or(0, |last| last.offset + width(last.symbol) + 1);
    let moved = |token: &Token<'a>| Token { offset: token.offset.saturating_sub(margin), ..*token };
    let row: Vec<_> = line.tokens[start..][..leading.max(trailing)].iter().map(moved).collect();
    // "Puzzle 12" has a number, not a row.
    let shortest =
        if row.iter().all(|token| token.initial().is_ascii_digit()) { MIN_RUN } else { 2 };
    (row.len() >= shortest && leading.min(trailing) == 0 && !is_signature(line.text)).then_some(row)
}

/// The most places across or down a drawing. Programs keep a border two deep around a board, to
/// spare a range check.
pub const MAX_SPAN: usize = Board::MAX_SIDE as usize + 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    /// A line, or a part of one that the text itself marks off.
    Line,
    /// A remark beside a row, which does not part that row from the next.
    Margin,
    /// A stretch of one long run of symbols, cut off at a guess.
    Wrapped,
}

/// Splits the text so that each piece holds at most one row, wherever its line breaks fall.
fn split_into_rows(text: &str) -> Vec<(&str, Origin)> {
    let sizes: Vec<_> = text.split('\n').map(drawn_size).collect();
    let has_drawing = sizes.iter().filter(|&&size| size >= MIN_RUN).count() >= MIN_RUN;
    let mut pieces = Vec::new();
    for line in text.split('\n') {
        if let Some(rows) = quoted_rows(line).or_else(|| joined_rows(line, has_drawing)) {
            pieces.extend(rows.into_iter().map(|row| (row, Origin::Line)));
        } else if let Some(rows) = wrapped_rows(line).filter(|_| !has_drawing) {
            pieces.extend(rows.into_iter().chain([""]).map(|row| (row, Origin::Wrapped)));
        } else if let Some((row, remark)) = row_and_remark(line) {
            pieces.extend([(row, Origin::Line), (remark.trim(), Origin::Margin)]);
        } else {
            pieces.push((line, Origin::Line));
        }
    }
    pieces
}

/// Whether most of the parts are rows, drawn with the same few symbols.
fn are_rows(parts: &[&str]) -> bool {
    const MAX_SYMBOLS: usize = 4;
    let rows = || parts.iter().filter(|part| drawn_size(part) > 1);
    let symbols = rows().flat_map(|row| tokenize(row)).map(|token| token.symbol);
    2 * rows().count() > parts.len() && distinct(symbols) <= MAX_SYMBOLS
}

/// The strings of a line such as `["  ooo  ", "  o.o  "]`.
fn quoted_rows(line: &str) -> Option<Vec<&str>> {
    let strings: Vec<_> = line.split(['"', '\'']).skip(1).step_by(2).collect();
    let is_padded = matches!(strings[..], [only] if only.len() >= MIN_RUN && only.trim() != only);
    (is_padded || are_rows(&strings)).then_some(strings)
}

/// The rows of a line such as `ooo/o.o/ooo`, and a blank line. Any sign but the slash could also
/// part the cells of one row, so it counts only where the text has no drawing of several lines.
fn joined_rows(line: &str, has_drawing: bool) -> Option<Vec<&str>> {
    let tokens = tokenize(line);
    let is_cut = could_be_rule(&tokens) || tokens.iter().any(|token| token.symbol.contains('/'));
    ['/', ';', '|', ',', '\t', ' '].into_iter().find_map(|sign| {
        let mut rows: Vec<_> = line.split(sign).filter(|row| !tokenize(row).is_empty()).collect();
        let is_likely = match sign {
            '/' => rows.len() >= if has_drawing { MIN_RUN } else { 2 },
            ' ' if rows.iter().any(|row| row.len() > MAX_SPAN) || tokens.len() < MAX_SPAN => false,
            _ => !has_drawing && rows.len() >= MIN_RUN,
        };
        // The space after a sign belongs to the sign, and is no indentation.
        if rows.iter().skip(1).all(|row| row.starts_with(' ')) && !line.starts_with(' ') {
            rows.iter_mut().skip(1).for_each(|row| *row = &row[1..]);
        }
        (is_likely && !is_cut && are_rows(&rows)).then(|| [rows, vec![""]].concat())
    })
}

/// The rows of one run of symbols that is as long as a square, or as a known board.
fn wrapped_rows(line: &str) -> Option<Vec<&str>> {
    const SHORTEST: usize = 15;
    let tokens = Some(tokenize(line)).filter(|tokens| !could_be_rule(tokens))?;
    let side = tokens.len().isqrt();
    let lengths = match Board::all_known().find(|board| board.holes().len() == tokens.len()) {
        _ if drawn_size(line) < SHORTEST => return None,
        _ if side * side == tokens.len() => vec![side; side],
        board => row_lengths(&board?),
    };
    let start = |at: usize| tokens.get(at).map_or(line.len(), |token| token.start);
    let rows = lengths.iter().scan(0, |end, length| {
        *end += length;
        Some(&line[start(*end - length)..start(*end)])
    });
    Some(rows.collect())
}

pub fn row_lengths(board: &Board) -> Vec<usize> {
    board.holes().chunk_by(|left, right| left.row() == right.row()).map(<[_]>::len).collect()
}

/// A row, and the words or the legend that stand well to the right of it.
fn row_and_remark(line: &str) -> Option<(&str, &str)> {
    let is_drawn = |part: &&str| !is_prose(part) && !part.contains(" = ");
    let length = line.split_inclusive("  ").take_while(is_drawn).map(str::len).sum();
    let (row, remark) = line.split_at(length);
    let is_row = tokenize(row).iter().filter(|token| is_familiar(token.symbol)).count() > 1;
    (is_row && !remark.is_empty()).then_some((row, remark))
}
