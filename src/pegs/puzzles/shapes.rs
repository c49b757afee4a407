//! Positions that can be won and are pleasant to look at.
//!
//! Taking jumps back from one peg can only give positions that can be won. Of those at each depth,
//! the ones kept are mostly those that are their own mirror image and keep together in the middle.
//!
//! It keeps 150 positions at each depth. The ladder takes the best looking of them. A new puzzle is any
//! of the symmetric ones, from a search that avoids some holes at random for the sake of variety, and it
//! is never one of the ladder's.

use crate::pegs::symmetry::Symmetry;
use crate::pegs::{Board, Hole, Position};
use crate::random::Random;

/// How many positions are kept at each depth.
const WIDTH: usize = 150;
/// What a peg with no partner across the mirror costs, in lengths of outline.
const LOPSIDED_PEG: u32 = 6;
/// The bound of the random noise in a shape's cost. Without noise, every search would end in the
/// same few shapes.
const MAX_NOISE: u32 = 14;
/// The bound of the random extra cost that one search gives each hole.
const MAX_HOLE_PENALTY: u32 = 4;

struct ShapeScorer {
    /// Swaps left and right.
    mirror: Symmetry,
    neighbour_pairs: Vec<u64>,
    /// What a peg costs in each hole. The board's edge counts as outline too, or the pegs would
    /// huddle against it.
    hole_costs: Vec<u32>,
}

/// Positions with this many pegs, the best looking first. The board must have a hole on its mirror.
pub(super) fn best_looking(board: &Board, pegs: usize, random: &mut Random) -> Vec<Position> {
    play_backwards(board, &ShapeScorer::new(board), pegs, random)
}

/// Any one position that is its own mirror image, from a search that shuns some holes at random.
/// That trades a little beauty for the variety that a puzzle every day needs.
pub(super) fn random_symmetric(
    board: &Board,
    pegs: usize,
    random: &mut Random,
) -> Option<Position> {
    let mut scorer = ShapeScorer::new(board);
    for &hole in board.holes() {
        let penalty = random.below(MAX_HOLE_PENALTY);
        scorer.hole_costs[hole.index()] += penalty;
        scorer.hole_costs[scorer.mirror.of_hole(hole).index()] += penalty;
    }
    let mut positions = play_backwards(board, &scorer, pegs, random);
    positions.retain(|position| scorer.mirror.of_set(position.pegs) == position.pegs);
    positions.get(random.below(positions.len() as u32) as usize).cloned()
}

fn play_backwards(
    board: &Board,
    scorer: &ShapeScorer,
    pegs: usize,
    random: &mut Random,
) -> Vec<Position> {
    let on_mirror = board.holes().iter().filter(|&&hole| scorer.mirror.of_hole(hole) == hole);
    let on_mirror: Vec<_> = on_mirror.collect();
    let mut level = vec![on_mirror[random.below(on_mirror.len() as u32) as usize].bit()];

    for _ in 1..pegs {
        let mut earlier = Vec::new();
        for &later in &level {
            let befores = board.jumps().iter().filter(|jump| jump.is_legal(later ^ jump.holes()));
            earlier.extend(befores.map(|jump| later ^ jump.holes()));
        }
        earlier.sort_unstable();
        earlier.dedup();
        // The place breaks ties, so that the order does not depend on how the sort works.
        let rank =
            |(place, &pegs)| u64::from(scorer.cost(pegs) + random.below(MAX_NOISE)) << 32 | place;
        let mut ranks: Vec<u64> = (0..).zip(&earlier).map(rank).collect();
        ranks.sort_unstable();
        level = ranks.iter().take(WIDTH).map(|&rank| earlier[rank as u32 as usize]).collect();
    }
    let (even, lopsided): (Vec<_>, Vec<_>) =
        level.into_iter().partition(|&pegs| scorer.mirror.of_set(pegs) == pegs);
    even.into_iter().chain(lopsided).map(|pegs| Position::from_bits(board, pegs)).collect()
}

impl ShapeScorer {
    fn new(board: &Board) -> Self {
        let keeps_rows =
            |each: &Symmetry| board.holes().iter().all(|&hole| each.of_hole(hole).row == hole.row);
        let mirror = Symmetry::keeping(board, 0).into_iter().rfind(keeps_rows);
        let directions = 2 * board.lattice().axes().len();
        let edges = |&hole: &Hole| (directions - board.neighbours(hole).count()) as u32;
        Self {
            mirror: mirror.expect("moving nothing keeps the rows"),
            hole_costs: board.holes().iter().map(edges).collect(),
            neighbour_pairs: board.neighbour_pairs().collect(),
        }
    }

    /// Lower is better.
    fn cost(&self, pegs: u64) -> u32 {
        let lopsided = (pegs & !self.mirror.of_set(pegs)).count_ones();
        let is_outline = |&&pair: &&u64| pair & pegs != 0 && pair & !pegs != 0;
        let outline = self.neighbour_pairs.iter().filter(is_outline).count() as u32;
        let filled = self.hole_costs.iter().enumerate().filter(|(index, _)| pegs >> index & 1 == 1);
        LOPSIDED_PEG * lopsided + outline + filled.map(|(_, cost)| cost).sum::<u32>()
    }
}
