//! Beam search: go through the game one jump at a time, keeping only the most promising positions.

use super::position_map::PositionSet;
use super::tree::Tree;
use crate::pegs::{Board, Jump};

/// Lower ranks are better. Any beyond the last count as the last.
const RANKS: usize = 128;
/// A peg in a corner cannot be jumped over until it has moved, so it counts as this much outline.
const CORNER_PENALTY: u32 = 2;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Prefer {
    /// Pegs that keep together, away from the corners, tend to be cleared.
    ShortOutline,
    /// The search ends at the first position with no jump at all.
    FewJumps,
}

pub(super) struct Beam {
    prefer: Prefer,
    pub width: usize,
    /// The number of jumps after which it ends.
    depth: usize,
    /// The positions kept after 0, 1, 2… jumps, best first. No level is empty.
    levels: Vec<Vec<u64>>,
    /// How many positions of the last level have been expanded.
    expanded: usize,
    next: Shortlist,
    /// The first level from which a position was left out.
    first_cut: Option<usize>,
}

/// The best positions found so far for a level, sorted by putting each with its rank.
struct Shortlist {
    by_rank: Vec<Vec<u64>>,
    len: usize,
    /// Positions of this rank or worse can no longer make it.
    cutoff: usize,
    keys: PositionSet,
}

impl Beam {
    pub fn new(start: u64, prefer: Prefer, width: usize, depth: usize) -> Self {
        let levels = vec![vec![start]];
        let next = Shortlist::new();
        Self { prefer, width, depth, levels, expanded: 0, next, first_cut: None }
    }

    /// Takes its work off the budget, and returns whether it has ended.
    pub fn advance(&mut self, tree: &Tree, budget: &mut u32) -> bool {
        while self.levels.len() <= self.depth {
            while let Some(&pegs) = self.deepest().get(self.expanded) {
                if *budget == 0 {
                    return false;
                }
                *budget -= 1;
                self.expanded += 1;
                self.expand(tree, pegs);
            }
            self.close_level();
        }
        true
    }

    /// The positions with the fewest pegs that it has reached, best first.
    pub fn deepest(&self) -> &[u64] {
        &self.levels[self.levels.len() - 1]
    }

    /// Whether the beam kept every position that fewer than this many jumps lead to.
    pub fn is_complete_before(&self, jumps: usize) -> bool {
        self.first_cut.is_none_or(|level| level >= jumps)
    }

    pub fn is_complete(&self) -> bool {
        self.first_cut.is_none()
    }

    /// The way to one of the deepest positions. Looking for parents afterwards is cheaper than
    /// storing one with every position.
    pub fn jumps_to(&self, board: &Board, mut pegs: u64) -> Vec<Jump> {
        let mut jumps = Vec::new();
        for level in self.levels.iter().rev().skip(1) {
            if let Some(jump) = level.iter().find_map(|&parent| board.jump_between(parent, pegs)) {
                pegs ^= jump.holes();
                jumps.insert(0, jump);
            }
        }
        jumps
    }

    fn expand(&mut self, tree: &Tree, pegs: u64) {
        let mut node = tree.node(pegs);
        while let Some(step) = tree.next_step(&mut node) {
            let child = pegs ^ step.holes;
            let pattern = node.pattern.xor(step.pattern);
            let rank = match self.prefer {
                Prefer::ShortOutline => {
                    pattern.outline_length() + CORNER_PENALTY * (child & tree.corners).count_ones()
                }
                Prefer::FewJumps => pattern.jump_count(),
            };
            let rank = (rank as usize).min(RANKS - 1);
            if rank < self.next.cutoff && self.next.keys.insert(node.key_after(step), ()) {
                self.next.push(child, rank, self.width);
            }
        }
    }

    fn close_level(&mut self) {
        let next = std::mem::replace(&mut self.next, Shortlist::new());
        if next.len > self.width {
            self.first_cut.get_or_insert(self.levels.len());
        }
        let is_stuck = self.prefer == Prefer::FewJumps && !next.by_rank[0].is_empty();
        if next.len > 0 {
            let mut level = Vec::with_capacity(next.len.min(self.width));
            for ranked in &next.by_rank {
                level.extend_from_slice(&ranked[..ranked.len().min(self.width - level.len())]);
            }
            self.levels.push(level);
            self.expanded = 0;
        }
        if next.len == 0 || is_stuck {
            self.depth = self.levels.len() - 1;
        }
    }
}

impl Shortlist {
    fn new() -> Self {
        Self { by_rank: vec![Vec::new(); RANKS], len: 0, cutoff: RANKS, keys: PositionSet::new() }
    }

    /// Adds a position. Once more than `width` have been added, more than `width` are kept, so that
    /// the caller can tell that the level was cut.
    fn push(&mut self, pegs: u64, rank: usize, width: usize) {
        self.by_rank[rank].push(pegs);
        self.len += 1;
        while self.len - self.by_rank[self.cutoff - 1].len() > width {
            self.cutoff -= 1;
            self.len -= std::mem::take(&mut self.by_rank[self.cutoff]).len();
        }
    }
}
