//! Why a list of moves cannot be played.

use serde::Serialize;

/// Why a text is not a list of moves from a position.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, thiserror::Error)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum MovesError {
    /// The text is too long.
    #[error("The list of moves is too long: the limit is {limit} characters.")]
    MovesTooLong {
        /// The most characters that are read.
        limit: usize,
    },
    /// The text is not blank, but nothing in it looks like a move.
    #[error("No moves were found. Write them like d2-d4 or 4-1.")]
    NoMoves,
    /// The moves before this one can be played, and this one cannot.
    #[error("Move {number}, “{text}”, cannot be played: {fault}.")]
    WrongMove {
        /// Its place in the list, from 1.
        number: usize,
        /// The move as it was written.
        text: String,
        /// What is wrong with it.
        fault: MoveFault,
    },
    /// The text may be moves, but not even the first can be read in any notation.
    #[error(
        "The notation was not recognised. Write each jump like {example}: where the peg starts, \
         then where it lands."
    )]
    UnknownNotation {
        /// A jump of this board, in a notation that is understood.
        example: String,
    },
}

/// What is wrong with a move. Holes that exist are given by their own names.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, thiserror::Error)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum MoveFault {
    /// It names a hole that the board does not have.
    #[error("the board has no hole “{hole}”")]
    NoSuchHole {
        /// The hole as it was written.
        hole: String,
    },
    /// It does not say where the peg lands.
    #[error("it does not say where the peg lands")]
    Incomplete,
    /// Two of its holes are not in a line with one hole between them.
    #[error("{to} is not one jump away from {from}")]
    NotAJump {
        /// Where the peg would start.
        from: String,
        /// Where it would land.
        to: String,
    },
    /// There is no peg to move.
    #[error("there is no peg in {hole}")]
    NoPeg {
        /// Where the move starts.
        hole: String,
    },
    /// There is no peg to jump over.
    #[error("there is no peg in {hole} to jump over")]
    NothingToJump {
        /// The hole that is jumped over.
        hole: String,
    },
    /// The peg would land on another.
    #[error("{hole} is not empty")]
    Occupied {
        /// Where it would land.
        hole: String,
    },
}

impl MoveFault {
    /// Whether the move is a jump of the board, which the pegs do not allow.
    pub(super) fn is_about_pegs(&self) -> bool {
        matches!(self, Self::NoPeg { .. } | Self::NothingToJump { .. } | Self::Occupied { .. })
    }
}
