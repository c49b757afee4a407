//! The counter's positions, grouped by their number of pegs, and the passes that work on them.

use super::counter::CountError;
use super::pagoda::Pagodas;
use super::position_map::{Cursor, PositionMap, PositionSet};
use super::symmetry::Images;
use super::tree::{Tree, endings};
use crate::pegs::board::Board;

/// Positions are expanded this many at a time, so that their look-ups can be prefetched together.
const BATCH: usize = 32;

/// A walk through the level with `from` pegs that fills the level with `to`. It takes jumps back
/// when `to` is the larger.
#[derive(Clone, Copy)]
pub(super) struct Pass {
    pub task: Task,
    pub from: usize,
    pub to: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Task {
    /// Fill it with everything one jump away.
    Grow,
    /// Fill it with the same positions, pegs and holes swapped.
    Mirror,
    /// Keep only what is one jump away.
    Sieve,
    /// Give each position of `from` the sum of the counts in `to`.
    Count,
}

pub(super) struct Levels {
    full: u64,
    pub forwards: Tree,
    /// Taking a jump back is making it with pegs and holes swapped. This tree is of such games.
    backwards: Tree,
    /// Has no pagoda functions, which hold only down to two pegs.
    last_jumps: Tree,
    /// Each holds the keys of all positions that are on the way to a solution, and at first more.
    pub sets: Vec<PositionSet>,
    pub counts: Vec<PositionMap<u64>>,
    /// What the current pass has made so far.
    made: PositionSet,
    cursor: Cursor,
    neighbours: Vec<u64>,
}

impl Levels {
    /// Holds the start, the two-peg endings and the targets.
    pub fn new(board: &Board, start: u64, targets: u64) -> Self {
        let (full, endings) = (board.full(), endings(board, targets));
        let last_jumps = Tree::new(board, targets, Pagodas::none(board));
        // A key may be any image of a position, so every image of the start counts as a start.
        let starts = last_jumps.symmetries.images(start).0;
        let swapped = |all: &[u64]| all.iter().map(|pegs| pegs ^ full).collect::<Vec<_>>();
        let tree =
            |from: &[u64], to: &[u64]| Tree::new(board, targets, Pagodas::choose(board, from, to));

        let level_count = start.count_ones().max(2) + 1;
        let mut levels = Self {
            full,
            forwards: tree(&starts, &endings),
            backwards: tree(&swapped(&endings), &swapped(&starts)),
            last_jumps,
            sets: (0..level_count).map(|_| PositionSet::new()).collect(),
            counts: (0..level_count).map(|_| PositionMap::new()).collect(),
            made: PositionSet::new(),
            cursor: Cursor::default(),
            neighbours: Vec::new(),
        };
        for &pegs in endings.iter().chain([&start]) {
            levels.sets[pegs.count_ones() as usize]
                .insert(levels.forwards.symmetries.key(pegs), ());
        }
        for target in board.holes_in(targets) {
            levels.counts[1].insert(target.bit(), 1);
        }
        levels
    }

    pub fn bytes(&self) -> usize {
        let sets: usize = self.sets.iter().map(PositionSet::bytes).sum();
        sets + self.made.bytes() + self.counts.iter().map(PositionMap::bytes).sum::<usize>()
    }

    /// Whether swapping pegs and holes turns the one level into the other.
    pub fn are_mirrors(&self, one: usize, other: usize) -> bool {
        let (one, other, mut cursor) = (&self.sets[one], &self.sets[other], Cursor::default());
        one.len() == other.len()
            && std::iter::from_fn(|| one.next_key(&mut cursor))
                .all(|pegs| other.get(self.forwards.symmetries.key(pegs ^ self.full)).is_some())
    }

    /// Does a batch of the pass, and returns its size. That is 0 when the pass is done.
    pub fn work_on(&mut self, pass: Pass) -> Result<usize, CountError> {
        // Each position, and where its neighbours end.
        let mut batch = [(0, 0); BATCH];
        let mut size = 0;
        self.neighbours.clear();
        while size < BATCH
            && let Some(pegs) = self.sets[pass.from].next_key(&mut self.cursor)
        {
            self.list_neighbours(pass, pegs);
            batch[size] = (pegs, self.neighbours.len());
            size += 1;
        }

        if pass.task == Task::Count {
            self.add_up(pass, &batch[..size])?;
        } else {
            if pass.task == Task::Sieve {
                let candidates = &self.sets[pass.to];
                candidates.prefetch(&self.neighbours);
                self.neighbours.retain(|&key| candidates.get(key).is_some());
            }
            self.made.prefetch(&self.neighbours);
            for &key in &self.neighbours {
                self.made.insert(key, ());
            }
        }

        if size == 0 {
            // Counting makes no set, so this frees the one that the counts have replaced.
            let level = if pass.task == Task::Count { pass.from } else { pass.to };
            self.sets[level] = std::mem::replace(&mut self.made, PositionSet::new());
            self.cursor = Cursor::default();
        }
        Ok(size)
    }

    #[inline(always)]
    fn list_neighbours(&mut self, pass: Pass, pegs: u64) {
        if pass.task == Task::Mirror {
            return self.neighbours.push(self.forwards.symmetries.key(pegs ^ self.full));
        }
        let (tree, swap) = match pass.to {
            1 => (&self.last_jumps, 0),
            to if to < pass.from => (&self.forwards, 0),
            _ => (&self.backwards, self.full),
        };
        let mut node = tree.node(pegs ^ swap);
        // Keys are always of the real position.
        node.images = node.images.xor(Images([swap; 8]));
        while let Some(step) = tree.next_step(&mut node) {
            self.neighbours.push(node.key_after(step));
        }
    }

    fn add_up(&mut self, pass: Pass, batch: &[(u64, usize)]) -> Result<(), CountError> {
        self.counts[pass.to].prefetch(&self.neighbours);
        let mut first = 0;
        for &(pegs, end) in batch {
            let mut sum: u64 = 0;
            for &key in &self.neighbours[first..end] {
                let count = self.counts[pass.to].get(key).unwrap_or(0);
                sum = sum.checked_add(count).ok_or(CountError::Overflow)?;
            }
            self.counts[pass.from].insert(pegs, sum);
            first = end;
        }
        Ok(())
    }
}
