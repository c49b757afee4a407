//! Deciding whether a position can be won.
//!
//! The solver first tries two proofs that need no search, and then runs two searches by turns.
//!
//! 1. **The colour argument** labels the diagonals A, B and C in turn. A jump changes the number of pegs
//!    on each letter by one, so the three numbers all change between odd and even together. That leaves
//!    only a few holes in which a last peg could stand, or none at all.
//! 2. **A pagoda function** gives the holes weights such that no jump raises the total weight of the
//!    pegs, so a position that is already too light for the goal is lost. The solver generates up to 16
//!    of them for the board and the goal, and checks each one against every jump.
//! 3. **A beam search** keeps, at each depth, only the positions whose pegs have the shortest outline. If
//!    it fails, it doubles the number that it keeps, up to 65,536. It finds solutions quickly, but its
//!    failure proves nothing unless it never had to drop a position.
//! 4. **A depth-first search** tries everything, and remembers the positions that have failed. On the
//!    English board the colours fix four of the holes, so 64 MiB hold one bit for every position. Larger
//!    boards use a hash table, which starts to forget the smallest positions at 120 MiB. Forgetting
//!    costs time, but never makes a verdict wrong.
//!
//! If a beam of 2,048 has failed, the solver replaces its pagoda functions with ones that are fitted to
//! the position. It plays random games that the functions so far allow, and uses linear programming to
//! find weights that rule out some of their positions. Each function is rounded to whole numbers and
//! then checked exactly. On the 37-hole board this can shorten a proof from 17 million positions to
//! 200,000.

use super::beam::{Beam, Prefer};
use super::depth_first::{DepthFirst, Failures};
use super::to_the_end;
use super::tree::Tree;
use super::verdict::{Proof, Verdict};
use crate::pegs::{Hole, Jump, Position};

/// How many positions are searched for a finish that is only preferred. That finds every one on
/// the known boards, and ends the hopeless search at the tip of an arm of Wiegleb's.
const PREFERRED_FINISH_EFFORT: u64 = 600_000;

/// Finds a solution, or proves that there is none.
///
/// Ever wider beam searches, which find solutions quickly, take turns with exhaustive
/// backtracking. It uses less than 256 MiB however long it runs.
///
/// ```
/// use matchwits::pegs::{Position, Solver, Verdict};
///
/// let start = Position::start("english", "d4")?.finishing_at("d4")?;
/// let mut solver = Solver::new(&start);
/// let verdict = loop {
///     // Between calls is the place to show progress, or to give up.
///     if let Some(verdict) = solver.advance(10_000) {
///         break verdict;
///     }
/// };
/// assert!(matches!(verdict, Verdict::Solvable(jumps) if jumps.len() == 31));
/// # Ok::<(), matchwits::pegs::PositionError>(())
/// ```
pub struct Solver {
    pub(super) position: Position,
    state: State,
    searched: u64,
    always_decides: bool,
}

enum State {
    /// The search may be for a preferred finishing hole, which the position does not require.
    Searching(Box<SolutionSearch>),
    Decided(Verdict),
}

impl Solver {
    /// A search for the position's goal: one peg, in its finishing hole if it has one.
    pub fn new(position: &Position) -> Self {
        Self::in_state(position, State::for_goal_of(position))
    }

    /// Like [`new`](Self::new), but a game with one empty hole and no finishing hole ends in the
    /// hole that it started with, where that can be done.
    ///
    /// ```
    /// use matchwits::pegs::{Position, Solver, Verdict};
    ///
    /// let last_hole = |empty| {
    ///     let start = Position::start("triangle", empty).unwrap();
    ///     let verdict = Solver::preferring_start(&start).advance(u32::MAX);
    ///     let Some(Verdict::Solvable(jumps)) = verdict else { panic!() };
    ///     jumps[jumps.len() - 1].to.to_string()
    /// };
    /// assert_eq!(last_hole("1"), "1");
    /// assert_eq!(last_hole("5"), "13");
    /// ```
    pub fn preferring_start(position: &Position) -> Self {
        match position.only_empty_hole() {
            Some(hole) => Self::preferring(position, hole),
            None => Self::new(position),
        }
    }

