//! What the solver decides.

use std::fmt;
use std::str::FromStr;

use serde::de::value::{Error, StrDeserializer};
use serde::{Deserialize, Serialize};

use crate::pegs::Jump;
use crate::query::excerpt;

/// Whether a position can be won. It is deserialized [with its board](crate::pegs::OnBoard).
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Verdict {
    /// These jumps win. There are none if the position is won already.
    Solvable(Vec<Jump>),
    /// No sequence of jumps wins.
    Impossible(Proof),
}

/// How it is known that a position cannot be won. It prints as a word that reads back.
///
/// ```
/// use matchwits::pegs::Proof;
///
/// assert_eq!(Proof::NoJump.to_string(), "no-jump");
/// assert_eq!("colours".parse(), Ok(Proof::Colours));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Proof {
    /// The board is empty.
    NoPegs,
    /// No peg can jump.
    NoJump,
    /// The colour argument allows no last peg in a winning hole.
    Colours,
    /// The holes can be given weights such that no jump makes the pegs heavier, and the pegs
    /// already weigh too little for any last jump.
    Pagoda,
    /// Every sequence of jumps has been ruled out.
    Search,
}

/// Why a text is not a [`Proof`].
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, thiserror::Error)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ParseProofError {
    /// No proof prints like that.
    #[error("There is no proof called “{name}”.")]
    NoSuchProof {
        /// The text.
        name: String,
    },
}

impl fmt::Display for Proof {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

impl FromStr for Proof {
    type Err = ParseProofError;

    fn from_str(name: &str) -> Result<Self, ParseProofError> {
        let proof = Self::deserialize(StrDeserializer::<Error>::new(name));
        proof.map_err(|_| ParseProofError::NoSuchProof { name: excerpt(name) })
    }
}
