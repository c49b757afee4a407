//! Reads lists of moves as people write them.
//!
//! `normalize` removes what is plainly no move, and `tokens` finds the names and numbers in the
//! rest. `replay` plays those in each `notation`, and this module keeps the reading that is legal.

mod error;
mod normalize;
mod notation;
mod replay;
mod tokens;
mod words;

use std::cmp::Reverse;

pub use self::error::{MoveFault, MovesError};
use self::normalize::{
    normalize, unwrapped, without_asides, without_comments, without_dates_and_boards,
};
pub use self::notation::{HoleNotation, MoveForm, Notation};
use self::replay::{Attempt, replay};
use self::tokens::{Labels, Token, tokenize, without_labels};
use self::words::words;
use super::characters::{MAX_CHARACTERS, is_too_long};
use super::{Jump, Position};

/// A list of moves that can be played, and how it was written.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MoveList {
    /// Its jumps, in order.
    pub jumps: Vec<Jump>,
    /// Its notation, unless that is the one in which moves print.
    pub notation: Option<Notation>,
}

impl Position {
    /// The jumps of a list of moves that is played from this position. Blank text has none.
    /// [`read_move_list`](Self::read_move_list) describes the notations.
    ///
    /// ```
    /// use matchwits::pegs::{MovesError, Position};
    ///
    /// let start = Position::start("english", "d4")?;
    /// assert_eq!(start.read_moves("1. 24-44\n2. 36-34")?, start.read_moves("d2→d4, f3→d3")?);
    ///
    /// let wrong = start.read_moves("d2-d4 b4-d4").unwrap_err();
    /// assert!(matches!(wrong, MovesError::WrongMove { number: 2, .. }));
    /// assert_eq!(wrong.to_string(), "Move 2, “b4-d4”, cannot be played: d4 is not empty.");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`read_move_list`](Self::read_move_list).
    pub fn read_moves(&self, text: &str) -> Result<Vec<Jump>, MovesError> {
        self.read_move_list(text).map(|list| list.jumps)
    }

    /// Reads a list of moves in whichever [`Notation`] makes it legal from this position. Of two
    /// that do, it prefers counting from 1, the row first, and moves that say where the peg lands.
    ///
    /// A move may be a chain, such as `b4-d4-d6`. A line break inside a move means nothing.
    /// Headings, the numbers of a numbered list, and remarks beside the moves are passed over.
    ///
    /// ```
    /// use matchwits::pegs::{MoveForm, Position};
    ///
    /// let start = Position::start("triangle", "4")?;
    /// let list = start.read_move_list("My first moves\n6 over 5\n12 over 8")?;
    /// assert_eq!(list.jumps, start.read_moves("6-4 12-5")?);
    /// assert_eq!(list.notation.unwrap().form, MoveForm::Over);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the text has more than 10,000 characters, or no notation makes it legal. The error then
    /// names the first wrong move of the reading that got furthest, if one got started.
    pub fn read_move_list(&self, text: &str) -> Result<MoveList, MovesError> {
        if is_too_long(text) {
            return Err(MovesError::MovesTooLong { limit: MAX_CHARACTERS });
        }
        let plain = normalize(text);
        let text = without_dates_and_boards(&plain);
        let uncommented = without_comments(&text);
        let mut best = self.best_attempt(&uncommented);
        // The unwrapped text still has its comments, so it must not overrule a complete reading.
        let has_comments = uncommented.trim_end() != text.trim_end();
        let is_settled = has_comments && best.as_ref().is_some_and(|best| best.error.is_none());
        let unwrapped = unwrapped(&text);
        if !is_settled && unwrapped != text.trim_end() {
            best = best_of(best.into_iter().chain(self.best_attempt(&unwrapped)));
        }
        match best {
            Some(Attempt { error: Some(error), .. }) => Err(error),
            Some(Attempt { jumps, notation, .. }) => {
                let is_own = notation == Notation::own(&self.board);
                Ok(MoveList { jumps, notation: (!is_own).then_some(notation) })
            }
            None if plain.trim().is_empty() => Ok(MoveList { jumps: Vec::new(), notation: None }),
            None => Err(self.unread(&plain)),
        }
    }

    /// The best attempt at the text without its asides, or else with them: what looks like asides
    /// may be the moves themselves, as in `(4) -> (1)`.
    fn best_attempt(&self, text: &str) -> Option<Attempt> {
        let shortened = without_asides(text);
        let best = self.best_over_labels(&shortened);
        if shortened == text || best.as_ref().is_some_and(|best| best.error.is_none()) {
            return best;
        }
        let has_jumps = best.as_ref().is_some_and(|best| !best.jumps.is_empty());
        let whole = self.best_over_labels(text).filter(|whole| !has_jumps || whole.error.is_none());
        best_of(best.into_iter().chain(whole))
    }

