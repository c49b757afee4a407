//! Counting every solution.
//!
//! Most positions that can be reached are lost, and most that can be won are out of reach. So the
//! count has three stages, and only the first meets either kind:
//!
//! 1. Grow levels forwards from the start and backwards from the goal until they are a jump apart.
//! 2. Sieve them from there outwards, keeping the positions that are joined to both ends.
//! 3. From the goal to the start, give each position the sum of the counts one jump on.

use super::levels::{Levels, Pass, Task};
use crate::pegs::position::Position;

pub(crate) const MEMORY_LIMIT_MIB: u32 = 256;
/// The rest is for the gaps that growing tables leave, and for everything else in the module.
const MAX_TABLE_BYTES: usize = (MEMORY_LIMIT_MIB as usize * 3 / 4) << 20;
/// How many positions may be expanded between two looks at the memory.
const CHECK_INTERVAL: usize = 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CountError {
    Memory,
    /// There are 2^64 solutions or more.
    Overflow,
}

pub(crate) struct Counter {
    pub(super) levels: Levels,
    pub(super) max_bytes: usize,
    holes: usize,
    start_pegs: usize,
    /// The peg counts that the levels from the start and from the goal have come to.
    front: usize,
    back: usize,
    /// Whether the game read backwards, with pegs and holes swapped, is the same game.
    is_mirrored: bool,
    /// The current pass, if any is left.
    pass: Result<Option<Pass>, CountError>,
    passes_done: usize,
    searched_in_pass: usize,
    searched: u64,
}

impl Counter {
    pub fn new(position: &Position) -> Self {
        let (start_pegs, targets) = (position.peg_count().into(), position.targets());
        let mut counter = Self {
            levels: Levels::new(&position.board, position.pegs, targets),
            max_bytes: MAX_TABLE_BYTES,
            holes: position.board.holes.len(),
            start_pegs,
            front: start_pegs,
            back: 2,
            is_mirrored: false,
            pass: Ok(None),
            passes_done: 0,
            searched_in_pass: 0,
            searched: 0,
        };
        if start_pegs >= 2 && targets != 0 {
            counter.pass = Ok(Some(counter.next_growth()));
        }
        counter
    }

    /// Returns whether the count is finished.
    pub fn advance(&mut self, budget: u32) -> Result<bool, CountError> {
        let end = self.searched + u64::from(budget);
        while let Some(pass) = self.pass? {
            if self.searched >= end {
                return Ok(false);
            }
            self.pass = self.work_on(pass);
        }
        Ok(true)
    }

    pub fn searched(&self) -> u64 {
        self.searched
    }

    /// A rough share of the work done. It never falls.
    pub fn progress(&self) -> f64 {
        let Ok(Some(pass)) = self.pass else { return 1.0 };
        let in_pass =
            self.searched_in_pass as f64 / self.levels.sets[pass.from].len().max(1) as f64;
        let stage = (self.passes_done as f64 + in_pass) / self.start_pegs as f64;
        // The largest levels are the last to be grown and the first to be sieved.
        match pass.task {
            Task::Grow | Task::Mirror => 0.5 * stage * stage * stage * stage,
            Task::Sieve => 0.5 + 0.35 * stage.sqrt(),
            Task::Count => 0.85 + 0.15 * stage,
        }
    }

    /// The number of solutions from the counted position or one that it leads to, once finished.
    pub fn solutions_from(&self, pegs: u64) -> Option<u64> {
        let Ok(None) = self.pass else { return None };
        let counts = self.levels.counts.get(pegs.count_ones() as usize)?;
        Some(counts.get(self.levels.forwards.symmetries.key(pegs)).unwrap_or(0))
    }

    /// Returns the pass to go on with.
    fn work_on(&mut self, pass: Pass) -> Result<Option<Pass>, CountError> {
        let size = self.levels.work_on(pass)?;
        self.searched += size as u64;
        self.searched_in_pass += size;
        if self.searched_in_pass % CHECK_INTERVAL == 0 && self.levels.bytes() > self.max_bytes {
            return Err(CountError::Memory);
        }
        if size > 0 {
            return Ok(Some(pass));
        }
        let next = self.pass_after(pass);
        let is_growth = |pass: Pass| matches!(pass.task, Task::Grow | Task::Mirror);
        let is_same_stage =
            next.is_some_and(|next| next.task == pass.task || is_growth(next) && is_growth(pass));
        self.passes_done = if is_same_stage { self.passes_done + 1 } else { 0 };
        self.searched_in_pass = 0;
        Ok(next)
    }

    fn pass_after(&mut self, Pass { task, from, to }: Pass) -> Option<Pass> {
        let pass = |task, from, to| Some(Pass { task, from, to });
        match task {
            Task::Grow | Task::Mirror => Some(self.next_growth()),
            Task::Sieve if to == 2 => pass(task, self.back, self.front),
            Task::Sieve if to < from => pass(task, to, to - 1),
            Task::Sieve if to < self.start_pegs => pass(task, to, to + 1),
            Task::Sieve => pass(Task::Count, 2, 1),
            Task::Count if from < self.start_pegs => pass(task, from + 1, from),
            Task::Count => None,
        }
    }

    /// Extends the cheaper side, or begins the next stage if the two have met.
    fn next_growth(&mut self) -> Pass {
        let (front, back, sets) = (self.front, self.back, &self.levels.sets);
        if front == back {
            return Pass { task: Task::Count, from: 2, to: 1 };
        } else if front == back + 1 {
            return Pass { task: Task::Sieve, from: front, to: back };
        }
        if back == 2 && front + back == self.holes {
            self.is_mirrored = self.levels.are_mirrors(front, back);
        }
        if self.is_mirrored && front + back < self.holes {
            self.back += 1;
            Pass { task: Task::Mirror, from: front, to: self.back }
        } else if self.is_mirrored || sets[front].len() <= sets[back].len() {
            self.front -= 1;
            Pass { task: Task::Grow, from: front, to: self.front }
        } else {
            self.back += 1;
            Pass { task: Task::Grow, from: back, to: self.back }
        }
    }
}
