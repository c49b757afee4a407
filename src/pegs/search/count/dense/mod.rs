//! Levels with a bit for every position of the colour class, for boards up to the English one's
//! size. That is several times faster than hashing, and holds the largest English counts.
//!
//! All levels share one bitset. The holes that the fewest jumps change make up the highest bits of a
//! position's number, and holes that a symmetry swaps stand together. A level is read in order, so the
//! positions one jump away tend to be in the processor's cache already. Counts are stored without keys,
//! in as few bytes as each page of them needs.

mod batch;
mod count_table;
mod expander;
mod images;
mod level_bits;
mod numbering;

use std::ops::BitOr;

use self::batch::{BATCH, Batch};
use self::count_table::CountTable;
use self::expander::{Expander, MAX_TRIPLES};
use self::level_bits::LevelBits;
use self::numbering::Numbering;
use super::error::CountError;
use super::plan::{Levels, Pass, Task};
use super::problem::Problem;
use crate::pegs::Hole;
use crate::pegs::search::byte_table::ByteTable;

/// A bit for each of 2^29 positions takes 64 MiB.
const MAX_NUMBER_BITS: usize = 29;

pub(super) struct DenseLevels {
    problem: Problem,
    numbering: Numbering,
    expander: Expander,
    bits: LevelBits,
    /// How many positions growing put into each level.
    sizes: Vec<usize>,
    /// For each level that has been counted, from 0. None once it is forgotten.
    counts: Vec<Option<CountTable>>,
    /// The page that the current pass has come to.
    page: usize,
    /// What it has made so far: the keys to keep, in many short lists, or the counts.
    kept: Vec<Vec<u32>>,
    kept_bytes: usize,
    counted: CountTable,
    batch: Batch,
}

/// The positions that lie on the way from a start to its goal.
pub(in crate::pegs::search) struct Winnable {
    numbers: ByteTable<u32>,
    expander: Expander,
    bits: LevelBits,
}

impl Winnable {
    /// The pegs must be ones that the start leads to.
    #[inline(always)]
    pub fn contains(&self, pegs: u64) -> bool {
        self.bits.contains(self.expander.key(self.numbers.sum(pegs, u32::bitor)))
    }
}

impl DenseLevels {
    pub fn suit(problem: &Problem) -> bool {
        let triples = problem.board.jumps().len() / 2;
        Numbering::new(problem).bits() <= MAX_NUMBER_BITS && triples <= MAX_TRIPLES
    }

    pub fn new(problem: Problem) -> Self {
        let numbering = Numbering::new(&problem);
        let level_count = problem.start_pegs() + 1;
        let mut levels = Self {
            expander: Expander::new(&problem, &numbering),
            bits: LevelBits::new(&numbering, level_count),
            sizes: vec![0; level_count],
            counts: vec![Some(CountTable::default()), Some(CountTable::default())],
            page: 0,
            kept: Vec::new(),
            kept_bytes: 0,
            counted: CountTable::default(),
            batch: Batch::new(),
            numbering,
            problem,
        };
        let problem = &levels.problem;
        let targets = problem.board.holes_in(problem.targets).map(|hole| hole.bit());
        for pegs in targets.chain([problem.start]).chain(problem.last_pairs.iter().copied()) {
            let level = pegs.count_ones() as usize;
            levels.sizes[level] += levels.bits.insert(level, &[levels.key(pegs)]);
        }
        levels
    }

    /// All the sieves must be done.
    pub fn into_winnable(mut self) -> Winnable {
        for level in 0..self.sizes.len() {
            self.bits.stop_reading(level);
        }
        let number = |hole: Hole| self.numbering.number(hole.bit());
        let numbers = ByteTable::new(&self.problem.board, number, u32::bitor);
        Winnable { numbers, expander: self.expander, bits: self.bits }
    }

    fn key(&self, pegs: u64) -> u32 {
        self.expander.key(self.numbering.number(pegs))
    }

