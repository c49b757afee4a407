//! Plays the tokens of a list in one notation, as far as they are legal, and passes over remarks.

use super::error::{MoveFault, MovesError};
use super::notation::{HoleNotation, MoveForm, Notation};
use super::tokens::{LineContext, Token};
use super::words::{CLAUSE_ENDS, first_line, is_direction, joins, remark_word, steps, words};
use crate::pegs::{Hole, Jump, Position};
use crate::query::excerpt;

/// A notation is given up if it finds no move among this many tokens, so that prose is refused
/// quickly.
const MAX_TOKENS_BEFORE_A_MOVE: usize = 100;

/// How far a list could be played in one notation.
pub(super) struct Attempt {
    pub notation: Notation,
    pub jumps: Vec<Jump>,
    /// The move that it stopped at, if any.
    pub error: Option<MovesError>,
}

pub(super) fn replay(
    start: &Position,
    notation: Notation,
    tokens: &[Token],
    text: &str,
) -> Attempt {
    let mut replay = Replay {
        notation,
        tokens,
        text,
        width: notation.tokens_per_hole(),
        position: start.clone(),
        jumps: Vec::new(),
        model: None,
        last_line: None,
    };
    let error = replay.play_all().err();
    Attempt { notation, jumps: replay.jumps, error }
}

/// A replay in progress. Its methods find a written hole by the index of the hole's first token.
struct Replay<'a> {
    notation: Notation,
    tokens: &'a [Token<'a>],
    text: &'a str,
    /// The number of tokens in a hole.
    width: usize,
    position: Position,
    jumps: Vec<Jump>,
    /// The first hole of the latest move, which shows how this list writes its moves.
    model: Option<usize>,
    /// The line on which the latest move ended.
    last_line: Option<LineContext>,
}

impl<'a> Replay<'a> {
    fn play_all(&mut self) -> Result<(), MovesError> {
        let (mut at, mut number) = (0, 1);
        let mut follows_remark = false;
        let mut heading_error = None;
        while let Some(token) = self.tokens.get(at) {
            if self.jumps.is_empty() && at > MAX_TOKENS_BEFORE_A_MOVE {
                break;
            }
            // A remark runs on to the end of its line, and past that in the middle of a sentence.
            let is_new_line = token.before.contains('\n')
                && !token.before.contains(char::is_alphabetic)
                && !token.before.starts_with(',');
            let may_be_remark =
                token.is_among_words || self.counts_pegs_left(at) || follows_remark && !is_new_line;
            if may_be_remark && self.is_remark(at) {
                follows_remark = true;
                at += 1;
                continue;
            }
            let jumps_before = self.jumps.len();
            match self.play_move(at) {
                Ok(end) => {
                    self.model = Some(at);
                    self.last_line = Some(self.tokens[end - 1].line);
                    (at, number, follows_remark) = (end, number + 1, false);
                }
                Err(fault) => {
                    let is_heading = self.jumps.len() == jumps_before
                        && !fault.is_about_pegs()
                        && self.may_be_heading(token.line);
                    let text = self.written(at, self.end_of_wrong_move(at));
                    let error = MovesError::WrongMove { number, text, fault };
                    if !is_heading {
                        return Err(error);
                    }
                    (heading_error, follows_remark) = (Some(error), true);
                    at += self.tokens[at..].partition_point(|other| other.line == token.line);
                }
            }
        }
        // If no move followed, what was taken for a heading was a wrong move after all.
        heading_error.filter(|_| self.jumps.is_empty()).map_or(Ok(()), Err)
    }

    fn may_be_heading(&self, line: LineContext) -> bool {
        let introduces_moves = self.jumps.is_empty() || line.ends_in_colon;
        line.has_own_wording && introduces_moves && self.last_line != Some(line)
    }

    /// Whether a token among words belongs to them, and not to a move. A wrong move must never be
    /// passed over, so anything that is written as a move is taken for one.
    fn is_remark(&self, at: usize) -> bool {
        if self.notation.holes == HoleNotation::Names && self.tokens[at].is_cut() {
            return false;
        }
        if self.notation.form == MoveForm::Direction {
            // Unless the list's directions are written so, a sign such as `>` only parts two moves.
            let is_ascii_sign = |at| {
                let others = self.gap_after(at).replace(['<', '>', '^'], "");
                steps(&others, self.position.board.lattice()).is_empty()
            };
            let lacks_direction =
                is_ascii_sign(at) && self.model.is_some_and(|model| !is_ascii_sign(model));
            return lacks_direction
                || !self.starts_move(at) && !self.is_like_model(at) && !self.has_direction(at);
        }
        // In a list of sentences every token is among words, so the list's own wording marks its
        // moves.
        let is_before_wording =
            self.is_like_model(at + 1) && remark_word(self.gap_after(at + 1)).is_some();
        if is_before_wording && !self.is_like_model(at) {
            return true;
        }
        // A remark may have a number, which is one token, or a hole, which may be two.
        let is_before_move = self.starts_move(at + 1) || self.starts_move(at + self.width);
        if self.starts_move(at) {
            let ends_sentence =
                self.tokens[at].after.contains(['\n', '.', ';', ':', '!', '?', ']']);
            // Any two neighbours make a jump in this form, so a legal one is weak evidence.
            let may_be_chance =
                self.notation.form == MoveForm::Over && self.model.is_some() && !self.leads_on(at);
            return (is_before_move || may_be_chance) && ends_sentence && !self.is_like_model(at);
        }
        let is_written_as_move = self.is_like_model(at) || self.resembles_move(at);
        let is_spaced_alike =
            self.model.is_some_and(|model| self.gap_after(model) == self.gap_after(at));
        !is_written_as_move || is_before_move && !is_spaced_alike
    }

