//! Counting every solution.
//!
//! Most positions that can be reached are lost, and most that can be won are out of reach. So the
//! count has three stages, and only the first meets either kind:
//!
//! 1. Grow levels forwards from the start and backwards from the goal until they are a jump apart.
//! 2. Sieve them from there outwards, keeping the positions that are joined to both ends.
//! 3. From the goal to the start, give each position the sum of the counts one jump on.
//!
//! A solution read backwards with pegs and holes swapped is a solution too. Where that swaps the
//! start and the goal, as on the English board from the centre, one half serves as both.
//!
//! With 20 pegs or more on a board up to the size of the English one, the levels are `dense`. All other
//! counts use hash tables. When memory runs short, the counts of the levels with the fewest pegs are
//! dropped first, and the total is still exact.
//!
//! One check of a count past 64 bits is too slow for every run:
//! `cargo test --lib past_64_bits -- --ignored`.

mod dense;
mod plan;
mod sparse;

use serde::Serialize;
use thiserror::Error;

use self::dense::DenseLevels;
pub(super) use self::dense::Winnable;
use self::plan::{Levels, Plan, Problem};
use self::sparse::SparseLevels;
use super::to_the_end;
use crate::pegs::{Jump, Position};

const MEMORY_LIMIT_MIB: u32 = 256;
/// With fewer pegs, so few positions are met that hashing them beats clearing a bit for every one.
const MIN_DENSE_PEGS: usize = 20;

/// Counts the solutions of a position exactly, in at most 256 MiB.
///
/// ```
/// use matchwits::pegs::{Counter, Position};
///
/// let start = Position::start("triangle", "1")?;
/// let mut counter = Counter::new(&start);
/// while counter.advance(1000)?.is_none() {
///     println!("{:.0}%", 100.0 * counter.progress());
/// }
/// assert_eq!(counter.solutions_after(&start.read_moves("4-1")?), Some(14_880));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Counter {
    pub(super) position: Position,
    levels: Box<dyn Levels>,
    plan: Plan,
    pub(super) max_bytes: usize,
    searched: u64,
    error: Option<CountError>,
}

impl Counter {
    /// Ready to count the sequences of jumps that reach the position's goal.
    pub fn new(position: &Position) -> Self {
        Self::with_levels(position, position.peg_count() >= MIN_DENSE_PEGS)
    }

    pub(super) fn with_levels(position: &Position, prefers_dense: bool) -> Self {
        let problem = Problem::new(position);
        let plan = Plan::new(&problem);
        // The rest of the limit is for the allocator's gaps, and for everything else in the program.
        let limit = (MEMORY_LIMIT_MIB as usize) << 20;
        let (levels, max_bytes): (Box<dyn Levels>, _) =
            if prefers_dense && DenseLevels::suit(&problem) {
                (Box::new(DenseLevels::new(problem)), limit / 8 * 7)
            } else {
                (Box::new(SparseLevels::new(problem)), limit / 4 * 3)
            };
        Self { position: position.clone(), levels, plan, max_bytes, searched: 0, error: None }
    }

    /// Works on about `budget` more positions. Returns the number of solutions once it is known.
    ///
    /// # Errors
    ///
    /// If the count is too large to finish. Every later call gives the same error.
    pub fn advance(&mut self, budget: u32) -> Result<Option<u128>, CountError> {
        let end = self.searched + u64::from(budget);
        while self.error.is_none() && !self.plan.is_done() && self.searched < end {
            self.error = self.work().err();
        }
        self.error.map_or_else(|| Ok(self.solutions_after(&[])), Err)
    }

    /// The number of positions worked on so far.
    pub fn searched(&self) -> u64 {
        self.searched
    }

    /// A rough share of the work done, from 0 to 1. It never falls.
    pub fn progress(&self) -> f64 {
        self.plan.progress(&*self.levels)
    }

    /// The number of solutions that begin with these jumps.
    ///
    /// There is no answer before the count has finished, or if the jumps cannot be made. The largest
    /// counts also forget their later positions to stay within memory, and always keep the total.
    pub fn solutions_after(&self, jumps: &[Jump]) -> Option<u128> {
        self.solutions_from(self.position.after_all(jumps).ok()?.pegs)
    }

    /// The pegs must be ones that the counted position leads to.
    pub(super) fn solutions_from(&self, pegs: u64) -> Option<u128> {
        self.plan.is_done().then(|| self.levels.solutions_from(pegs))?
    }

    pub(super) fn bytes(&self) -> usize {
        self.levels.bytes()
    }

    fn work(&mut self) -> Result<(), CountError> {
        let Some(pass) = self.plan.current() else { return Ok(()) };
        match self.levels.work_on(pass)? {
            Some(positions) => self.searched += positions as u64,
            None => self.plan.next(&*self.levels),
        }
        while self.bytes() > self.max_bytes {
            // The pass reads the counts of the level below its own.
            if !self.levels.forget_counts_below(pass.from.saturating_sub(1)) {
                return Err(CountError::OutOfMemory { limit_mib: MEMORY_LIMIT_MIB });
            }
        }
        Ok(())
    }
}

impl Position {
    /// The number of sequences of jumps that reach the goal, as a [`Counter`] finds it.
    ///
    /// ```
    /// let start = matchwits::pegs::Position::start("triangle", "1")?;
    /// assert_eq!(start.count_solutions()?, 29_760);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the count is too large to finish.
    pub fn count_solutions(&self) -> Result<u128, CountError> {
        let mut counter = Counter::new(self);
        to_the_end(|budget| counter.advance(budget).transpose())
    }
}

/// Why the solutions cannot be counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Error)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
#[non_exhaustive]
pub enum CountError {
    /// The positions on the way do not fit in memory.
    #[error(
        "Counting from this position needs more than the memory limit of {limit_mib} MiB. Make a \
         few jumps and try again."
    )]
    OutOfMemory {
        /// The most that a count may use, in MiB.
        limit_mib: u32,
    },
    /// There are 2^128 solutions or more.
    #[error(
        "Counting from this position would overflow: there are 2^128 solutions or more. Make a \
         few jumps and try again."
    )]
    Overflow,
}
