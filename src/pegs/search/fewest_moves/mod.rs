//! The solution with the fewest moves.
//!
//! Any solution will do to begin with. Sweeps then look for one with a move fewer, dropping each
//! position that a lower bound shows cannot give it. A sweep keeps only so many positions at each
//! depth, and one that had room for all is a proof. Narrow sweeps come first, as they improve the
//! solution quickly, and a better solution lets the wide ones drop more.
//!
//! For each position, a sweep keeps the fewest moves that reach it, and which pegs have just landed in
//! such a game, because those can jump on without starting a new move. The first sweep keeps 64
//! positions at each depth, the second 512, and each later one more. If three sweeps have not settled
//! the matter, pagoda functions are fitted to the position, so that the wide sweeps meet fewer lost ones.

mod bound;
mod sweep;

use self::sweep::{Space, Sweep};
use super::solver::Solver;
use super::to_the_end;
use super::verdict::{Proof, Verdict};
use crate::pegs::{Hole, Jump, Move, Position};

/// The width of each sweep. Only memory limits the last.
const WIDTHS: [usize; 6] = [1 << 6, 1 << 9, 1 << 12, 1 << 14, 1 << 17, usize::MAX];
/// How many sweeps are tried before it is worth fitting pagoda functions to the position.
const SWEEPS_BEFORE_FITTING: usize = 3;
/// The rest of 256 MiB is for the allocator's gaps, and for a list that doubles between checks.
const MAX_BYTES: usize = 160 << 20;

/// A solution with few moves.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct ShortSolution {
    /// The jumps of the solution.
    pub jumps: Vec<Jump>,
    /// The number of [moves](Move) that they make up, less one that is
    /// [already under way](FewestMoves::after_landing_in).
    pub moves: usize,
    /// Whether no solution has fewer moves, as opposed to none having been found.
    pub proved: bool,
}

/// What a search for the fewest moves ends with.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum FewestVerdict {
    /// The best solution that it found.
    Solvable(ShortSolution),
    /// There is no solution at all.
    Impossible(Proof),
}

/// Finds the solution with the fewest [moves](Move), in at most 256 MiB.
///
/// It has a solution almost at once, and improves on it. It ends when that is proved to be the best,
/// or when a proof would need more memory.
///
/// ```
/// use matchwits::pegs::{FewestMoves, Position};
///
/// let mut search = FewestMoves::new(&Position::start("triangle6", "1")?.finishing_at("1")?);
/// while search.advance(1000).is_none() {
///     println!("So far: {:?}", search.best().map(|best| best.moves));
/// }
/// assert!(search.best().is_some_and(|best| best.moves == 10 && best.proved));
/// # Ok::<(), matchwits::pegs::PositionError>(())
/// ```
pub struct FewestMoves {
    pub(super) position: Position,
    preferred: Option<Hole>,
    landed: Option<Hole>,
    state: State,
    searched: u64,
}

enum State {
    Solving(Solver),
    Shortening(Box<Shortening>),
    Decided(FewestVerdict),
}

struct Shortening {
    best: ShortSolution,
    space: Space,
    sweep: Sweep,
    sweeps_done: usize,
}

impl FewestMoves {
    /// A search for the position's goal: one peg, in its finishing hole if it has one.
    pub fn new(position: &Position) -> Self {
        Self {
            position: position.clone(),
            preferred: None,
            landed: None,
            state: State::Solving(Solver::new(position)),
            searched: 0,
        }
    }

    /// Like [`new`](Self::new), but if the position has no finishing hole and a
    /// [solver finds](Solver::preferring) a solution that ends in `hole`, only such solutions count.
    /// So the English centre game takes its famous 18 moves, though 17 can end elsewhere.
    pub fn preferring(position: &Position, hole: Hole) -> Self {
        let state = State::Solving(Solver::preferring(position, hole));
        Self { position: position.clone(), preferred: Some(hole), landed: None, state, searched: 0 }
    }

    /// For the middle of a game, where a peg has just landed in `hole`. Jumps that it goes on with
    /// belong to the move that is already counted, so they add nothing to [`ShortSolution::moves`].
    /// Call this before the first `advance`.
    ///
    /// ```
    /// use matchwits::pegs::{FewestMoves, FewestVerdict, Position};
    ///
    /// let position = Position::from_link("pegs=d3,d4,e5")?;
    /// let mut search = FewestMoves::new(&position).after_landing_in(position.board().hole("d3")?);
    /// let verdict = search.advance(u32::MAX);
    /// assert!(matches!(verdict, Some(FewestVerdict::Solvable(best)) if best.moves == 0));
    /// # Ok::<(), matchwits::pegs::PositionError>(())
    /// ```
    #[must_use]
    pub fn after_landing_in(self, hole: Hole) -> Self {
        Self { landed: self.position.has_peg(hole).then_some(hole), ..self }
    }

