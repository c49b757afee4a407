//! The positions through which a short solution might pass.

use super::bound::MoveBound;
use super::level::{Arrival, NextLevel};
use crate::pegs::search::pagoda::Pagodas;
use crate::pegs::search::pattern::{TripleSet, triples};
use crate::pegs::search::symmetry::Images;
use crate::pegs::search::tree::{Tree, last_pairs};
use crate::pegs::{Hole, Position};

/// In ranking positions, one more move counts as this much outline.
const OUTLINE_PER_MOVE: u32 = 4;

pub(super) struct Space {
    pub start: Position,
    /// The peg that is in the middle of a move at the start, and so can jump on for nothing.
    pub landed: Option<Hole>,
    pub targets: u64,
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
        let targets = start.targets();
        let pagodas = Pagodas::choose(board, &[start.pegs], &last_pairs(board, targets));
        let tree = Tree::new(board, targets, pagodas);
        let landings = board.holes().iter().map(|&hole| Landing {
            images: tree.symmetries.images(hole.bit()),
            onward: TripleSet::of(triples(board).map(|jump| jump.from == hole || jump.to == hole)),
        });
        Self {
            start: start.clone(),
            landed,
            targets,
            bound: MoveBound::new(board, targets),
            landings: landings.collect(),
            tree,
        }
    }

    /// Spends a moment on pagoda functions that leave fewer positions in the space.
    pub fn fit_pagodas(&mut self) {
        let board = &self.start.board;
        let starts = self.tree.symmetries.images(self.start.pegs).0;
        let pagodas = Pagodas::fit(board, &starts, &last_pairs(board, self.targets));
        self.tree = Tree::new(board, self.targets, pagodas);
    }

    /// The start under its key, with the landed peg turned the same way.
    pub fn first_arrival(&self) -> Arrival {
        let pegs = self.tree.symmetries.key(self.start.pegs);
        Arrival { pegs, moving: self.landed_in_image(pegs), moves: 0, rank: 0 }
    }

    /// Where the landed peg can be in `pegs`, which is a turned or mirrored copy of the start. A
    /// symmetric start gives several holes.
    pub fn landed_in_image(&self, pegs: u64) -> u64 {
        let starts = self.tree.symmetries.images(self.start.pegs).0;
        let holes = self.tree.symmetries.images(self.landed.map_or(0, Hole::bit)).0;
        let matching = starts.into_iter().zip(holes).filter(|&(start, _)| start == pegs);
        matching.fold(0, |set, (_, hole)| set | hole)
    }

    /// Offers the positions one jump on that might be won in `max_moves` moves in all.
    /// Browsers switch to optimised code only at a call, so this stays a function of its own.
    #[inline(never)]
    pub fn expand(&self, parent: Arrival, max_moves: u32, next: &mut NextLevel) {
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
