//! Turning and mirroring positions, so that a search meets each only once.

use super::byte_table::ByteTable;
use crate::pegs::Board;
use crate::pegs::symmetry::Symmetry;

/// A position under each symmetry. Spare slots hold the position itself.
#[derive(Clone, Copy, Default)]
pub(super) struct Images(pub [u64; 8]);

// Written out, because loops are not unrolled when optimising for size.
impl Images {
    #[inline(always)]
    pub fn xor(self, Self(other): Self) -> Self {
        let Self([a, b, c, d, e, f, g, h]) = self;
        let [s, t, u, v, w, x, y, z] = other;
        Self([a ^ s, b ^ t, c ^ u, d ^ v, e ^ w, f ^ x, g ^ y, h ^ z])
    }

    /// The image that stands for all of them.
    #[inline(always)]
    pub fn key(self) -> u64 {
        let Self([a, b, c, d, e, f, g, h]) = self;
        a.min(b).min(c.min(d)).min(e.min(f).min(g.min(h)))
    }
}

pub(super) struct Symmetries(ByteTable<Images>);

impl Symmetries {
    /// The symmetries that map both the board and the set `kept` to themselves.
    pub fn keeping(board: &Board, kept: u64) -> Self {
        let mut group = Symmetry::all(board);
        group.retain(|symmetry| symmetry.of_set(kept) == kept & board.full());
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
