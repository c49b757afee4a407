//! The best and the worst ending of a position, both found by ever wider beam searches.
//!
//! For the worst, a beam follows the positions with the fewest possible jumps until one is stuck. The
//! European board's 21 pegs are found but not proved at the usual width. A slow test proves them:
//! `cargo test --lib european_most_pegs_is_proved -- --ignored`.

use super::beam::{Beam, Prefer};
use super::solver::Solver;
use super::to_the_end;
use super::tree::Tree;
use super::verdict::Verdict;
use crate::pegs::{Jump, Position};

/// A game played until no jump is left.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Ending {
    /// The jumps from the position that was searched.
    pub jumps: Vec<Jump>,
    /// The pegs that they leave.
    pub pegs_left: usize,
    /// Whether no game can outdo it, as opposed to none having been found.
    pub proved: bool,
}

const BEST_FIRST_WIDTH: usize = 16;
const BEST_MAX_WIDTH: usize = 1 << 14;
/// How many positions a solver may search, if it is not sure to decide.
const SOLVER_EFFORT: u64 = 4_000_000;

/// Finds the game that leaves the fewest pegs: a solution, if there is one.
///
/// Where there is none, it runs ever wider beam searches, up to a width that keeps the wait short.
///
/// ```
/// use matchwits::pegs::{BestFinish, Position};
///
/// let mut search = BestFinish::new(&Position::start("european", "d4")?);
/// let best = loop {
///     if let Some(best) = search.advance(10_000) {
///         break best;
///     }
/// };
/// assert!(best.pegs_left == 2 && best.proved);
/// # Ok::<(), matchwits::pegs::PositionError>(())
/// ```
pub struct BestFinish {
    pub(super) position: Position,
    /// There is none once the beams have taken over.
    solver: Option<Solver>,
    tree: Tree,
    beam: Beam,
    best: Ending,
    /// No game is longer than this.
    most_jumps: usize,
}

impl BestFinish {
    /// A search that begins by trying to solve the position.
    pub fn new(position: &Position) -> Self {
        Self { solver: Some(Solver::new(position)), ..Self::after_verdict(position, None) }
    }

    /// A search of the solver's position, which takes over its verdict and does not solve again.
    pub fn after(solver: &Solver) -> Self {
        Self::after_verdict(&solver.position, solver.verdict())
    }

    fn after_verdict(position: &Position, verdict: Option<&Verdict>) -> Self {
        // "Impossible" with a finishing hole still leaves one peg somewhere else.
        let is_impossible_anywhere = verdict.is_some() && position.finish.is_none();
        let is_one_ruled_out = is_impossible_anywhere || position.possible_finish_set() == 0;
        let fewest_pegs = if is_one_ruled_out { 2 } else { 1 };
        let most_jumps = position.peg_count().saturating_sub(fewest_pegs);
        let best = match verdict {
            Some(Verdict::Solvable(jumps)) => {
                Ending { jumps: jumps.clone(), pegs_left: 1, proved: true }
            }
            _ => Ending { jumps: Vec::new(), pegs_left: position.peg_count(), proved: false },
        };
        Self {
            position: position.clone(),
            solver: None,
            tree: Tree::whole(&position.board),
            beam: Beam::new(position.pegs, Prefer::ShortOutline, BEST_FIRST_WIDTH, most_jumps),
            best,
            most_jumps,
        }
    }

    /// Searches about `budget` more positions. Returns the best game once the search has ended.
    pub fn advance(&mut self, mut budget: u32) -> Option<Ending> {
        if let Some(solver) = &mut self.solver {
            let effort = if solver.always_decides() { u64::MAX } else { SOLVER_EFFORT };
            let allowed = (effort - solver.searched()).min(budget.into());
            if solver.advance(allowed as u32).is_some() || solver.searched() == effort {
                *self = Self::after(solver);
            }
            return self.best.proved.then(|| self.best.clone());
        }
        while !self.best.proved {
            if !self.beam.advance(&self.tree, &mut budget) {
                return None;
            }
            let end = self.beam.deepest()[0];
            let pegs_left = end.count_ones() as usize;
            if pegs_left < self.best.pegs_left {
                let jumps = self.beam.jumps_to(&self.position.board, end);
                self.best = Ending { jumps, pegs_left, proved: false };
            }
            self.best.proved = self.best.jumps.len() == self.most_jumps || self.beam.is_complete();
            if self.beam.width >= BEST_MAX_WIDTH {
                break;
            }
            let width = 2 * self.beam.width;
            self.beam = Beam::new(self.position.pegs, Prefer::ShortOutline, width, self.most_jumps);
        }
        Some(self.best.clone())
    }
}

