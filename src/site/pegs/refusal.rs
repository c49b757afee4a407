//! Why the peg page's session or one of its searches refuses a call.

use matchwits::pegs::{CountError, LearnerError, MovesError, PositionError};
use serde::Serialize;

use crate::site::input::InputError;

/// A refused call has changed nothing. The page words it in the person's language.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Refusal {
    /// The page offers an action only while it is possible, but a tap may come just too late.
    NotPossible,
    /// Playing until a win would never end, because the colour argument rules one out.
    WinRuledOut,
    NoSuchDay {
        day: String,
    },
    #[serde(untagged)]
    Position(PositionError),
    #[serde(untagged)]
    Moves(MovesError),
    #[serde(untagged)]
    Count(CountError),
    #[serde(untagged)]
    Input(InputError),
}

impl From<PositionError> for Refusal {
    fn from(error: PositionError) -> Self {
        Self::Position(error)
    }
}

/// The learner was asked about another board or goal than its own.
impl From<LearnerError> for Refusal {
    fn from(_: LearnerError) -> Self {
        Self::NotPossible
    }
}
