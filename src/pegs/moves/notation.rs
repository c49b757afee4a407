//! The conventions in which people write moves, and the hole that a token names under each.

use serde::Serialize;

use super::tokens::Token;
use crate::pegs::{Board, Hole, Lattice};

/// A way of writing moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Notation {
    /// How a hole is written.
    pub holes: HoleNotation,
    /// What numbers count from: 1, or 0 as in many programs.
    pub first: u8,
    /// Whether row and column come in the other order than [`HoleNotation`] describes.
    pub is_transposed: bool,
    /// What a move says about each jump.
    pub form: MoveForm,
}

/// How a hole is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum HoleNotation {
    /// `d2`, for column d and row 2.
    Names,
    /// `24`, for row 2 and column 4.
    Digits,
    /// `5`, counting the holes row by row.
    Numbers,
    /// `(2, 4)`, for row 2 and column 4.
    Pairs,
    /// `11`, counting every place of the rectangle around the board row by row.
    Places,
}

/// What a move says about each jump, after the hole where the peg starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum MoveForm {
    /// Where the peg lands, and perhaps also the hole that it jumps over.
    Landing,
    /// Only the hole that it jumps over.
    Over,
    /// Its direction.
    Direction,
}

impl Notation {
    /// The one in which holes and moves print.
    pub(super) fn own(board: &Board) -> Self {
        let holes = match board.lattice() {
            Lattice::Square => HoleNotation::Names,
            Lattice::Triangular => HoleNotation::Numbers,
        };
        Self { holes, first: 1, is_transposed: false, form: MoveForm::Landing }
    }

    /// Every notation, the likeliest first.
    pub(super) fn all(board: &Board) -> Vec<Self> {
        use HoleNotation::{Digits, Names, Numbers, Pairs, Places};
        let kinds: &[_] = match board.lattice() {
            Lattice::Square => &[Names, Digits, Numbers, Pairs, Places],
            Lattice::Triangular => &[Numbers, Names, Digits, Pairs],
        };
        let mut all = Vec::new();
        for form in [MoveForm::Landing, MoveForm::Over, MoveForm::Direction] {
            for (first, is_transposed) in [(1, false), (0, false), (1, true), (0, true)] {
                let applies = |holes: &&_| !is_transposed || !matches!(holes, Numbers | Places);
                let notation = |&holes| Self { holes, first, is_transposed, form };
                all.extend(kinds.iter().filter(applies).map(notation));
            }
        }
        all
    }

    /// Whether it is one of the notations that the page suggests.
    pub(super) fn is_documented(self) -> bool {
        let is_usual = self.first == 1 && !self.is_transposed && self.form == MoveForm::Landing;
        is_usual && self.holes != HoleNotation::Places
    }

    /// How many tokens it takes to write a hole.
    pub(super) fn tokens_per_hole(self) -> usize {
        if self.holes == HoleNotation::Pairs { 2 } else { 1 }
    }

    /// The hole that the tokens stand for, if the board has it.
    pub(super) fn hole(self, board: &Board, tokens: &[Token]) -> Option<Hole> {
        let count = |digits: &str| digits.parse::<u8>().ok()?.checked_sub(self.first);
        let (row, column) = match (self.holes, tokens) {
            (HoleNotation::Names, [name]) => (count(name.digits)?, name.letter? - b'a'),
            (HoleNotation::Numbers, [number]) => {
                return board.holes().get(usize::from(count(number.digits)?)).copied();
            }
            (HoleNotation::Digits, [number]) => {
                let (row, column) = number.digits.split_at(1);
                (count(row)?, count(column)?)
            }
            (HoleNotation::Pairs, [row, column]) if row.pairs_with(column) => {
                (count(row.digits)?, count(column.digits)?)
            }
            (HoleNotation::Places, [number]) => {
                let width = board.holes().iter().map(|hole| hole.column() + 1).max()?;
                (count(number.digits)? / width, count(number.digits)? % width)
            }
            _ => return None,
        };
        if self.is_transposed { board.hole_at(column, row) } else { board.hole_at(row, column) }
    }
}