impl Position {
    /// The game that leaves the fewest pegs, as [`BestFinish`] finds it.
    ///
    /// ```
    /// let stuck_at_two = matchwits::pegs::Position::from_link("pegs=d1,d2,a4")?;
    /// assert_eq!(stuck_at_two.best_finish().pegs_left, 2);
    /// # Ok::<(), matchwits::pegs::PositionError>(())
    /// ```
    pub fn best_finish(&self) -> Ending {
        let mut search = BestFinish::new(self);
        to_the_end(|budget| search.advance(budget))
    }
}

const WORST_FIRST_WIDTH: usize = 64;
/// A width that takes well under a second in a browser.
const WORST_MAX_WIDTH: usize = 1 << 16;

/// Finds the game that gets stuck with the most pegs.
///
/// It runs ever wider beam searches for a shorter game than the best so far. A beam that had room
/// for every position on the way is a proof.
///
/// ```
/// use matchwits::pegs::{Position, WorstGame};
///
/// let mut search = WorstGame::new(&Position::start("english", "d4")?);
/// while search.advance(1000).is_none() {
///     println!("So far: {:?}", search.best());
/// }
/// assert!(search.best().is_some_and(|game| game.pegs_left == 26 && game.proved));
/// # Ok::<(), matchwits::pegs::PositionError>(())
/// ```
pub struct WorstGame {
    pub(super) position: Position,
    tree: Tree,
    beam: Beam,
    max_width: usize,
    best: Option<Ending>,
    searched: u64,
}

impl WorstGame {
    /// A search that keeps up to 65,536 positions at each depth.
    pub fn new(position: &Position) -> Self {
        Self::with_max_width(position, WORST_MAX_WIDTH)
    }

    /// A search that keeps up to `max_width` positions at each depth. A wider one takes more time
    /// and memory, and proves more.
    pub fn with_max_width(position: &Position, max_width: usize) -> Self {
        let width = WORST_FIRST_WIDTH.min(max_width).max(1);
        Self {
            position: position.clone(),
            tree: Tree::whole(&position.board),
            beam: Beam::new(position.pegs, Prefer::FewJumps, width, position.peg_count()),
            max_width,
            best: None,
            searched: 0,
        }
    }

    /// Searches about `budget` more positions. Returns the worst game once the search has ended.
    pub fn advance(&mut self, mut budget: u32) -> Option<Ending> {
        loop {
            let before = budget;
            let has_ended = self.beam.advance(&self.tree, &mut budget);
            self.searched += u64::from(before - budget);
            if !has_ended {
                return None;
            }

            let end = self.position.with_pegs(self.beam.deepest()[0]);
            if end.is_over() {
                let jumps = self.beam.jumps_to(&end.board, end.pegs);
                self.best = Some(Ending { jumps, pegs_left: end.peg_count(), proved: false });
            }
            // The first beam goes on until it is stuck, so there is a game by now.
            let best = self.best.as_mut()?;
            best.proved = self.beam.is_complete_before(best.jumps.len());
            if best.proved || self.beam.width >= self.max_width {
                return self.best();
            }
            let width = self.beam.width.saturating_mul(4).min(self.max_width);
            self.beam =
                Beam::new(self.position.pegs, Prefer::FewJumps, width, best.jumps.len() - 1);
        }
    }

    /// The game with the most pegs left that it has found so far.
    pub fn best(&self) -> Option<Ending> {
        self.best.clone()
    }

    /// The number of positions searched so far.
    pub fn searched(&self) -> u64 {
        self.searched
    }
}

impl Position {
    /// The game that gets stuck with the most pegs, as [`WorstGame`] finds it.
    ///
    /// ```
    /// let start = matchwits::pegs::Position::start("triangle", "5")?;
    /// assert_eq!(start.worst_game().pegs_left, 10);
    /// # Ok::<(), matchwits::pegs::PositionError>(())
    /// ```
    pub fn worst_game(&self) -> Ending {
        let mut search = WorstGame::new(self);
        to_the_end(|budget| search.advance(budget))
    }
}
