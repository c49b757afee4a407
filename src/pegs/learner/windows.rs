//! The features of an n-tuple network: small overlapping windows on the board.
//!
//! Each window has a table with a weight for every pattern of pegs that it can show, and windows
//! that are mirror images share a table. All tables lie in one list. A *feature* is an index into
//! that list: where the window's table begins, plus a bit for each of its holes that holds a peg.

use std::cmp::Reverse;

use crate::pegs::symmetry::Symmetry;
use crate::pegs::{Board, Hole, Jump};

/// A window spans this many rows and columns. Larger ones learn more slowly and no better.
const SIDE: u8 = 3;

pub(super) type Feature = u16;

#[derive(Clone, PartialEq)]
pub(super) struct Window {
    /// A multiple of the table's size, so that a pattern's bits can be flipped in place.
    pub table_start: Feature,
    /// The window's holes, in the order of the pattern's bits.
    pub holes: Vec<Hole>,
}

/// A jump, with the windows that it touches.
#[derive(Clone, PartialEq)]
pub(super) struct JumpEffect {
    pub jump: Jump,
    /// Each window's index, and the bits of its feature that the jump flips.
    pub flips: Vec<(u16, Feature)>,
}

#[derive(Clone, PartialEq)]
pub(super) struct Windows {
    /// All windows. Those that share a table are next to each other.
    pub all: Vec<Window>,
    /// The effect of each of the board's jumps.
    pub effects: Vec<JumpEffect>,
    /// The sizes of all the tables together.
    pub weight_count: usize,
}

impl Windows {
    /// A finishing hole tells mirror images apart, so only symmetries that keep it share tables.
    pub fn new(board: &Board, finish: Option<Hole>) -> Self {
        let symmetries = Symmetry::keeping(board, finish.map_or(0, Hole::bit));
        let mut all: Vec<Window> = Vec::new();
        let mut covered = Vec::new();
        let mut weight_count = 0;
        for set in hole_sets(board) {
            if covered.contains(&set) {
                continue;
            }
            for symmetry in &symmetries {
                if !covered.contains(&symmetry.of_set(set)) {
                    covered.push(symmetry.of_set(set));
                    let holes = board.holes_in(set).map(|hole| symmetry.of_hole(hole)).collect();
                    all.push(Window { table_start: weight_count as Feature, holes });
                }
            }
            weight_count += 1 << set.count_ones();
        }
        let effect_of = |&jump: &Jump| {
            let flips = (0..).zip(all.iter().map(|window| window.pattern(jump.holes())));
            JumpEffect { jump, flips: flips.filter(|&(_, bits)| bits != 0).collect() }
        };
        Self { effects: board.jumps().iter().map(effect_of).collect(), all, weight_count }
    }

    /// What each window shows.
    pub fn features(&self, pegs: u64) -> impl Iterator<Item = Feature> {
        self.all.iter().map(move |window| window.table_start | window.pattern(pegs))
    }
}

impl Window {
    fn pattern(&self, pegs: u64) -> Feature {
        self.holes
            .iter()
            .rev()
            .fold(0, |bits, hole| bits << 1 | (pegs >> hole.index & 1) as Feature)
    }
}

/// The holes under each placing of the window that has room for a jump. The largest sets come
/// first, which makes every table begin at a multiple of its size.
fn hole_sets(board: &Board) -> Vec<u64> {
    let last_offset = |coordinate: fn(Hole) -> u8| {
        board.holes().iter().copied().map(coordinate).max().unwrap_or(0).saturating_sub(SIDE - 1)
    };
    let mut sets = Vec::new();
    for top in 0..=last_offset(Hole::row) {
        for left in 0..=last_offset(Hole::column) {
            let places = (0..SIDE * SIDE).map(|place| (top + place / SIDE, left + place % SIDE));
            let holes = places.filter_map(|(row, column)| board.hole_at(row, column));
            sets.push(holes.map(Hole::bit).sum::<u64>());
        }
    }
    sets.retain(|set| set.count_ones() >= 3);
    sets.sort_by_key(|set| Reverse(set.count_ones()));
    sets
}