    fn grow(&mut self, pass: Pass, numbers: &[u32]) {
        for numbers in numbers.chunks(BATCH) {
            self.batch.expand(&self.expander, pass, numbers);
            self.sizes[pass.to] += self.bits.insert(pass.to, self.batch.keys());
        }
    }

    fn keep(&mut self, pass: Pass, numbers: &[u32]) {
        let mut kept = Vec::new();
        for numbers in numbers.chunks(BATCH) {
            self.batch.expand(&self.expander, pass, numbers);
            if pass.task == Task::Mirror {
                kept.extend_from_slice(self.batch.keys());
            } else if pass.from == pass.to {
                // A level that sieves itself must stay whole. If one position leads to the mirror of
                // another, that one leads to the mirror of the first, so the first can be kept.
                self.batch.retain_members(&self.bits);
                self.batch.list_those_with_keys(numbers, &mut kept);
            } else {
                // Taking out what it finds keeps each position once.
                kept.extend_from_slice(self.bits.take(self.batch.keys()));
            }
        }
        kept.shrink_to_fit();
        self.kept_bytes += size_of_val(kept.as_slice());
        self.kept.push(kept);
    }

    fn count(&mut self, pass: Pass, numbers: &[u32]) -> Result<(), CountError> {
        let Some(later) = &self.counts[pass.to] else { return Ok(()) };
        let mut counts = Vec::with_capacity(numbers.len());
        for numbers in numbers.chunks(BATCH) {
            self.batch.expand(&self.expander, pass, numbers);
            self.batch.retain_members(&self.bits);
            let count = |key| if pass.to == 1 { 1 } else { later.get(key) };
            self.batch.add_up(count, &mut counts)?;
        }
        self.counted.push_page(numbers, &counts);
        Ok(())
    }

    fn finish(&mut self, pass: Pass) {
        match pass.task {
            Task::Grow => {}
            Task::Sieve | Task::SieveMirrors | Task::Mirror => {
                self.bits.clear(pass.to);
                for keys in std::mem::take(&mut self.kept) {
                    self.bits.insert(pass.to, &keys);
                }
                self.kept_bytes = 0;
            }
            Task::Count => {
                self.bits.stop_reading(pass.from);
                self.counts.push(Some(std::mem::take(&mut self.counted)));
            }
        }
        self.page = 0;
    }
}

impl Levels for DenseLevels {
    fn work_on(&mut self, pass: Pass) -> Result<Option<usize>, CountError> {
        if self.page == self.bits.pages() {
            self.finish(pass);
            return Ok(None);
        }
        let mut numbers = Vec::new();
        self.bits.read(pass.from, self.page, &mut numbers);
        self.page += 1;
        match pass.task {
            Task::Grow => self.grow(pass, &numbers),
            Task::Sieve | Task::SieveMirrors | Task::Mirror => self.keep(pass, &numbers),
            Task::Count => self.count(pass, &numbers)?,
        }
        Ok(Some(numbers.len()))
    }

    fn share_done(&self, _: Pass) -> f64 {
        self.page as f64 / self.bits.pages() as f64
    }

    fn size(&self, level: usize) -> usize {
        self.sizes[level]
    }

    fn solutions_from(&self, pegs: u64) -> Option<u128> {
        let level = pegs.count_ones() as usize;
        let counts = self.counts.get(level)?.as_ref()?;
        let key = self.key(pegs);
        Some(match level {
            _ if !self.bits.contains(key) => 0,
            1 => 1,
            _ => counts.get(key),
        })
    }

    fn forget_counts_below(&mut self, level: usize) -> bool {
        let finished = level.min(self.counts.len() - 1);
        self.counts[..finished].iter_mut().any(|counts| counts.take().is_some())
    }

    fn bytes(&self) -> usize {
        let counts = self.counts.iter().flatten().chain([&self.counted]);
        self.bits.bytes() + self.kept_bytes + counts.map(CountTable::bytes).sum::<usize>()
    }

    fn max_bytes(&self, limit_mib: u32) -> usize {
        (limit_mib as usize * 7 / 8) << 20
    }
}
