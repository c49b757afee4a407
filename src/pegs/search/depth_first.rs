//! Depth-first search that tries every jump, and no position twice.

use super::position_map::PositionSet;
use super::tree::{Node, Tree};
use crate::pegs::{Board, Jump, Lattice};

pub(super) struct DepthFirst {
    /// The positions from the start to the one being tried. The path is empty once everything has
    /// failed.
    path: Vec<Node>,
    /// A position is entered here when it is first met. It cannot come up again while it is on the
    /// path, as those below it have fewer pegs, so any later meeting is with a failure.
    pub failures: Failures,
}

impl DepthFirst {
    pub fn new(tree: &Tree, start: u64, failures: Failures) -> Self {
        Self { path: vec![tree.node(start)], failures }
    }

    /// Looks for a way to one of the `last_pairs`, and takes its work off the budget. Once it knows,
    /// it returns whether there is one. The path then leads there.
    pub fn advance(&mut self, tree: &Tree, last_pairs: &[u64], budget: &mut u32) -> Option<bool> {
        while *budget > 0 {
            let Some(node) = self.path.last_mut() else { return Some(false) };
            if node.pegs.count_ones() == 2 && last_pairs.contains(&node.pegs) {
                return Some(true);
            }
            loop {
                let Some(step) = tree.next_step(node) else {
                    self.path.pop();
                    break;
                };
                if self.failures.insert(node.key_after(step)) {
                    let child = node.after(step);
                    self.path.push(child);
                    *budget -= 1;
                    break;
                }
            }
        }
        None
    }

    pub fn jumps(&self, board: &Board) -> Vec<Jump> {
        let pairs = self.path.windows(2);
        pairs.filter_map(|pair| board.jump_between(pair[0].pegs, pair[1].pegs)).collect()
    }
}

/// The positions that the search has met. They must all be in one colour class.
pub(super) enum Failures {
    Bits(Bitset),
    /// For boards that have too many positions for a bitset. Once it is full, it forgets some.
    /// Searching those again costs time, but cannot change the verdict.
    Hashed {
        table: PositionSet,
        max_bytes: usize,
    },
}

impl Failures {
    pub fn new(board: &Board, max_bytes: usize) -> Self {
        match Bitset::within(board, max_bytes) {
            Some(bits) => Self::Bits(bits),
            None => Self::Hashed { table: PositionSet::new(), max_bytes },
        }
    }

    /// Returns whether the position is new, or has been forgotten.
    #[inline(always)]
    pub fn insert(&mut self, key: u64) -> bool {
        match self {
            Self::Bits(bits) => bits.insert(key),
            Self::Hashed { table, max_bytes } if table.bytes() < *max_bytes => {
                table.insert(key, ())
            }
            Self::Hashed { table, .. } => table.insert_forgetting(key),
        }
    }
}

const PAGE_WORDS: usize = 512;

/// A bit for every position of one colour class. Pages are allocated when first used.
pub(super) struct Bitset {
    block: Option<Block>,
    pages: Vec<Option<Box<[u64; PAGE_WORDS]>>>,
}

/// A 2x2 block of holes, by the indices of its left ones. The 16 ways to fill it fall into 16
/// different colour classes, and a search stays in one class, so the other holes fix these four.
#[derive(Clone, Copy)]
struct Block {
    upper: u8,
    lower: u8,
}

impl Bitset {
    /// An empty set, if a bit for every position of the board fits in `max_bytes`.
    fn within(board: &Board, max_bytes: usize) -> Option<Self> {
        let block = Block::find(board);
        let free_holes = board.holes.len() - if block.is_some() { 4 } else { 0 };
        let words = (1u128 << free_holes).div_ceil(64);
        let fits = words <= (max_bytes / size_of::<u64>()) as u128;
        fits.then(|| Self { block, pages: vec![None; (words as usize).div_ceil(PAGE_WORDS)] })
    }

    /// Returns whether the position is new.
    #[inline(always)]
    fn insert(&mut self, key: u64) -> bool {
        let index = match self.block {
            Some(block) => block.cut_from(key),
            None => key,
        } as usize;
        let page = match &mut self.pages[index / 64 / PAGE_WORDS] {
            Some(page) => page,
            missing => missing.insert(Box::new([0; PAGE_WORDS])),
        };
        let word = &mut page[index / 64 % PAGE_WORDS];
        let bit = 1 << (index % 64);
        let is_new = *word & bit == 0;
        *word |= bit;
        is_new
    }
}

impl Block {
    /// The triangle has one colouring only, and so too few classes.
    fn find(board: &Board) -> Option<Self> {
        board.holes.iter().filter(|_| board.lattice() == Lattice::Square).find_map(|hole| {
            let at = |down, right| board.neighbour(*hole, down, right);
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
