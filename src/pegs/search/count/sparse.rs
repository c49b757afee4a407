//! Levels in hash tables, which serve any board.

use super::CountError;
use super::plan::{Levels, Pass, Problem, Task};
use crate::pegs::search::pagoda::Pagodas;
use crate::pegs::search::position_map::{PositionMap, PositionSet};
use crate::pegs::search::tables::Images;
use crate::pegs::search::tree::Tree;

/// Positions are expanded this many at a time, so that their look-ups can be prefetched together.
const BATCH: usize = 64;

/// The bytes of a `u128`. Without its alignment, they make a table's slots a quarter smaller.
type Count = [u8; 16];

pub(super) struct SparseLevels {
    full: u64,
    forwards: Tree,
    /// The tree of the mirrors, in which jumps are taken back.
    backwards: Tree,
    /// Has no pagoda functions, which hold only down to two pegs.
    last_jumps: Tree,
    /// The keys of all levels that have been grown and not yet sieved. Counting frees them.
    candidates: Option<PositionSet>,
    /// The levels that are still to be walked.
    lists: Vec<KeyList>,
    /// For each level that has been counted, from 0. None once it is forgotten.
    counts: Vec<Option<PositionMap<Count>>>,
    /// What the current pass has made so far.
    made: KeyList,
    counted: PositionMap<Count>,
    /// How many positions it has walked.
    walked: usize,
    neighbours: Vec<u64>,
}

/// A position of a batch, and where its neighbours end in the list of all.
struct Expanded {
    pegs: u64,
    neighbours_end: usize,
}

impl SparseLevels {
    pub fn new(problem: Problem) -> Self {
        let mut candidates = PositionSet::new();
        let mut lists = vec![KeyList::default(); problem.start_pegs().max(2) + 1];
        if problem.needs_search() {
            for &pegs in problem.last_pairs.iter().chain([&problem.start]) {
                let key = problem.symmetries.key(pegs);
                if candidates.insert(key, ()) {
                    lists[pegs.count_ones() as usize].extend(&[key]);
                }
            }
        }
        let mut won = PositionMap::new();
        for target in problem.board.holes_in(problem.targets) {
            won.insert(target.bit(), 1u128.to_le_bytes());
        }
        let tree = |pagodas| Tree::new(&problem.board, problem.targets, pagodas);
        Self {
            full: problem.board.full(),
            forwards: tree(problem.forward_pagodas()),
            backwards: tree(problem.backward_pagodas()),
            last_jumps: tree(Pagodas::none(&problem.board)),
            candidates: Some(candidates),
            lists,
            counts: vec![Some(PositionMap::new()), Some(won)],
            made: KeyList::default(),
            counted: PositionMap::new(),
            walked: 0,
            neighbours: Vec::new(),
        }
    }

    fn expand_batch(&mut self, pass: Pass) -> Vec<Expanded> {
        let mut batch = Vec::with_capacity(BATCH);
        self.neighbours.clear();
        while batch.len() < BATCH
            && let Some(pegs) = self.lists[pass.from].get(self.walked)
        {
            self.list_neighbours(pass, pegs);
            batch.push(Expanded { pegs, neighbours_end: self.neighbours.len() });
            self.walked += 1;
        }
        batch
    }

    #[inline(always)]
    fn list_neighbours(&mut self, pass: Pass, pegs: u64) {
        let mirror = pegs ^ self.full;
        if pass.task == Task::Mirror {
            return self.neighbours.push(self.forwards.symmetries.key(mirror));
        }
        let tree = match pass.to {
            _ if pass.is_backwards() => &self.backwards,
            1 => &self.last_jumps,
            _ => &self.forwards,
        };
        let mut node = tree.node(if pass.is_backwards() { mirror } else { pegs });
        if pass.is_backwards() || pass.task == Task::SieveMirrors {
            node.images = node.images.xor(Images([self.full; 8]));
        }
        tree.list_children(&node, &mut self.neighbours);
    }

