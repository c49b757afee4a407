//! Turning and mirroring positions, so that a search meets each only once.

use super::byte_table::ByteTable;
use crate::pegs::board::{Board, Grid, Hole};

/// A position under each symmetry. Where there are fewer than eight, the position itself fills up.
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
    /// Those that map both the board and the set `kept` to themselves.
    pub fn keeping(board: &Board, kept: u64) -> Self {
        let mut images = vec![Images::default(); board.holes.len()];
        for symmetry in 0..8 {
            let holds = board.holes.iter().all(|&hole| {
                image(board, symmetry, hole)
                    .is_some_and(|image| (kept & hole.bit() == 0) == (kept & image.bit() == 0))
            });
            for (&hole, images) in board.holes.iter().zip(&mut images) {
                let image = image(board, symmetry, hole).filter(|_| holds);
                images.0[symmetry] = image.unwrap_or(hole).bit();
            }
        }
        Self(ByteTable::new(board, |hole| images[usize::from(hole.index)], Images::xor))
    }

    #[inline(always)]
    pub fn images(&self, pegs: u64) -> Images {
        self.0.sum(pegs, Images::xor)
    }

    pub fn key(&self, pegs: u64) -> u64 {
        self.images(pegs).key()
    }
}

/// Where a symmetry of the grid takes a hole, if the board has a hole there.
fn image(board: &Board, symmetry: usize, hole: Hole) -> Option<Hole> {
    let (row, column) = (hole.row as i8, hole.column as i8);
    let last_row = board.holes.last()?.row as i8;
    let last_column = board.holes.iter().map(|hole| hole.column).max()? as i8;
    match board.grid {
        Grid::Square => {
            let row = if symmetry & 1 == 0 { row } else { last_row - row };
            let column = if symmetry & 2 == 0 { column } else { last_column - column };
            let (row, column) = if symmetry & 4 == 0 { (row, column) } else { (column, row) };
            board.hole_at(row, column)
        }
        Grid::Triangle => {
            // A symmetry puts the distances to the three sides in another order.
            let distances = [column, row - column, last_row - row];
            let left = distances[symmetry % 3];
            let right = distances[(symmetry + 1 + symmetry / 3 % 2) % 3];
            board.hole_at(left + right, left)
        }
    }
}
