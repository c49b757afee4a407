//! Searches of the game tree: for a solution, the fewest moves, the best finish, the worst game,
//! and the number of solutions.
//!
//! None of them knows a clock. Each has an `advance` that expands about as many positions as its
//! budget says and can be called again, so the caller decides when to report and when to stop.
//!
//! No search uses more than 256 MiB, and none looks an answer up. Positions that are mirror images of
//! each other share one key, as long as the mirroring keeps both the board and the goal in place.

mod beam;
mod count;
mod depth_first;
mod endings;
mod fewest_moves;
mod pagoda;
mod position_map;
mod simplex;
mod solver;
mod tables;
#[cfg(test)]
mod tests;
mod tree;
mod verdict;
mod win_chance;

use std::fmt;

pub use count::{CountError, Counter};
pub use endings::{BestFinish, Ending, WorstGame};
pub use fewest_moves::{FewestMoves, FewestVerdict, ShortSolution};
pub use pagoda::PagodaProof;
pub use solver::Solver;
pub use verdict::{ParseProofError, Proof, Verdict};

/// A derived `Debug` would print a search's tables, which hold many megabytes.
macro_rules! debug_shows_position {
    ($($search:ident),*) => {$(
        impl fmt::Debug for $search {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                let mut search = f.debug_struct(stringify!($search));
                search.field("position", &self.position).finish_non_exhaustive()
            }
        }
    )*};
}

debug_shows_position!(BestFinish, Counter, FewestMoves, Solver, WorstGame);

/// Runs a search to its end.
fn to_the_end<T>(mut advance: impl FnMut(u32) -> Option<T>) -> T {
    loop {
        if let Some(result) = advance(u32::MAX) {
            return result;
        }
    }
}
