//! Peg solitaire: jump a peg over its neighbour into the empty hole beyond, remove the neighbour,
//! and try to end with one peg.
//!
//! A [`Position`] comes from a board's name, from a link or from text. A [`Solver`] works on it a
//! little at a time, until it has a [`Verdict`].

mod backtracking;
mod board;
mod boards;
mod colours;
mod link;
mod position;
mod random_games;
mod search;
mod text;

#[doc(hidden)]
pub mod page;

pub use board::{Hole, Jump};
pub use position::{Position, PositionError};
pub use search::{Proof, Solver, Verdict};
pub use text::TextError;
