//! One pass from the start to the goal, a jump at a time, for a solution within a number of moves.

use super::bound::MoveBound;
use crate::pegs::search::position_map::PositionMap;
use crate::pegs::search::tables::{Images, TripleSet, triples};
use crate::pegs::search::tree::Tree;
use crate::pegs::symmetry::Symmetry;
use crate::pegs::{Hole, Jump, Position};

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
    /// Whether it has left no position out. Then no solution has fewer moves than the one that it
    /// finds, and if it finds none, there is none within its limit.
    pub is_complete: bool,
}

/// What tracing a solution back needs of a level.
struct PassedLevel {
    keys: Vec<u64>,
    moves: Vec<u8>,
}

/// The last jump of a game, and the moves of the whole of it.
struct LastJump {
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
        self.is_complete &= self.next.arrivals.len() <= self.width;
        self.current = std::mem::replace(&mut self.next, NextLevel::new(self.width)).into_best();
        self.expanded = 0;
    }

    /// The best solution within its limit, once it has ended.
    pub fn solution(&self, space: &Space) -> Option<Vec<Jump>> {
        let last =
            self.best_last_jump(space).filter(|best| u32::from(best.moves) <= self.max_moves)?;
        let mut jumps = self.trace(space, last.before, last.moves, last.jump.from)?;
        jumps.push(last.jump);

        // Keys stand for all their images, so the game may have come out turned or mirrored.
        let traced_start = jumps.iter().fold(last.jump.to.bit(), |pegs, jump| pegs ^ jump.holes());
        let symmetries = Symmetry::keeping(&space.start.board, space.start.targets()).into_iter();
        let fitting = symmetries.filter(|each| each.of_set(traced_start) == space.start.pegs);
        let begins_a_move = |each: &Symmetry| Some(each.of_hole(jumps[0].from)) != space.landed;
        let symmetry = fitting.min_by_key(begins_a_move)?;
        Some(jumps.into_iter().map(|jump| symmetry.of_jump(jump)).collect())
    }

    fn best_last_jump(&self, space: &Space) -> Option<LastJump> {
        let last_jumps: Vec<_> = space.start.last_jumps().collect();
        let endings = self.current.iter().flat_map(|arrival| {
            last_jumps.iter().filter(|jump| jump.is_legal(arrival.pegs)).map(|&jump| LastJump {
                before: arrival.pegs,
                jump,
                moves: arrival.moves + u8::from(arrival.moving & jump.from.bit() == 0),
            })
        });
        endings.min_by_key(|last| last.moves)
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
            let key = space.tree.symmetries.key(parent);
            let place = parents.keys.iter().position(|&each| each == key);
            if place.is_some_and(|place| parents.moves[place] <= allowed)
                && let Some(mut jumps) = self.trace(space, parent, allowed, jump.from)
            {
                jumps.push(jump);
                return Some(jumps);
            }
        }
        None
    }
}

/// In ranking positions, one more move counts as this much outline.
const OUTLINE_PER_MOVE: u32 = 4;

/// The positions through which a short solution might pass.
pub(super) struct Space {
    pub start: Position,
    /// The peg that is in the middle of a move at the start, and so can jump on for nothing.
    pub landed: Option<Hole>,
    pub tree: Tree,
    bound: MoveBound,
    /// The landing of each hole.
    landings: Vec<Landing>,
}

struct Landing {
    images: Images,
    /// The triples along which a peg in this hole could jump on.
    onward: TripleSet,
}

impl Space {
    /// The position must be solvable.
    pub fn new(start: &Position, landed: Option<Hole>) -> Self {
        let board = &start.board;
        let tree = Tree::towards_goal(start);
        let landings = board.holes().iter().map(|&hole| Landing {
            images: tree.symmetries.images(hole.bit()),
            onward: TripleSet::of(triples(board).map(|jump| jump.from == hole || jump.to == hole)),
        });
        Self {
            start: start.clone(),
            landed,
            bound: MoveBound::new(board, start.targets()),
            landings: landings.collect(),
            tree,
        }
    }

    /// Spends a moment on pagoda functions that leave fewer positions in the space.
    pub fn fit_pagodas(&mut self) {
        self.tree = Tree::fitted(&self.start, &self.tree.symmetries.images(self.start.pegs).0);
    }

    /// The start under its key, with the landed peg turned the same way.
    fn first_arrival(&self) -> Arrival {
        let pegs = self.tree.symmetries.key(self.start.pegs);
        Arrival { pegs, moving: self.landed_in_image(pegs), moves: 0, rank: 0 }
    }

