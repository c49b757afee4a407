//! Bands of difficulty.

use serde::{Deserialize, Serialize};

use crate::random::Random;

/// How seldom random play solves a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Difficulty {
    /// Random play wins at least 1 time in 16.
    Easy,
    /// Random play wins at least 1 time in 125.
    Medium,
    /// Random play wins at least 1 time in 800.
    Hard,
    /// Less often than that.
    Expert,
}

impl Difficulty {
    /// All of them, from the easiest.
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    /// The difficulty of a puzzle that random play wins this often in a million million games.
    pub(super) fn of_wins(wins: u64) -> Self {
        match wins {
            62_500_000_000.. => Self::Easy,
            8_000_000_000.. => Self::Medium,
            1_250_000_000.. => Self::Hard,
            _ => Self::Expert,
        }
    }

    /// A number of pegs with which this difficulty is common.
    pub(super) fn draw_peg_count(self, random: &mut Random) -> usize {
        let fewest = match self {
            Self::Easy => 5,
            Self::Medium => 8,
            Self::Hard => 11,
            Self::Expert => 12,
        };
        fewest + random.below(4) as usize
    }
}