    /// The best attempt over the ways in which the moves may be numbered.
    fn best_over_labels(&self, text: &str) -> Option<Attempt> {
        /// This many labels and jumps do not come about by chance.
        const CONVINCING: usize = 3;
        let all_tokens = tokenize(text);
        let mut best = None;
        for labels in [Labels::Punctuated, Labels::FirstOnLine, Labels::None] {
            let tokens = without_labels(&all_tokens, text, labels);
            let label_count = all_tokens.len() - tokens.len();
            // One line that begins with 1 is no numbering, if the list can be started without it.
            let has_jumps = best.as_ref().is_some_and(|best: &Attempt| !best.jumps.is_empty());
            if matches!(labels, Labels::FirstOnLine) && label_count <= 1 && has_jumps {
                continue;
            }
            let attempt = self.best_over_notations(&tokens, text);
            let jumps = attempt.as_ref().map_or(0, |attempt| attempt.jumps.len());
            // Any other error may come from a hole that was taken for a label.
            let is_conclusive = attempt
                .as_ref()
                .is_some_and(|attempt| attempt.error.as_ref().is_none_or(is_about_pegs));
            best = best_of(best.into_iter().chain(attempt));
            if is_conclusive && jumps.min(label_count) >= CONVINCING {
                break;
            }
        }
        best
    }

    fn best_over_notations(&self, tokens: &[Token], text: &str) -> Option<Attempt> {
        let names = without_loose_numbers(tokens);
        let mut attempts = Vec::new();
        for notation in notations(self, tokens) {
            let tokens = if notation.holes == HoleNotation::Names { &names } else { tokens };
            let whole = replay(self, notation, tokens, text);
            // A heading can pass for one move, as "Start d2, finish d4" does, but not for two.
            let heading = heading_length(tokens).filter(|_| whole.jumps.len() <= 1);
            attempts.push(whole);
            attempts.extend(heading.map(|start| replay(self, notation, &tokens[start..], text)));
        }
        best_of(attempts.into_iter())
    }

    /// The refusal of a text in which no attempt got started.
    fn unread(&self, text: &str) -> MovesError {
        let is_prose = !text.contains(char::is_numeric) && words(text).all(|word| word.len() > 1);
        match self.jumps().next().or(self.board.jumps().first().copied()) {
            Some(jump) if !is_prose => MovesError::UnknownNotation { example: jump.to_string() },
            _ => MovesError::NoMoves,
        }
    }
}

/// Among names, a number is a label or a count, unless it is tied to a name as in the typo `f3-33`,
/// or a line break has cut off its letter. Dropping those would hide a move.
fn without_loose_numbers<'a>(tokens: &[Token<'a>]) -> Vec<Token<'a>> {
    let is_name = |at: usize| tokens[at].letter.is_some();
    let is_kept = |&at: &usize| {
        is_name(at) || tokens[at].is_cut() || at > 0 && tokens[at].is_joined && is_name(at - 1)
    };
    (0..tokens.len()).filter(is_kept).map(|at| tokens[at].clone()).collect()
}

/// How many tokens come before the first line that is plainly a move, if any do.
fn heading_length(tokens: &[Token]) -> Option<usize> {
    let is_move = |pair: &&[Token]| pair[1].is_joined && !pair[0].line.has_own_wording;
    let line = tokens.windows(2).find(is_move)?[0].line;
    tokens.iter().position(|token| token.line == line).filter(|&length| length > 0)
}

/// The notations that the tokens may be in. The others would only turn a typo into another move.
fn notations(position: &Position, tokens: &[Token]) -> Vec<Notation> {
    let names = tokens.iter().filter(|token| matches!(token.letter, Some(b'a'..=b'i'))).count();
    let has_zero = tokens.iter().any(|token| token.digits.contains('0'));
    let has_row_zero = tokens.iter().any(|token| token.digits == "0");
    let mut notations = Notation::all(&position.board);
    notations.retain(|notation| match notation.holes {
        HoleNotation::Names => notation.first == 1 || has_row_zero,
        _ if 2 * names > tokens.len() => false,
        HoleNotation::Digits => notation.first == 1 || has_zero || tokens.len() > 2,
        _ => true,
    });
    notations
}

/// The first of the attempts that got furthest. Of those, one that reached the end is better.
fn best_of(attempts: impl Iterator<Item = Attempt>) -> Option<Attempt> {
    let progress = |attempt: &Attempt| (attempt.jumps.len(), attempt.error.is_none());
    attempts.filter(has_started).min_by_key(|attempt| Reverse(progress(attempt)))
}

fn is_about_pegs(error: &MovesError) -> bool {
    matches!(error, MovesError::WrongMove { fault, .. } if fault.is_about_pegs())
}

/// An attempt that made no jump has started only if its wrong move is unmistakably in a documented
/// notation.
fn has_started(attempt: &Attempt) -> bool {
    let Attempt { notation, jumps, error } = attempt;
    let is_recognised = |error: &MovesError| {
        notation.is_documented() && (is_about_pegs(error) || notation.holes == HoleNotation::Names)
    };
    !jumps.is_empty() || error.as_ref().is_some_and(is_recognised)
}
