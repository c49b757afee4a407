//! Peg solitaire: jump a peg over its neighbour into the empty hole beyond, remove the neighbour,
//! and try to end with one peg.

mod board;
mod boards;
mod colours;
mod position;
mod random_games;
mod text;

pub use board::{Hole, Jump};
pub use position::{Position, PositionError};
pub use text::TextError;
