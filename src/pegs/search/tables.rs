//! What a search needs to know of a position, looked up eight holes at a time: its turned and
//! mirrored images, all its legal jumps at once, and its outline.

use std::ops::BitXor;

use crate::pegs::symmetry::Symmetry;
use crate::pegs::{Board, Hole, Jump};

/// For each byte of a position and each value that it can have, the sum over its pegs.
pub(super) struct ByteTable<T>(Vec<[T; 256]>);

impl<T: Copy + Default> ByteTable<T> {
    /// `T::default()` must be the zero of `add`.
    pub fn new(board: &Board, of_hole: impl Fn(Hole) -> T, add: impl Fn(T, T) -> T) -> Self {
        let mut table = vec![[T::default(); 256]; board.holes.len().div_ceil(8)];
        for &hole in board.holes() {
            let sums = &mut table[usize::from(hole.index / 8)];
            let bit = 1 << (hole.index % 8);
            let value = of_hole(hole);
            for lower_bits in 0..bit {
                sums[bit + lower_bits] = add(sums[lower_bits], value);
            }
        }
        Self(table)
    }

    #[inline(always)]
    pub fn sum(&self, mut pegs: u64, add: impl Fn(T, T) -> T) -> T {
        let mut sum = T::default();
        for sums in &self.0 {
            sum = add(sum, sums[usize::from(pegs as u8)]);
            pegs >>= 8;
        }
        sum
    }
}

/// A position, or its number, under each symmetry. Spare slots hold the position itself.
#[derive(Clone, Copy, Default)]
pub(super) struct Images<T = u64>(pub [T; 8]);

// Written out, because loops are not unrolled when optimising for size.
impl<T: Ord + BitXor<Output = T>> Images<T> {
    #[inline(always)]
    pub fn xor(self, Self(other): Self) -> Self {
        let Self([a, b, c, d, e, f, g, h]) = self;
        let [s, t, u, v, w, x, y, z] = other;
        Self([a ^ s, b ^ t, c ^ u, d ^ v, e ^ w, f ^ x, g ^ y, h ^ z])
    }

    /// The least image, which stands for all of them.
    #[inline(always)]
    pub fn key(self) -> T {
        let Self([a, b, c, d, e, f, g, h]) = self;
        a.min(b).min(c.min(d)).min(e.min(f).min(g.min(h)))
    }
}

/// Turns and mirrors positions, so that a search meets each only once.
pub(super) struct Symmetries(ByteTable<Images>);

impl Symmetries {
    /// The symmetries that map both the board and the set `kept` to themselves.
    pub fn keeping(board: &Board, kept: u64) -> Self {
        let mut group = Symmetry::keeping(board, kept);
        // `Images` holds 8, and only a hexagon has more. The first 6 of its 12 form a subgroup, so
        // keys stay consistent and merely merge fewer positions.
        if group.len() > 8 {
            group.truncate(6);
        }
        let images_of = |hole| {
            let image = |slot: usize| group.get(slot).map_or(hole, |each| each.of_hole(hole));
            Images(std::array::from_fn(|slot| image(slot).bit()))
        };
        Self(ByteTable::new(board, images_of, Images::xor))
    }

    #[inline(always)]
    pub fn images(&self, pegs: u64) -> Images {
        self.0.sum(pegs, Images::xor)
    }

    pub fn key(&self, pegs: u64) -> u64 {
        self.images(pegs).key()
    }
}

/// One jump for each triple: the one that runs down or to the right.
///
/// Three holes in a row are a triple. It allows a jump when its middle holds a peg and its ends
/// differ, and either way round the jump flips the same three holes.
pub(super) fn triples(board: &Board) -> impl Iterator<Item = Jump> {
    board.jumps.iter().copied().filter(|jump| jump.from.index < jump.to.index)
}

/// A set of triples, by their places in [`triples`]. A board has at most 128.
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
    /// The triples with a peg at just one end.
    pub ends_differ: u128,
    pub middle_filled: u128,
    /// The borders with a peg on one side and an empty hole on the other.
    outline: u128,
}

impl Pattern {
    /// The table from which `xor` sums the pattern of any position.
    pub fn table(board: &Board) -> ByteTable<Self> {
        let borders: Vec<_> = board.neighbour_pairs().collect();
        ByteTable::new(board, |hole| Self::of_hole(board, &borders, hole), Self::xor)
    }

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
