//! The backtracking search's memory of positions that it has tried.

use super::position_map::PositionSet;
use crate::pegs::board::{Board, Grid};

/// A bit for each of 2^29 positions takes 64 MiB.
const MAX_INDEX_BITS: usize = 29;
const PAGE_WORDS: usize = 512;
const MAX_TABLE_BYTES: usize = 128 << 20;

pub(super) enum Failures {
    /// A bit for every position. Pages are allocated when first written.
    Exact { block: Option<Block>, pages: Vec<Vec<u64>> },
    /// Forgets the smallest positions once it is full, which costs time but never the truth.
    Table(PositionSet),
}

/// A 2x2 block of holes, by the indices of its left ones. The 16 ways to fill it fall into 16
/// different colour classes, and a search stays in one class, so the other holes fix these four.
#[derive(Clone, Copy)]
pub(super) struct Block {
    upper: u8,
    lower: u8,
}

impl Failures {
    pub fn new(board: &Board) -> Self {
        let block = Block::find(board);
        let index_bits = board.holes.len() - if block.is_some() { 4 } else { 0 };
        if index_bits > MAX_INDEX_BITS {
            return Self::Table(PositionSet::new());
        }
        let pages = vec![Vec::new(); (1usize << index_bits).div_ceil(64 * PAGE_WORDS)];
        Self::Exact { block, pages }
    }

    pub fn is_exact(&self) -> bool {
        matches!(self, Self::Exact { .. })
    }

    /// Returns whether the position is new.
    #[inline(always)]
    pub fn insert(&mut self, key: u64) -> bool {
        match self {
            Self::Exact { block, pages } => {
                let index = block.map_or(key, |block| block.cut_from(key)) as usize;
                let page = &mut pages[index / 64 / PAGE_WORDS];
                if page.is_empty() {
                    *page = vec![0; PAGE_WORDS];
                }
                let (word, bit) = (&mut page[index / 64 % PAGE_WORDS], 1 << (index % 64));
                let is_new = *word & bit == 0;
                *word |= bit;
                is_new
            }
            Self::Table(table) if table.bytes() < MAX_TABLE_BYTES => table.insert(key, ()),
            Self::Table(table) => table.insert_lossily(key),
        }
    }
}

impl Block {
    /// The triangle has one colouring only, and so too few classes.
    fn find(board: &Board) -> Option<Self> {
        board.holes.iter().filter(|_| board.grid == Grid::Square).find_map(|hole| {
            let at = |down, right| board.hole_at(hole.row as i8 + down, hole.column as i8 + right);
            at(0, 1).and(at(1, 1))?;
            Some(Self { upper: hole.index, lower: at(1, 0)?.index })
        })
    }

    #[inline(always)]
    fn cut_from(self, pegs: u64) -> u64 {
        let cut_pair = |pegs: u64, index: u8| {
            let below = (1 << index) - 1;
            pegs & below | pegs >> 2 & !below
        };
        cut_pair(cut_pair(pegs, self.lower), self.upper)
    }
}
