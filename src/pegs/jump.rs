//! One peg's jump over another.

use std::fmt;

use serde::{Serialize, Serializer};

use super::hole::Hole;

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