    /// Searches about `budget` more positions. Returns the verdict once the search has ended.
    pub fn advance(&mut self, budget: u32) -> Option<FewestVerdict> {
        let end = self.searched + u64::from(budget);
        loop {
            let left = end.saturating_sub(self.searched) as u32;
            match &mut self.state {
                State::Decided(verdict) => return Some(verdict.clone()),
                _ if left == 0 => return None,
                State::Solving(solver) => {
                    let verdict = solver.advance(left);
                    self.searched = solver.searched();
                    self.state = self.state_after_solving(verdict?);
                }
                State::Shortening(search) => match search.work() {
                    Some(positions) => self.searched += positions as u64,
                    None => {
                        self.state = State::Decided(FewestVerdict::Solvable(search.best.clone()))
                    }
                },
            }
        }
    }

    /// The solution with the fewest moves that it has found so far.
    pub fn best(&self) -> Option<&ShortSolution> {
        match &self.state {
            State::Shortening(search) => Some(&search.best),
            State::Decided(FewestVerdict::Solvable(best)) => Some(best),
            State::Solving(_) | State::Decided(FewestVerdict::Impossible(_)) => None,
        }
    }

    /// The number of positions searched so far.
    pub fn searched(&self) -> u64 {
        self.searched
    }
}

impl ShortSolution {
    fn new(jumps: Vec<Jump>, landed: Option<Hole>) -> Self {
        let goes_on = jumps.first().is_some_and(|first| Some(first.from) == landed);
        let moves = Move::group(&jumps).len() - usize::from(goes_on);
        Self { jumps, moves, proved: moves <= usize::from(landed.is_none()) }
    }
}

impl FewestMoves {
    fn state_after_solving(&self, verdict: Verdict) -> State {
        let Self { position, preferred, landed, .. } = self;
        let best = match verdict {
            Verdict::Solvable(jumps) => ShortSolution::new(jumps, *landed),
            Verdict::Impossible(proof) => return State::Decided(FewestVerdict::Impossible(proof)),
        };
        if best.proved {
            return State::Decided(FewestVerdict::Solvable(best));
        }
        let preferred =
            preferred.filter(|&hole| best.jumps.last().is_some_and(|last| last.to == hole));
        let space = Space::new(
            &Position { finish: position.finish.or(preferred), ..position.clone() },
            *landed,
        );
        let sweep = Sweep::new(&space, best.moves - 1, WIDTHS[0]);
        State::Shortening(Box::new(Shortening { best, space, sweep, sweeps_done: 0 }))
    }
}

impl Shortening {
    /// Does one small step. Returns how many positions that took, or `None` once it has finished.
    fn work(&mut self) -> Option<usize> {
        if self.sweep.has_ended() {
            self.next_sweep()?;
            return Some(0);
        }
        self.sweep.step(&self.space);
        (self.sweep.bytes() <= MAX_BYTES).then_some(1)
    }

    /// Takes what the sweep found, and begins another if that is of any use.
    fn next_sweep(&mut self) -> Option<()> {
        if let Some(jumps) = self.sweep.solution(&self.space) {
            self.best = ShortSolution::new(jumps, self.space.landed);
        }
        self.best.proved |= self.sweep.is_complete;
        self.sweeps_done += 1;
        let width = *WIDTHS.get(self.sweeps_done).filter(|_| !self.best.proved)?;
        self.sweep = Sweep::new(&self.space, self.best.moves - 1, width);
        if self.sweeps_done == SWEEPS_BEFORE_FITTING {
            self.space.fit_pagodas();
        }
        Some(())
    }
}

impl Position {
    /// The solution with the fewest moves, as [`FewestMoves`] finds it.
    ///
    /// Unlike [`solve`](Self::solve), this does not prefer to end in the starting hole. The English
    /// centre start therefore takes 17 moves, and its famous 18 only with
    /// [`finishing_at("d4")`](Self::finishing_at) or [`FewestMoves::preferring`].
    ///
    /// ```
    /// use matchwits::pegs::{FewestVerdict, Position};
    ///
    /// let verdict = Position::start("triangle", "4")?.fewest_moves();
    /// assert!(matches!(verdict, FewestVerdict::Solvable(best) if best.moves == 9 && best.proved));
    /// # Ok::<(), matchwits::pegs::PositionError>(())
    /// ```
    pub fn fewest_moves(&self) -> FewestVerdict {
        let mut search = FewestMoves::new(self);
        to_the_end(|budget| search.advance(budget))
    }
}