    /// Like [`new`](Self::new), but a game with no finishing hole ends in `hole` if a search of
    /// limited length finds a way. The verdict is still about a finish anywhere.
    pub fn preferring(position: &Position, hole: Hole) -> Self {
        let preferred = position.finishing_in(hole).ok().filter(|_| position.finish.is_none());
        match preferred.map(|preferred| SolutionSearch::new(&preferred, Limits::USUAL)) {
            Some(Ok(search)) => Self::in_state(position, State::Searching(search)),
            _ => Self::new(position),
        }
    }

    fn in_state(position: &Position, state: State) -> Self {
        let always_decides = match &state {
            State::Searching(search) => matches!(search.depth_first.failures, Failures::Bits(_)),
            State::Decided(_) => true,
        };
        Self { position: position.clone(), state, searched: 0, always_decides }
    }

    /// Searches about `budget` more positions. Returns the verdict once there is one.
    pub fn advance(&mut self, mut budget: u32) -> Option<Verdict> {
        while budget > 0
            && let State::Searching(search) = &mut self.state
        {
            let is_preferred = search.position.finish != self.position.finish;
            let effort = if is_preferred { PREFERRED_FINISH_EFFORT } else { u64::MAX };
            let allowed = (effort - self.searched).min(budget.into()) as u32;
            let mut left = allowed;
            let verdict = search.take_turn(&mut left);
            self.searched += u64::from(allowed - left);
            budget -= allowed - left;
            self.state = match verdict {
                Some(Verdict::Impossible(_)) if is_preferred => State::for_goal_of(&self.position),
                Some(verdict) => State::Decided(verdict),
                None if self.searched == effort => State::for_goal_of(&self.position),
                None => continue,
            };
        }
        self.verdict().cloned()
    }

    /// The number of positions searched so far.
    pub fn searched(&self) -> u64 {
        self.searched
    }

    /// Whether it has room to remember every failure, as on the English board and smaller ones.
    /// A verdict then takes seconds at most. Otherwise proving "impossible" can take days.
    pub fn always_decides(&self) -> bool {
        self.always_decides
    }

    pub(super) fn verdict(&self) -> Option<&Verdict> {
        match &self.state {
            State::Decided(verdict) => Some(verdict),
            State::Searching(_) => None,
        }
    }
}

impl State {
    fn for_goal_of(position: &Position) -> Self {
        SolutionSearch::new(position, Limits::USUAL).map_or_else(Self::Decided, Self::Searching)
    }
}

impl Position {
    /// A solution, or the proof that there is none. With no finishing hole, a one-hole start
    /// [ends in that hole](Solver::preferring_start) where it can, which
    /// [`fewest_moves`](Self::fewest_moves) does not attempt.
    ///
    /// On a board larger than the English one, a proof [can take days](Solver::always_decides).
    /// A [`Solver`] can be given up on.
    ///
    /// ```
    /// use matchwits::pegs::{Position, Proof, Verdict};
    ///
    /// let Verdict::Solvable(jumps) = Position::start("english", "d4")?.solve() else { panic!() };
    /// assert_eq!(jumps[30].to.to_string(), "d4");
    /// assert_eq!(Position::start("european", "d4")?.solve(), Verdict::Impossible(Proof::Colours));
    /// # Ok::<(), matchwits::pegs::PositionError>(())
    /// ```
    pub fn solve(&self) -> Verdict {
        let mut solver = Solver::preferring_start(self);
        to_the_end(|budget| solver.advance(budget))
    }
}

const FIRST_WIDTH: usize = 16;
/// By the time a beam this wide has failed, fitting pagoda functions costs less than the search so far.
const WIDTH_BEFORE_FITTING: usize = 2048;
/// How many positions depth-first search may try for each one that the beam has expanded.
const DEPTH_FIRST_SHARE: usize = 2;

/// How large a search may grow.
#[derive(Clone, Copy)]
pub(super) struct Limits {
    pub failure_bytes: usize,
    pub beam_width: usize,
}

impl Limits {
    /// Together these stay under 256 MiB.
    pub const USUAL: Self = Self { failure_bytes: 120 << 20, beam_width: 1 << 16 };
}

