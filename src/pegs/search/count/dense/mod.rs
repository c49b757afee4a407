//! Levels with a bit for every position of the colour class, for boards up to the English one's
//! size. That is several times faster than hashing, and holds the largest English counts.
//!
//! All levels share one bitset. The holes that the fewest jumps change make up the highest bits of a
//! position's number, and holes that a symmetry swaps stand together. A level is read in order, so the
//! positions one jump away tend to be in the processor's cache already. Counts are stored without keys,
//! in as few bytes as each page of them needs.

mod count_table;
mod expander;
mod level_bits;

use std::ops::BitOr;

use self::count_table::CountTable;
use self::expander::{BATCH, Batch, Expander, MAX_TRIPLES};
use self::level_bits::{LevelBits, Numbering};
use super::CountError;
use super::plan::{Levels, Pass, Plan, Problem, Task};
use crate::pegs::search::tables::ByteTable;
use crate::pegs::{Hole, Position};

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
    /// Runs a count up to its last stage. There is none if the board is too large for dense levels.
    pub fn search(position: &Position) -> Option<Self> {
        let problem = Some(Problem::new(position)).filter(DenseLevels::suit)?;
        let mut plan = Plan::new(&problem);
        let mut levels = DenseLevels::new(problem);
        while let Some(pass) = plan.current().filter(|pass| pass.task != Task::Count) {
            // Only the stage that adds up counts can overflow, and this search stops before it.
            if levels.work_on(pass).ok()?.is_none() {
                plan.next(&levels);
            }
        }
        for level in 0..levels.sizes.len() {
            levels.bits.stop_reading(level);
        }
        let number = |hole: Hole| levels.numbering.number(hole.bit());
        let numbers = ByteTable::new(&position.board, number, u32::bitor);
        Some(Self { numbers, expander: levels.expander, bits: levels.bits })
    }

    /// The pegs must be ones that the start leads to.
    #[inline(always)]
    pub fn contains(&self, pegs: u64) -> bool {
        self.bits.contains(self.expander.key(self.numbers.sum(pegs, u32::bitor)))
    }
}

impl DenseLevels {
    pub fn suit(problem: &Problem) -> bool {
        let triples = problem.board.jumps().len() / 2;
        let fits = Numbering::new(problem).bits() <= MAX_NUMBER_BITS && triples <= MAX_TRIPLES;
        fits && problem.needs_search()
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
}
