//! A hole and its name, and the two ways in which holes can be laid out.

use std::fmt;

use serde::{Deserialize, Serialize, Serializer};

/// A hole of a board. It prints as its name: `d4`, or a number from 1 on a triangular lattice.
///
/// A name means nothing without its board, so [`Board::hole`](super::Board::hole) reads it.
/// Holes are ordered row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
pub struct Hole {
    pub(crate) index: u8,
    pub(crate) row: u8,
    pub(crate) column: u8,
    pub(super) lattice: Lattice,
}

impl Hole {
    /// Its place in [`Board::holes`](super::Board::holes).
    pub fn index(self) -> usize {
        self.index.into()
    }

    /// Its row, from 0 at the top.
    pub fn row(self) -> u8 {
        self.row
    }

    /// Its column, from 0 at the left.
    pub fn column(self) -> u8 {
        self.column
    }

    /// Where to draw it, as `(x, y)` with `y` growing downwards and neighbours 1 apart. On a
    /// triangular lattice `x` can be negative.
    pub fn centre(self) -> (f64, f64) {
        let row = f64::from(self.row);
        let column = f64::from(self.column);
        match self.lattice {
            Lattice::Square => (column, row),
            Lattice::Triangular => (column - row / 2.0, row * 3f64.sqrt() / 2.0),
        }
    }

    /// The set that holds just this hole.
    #[inline]
    pub(crate) fn bit(self) -> u64 {
        1 << self.index
    }

    /// Its column letter and row, whatever the lattice.
    pub(super) fn place_name(self) -> String {
        format!("{}{}", char::from(b'a' + self.column), self.row + 1)
    }
}

impl fmt::Display for Hole {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.lattice {
            Lattice::Square => f.write_str(&self.place_name()),
            Lattice::Triangular => write!(f, "{}", self.index + 1),
        }
    }
}

/// A hole is serialized as its name, and is read back [with its board](super::OnBoard).
impl Serialize for Hole {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// How the holes of a board lie to each other, and so in which directions a peg can jump.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Lattice {
    /// Jumps run along rows and columns.
    #[default]
    Square,
    /// Jumps also run along the diagonal on which row and column grow together. Each row is drawn
    /// half a hole to the left of the one above, so every row of a triangle starts at column 0.
    Triangular,
}

impl Lattice {
    /// The steps in row and column along which jumps run. Each also runs backwards.
    pub(crate) fn axes(self) -> &'static [(i8, i8)] {
        match self {
            Self::Square => &[(0, 1), (1, 0)],
            Self::Triangular => &[(0, 1), (1, 0), (1, 1)],
        }
    }
}
