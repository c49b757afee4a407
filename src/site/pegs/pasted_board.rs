//! The positions that a pasted text could mean, for the person to choose from.

use matchwits::pegs::{Position, TextError, text};
use serde::Serialize;

use super::views::Picture;

/// How a text can be read.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PastedBoard {
    /// The likeliest comes first.
    pub(super) readings: Vec<Reading>,
    /// Why there are no readings.
    pub(super) error: Option<TextError>,
}

/// One position that a text could mean.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Reading {
    pub link: String,
    pub picture: Picture,
}

impl PastedBoard {
    /// Lists the fair readings of `pasted`.
    pub fn read(pasted: &str) -> Self {
        let reading =
            |position: &Position| Reading { link: position.link(), picture: position.into() };
        match text::readings(pasted) {
            Ok(positions) => {
                Self { readings: positions.iter().map(reading).collect(), error: None }
            }
            Err(error) => Self { readings: Vec::new(), error: Some(error) },
        }
    }
}
