//! The colour argument.
//!
//! Label the diagonals A, B, C, A, B, C… A jump covers one hole of each letter, so it changes all
//! three peg counts by one. Whether two counts are alike, both odd or both even, therefore never
//! changes, and a last peg can stand only where it gives the same pattern.

use super::board::{Board, Grid, Hole};

/// One way to give every hole one of three letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Colouring {
    /// How many letters on a step to the right moves. A step down always moves one.
    column_step: u8,
}

impl Colouring {
    /// A square grid has two sets of diagonals. On the triangle, jumps run along one of them.
    pub fn all(board: &Board) -> &'static [Self] {
        match board.grid {
            Grid::Square => &[Self { column_step: 1 }, Self { column_step: 2 }],
            Grid::Triangle => &[Self { column_step: 1 }],
        }
    }

    /// 0, 1 or 2, for A, B or C.
    pub fn letter(self, hole: Hole) -> u8 {
        (hole.row + self.column_step * hole.column) % 3
    }

    pub fn counts(self, board: &Board, pegs: u64) -> [u8; 3] {
        let mut counts = [0; 3];
        board.holes_in(pegs).for_each(|hole| counts[usize::from(self.letter(hole))] += 1);
        counts
    }

    /// The letter that a last peg must have: the one whose count is unlike the other two. There is
    /// none when all three are alike.
    pub fn last_letter(self, board: &Board, pegs: u64) -> Option<u8> {
        match self.counts(board, pegs).map(|count| count % 2) {
            [a, b, c] if a == b && b == c => None,
            [_, b, c] if b == c => Some(0),
            [a, _, c] if a == c => Some(1),
            _ => Some(2),
        }
    }
}

/// The set of holes in which the colour argument allows a last peg.
pub(crate) fn possible_finishes(board: &Board, pegs: u64) -> u64 {
    Colouring::all(board).iter().fold(board.full(), |allowed, colouring| {
        let letter = colouring.last_letter(board, pegs);
        let fitting =
            board.holes_in(allowed).filter(|&hole| Some(colouring.letter(hole)) == letter);
        fitting.fold(0, |set, hole| set | hole.bit())
    })
}
