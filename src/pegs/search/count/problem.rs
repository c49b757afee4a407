//! The two ends of a count, and what keeps the search between them small.

use crate::pegs::search::pagoda::Pagodas;
use crate::pegs::search::symmetry::Symmetries;
use crate::pegs::search::tree::last_pairs;
use crate::pegs::{Board, Position};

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
            last_pairs: last_pairs(&board, targets),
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