    /// Where the landed peg can be in `pegs`, which is a turned or mirrored copy of the start. A
    /// symmetric start gives several holes.
    fn landed_in_image(&self, pegs: u64) -> u64 {
        let starts = self.tree.symmetries.images(self.start.pegs).0;
        let holes = self.tree.symmetries.images(self.landed.map_or(0, Hole::bit)).0;
        let matching = starts.into_iter().zip(holes).filter(|&(start, _)| start == pegs);
        matching.fold(0, |set, (_, hole)| set | hole)
    }

    /// Offers the positions one jump on that might be won in `max_moves` moves in all.
    /// Browsers switch to optimised code only at a call, so this stays a function of its own.
    #[inline(never)]
    fn expand(&self, parent: Arrival, max_moves: u32, next: &mut NextLevel) {
        let mut node = self.tree.node(parent.pegs);
        while let Some(step) = self.tree.next_step(&mut node) {
            let pegs = parent.pegs ^ step.holes;
            let to = pegs & step.holes;
            let landing = &self.landings[to.trailing_zeros() as usize];
            let pattern = node.pattern.xor(step.pattern);
            let moving = if pattern.jumps().meets(landing.onward) { to } else { 0 };

            let moves = u32::from(parent.moves) + u32::from(parent.moving & step.ends == 0);
            let least_total = moves + self.bound.moves_to_come(pegs, moving);
            if least_total > max_moves {
                continue;
            }

            let images = node.images.xor(step.images);
            let key = images.key();
            let turned = images.0.iter().position(|&image| image == key).unwrap_or(0);
            next.offer(Arrival {
                pegs: key,
                moving: if moving == 0 { 0 } else { landing.images.0[turned] },
                moves: moves as u8,
                rank: (OUTLINE_PER_MOVE * least_total + pattern.outline_length()).min(255) as u8,
            });
        }
    }
}

const RANKS: usize = 1 << u8::BITS;

/// A position, and what is worth knowing of the games that reach it.
///
/// A game with more moves than the fewest is never better: at most it has a peg that can jump on
/// for nothing, and the best game can start a new move with that peg.
#[derive(Clone, Copy)]
struct Arrival {
    pegs: u64,
    /// The pegs that have just landed in some game with the fewest moves, and can jump on.
    moving: u64,
    moves: u8,
    /// Lower is more promising.
    rank: u8,
}

/// A level that is being filled, of which the best `width` positions will be kept.
struct NextLevel {
    width: usize,
    arrivals: Vec<Arrival>,
    places: PositionMap<u32>,
    /// How many arrivals have each rank.
    with_rank: [usize; RANKS],
    /// Arrivals of this rank or worse can no longer make it.
    cutoff: usize,
    below_cutoff: usize,
}

impl NextLevel {
    fn new(width: usize) -> Self {
        Self {
            width,
            arrivals: Vec::new(),
            places: PositionMap::new(),
            with_rank: [0; RANKS],
            cutoff: RANKS,
            below_cutoff: 0,
        }
    }

    /// The list's capacity counts twice, as wasm never gives back the buffers that it has outgrown.
    fn bytes(&self) -> usize {
        2 * self.arrivals.capacity() * size_of::<Arrival>() + self.places.bytes()
    }

    #[inline(always)]
    fn offer(&mut self, arrival: Arrival) {
        if let Some(place) = self.places.get(arrival.pegs) {
            let known = &mut self.arrivals[place as usize];
            if arrival.moves < known.moves {
                known.moves = arrival.moves;
                known.moving = 0;
            }
            if arrival.moves == known.moves {
                known.moving |= arrival.moving;
            }
            known.rank = known.rank.min(arrival.rank);
        } else if usize::from(arrival.rank) < self.cutoff {
            self.places.insert(arrival.pegs, self.arrivals.len() as u32);
            self.arrivals.push(arrival);
            self.count_in(arrival.rank);
        }
    }

    /// The cutoff falls only once more than `width` have come, so that the sweep can tell a cut level.
    fn count_in(&mut self, rank: u8) {
        self.with_rank[usize::from(rank)] += 1;
        self.below_cutoff += 1;
        while self.below_cutoff - self.with_rank[self.cutoff - 1] > self.width {
            self.cutoff -= 1;
            self.below_cutoff -= self.with_rank[self.cutoff];
        }
    }

    fn into_best(self) -> Vec<Arrival> {
        let mut arrivals = self.arrivals;
        if arrivals.len() > self.width {
            arrivals.sort_unstable_by_key(|arrival| (arrival.rank, arrival.pegs));
            arrivals.truncate(self.width);
        }
        arrivals.shrink_to_fit();
        arrivals
    }
}
