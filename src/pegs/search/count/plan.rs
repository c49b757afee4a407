//! The order of a count's passes. A level is the positions with one number of pegs, and is named
//! by that number.

use super::CountError;
use crate::pegs::search::pagoda::Pagodas;
use crate::pegs::search::tables::Symmetries;
use crate::pegs::{Board, Position};

/// The share of the time that growing takes.
const GROWTH_SHARE: f64 = 0.4;

/// A walk through the level `from`, doing a task with the level `to`.
#[derive(Clone, Copy)]
pub(super) struct Pass {
    pub task: Task,
    pub from: usize,
    pub to: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Task {
    /// Fill `to` with everything one jump away.
    Grow,
    /// Keep in `to` only what is one jump away.
    Sieve,
    /// Keep in `to` only the mirrors of what is one jump on. A mirror has pegs and holes swapped.
    SieveMirrors,
    /// Make `to` the mirrors.
    Mirror,
    /// Give each position the sum of the counts in `to`, one jump on.
    Count,
}

impl Pass {
    /// Whether this side of the search takes jumps back.
    pub fn is_backwards(self) -> bool {
        self.to > self.from && self.task != Task::SieveMirrors
    }
}

/// A way to hold the levels. They begin as the start, the last pairs and the counted targets.
pub(super) trait Levels: Send + Sync {
    /// Does a little of the pass. Returns how many positions that took, or `None` once it is done.
    fn work_on(&mut self, pass: Pass) -> Result<Option<usize>, CountError>;
    /// How much of the pass is done, from 0 to 1.
    fn share_done(&self, pass: Pass) -> f64;
    /// The number of positions in a level that has just been grown.
    fn size(&self, level: usize) -> usize;
    /// The number of solutions from a position, or `None` if the counts of its level have been
    /// forgotten.
    fn solutions_from(&self, pegs: u64) -> Option<u128>;
    /// Frees the counts of one level below this, the lowest first. Returns whether there was one.
    fn forget_counts_below(&mut self, level: usize) -> bool;
    fn bytes(&self) -> usize;
}

pub(super) struct Plan {
    holes: usize,
    start: usize,
    /// The levels that growth from the start and from the goal has come to.
    front: usize,
    back: usize,
    /// Whether the levels from the goal would be the mirrors of those from the start.
    is_mirrored: bool,
    /// The passes planned so far. Growth is planned a pass at a time.
    passes: Vec<Pass>,
    passes_done: usize,
}

impl Plan {
    pub fn new(problem: &Problem) -> Self {
        let holes = problem.board.holes().len();
        let start = problem.start_pegs();
        // On a tinier board, the first jump already reaches the middle.
        let is_mirrored = start + 1 == holes && start > 4 && problem.is_its_own_mirror();
        let passes = Vec::new();
        let mut plan =
            Self { holes, start, front: start, back: 2, is_mirrored, passes, passes_done: 0 };
        if problem.needs_search() {
            plan.extend(true);
        }
        plan
    }

    pub fn current(&self) -> Option<Pass> {
        self.passes.get(self.passes_done).copied()
    }

    pub fn is_done(&self) -> bool {
        self.current().is_none()
    }

    /// Goes on to the next pass.
    pub fn next(&mut self, levels: &dyn Levels) {
        if self.current().is_some_and(|pass| pass.task == Task::Grow) {
            self.extend(levels.size(self.front) <= levels.size(self.back));
        }
        self.passes_done += 1;
    }

    pub fn progress(&self, levels: &dyn Levels) -> f64 {
        let Some(pass) = self.current() else { return 1.0 };
        let done = self.passes_done as f64 + levels.share_done(pass);
        if pass.task == Task::Grow {
            let growing_passes = if self.is_mirrored { self.start / 2 } else { self.start };
            // The last levels are by far the largest.
            return GROWTH_SHARE * (done / growing_passes as f64).powi(4);
        }
        let grown = self.passes.iter().filter(|pass| pass.task == Task::Grow).count() as f64;
        let share_of_rest = (done - grown) / (self.passes.len() as f64 - grown);
        // Here the largest come first.
        GROWTH_SHARE + (1.0 - GROWTH_SHARE) * share_of_rest.sqrt()
    }

