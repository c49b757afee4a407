//! The colour argument.

use serde::Serialize;

use super::{Board, Hole, Lattice, Position};

/// One way to give every hole one of three letters, such that a jump covers one hole of each.
///
/// A jump therefore changes all three peg counts by one. Whether two counts are alike, both odd or
/// both even, never changes, and a last peg can stand only where it gives the same pattern.
///
/// ```
/// use matchwits::pegs::{ColourProof, Position};
///
/// let start = Position::start("european", "d4")?;
/// let Some(ColourProof::NoLastPeg(colouring)) = start.colour_proof() else { panic!() };
/// assert_eq!(colouring.counts(&start), [12, 12, 12]);
///
/// let instead = start.board().starts_allowed_by_colours();
/// assert_eq!(instead.iter().map(|hole| hole.to_string()).collect::<Vec<_>>(), ["c1", "d2", "d3"]);
/// # Ok::<(), matchwits::pegs::PositionError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Colouring {
    /// How many letters on a step to the right moves. A step down always moves one.
    column_step: u8,
}

/// What a [`Colouring`] gives a hole. `as usize` turns it into a place in the list of counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Letter {
    /// The letter of row 0, column 0.
    A,
    /// The letter below an A.
    B,
    /// The letter below a B.
    C,
}

/// How the colour argument rules out a position's goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ColourProof {
    /// This colouring's counts are all odd or all even, which those of one peg never are.
    NoLastPeg(Colouring),
    /// In this colouring, the finishing hole does not have the letter that a last peg must have.
    WrongLetter(Colouring),
    /// Each colouring allows a last peg on some letter, but no hole satisfies them all.
    NoFittingHole,
}

impl Colouring {
    /// A square lattice has two sets of diagonals. On a triangular one, jumps run along one of
    /// them, which leaves the other.
    pub fn all(board: &Board) -> &'static [Self] {
        match board.lattice() {
            Lattice::Square => &[Self { column_step: 1 }, Self { column_step: 2 }],
            Lattice::Triangular => &[Self { column_step: 1 }],
        }
    }

    /// Its place in [`Colouring::all`].
    pub fn index(self) -> usize {
        usize::from(self.column_step - 1)
    }

    /// The hole's letter.
    pub fn letter(self, hole: Hole) -> Letter {
        match (hole.row + self.column_step * hole.column) % 3 {
            0 => Letter::A,
            1 => Letter::B,
            _ => Letter::C,
        }
    }

    /// How many pegs stand on A, on B and on C.
    pub fn counts(self, position: &Position) -> [usize; 3] {
        let mut counts = [0; 3];
        for hole in position.pegs() {
            counts[self.letter(hole) as usize] += 1;
        }
        counts
    }

    /// The letter that a last peg must have: the one whose count is unlike the other two. There is
    /// none when all three are alike.
    pub fn last_letter(self, position: &Position) -> Option<Letter> {
        match self.counts(position).map(|count| count % 2) {
            [a, b, c] if a == b && b == c => None,
            [_, b, c] if b == c => Some(Letter::A),
            [a, _, c] if a == c => Some(Letter::B),
            _ => Some(Letter::C),
        }
    }
}

impl Position {
    /// The holes in which the colour argument allows a last peg, whatever the goal.
    pub fn possible_finishes(&self) -> impl Iterator<Item = Hole> {
        self.board.holes_in(self.possible_finish_set())
    }

    /// How the colour argument shows that the goal cannot be reached, if it does.
    pub fn colour_proof(&self) -> Option<ColourProof> {
        let colourings = || Colouring::all(&self.board).iter().copied();
        if let Some(colouring) = colourings().find(|each| each.last_letter(self).is_none()) {
            return Some(ColourProof::NoLastPeg(colouring));
        }
        match self.finish {
            Some(finish) => colourings()
                .find(|each| each.last_letter(self) != Some(each.letter(finish)))
                .map(ColourProof::WrongLetter),
            None => (self.possible_finish_set() == 0).then_some(ColourProof::NoFittingHole),
        }
    }

    /// The set of holes where a last peg would win, and where the colour argument allows one.
    pub(crate) fn targets(&self) -> u64 {
        self.possible_finish_set() & self.finish.map_or(u64::MAX, Hole::bit)
    }

    pub(crate) fn possible_finish_set(&self) -> u64 {
        let mut allowed = self.board.full();
        for colouring in Colouring::all(&self.board) {
            let letter = colouring.last_letter(self);
            for &hole in self.board.holes() {
                if Some(colouring.letter(hole)) != letter {
                    allowed &= !hole.bit();
                }
            }
        }
        allowed
    }
}

impl Board {
    /// Those of its [distinct holes](Self::distinct_holes) that may be the one empty hole of a game
    /// that ends with one peg, as far as the colour argument can tell. Some may still be unsolvable.
    pub fn starts_allowed_by_colours(&self) -> Vec<Hole> {
        let mut holes = self.distinct_holes();
        holes.retain(|hole| Position::from_bits(self, !hole.bit()).targets() != 0);
        holes
    }
}
