//! Finding all the legal jumps of a position at once.
//!
//! Three holes in a row are a triple. It allows a jump when its middle holds a peg and its ends
//! differ, and either way round the jump flips the same three holes. A board has at most 128
//! triples, so a set of them is a `u128`.

use super::byte_table::ByteTable;
use crate::pegs::{Board, Hole, Jump};

/// One jump for each triple: the one that runs down or to the right.
pub(super) fn triples(board: &Board) -> impl Iterator<Item = Jump> {
    board.jumps.iter().copied().filter(|jump| jump.from.index < jump.to.index)
}

/// A set of triples, by their places in [`triples`].
#[derive(Clone, Copy)]
pub(super) struct TripleSet(u128);

impl TripleSet {
    /// Builds the set from one boolean for each triple, which says whether it is a member.
    pub fn of(members: impl Iterator<Item = bool>) -> Self {
        Self(members.enumerate().map(|(index, is_member)| u128::from(is_member) << index).sum())
    }

    #[inline(always)]
    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

impl Iterator for TripleSet {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        if self.0 == 0 {
            return None;
        }
        let triple = self.0.trailing_zeros();
        self.0 &= self.0 - 1;
        Some(triple as usize)
    }
}

/// How the pegs lie on the triples and on the borders between neighbouring holes. Every bit is a
/// parity of pegs, so the pattern after a jump is the one before, XOR that of its three holes.
#[derive(Clone, Copy, Default)]
pub(super) struct Pattern {
    ends_differ: u128,
    middle_filled: u128,
    /// The borders with a peg on one side and an empty hole on the other.
    outline: u128,
}

impl Pattern {
    fn of_hole(board: &Board, borders: &[u64], hole: Hole) -> Self {
        let mut pattern = Self::default();
        for (index, jump) in triples(board).enumerate() {
            pattern.ends_differ |= u128::from(hole == jump.from || hole == jump.to) << index;
            pattern.middle_filled |= u128::from(hole == jump.over) << index;
        }
        for (index, sides) in borders.iter().enumerate() {
            pattern.outline |= u128::from(sides & hole.bit() != 0) << index;
        }
        pattern
    }

    #[inline(always)]
    pub fn xor(self, other: Self) -> Self {
        Self {
            ends_differ: self.ends_differ ^ other.ends_differ,
            middle_filled: self.middle_filled ^ other.middle_filled,
            outline: self.outline ^ other.outline,
        }
    }

    #[inline(always)]
    pub fn jumps(self) -> TripleSet {
        TripleSet(self.ends_differ & self.middle_filled)
    }

    #[inline(always)]
    pub fn jump_count(self) -> u32 {
        self.jumps().0.count_ones()
    }

    #[inline(always)]
    pub fn outline_length(self) -> u32 {
        self.outline.count_ones()
    }
}

pub(super) struct Patterns(ByteTable<Pattern>);

impl Patterns {
    pub fn new(board: &Board) -> Self {
        let borders: Vec<_> = board.neighbour_pairs().collect();
        Self(ByteTable::new(board, |hole| Pattern::of_hole(board, &borders, hole), Pattern::xor))
    }

    #[inline(always)]
    pub fn of(&self, pegs: u64) -> Pattern {
        self.0.sum(pegs, Pattern::xor)
    }
}
