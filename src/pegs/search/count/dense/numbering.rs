//! Numbers the positions of one colour class without gaps.
//!
//! A position's class is the XOR of a few bits for each peg, and no jump changes it. So within a
//! class, four holes (two on a triangular lattice) are fixed by all the others. Those others, the
//! free holes, are the bits of the position's number.

use std::cmp::Reverse;

use crate::pegs::search::count::problem::Problem;
use crate::pegs::{Board, Colouring, Hole};

pub(super) struct Numbering {
    board: Board,
    /// The free holes, in the order of the number's bits from the lowest.
    free: Vec<Hole>,
    /// For each class, the one way to reach it with pegs in fixed holes only.
    fixed_pegs: [u64; 16],
    class: usize,
}

impl Numbering {
    /// The numbering of the colour class to which the start belongs.
    pub fn new(problem: &Problem) -> Self {
        let board = &problem.board;
        let mut free = Vec::new();
        let mut fixed_pegs = [0; 16];
        let mut classes = vec![0];
        for hole in from_lowest_bit(problem) {
            let class = class_of(board, hole.bit());
            if classes.contains(&class) {
                free.push(hole);
                continue;
            }
            for known in classes.clone() {
                fixed_pegs[known ^ class] = fixed_pegs[known] | hole.bit();
                classes.push(known ^ class);
            }
        }
        Self { board: board.clone(), free, fixed_pegs, class: class_of(board, problem.start) }
    }

    pub fn bits(&self) -> usize {
        self.free.len()
    }

    pub fn number(&self, pegs: u64) -> u32 {
        let bits = self.free.iter().rev().map(|hole| u32::from(pegs & hole.bit() != 0));
        bits.fold(0, |number, bit| number << 1 | bit)
    }

    /// The position with this number. Bits beyond the free holes are ignored.
    pub fn pegs(&self, number: u32) -> u64 {
        let filled = self.free.iter().enumerate().filter(|(bit, _)| number >> bit & 1 == 1);
        let free_pegs = filled.fold(0, |pegs, (_, hole)| pegs | hole.bit());
        free_pegs | self.fixed_pegs[self.class ^ class_of(&self.board, free_pegs)]
    }

    /// The class that the pegs in the fixed holes of this position make up.
    pub fn fixed_class(&self, number: u32) -> usize {
        let fixed_holes = self.fixed_pegs.iter().fold(0, |holes, pegs| holes | pegs);
        class_of(&self.board, self.pegs(number) & fixed_holes)
    }

    /// How many pegs in the fixed holes make up this class.
    pub fn fixed_peg_count(&self, class: usize) -> usize {
        self.fixed_pegs[class].count_ones() as usize
    }
}

/// The order that keeps a pass within the processor's cache. The highest bits are the holes that the
/// fewest jumps change, so most neighbours are near each other. Holes that a symmetry swaps stand
/// together, so the highest bits alone choose the least image, and keys crowd into a few pages.
fn from_lowest_bit(problem: &Problem) -> Vec<Hole> {
    let mut holes = problem.board.holes().to_vec();
    holes.sort_unstable_by_key(|hole| {
        let jumps = problem.board.jumps().iter().filter(|jump| jump.holes() & hole.bit() != 0);
        (Reverse(jumps.count()), problem.symmetries.key(hole.bit()), hole.index)
    });
    holes
}

/// Each colouring gives a peg two bits: 01, 10 or 11 for A, B or C. A jump's three cancel out.
fn class_of(board: &Board, pegs: u64) -> usize {
    let mut class = 0;
    for hole in board.holes_in(pegs) {
        for colouring in Colouring::all(board) {
            class ^= (colouring.letter(hole) as usize + 1) << (2 * colouring.index());
        }
    }
    class
}