    /// Drops the neighbours that growing finds a second time, or that a sieve does not find.
    fn filter_neighbours(&mut self, task: Task) {
        let Some(candidates) = &mut self.candidates else { return };
        candidates.prefetch(&self.neighbours);
        match task {
            Task::Grow => self.neighbours.retain(|&key| candidates.insert(key, ())),
            // A sieve takes out what it finds, so that it lists each position once.
            Task::Sieve | Task::SieveMirrors => {
                self.neighbours.retain(|&key| candidates.remove(key))
            }
            Task::Mirror | Task::Count => {}
        }
    }

    fn add_up(&mut self, pass: Pass, batch: &[Expanded]) -> Result<(), CountError> {
        let Some(later) = &self.counts[pass.to] else { return Ok(()) };
        later.prefetch(&self.neighbours);
        let mut first = 0;
        for position in batch {
            let mut sum: u128 = 0;
            for &key in &self.neighbours[first..position.neighbours_end] {
                let count = later.get(key).map_or(0, u128::from_le_bytes);
                sum = sum.checked_add(count).ok_or(CountError::Overflow)?;
            }
            self.counted.insert(position.pegs, sum.to_le_bytes());
            first = position.neighbours_end;
        }
        Ok(())
    }

    fn finish(&mut self, pass: Pass) {
        self.lists[pass.to] = std::mem::take(&mut self.made);
        // After growing, a sieve will list the level again. After counting, nothing needs it.
        if matches!(pass.task, Task::Grow | Task::Count) {
            self.lists[pass.from] = KeyList::default();
        }
        if pass.task == Task::Count {
            self.counts.push(Some(std::mem::replace(&mut self.counted, PositionMap::new())));
        }
        self.walked = 0;
    }
}

impl Levels for SparseLevels {
    fn work_on(&mut self, pass: Pass) -> Result<Option<usize>, CountError> {
        let batch = self.expand_batch(pass);
        if batch.is_empty() {
            self.finish(pass);
            return Ok(None);
        }
        if pass.task == Task::Count {
            self.candidates = None;
            self.add_up(pass, &batch)?;
        } else {
            self.filter_neighbours(pass.task);
            self.made.extend(&self.neighbours);
        }
        Ok(Some(batch.len()))
    }

    fn share_done(&self, pass: Pass) -> f64 {
        self.walked as f64 / self.size(pass.from).max(1) as f64
    }

    fn size(&self, level: usize) -> usize {
        self.lists[level].len
    }

    fn solutions_from(&self, pegs: u64) -> Option<u128> {
        // A level is never counted if the colours rule the goal out.
        let Some(counts) = self.counts.get(pegs.count_ones() as usize) else { return Some(0) };
        let count = counts.as_ref()?.get(self.forwards.symmetries.key(pegs));
        Some(count.map_or(0, u128::from_le_bytes))
    }

    fn forget_counts_below(&mut self, level: usize) -> bool {
        let finished = level.min(self.counts.len() - 1);
        self.counts[..finished].iter_mut().any(|counts| counts.take().is_some())
    }

    fn bytes(&self) -> usize {
        let lists: usize = self.lists.iter().chain([&self.made]).map(KeyList::bytes).sum();
        let counts = self.counts.iter().flatten().chain([&self.counted]);
        let counts: usize = counts.map(PositionMap::bytes).sum();
        lists + counts + self.candidates.as_ref().map_or(0, PositionSet::bytes)
    }
}

const CHUNK: usize = 1 << 12;

/// A long list of positions, kept in chunks so that growing never copies it or leaves large gaps.
#[derive(Clone, Default)]
struct KeyList {
    chunks: Vec<Vec<u64>>,
    len: usize,
}

impl KeyList {
    fn bytes(&self) -> usize {
        self.chunks.len() * CHUNK * size_of::<u64>()
    }

    #[inline(always)]
    fn get(&self, index: usize) -> Option<u64> {
        self.chunks.get(index / CHUNK)?.get(index % CHUNK).copied()
    }

    fn extend(&mut self, keys: &[u64]) {
        for &key in keys {
            if self.len.is_multiple_of(CHUNK) {
                self.chunks.push(Vec::with_capacity(CHUNK));
            }
            self.chunks[self.len / CHUNK].push(key);
            self.len += 1;
        }
    }
}
