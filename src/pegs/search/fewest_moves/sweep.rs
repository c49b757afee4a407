//! One pass from the start to the goal, a jump at a time, for a solution within a number of moves.

use super::level::{Arrival, NextLevel};
use super::space::Space;
use crate::pegs::symmetry::Symmetry;
use crate::pegs::{Hole, Jump};

pub(super) struct Sweep {
    max_moves: u32,
    width: usize,
    /// The levels that have been expanded, from the start.
    passed: Vec<PassedLevel>,
    passed_bytes: usize,
    current: Vec<Arrival>,
    /// How many positions of the current level have been expanded.
    expanded: usize,
    next: NextLevel,
    is_complete: bool,
}

/// What tracing a solution back needs of a level.
struct PassedLevel {
    keys: Vec<u64>,
    moves: Vec<u8>,
}

/// The last jump of a game, and the moves of the whole of it.
struct Finish {
    before: u64,
    jump: Jump,
    moves: u8,
}

impl Sweep {
    /// A sweep that keeps up to `width` positions at each depth.
    pub fn new(space: &Space, max_moves: usize, width: usize) -> Self {
        Self {
            max_moves: max_moves as u32,
            width,
            passed: Vec::new(),
            passed_bytes: 0,
            current: vec![space.first_arrival()],
            expanded: 0,
            next: NextLevel::new(width),
            is_complete: true,
        }
    }

    /// Whether it has left no position out. Then no solution has fewer moves than the one that it
    /// finds, and if it finds none, there is none within its limit.
    pub fn is_complete(&self) -> bool {
        self.is_complete
    }

    pub fn bytes(&self) -> usize {
        self.passed_bytes + size_of_val(self.current.as_slice()) + self.next.bytes()
    }

    /// Whether the sweep has come down to two pegs, or has no position left.
    pub fn has_ended(&self) -> bool {
        self.current.first().is_none_or(|arrival| arrival.pegs.count_ones() == 2)
    }

    /// Expands one position.
    pub fn step(&mut self, space: &Space) {
        space.expand(self.current[self.expanded], self.max_moves, &mut self.next);
        self.expanded += 1;
        if self.expanded < self.current.len() {
            return;
        }
        let level = std::mem::take(&mut self.current);
        self.passed_bytes += level.len() * (size_of::<u64>() + size_of::<u8>());
        self.passed.push(PassedLevel {
            keys: level.iter().map(|arrival| arrival.pegs).collect(),
            moves: level.iter().map(|arrival| arrival.moves).collect(),
        });
        self.is_complete &= self.next.is_complete();
        self.current = std::mem::replace(&mut self.next, NextLevel::new(self.width)).into_best();
        self.expanded = 0;
    }

    /// The best solution within its limit, once it has ended.
    pub fn solution(&self, space: &Space) -> Option<Vec<Jump>> {
        let finish =
            self.best_finish(space).filter(|best| u32::from(best.moves) <= self.max_moves)?;
        let mut jumps = self.trace(space, finish.before, finish.moves, finish.jump.from)?;
        jumps.push(finish.jump);

        // Keys stand for all their images, so the game may have come out turned or mirrored.
        let board = &space.start.board;
        let traced_start =
            jumps.iter().fold(finish.jump.to.bit(), |pegs, jump| pegs ^ jump.holes());
        let fitting = Symmetry::all(board).into_iter().filter(|each| {
            each.of_set(traced_start) == space.start.pegs
                && each.of_set(space.targets) == space.targets
        });
        let begins_a_move = |each: &Symmetry| Some(each.of_hole(jumps[0].from)) != space.landed;
        let symmetry = fitting.min_by_key(begins_a_move)?;
        Some(jumps.into_iter().map(|jump| symmetry.of_jump(jump)).collect())
    }

    fn best_finish(&self, space: &Space) -> Option<Finish> {
        let finishes = self.current.iter().flat_map(|arrival| {
            let last_jumps =
                space.start.board.jumps().iter().filter(|jump| {
                    jump.is_legal(arrival.pegs) && jump.to.bit() & space.targets != 0
                });
            last_jumps.map(|&jump| Finish {
                before: arrival.pegs,
                jump,
                moves: arrival.moves + u8::from(arrival.moving & jump.from.bit() == 0),
            })
        });
        finishes.min_by_key(|finish| finish.moves)
    }

    /// A way from the start to `pegs` that, with one more jump from `next`, has at most `moves`
    /// moves. Looking for parents afterwards is cheaper than storing some with every position.
    fn trace(&self, space: &Space, pegs: u64, moves: u8, next: Hole) -> Option<Vec<Jump>> {
        let depth = space.start.peg_count() - pegs.count_ones() as usize;
        let Some(parents) = self.passed[..depth].last() else {
            let goes_on = space.landed_in_image(pegs) & next.bit() != 0;
            return (moves > 0 || goes_on).then(Vec::new);
        };
        for &jump in
            space.start.board.jumps().iter().filter(|jump| jump.is_legal(pegs ^ jump.holes()))
        {
            let parent = pegs ^ jump.holes();
            let Some(allowed) = moves.checked_sub(u8::from(jump.to != next)) else { continue };
            let fewest = parents.moves_to(space.tree.symmetries.key(parent));
            if fewest.is_some_and(|fewest| fewest <= allowed)
                && let Some(mut jumps) = self.trace(space, parent, allowed, jump.from)
            {
                jumps.push(jump);
                return Some(jumps);
            }
        }
        None
    }
}

impl PassedLevel {
    fn moves_to(&self, key: u64) -> Option<u8> {
        self.keys.iter().position(|&each| each == key).map(|place| self.moves[place])
    }
}