    /// Plans to grow the smaller side, or all the rest once the two have met.
    fn extend(&mut self, is_front_smaller: bool) {
        let meeting = if self.is_mirrored { self.holes.div_ceil(2) } else { self.back + 1 };
        if self.front <= meeting {
            self.plan_sieves();
            for level in 2..=self.start {
                self.add(Task::Count, level, level - 1);
            }
        } else if self.is_mirrored || is_front_smaller {
            self.add(Task::Grow, self.front, self.front - 1);
            self.front -= 1;
        } else {
            self.add(Task::Grow, self.back, self.back + 1);
            self.back += 1;
        }
    }

    fn plan_sieves(&mut self) {
        let mut lowest_sieved = self.back;
        if self.is_mirrored {
            lowest_sieved = self.holes - (self.front - 1);
            self.add(Task::SieveMirrors, self.front, lowest_sieved);
        } else {
            for level in (2..self.front).rev() {
                self.add(Task::Sieve, level + 1, level);
            }
        }
        for level in lowest_sieved..self.start {
            self.add(Task::Sieve, level, level + 1);
        }
        if self.is_mirrored {
            for level in 2..self.front {
                self.add(Task::Mirror, self.holes - level, level);
            }
        }
    }

    fn add(&mut self, task: Task, from: usize, to: usize) {
        self.passes.push(Pass { task, from, to });
    }
}

/// The two ends of a count, and what keeps the search between them small.
pub(super) struct Problem {
    pub board: Board,
    pub start: u64,
    /// The set of holes where the last peg may stand.
    pub targets: u64,
    pub last_pairs: Vec<u64>,
    pub symmetries: Symmetries,
}

impl Problem {
    pub fn new(position: &Position) -> Self {
        let board = position.board.clone();
        let targets = position.targets();
        Self {
            start: position.pegs,
            targets,
            last_pairs: position.last_pairs(),
            symmetries: Symmetries::keeping(&board, targets),
            board,
        }
    }

    pub fn start_pegs(&self) -> usize {
        self.start.count_ones() as usize
    }

    pub fn needs_search(&self) -> bool {
        self.start_pegs() >= 2 && self.targets != 0
    }

    /// Pagoda functions that rule out positions of two pegs or more from which the goal cannot be
    /// reached.
    pub fn forward_pagodas(&self) -> Pagodas {
        Pagodas::choose(&self.board, &self.starts(), &self.last_pairs)
    }

    /// These rule out the mirrors of positions that cannot be reached from the start. Taking a jump
    /// back is making it in the mirror, where pegs and holes are swapped.
    pub fn backward_pagodas(&self) -> Pagodas {
        Pagodas::choose(&self.board, &self.mirrors(&self.last_pairs), &self.mirrors(&self.starts()))
    }

    /// Whether the positions one jump from the start are the mirrors of those one jump from the
    /// goal. Then so are all the later ones.
    pub fn is_its_own_mirror(&self) -> bool {
        let legal = self.board.jumps().iter().filter(|jump| jump.is_legal(self.start));
        let after_one_jump: Vec<_> = legal.map(|jump| self.start ^ jump.holes()).collect();
        let before_last_jump = self.mirrors(&self.last_pairs);
        let key = |&pegs: &u64| self.symmetries.key(pegs);
        let covers = |all: &[u64], some: &[u64]| {
            some.iter().map(key).all(|wanted| all.iter().map(key).any(|found| found == wanted))
        };
        covers(&after_one_jump, &before_last_jump) && covers(&before_last_jump, &after_one_jump)
    }

    /// A key may be any image of a position, so every image of the start counts as a start.
    fn starts(&self) -> [u64; 8] {
        self.symmetries.images(self.start).0
    }

    fn mirrors(&self, positions: &[u64]) -> Vec<u64> {
        positions.iter().map(|pegs| pegs ^ self.board.full()).collect()
    }
}