    /// Whether the hole leads on to the next as the first hole of the latest move did.
    fn is_like_model(&self, at: usize) -> bool {
        let Some(model) = self.model else { return false };
        let gap = self.gap_after(at);
        // Where only spaces part a move's holes, a line end is more likely to part two moves.
        let is_line_end = gap.trim().is_empty() && gap.contains('\n');
        let is_whole_hole = || self.width == 1 || self.tokens[at].pairs_with(&self.tokens[at + 1]);
        !is_line_end && self.is_tied_alike(model, at) && is_whole_hole()
    }

    /// Whether the text from this token on could be meant as a move in any style.
    fn resembles_move(&self, at: usize) -> bool {
        // The brackets around a pair end no clause.
        let gap = self.gap_after(at).trim_matches(['(', ')']);
        let ends_clause = gap.contains(CLAUSE_ENDS) || gap.starts_with('\n');
        let is_jump_in_words = !ends_clause && self.first_jump(at).is_ok();
        // Until a move has shown how this list is written, any two holes in a row may be one.
        let may_be_first_move = self.model.is_none()
            && self.hole(at).is_ok()
            && self.hole(at + self.width).is_ok()
            && !gap.contains('\n')
            && remark_word(gap).is_none();
        let has_direction = self.has_direction(at) && !self.counts_pegs_left(at);
        self.leads_on(at) || is_jump_in_words || may_be_first_move || has_direction
    }

    /// Whether a direction comes straight after the hole. A letter or an arrow counts only where
    /// moves have directions, since `12 s` and `d4 →` also mean other things.
    fn has_direction(&self, at: usize) -> bool {
        let gap = self.gap_after(at);
        let first_word = words(gap).next().filter(|word| is_direction(word));
        if self.notation.form != MoveForm::Direction {
            return first_word.is_some_and(|word| word.len() > 1);
        }
        let signs = gap.split(char::is_alphabetic).next().unwrap_or("");
        first_word.is_some() || !steps(signs, self.position.board.lattice()).is_empty()
    }

    /// Whether the token is written as in `13 left`, which is a count unless moves have directions.
    fn counts_pegs_left(&self, at: usize) -> bool {
        self.tokens[at].letter.is_none() && self.tokens[at].after.starts_with(" left")
    }

    /// Plays the move that begins at a token, and returns the index of the token after it.
    fn play_move(&mut self, start: usize) -> Result<usize, MoveFault> {
        let width = self.width;
        if self.notation.form == MoveForm::Direction {
            for jump in self.jumps_by_direction(start)? {
                self.make(jump)?;
            }
            return Ok(start + width);
        }
        let stands_alone = !self.is_joined(start + width) && self.is_joined(start + 2 * width);
        let first = self.first_jump(start);
        let (mut jump, mut end) =
            first.map_err(|fault| if stands_alone { MoveFault::Incomplete } else { fault })?;
        loop {
            self.make(jump)?;
            // The peg that was taken may be named last.
            let names_taken_peg = end == start + 2 * width
                && self.hole(end) == Ok(jump.over)
                && (!self.is_tied_alike(start, end) || self.starts_move(end + width));
            if names_taken_peg {
                end += width;
            }

            // A space or an arrow can lead to the next move as well as to the next hole of this
            // one. The pegs tell which: a move goes on to an empty hole, and starts from a peg.
            let next = self.jump_from(jump.to, end);
            let is_legal = next.as_ref().is_ok_and(|(jump, _)| jump.is_legal(self.position.pegs));
            let goes_on = if self.is_tied_alike(start, end - width) {
                !self.starts_move(end) && (is_legal || self.is_joined(end))
            } else {
                let lands = self.hole(end).is_ok_and(|hole| !self.position.has_peg(hole));
                lands && is_legal && self.is_joined(end) && self.leads_on(end - width)
            };
            if !goes_on {
                return Ok(end);
            }
            (jump, end) = next?;
        }
    }

    fn make(&mut self, jump: Jump) -> Result<(), MoveFault> {
        if !self.position.has_peg(jump.from) {
            return Err(MoveFault::NoPeg { hole: jump.from.to_string() });
        }
        if self.position.has_peg(jump.to) {
            return Err(MoveFault::Occupied { hole: jump.to.to_string() });
        }
        if !self.position.has_peg(jump.over) {
            return Err(MoveFault::NothingToJump { hole: jump.over.to_string() });
        }
        self.position.pegs ^= jump.holes();
        self.jumps.push(jump);
        Ok(())
    }

