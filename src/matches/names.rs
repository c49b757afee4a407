//! Printing and parsing enums by the names that serde gives them, so that there is one list.

use std::fmt;

use serde::de::value::StrDeserializer;
use serde::de::{self, DeserializeOwned};
use thiserror::Error;

/// A text that names no value of the enum that it was parsed as.
///
/// ```
/// use matchwits::matches::{Opponent, Teacher};
///
/// assert_eq!("Q-Learning".parse(), Ok(Opponent::QLearning));
/// assert_eq!(Opponent::QLearning.to_string(), "q-learning");
///
/// let error = "nobody".parse::<Teacher>().unwrap_err();
/// assert_eq!(error.choices(), ["random", "perfect", "itself"]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Error)]
#[error("The name must be one of {}.", choices.join(", "))]
pub struct ParseNameError {
    choices: &'static [&'static str],
}

impl ParseNameError {
    /// The names that would have been understood.
    pub fn choices(&self) -> &'static [&'static str] {
        self.choices
    }
}

impl de::Error for ParseNameError {
    fn custom<T: fmt::Display>(_: T) -> Self {
        Self { choices: &[] }
    }

    fn unknown_variant(_: &str, choices: &'static [&'static str]) -> Self {
        Self { choices }
    }
}

pub(super) fn parse<T: DeserializeOwned>(name: &str) -> Result<T, ParseNameError> {
    T::deserialize(StrDeserializer::new(&name.to_ascii_lowercase()))
}

/// Implements `Display` and `FromStr` for enums whose variants have no fields.
macro_rules! display_and_parse_by_name {
    ($($type:ty),+) => {$(
        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                serde::Serialize::serialize(self, f)
            }
        }

        impl std::str::FromStr for $type {
            type Err = $crate::matches::ParseNameError;

            fn from_str(name: &str) -> Result<Self, Self::Err> {
                $crate::matches::names::parse(name)
            }
        }
    )+};
}

pub(super) use display_and_parse_by_name;
