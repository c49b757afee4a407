//! Why a board or a position cannot be made.

use serde::Serialize;
use thiserror::Error;

use super::board::{MAX_HOLES, MAX_LINES, MAX_NEIGHBOUR_PAIRS, MAX_SIDE};
use super::boards::BOARDS;

/// Why some holes do not make a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Error)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum BoardError {
    /// There are none.
    #[error("The board has no holes.")]
    NoHoles,
    /// The holes span more than 9 rows or columns.
    #[error("The board is {rows}x{columns}: the limit is {MAX_SIDE}x{MAX_SIDE}.")]
    TooWide {
        /// The rows that they span.
        rows: usize,
        /// The columns that they span.
        columns: usize,
    },
    /// There are more than 64.
    #[error("The board has {holes} holes: the limit is {MAX_HOLES}.")]
    TooManyHoles {
        /// How many there are.
        holes: usize,
    },
    /// The holes make more than 128 lines of three. Only a triangular lattice can do so.
    #[error("The board has {lines} lines of three holes: the limit is {MAX_LINES}.")]
    TooManyLines {
        /// How many they make.
        lines: usize,
    },
    /// The holes make more than 128 pairs of neighbours. Only a triangular lattice can do so.
    #[error(
        "The board has {pairs} pairs of neighbouring holes: the limit is {MAX_NEIGHBOUR_PAIRS}."
    )]
    TooManyNeighbours {
        /// How many they make.
        pairs: usize,
    },
}

/// Why a position cannot be made. It serializes as its `kind`, and the `name` at fault if any.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Error)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", content = "name", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum PositionError {
    /// No board has this name.
    #[error("There is no board called “{0}”. It must be one of {names}.", names = board_names())]
    NoSuchBoard(String),
    /// The board has no hole of this name.
    #[error(
        "This board has no hole “{0}”. A hole is a column letter and a row, such as d4, or a \
         number from 1 on a triangle."
    )]
    NoSuchHole(String),
    /// The shape has no holes.
    #[error("The board has no holes.")]
    NoHoles,
    /// The shape is larger than 9x9, or has more than 64 holes.
    #[error("The board is too large: the limit is {MAX_SIDE}x{MAX_SIDE} and {MAX_HOLES} holes.")]
    TooLarge,
    /// The jump cannot be made from this position.
    #[error("That jump cannot be made from this position.")]
    IllegalJump,
    /// The board has no jump of this name.
    #[error(
        "This board has no jump “{0}”. A jump is two holes with one between them, such as d2-d4."
    )]
    NoSuchJump(String),
    /// No lattice has this name.
    #[error("There is no lattice called “{0}”. It must be square or triangular.")]
    NoSuchLattice(String),
    /// The shape has more than 128 lines of three, or more than 128 pairs of neighbours.
    #[error(
        "The board is too dense: the limit is {MAX_LINES} lines of three holes and \
         {MAX_NEIGHBOUR_PAIRS} pairs of neighbouring holes."
    )]
    TooDense,
}

impl From<BoardError> for PositionError {
    fn from(error: BoardError) -> Self {
        match error {
            BoardError::NoHoles => Self::NoHoles,
            BoardError::TooWide { .. } | BoardError::TooManyHoles { .. } => Self::TooLarge,
            BoardError::TooManyLines { .. } | BoardError::TooManyNeighbours { .. } => {
                Self::TooDense
            }
        }
    }
}

fn board_names() -> String {
    BOARDS.iter().map(|known| known.name).collect::<Vec<_>>().join(", ")
}