    /// Whether a legal jump is written from this token on.
    fn starts_move(&self, at: usize) -> bool {
        let jump = match self.notation.form {
            MoveForm::Direction => self.jumps_by_direction(at).map(|jumps| jumps[0]),
            _ => self.first_jump(at).map(|(jump, _)| jump),
        };
        jump.is_ok_and(|jump| jump.is_legal(self.position.pegs))
    }

    /// The first jump of the move that begins at a token, and the index of the token after it.
    fn first_jump(&self, at: usize) -> Result<(Jump, usize), MoveFault> {
        let (first, next) = (self.hole(at)?, at + self.width);
        // The landing hole comes first in "into d4 from d2".
        if self.gap_after(at).trim_start_matches([' ', ')', ']']).starts_with("from") {
            let (jump, _) = self.jump_from(self.hole(next)?, at)?;
            return Ok((jump, next + self.width));
        }
        self.jump_from(first, next)
    }

    /// The jump from a hole that the one or two holes at a token describe, and the index of the
    /// token after them.
    fn jump_from(&self, from: Hole, at: usize) -> Result<(Jump, usize), MoveFault> {
        let (next, after_next) = (self.hole(at)?, self.hole(at + self.width).ok());
        let described = |&jump: &Jump| match self.notation.form {
            _ if jump.from != from => None,
            MoveForm::Over => (jump.over == next).then_some((jump, at + self.width)),
            _ if jump.to == next => Some((jump, at + self.width)),
            _ if jump.over == next && Some(jump.to) == after_next => {
                Some((jump, at + 2 * self.width))
            }
            _ => None,
        };
        let found = self.position.board.jumps().iter().find_map(described);
        found.ok_or_else(|| MoveFault::NotAJump { from: from.to_string(), to: next.to_string() })
    }

    /// The jumps of a hole and its directions. There is at least one.
    fn jumps_by_direction(&self, at: usize) -> Result<Vec<Jump>, MoveFault> {
        let board = &self.position.board;
        let mut from = self.hole(at)?;
        let mut jumps = Vec::new();
        for (down, right) in steps(self.gap_after(at), board.lattice()) {
            let to = board.neighbour(from, 2 * down, 2 * right).ok_or(MoveFault::Incomplete)?;
            jumps.push(board.jump_joining(from, to).ok_or(MoveFault::Incomplete)?);
            from = to;
        }
        if jumps.is_empty() { Err(MoveFault::Incomplete) } else { Ok(jumps) }
    }

    fn hole(&self, at: usize) -> Result<Hole, MoveFault> {
        let rest = self.tokens.get(at..).filter(|rest| !rest.is_empty());
        let rest = rest.ok_or(MoveFault::Incomplete)?;
        let hole = self.notation.hole(&self.position.board, &rest[..self.width.min(rest.len())]);
        hole.ok_or_else(|| MoveFault::NoSuchHole { hole: self.written(at, at + self.width) })
    }

    /// The text between a hole and the next token.
    fn gap_after(&self, at: usize) -> &'a str {
        self.tokens.get(at + self.width - 1).map_or("", |token| token.after)
    }

    /// Whether a hole is tied to the one before it.
    fn is_joined(&self, at: usize) -> bool {
        self.tokens.get(at).is_some_and(|token| token.is_joined)
    }

    /// Whether a hole is followed by a dash, an arrow or a word such as "to", and by no remark.
    fn leads_on(&self, at: usize) -> bool {
        let gap = self.gap_after(at);
        joins(gap) && remark_word(gap).is_none()
    }

    /// Whether the same text, spacing aside, leads on from the hole at `at` as from that at
    /// `start`.
    fn is_tied_alike(&self, start: usize, at: usize) -> bool {
        let signs = |at| self.gap_after(at).chars().filter(|sign| !sign.is_whitespace());
        at + self.width < self.tokens.len() && signs(start).eq(signs(at))
    }

    /// Where a move that cannot be played seems to end.
    fn end_of_wrong_move(&self, start: usize) -> usize {
        let width = self.width;
        let mut end = start + width;
        if self.notation.form == MoveForm::Direction {
            return end;
        }
        if !self.is_joined(end) && !self.is_joined(end + width) {
            return end + width;
        }
        let has_word = |at| first_line(self.gap_after(at)).contains(char::is_alphabetic);
        while self.is_joined(end)
            && (has_word(end - width) || self.is_tied_alike(start, end - width))
        {
            end += width;
        }
        end
    }

    /// The text of a range of tokens, for an error message.
    fn written(&self, start: usize, end: usize) -> String {
        let last = &self.tokens[end.min(self.tokens.len()) - 1];
        excerpt(&self.text[self.tokens[start].span.start..last.span.end]).replace('\n', " ")
    }
}
