//! Searches of the game tree: for a solution, the fewest moves, the best finish, the worst game,
//! and the number of solutions.
//!
//! None of them knows a clock. Each has an `advance` that expands about as many positions as its
//! budget says and can be called again, so the caller decides when to report and when to stop.
//!
//! No search uses more than 256 MiB, and none looks an answer up. Positions that are mirror images of
//! each other share one key, as long as the mirroring keeps both the board and the goal in place.

mod beam;
mod best_finish;
mod bitset;
mod byte_table;
mod count;
mod depth_first;
mod ending;
mod failures;
mod fewest_moves;
mod pagoda;
mod pagoda_proof;
mod pattern;
mod position_map;
mod simplex;
mod solution_search;
mod solver;
mod symmetry;
#[cfg(test)]
mod tests;
mod tree;
mod verdict;
mod weights;
mod win_chance;
mod worst_game;

pub use best_finish::BestFinish;
pub use count::{CountError, Counter};
pub use ending::Ending;
pub use fewest_moves::{FewestMoves, FewestVerdict, ShortSolution};
pub use pagoda_proof::PagodaProof;
pub use solver::Solver;
pub use verdict::{ParseProofError, Proof, Verdict};
pub use worst_game::WorstGame;

/// Runs a search to its end.
fn to_the_end<T>(mut advance: impl FnMut(u32) -> Option<T>) -> T {
    loop {
        if let Some(result) = advance(u32::MAX) {
            return result;
        }
    }
}
