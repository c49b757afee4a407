//! One peg's jump over another, and moves, which are what people count.

use std::fmt;

use serde::{Serialize, Serializer};

use super::Hole;

/// A jump over a neighbour. It prints as `d2-d4`, which [`Board::jump`](super::Board::jump) reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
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
    /// The jump's three holes as bits. Flipping them makes the jump, and flipping them again takes
    /// it back.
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

/// A jump is serialized as its name, and is read back [with its board](super::OnBoard).
impl Serialize for Jump {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// One or more jumps in a row by the same peg. It prints as `b4-d4-d6`.
///
/// ```
/// use matchwits::pegs::{Move, Position};
///
/// let jumps = Position::from_link("pegs=b4,c4,d5,e6")?.read_moves("b4-d4 d4-d6 e6-c6")?;
/// let moves: Vec<_> = Move::group(&jumps).iter().map(Move::to_string).collect();
/// assert_eq!(moves, ["b4-d4-d6", "e6-c6"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Move(Vec<Jump>);

impl Move {
    /// The moves that these jumps make up, in order.
    pub fn group(jumps: &[Jump]) -> Vec<Self> {
        let by_same_peg = jumps.chunk_by(|jump, next| jump.to == next.from);
        by_same_peg.map(|jumps| Self(jumps.to_vec())).collect()
    }

    /// Its jumps. There is at least one.
    pub fn jumps(&self) -> &[Jump] {
        &self.0
    }

    /// Where the peg starts.
    pub fn from(&self) -> Hole {
        self.0[0].from
    }

    /// Where the peg ends.
    pub fn to(&self) -> Hole {
        self.0[self.0.len() - 1].to
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.from())?;
        self.0.iter().try_for_each(|jump| write!(f, "-{}", jump.to))
    }
}

/// A move is serialized as its name.
impl Serialize for Move {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