/// The beam and depth-first search for one goal.
pub(super) struct SolutionSearch {
    position: Position,
    last_pairs: Vec<u64>,
    tree: Tree,
    /// There is none after the widest has failed.
    beam: Option<Beam>,
    limits: Limits,
    pub depth_first: DepthFirst,
    /// The work that depth-first search may do before it is the beam's turn again.
    depth_first_turn: u32,
}

impl SolutionSearch {
    /// Gives the verdict instead, if that needs no search.
    pub fn new(position: &Position, limits: Limits) -> Result<Box<Self>, Verdict> {
        if position.is_won() {
            return Err(Verdict::Solvable(Vec::new()));
        } else if position.pegs == 0 {
            return Err(Verdict::Impossible(Proof::NoPegs));
        } else if position.is_over() {
            return Err(Verdict::Impossible(Proof::NoJump));
        } else if position.targets() == 0 {
            return Err(Verdict::Impossible(Proof::Colours));
        }

        let tree = Tree::towards_goal(position);
        if tree.pagodas.slack(position.pegs).is_lost() {
            return Err(Verdict::Impossible(Proof::Pagoda));
        }
        let failures = Failures::new(&position.board, limits.failure_bytes);
        Ok(Box::new(Self {
            position: position.clone(),
            last_pairs: position.last_pairs(),
            beam: Some(beam_to_two_pegs(position, FIRST_WIDTH.min(limits.beam_width))),
            limits,
            depth_first: DepthFirst::new(&tree, position.pegs, failures),
            depth_first_turn: 0,
            tree,
        }))
    }

    /// Turns end after a set amount of work, so the result does not depend on the budgets.
    pub fn take_turn(&mut self, budget: &mut u32) -> Option<Verdict> {
        let Some(beam) = self.beam.as_mut().filter(|_| self.depth_first_turn == 0) else {
            return self.search_depth_first(budget);
        };
        if !beam.advance(&self.tree, budget) {
            return None;
        }
        if let Some(&pair) = beam.deepest().iter().find(|pegs| self.last_pairs.contains(pegs)) {
            let jumps = beam.jumps_to(&self.position.board, pair);
            return Some(self.with_last_jump(jumps));
        }
        if beam.is_complete() {
            return Some(Verdict::Impossible(Proof::Search));
        }
        let width = beam.width;
        if width == WIDTH_BEFORE_FITTING {
            self.fit_pagodas();
        }
        self.beam =
            (width < self.limits.beam_width).then(|| beam_to_two_pegs(&self.position, 2 * width));
        self.depth_first_turn = (DEPTH_FIRST_SHARE * width * self.position.peg_count()) as u32;
        None
    }

    /// Depth-first search starts again, as its path holds totals of the old functions.
    fn fit_pagodas(&mut self) {
        let Position { board, pegs, .. } = &self.position;
        self.tree = Tree::fitted(&self.position, &[*pegs]);
        let failures = Failures::new(board, self.limits.failure_bytes);
        self.depth_first = DepthFirst::new(&self.tree, *pegs, failures);
    }

    fn search_depth_first(&mut self, budget: &mut u32) -> Option<Verdict> {
        let allowed =
            if self.beam.is_some() { self.depth_first_turn.min(*budget) } else { *budget };
        let mut left = allowed;
        let is_solvable = self.depth_first.advance(&self.tree, &self.last_pairs, &mut left);
        *budget -= allowed - left;
        self.depth_first_turn = self.depth_first_turn.saturating_sub(allowed);
        Some(match is_solvable? {
            true => self.with_last_jump(self.depth_first.jumps(&self.position.board)),
            false => Verdict::Impossible(Proof::Search),
        })
    }

    /// The solution that begins with these jumps, which lead to a last pair.
    fn with_last_jump(&self, mut jumps: Vec<Jump>) -> Verdict {
        let last_pair = jumps.iter().fold(self.position.pegs, |pegs, jump| pegs ^ jump.holes());
        jumps.extend(self.position.last_jumps().find(|jump| jump.is_legal(last_pair)));
        Verdict::Solvable(jumps)
    }
}

/// The position has a jump, and so at least two pegs.
fn beam_to_two_pegs(position: &Position, width: usize) -> Beam {
    Beam::new(position.pegs, Prefer::ShortOutline, width, position.peg_count() - 2)
}
