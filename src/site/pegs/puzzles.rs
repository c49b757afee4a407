//! Making puzzles, as a worker does.

use matchwits::Random;
use matchwits::pegs::{Difficulty, Position, Puzzle};
use serde::{Deserialize, Serialize};

use crate::site::peg_records::{PuzzleFacts, parse_date};

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum PuzzleRequest {
    /// The puzzle of a date, as in `2030-01-31`.
    Day(String),
    /// The one of this difficulty that the seed gives.
    Random { difficulty: Difficulty, seed: u32 },
    /// This position, if it is small and can be won.
    Position(Position),
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NewPuzzle {
    link: Position,
    facts: PuzzleFacts,
}

impl PuzzleRequest {
    /// `None` for a position that is no puzzle, and for a day that no calendar has.
    pub fn make(self) -> Option<NewPuzzle> {
        let (puzzle, date) = match self {
            Self::Day(date) => {
                let (year, month, day) = parse_date(&date)?;
                (Puzzle::daily(year, month, day), Some(date))
            }
            Self::Random { difficulty, seed } => {
                (Puzzle::generate(difficulty, &mut Random::new(seed.into())), None)
            }
            Self::Position(position) => (Puzzle::of(&position)?, None),
        };
        let facts = PuzzleFacts { date, ..PuzzleFacts::from(&puzzle) };
        Some(NewPuzzle { link: puzzle.position().clone(), facts })
    }
}
