//! A board: its holes, and the jumps between them.
//!
//! Holes are numbered row by row, and a set of holes is a `u64` with a bit for each. No layout
//! that moves pegs by shifting fits 9x9 in 64 bits, so all geometry goes through the list of jumps,
//! and one engine serves every shape.

use std::fmt;

use super::boards::{BOARDS, KnownBoard};
use super::position::PositionError;

pub(crate) const MAX_SIDE: u8 = 9;
pub(crate) const MAX_HOLES: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Grid {
    Square,
    /// Each row starts at column 0, so the third direction runs down and to the right.
    Triangle,
}

impl Grid {
    /// The steps in row and column along which jumps run. Each also runs backwards.
    pub fn axes(self) -> &'static [(i8, i8)] {
        match self {
            Self::Square => &[(0, 1), (1, 0)],
            Self::Triangle => &[(0, 1), (1, 0), (1, 1)],
        }
    }
}

/// A hole of a board. It prints as its name: `d4`, or a number from 1 on the triangle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hole {
    pub(crate) index: u8,
    pub(crate) row: u8,
    pub(crate) column: u8,
    grid: Grid,
}

impl Hole {
    #[inline]
    pub(crate) fn bit(self) -> u64 {
        1 << self.index
    }
}

impl fmt::Display for Hole {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.grid {
            Grid::Square => write!(f, "{}{}", char::from(b'a' + self.column), self.row + 1),
            Grid::Triangle => write!(f, "{}", self.index + 1),
        }
    }
}

/// A jump over a neighbour. It prints as `d2-d4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Jump {
    /// Where the peg starts.
    pub from: Hole,
    /// The hole of the peg that is removed.
    pub over: Hole,
    /// Where the peg lands.
    pub to: Hole,
}

impl Jump {
    /// Its three holes. Flipping them makes the jump, and flipping them again takes it back.
    #[inline]
    pub(crate) fn holes(self) -> u64 {
        self.from.bit() | self.over.bit() | self.to.bit()
    }

    #[inline]
    pub(crate) fn is_legal(self, pegs: u64) -> bool {
        pegs & self.holes() == self.from.bit() | self.over.bit()
    }
}

impl fmt::Display for Jump {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.from, self.to)
    }
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Board {
    /// Its place in `BOARDS`.
    known: Option<usize>,
    pub grid: Grid,
    pub holes: Vec<Hole>,
    /// Ordered by the hole that they start from. There are fewer than 256.
    pub jumps: Vec<Jump>,
}

impl Board {
    pub fn named(name: &str) -> Option<Self> {
        BOARDS.iter().position(|known| known.name.eq_ignore_ascii_case(name)).map(Self::known_at)
    }

    pub fn all_known() -> impl Iterator<Item = Self> {
        (0..BOARDS.len()).map(Self::known_at)
    }

    /// A square-grid board from the row and column of each hole, in any order. It is moved to the
    /// top left corner, and is the known board of that shape if there is one.
    pub fn from_places(places: &[(u8, u8)]) -> Result<Self, PositionError> {
        let top = places.iter().map(|place| place.0).min().ok_or(PositionError::NoHoles)?;
        let left = places.iter().map(|place| place.1).min().unwrap_or(0);
        let fits = |&(row, column): &(u8, u8)| row - top < MAX_SIDE && column - left < MAX_SIDE;
        let board = Self::new(Grid::Square, |row, column| {
            places.iter().any(|place| (place.0 - top, place.1 - left) == (row, column))
        });
        if !places.iter().all(fits) || board.holes.len() > MAX_HOLES {
            return Err(PositionError::TooLarge);
        }
        Ok(Self::all_known().find(|known| known.holes == board.holes).unwrap_or(board))
    }

    fn known_at(index: usize) -> Self {
        let KnownBoard { grid, rows, .. } = BOARDS[index];
        let width = rows.iter().copied().max().unwrap_or(0);
        let board = Self::new(grid, |row, column| {
            let length = rows.get(usize::from(row)).copied().unwrap_or(0);
            let indent = if grid == Grid::Square { (width - length) / 2 } else { 0 };
            (indent..indent + length).contains(&column)
        });
        Self { known: Some(index), ..board }
    }

    fn new(grid: Grid, is_hole: impl Fn(u8, u8) -> bool) -> Self {
        let mut board = Self { known: None, grid, holes: Vec::new(), jumps: Vec::new() };
        for place in 0..MAX_SIDE * MAX_SIDE {
            let (row, column) = (place / MAX_SIDE, place % MAX_SIDE);
            if is_hole(row, column) {
                board.holes.push(Hole { index: board.holes.len() as u8, row, column, grid });
            }
        }
        board.jumps = board.find_jumps();
        board
    }

    fn find_jumps(&self) -> Vec<Jump> {
        let mut jumps = Vec::new();
        for &from in &self.holes {
            for &(down, right) in self.grid.axes() {
                let along = |steps: i8| {
                    self.hole_at(from.row as i8 + steps * down, from.column as i8 + steps * right)
                };
                for sign in [1, -1] {
                    if let (Some(over), Some(to)) = (along(sign), along(2 * sign)) {
                        jumps.push(Jump { from, over, to });
                    }
                }
            }
        }
        jumps
    }

    pub fn known(&self) -> Option<&'static KnownBoard> {
        self.known.map(|index| &BOARDS[index])
    }

    pub fn hole_at(&self, row: i8, column: i8) -> Option<Hole> {
        self.holes.iter().copied().find(|hole| (hole.row as i8, hole.column as i8) == (row, column))
    }

    pub fn hole_named(&self, name: &str) -> Result<Hole, PositionError> {
        let found =
            self.holes.iter().find(|hole| hole.to_string().eq_ignore_ascii_case(name.trim()));
        found.copied().ok_or_else(|| PositionError::no_such_hole(name))
    }

    /// The hole that is empty at the start, unless a link says otherwise.
    pub fn usual_empty(&self) -> Hole {
        self.known().and_then(|known| self.hole_named(known.empty).ok()).unwrap_or(self.holes[0])
    }

    /// The jump that leads from one set of pegs to the other, if there is one.
    pub fn jump_between(&self, before: u64, after: u64) -> Option<Jump> {
        if (before ^ after).count_ones() != 3 {
            return None;
        }
        self.jumps
            .iter()
            .copied()
            .find(|jump| jump.holes() == before ^ after && jump.is_legal(before))
    }

    /// The set of all holes.
    pub fn full(&self) -> u64 {
        u64::MAX >> (64 - self.holes.len())
    }

    pub fn holes_in(&self, set: u64) -> impl Iterator<Item = Hole> {
        self.holes.iter().copied().filter(move |hole| set & hole.bit() != 0)
    }
}
