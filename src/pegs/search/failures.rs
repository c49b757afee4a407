//! The positions that depth-first search has met. They must all be in one colour class.

use super::bitset::Bitset;
use super::position_map::{ForgetfulSet, PositionSet};
use crate::pegs::Board;

pub(super) enum Failures {
    Bits(Bitset),
    /// A hash table, for boards that have too many positions for a bitset.
    Growing {
        table: PositionSet,
        max_bytes: usize,
    },
    /// Replaces the hash table once that is full. A forgotten position is searched again, which
    /// costs time but cannot change the verdict.
    Forgetful(ForgetfulSet),
}

impl Failures {
    pub fn new(board: &Board, max_bytes: usize) -> Self {
        match Bitset::within(board, max_bytes) {
            Some(bits) => Self::Bits(bits),
            None => Self::Growing { table: PositionSet::new(), max_bytes },
        }
    }

    pub fn has_room_for_all(&self) -> bool {
        matches!(self, Self::Bits(_))
    }

    /// Returns whether the position is new, or has been forgotten.
    #[inline(always)]
    pub fn insert(&mut self, key: u64) -> bool {
        match self {
            Self::Bits(bits) => bits.insert(key),
            Self::Forgetful(table) => table.insert(key),
            Self::Growing { table, max_bytes } => {
                let is_new = table.insert(key, ());
                if table.bytes() >= *max_bytes {
                    *self = Self::Forgetful(std::mem::replace(table, PositionSet::new()).into());
                }
                is_new
            }
        }
    }
}
