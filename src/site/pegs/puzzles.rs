//! Making puzzles, as a worker does.

use matchwits::Random;
use matchwits::pegs::{Difficulty, Position, Puzzle};
use serde::{Deserialize, Serialize};

use super::refusal::Refusal;
use crate::site::peg_records::{PuzzleFacts, parse_date};

/// Which puzzle to make.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[expect(missing_docs, reason = "the variants explain their fields")]
pub enum PuzzleRequest {
    /// The puzzle of a date, as in `2030-01-31`.
    Day(String),
    /// The one of this difficulty that the seed gives.
    Random { difficulty: Difficulty, seed: u32 },
    /// The position of this link, if it is small and can be won.
    Position(String),
}

/// A puzzle that has just been made or rated.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NewPuzzle {
    pub(super) link: String,
    pub(super) facts: PuzzleFacts,
}

impl PuzzleRequest {
    /// `None` for a position that is no puzzle.
    pub fn make(self) -> Result<Option<NewPuzzle>, Refusal> {
        let (puzzle, date) = match self {
            Self::Day(date) => {
                let (year, month, day) = parse_date(&date).ok_or(Refusal::NotPossible)?;
                (Some(Puzzle::daily(year, month, day)), Some(date))
            }
            Self::Random { difficulty, seed } => {
                (Some(Puzzle::generate(difficulty, &mut Random::new(seed.into()))), None)
            }
            Self::Position(link) => (Puzzle::of(&Position::from_link(&link)?), None),
        };
        Ok(puzzle.map(|puzzle| NewPuzzle {
            link: puzzle.position().link(),
            facts: PuzzleFacts { date, ..PuzzleFacts::from(&puzzle) },
        }))
    }
}
