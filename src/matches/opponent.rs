//! The names of the opponents that come with the library.

use serde::{Deserialize, Serialize};

/// How the computer plays.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Opponent {
    /// Scores each pile by the wins and losses that followed leaving it.
    #[default]
    ScoreTable,
    /// Draws a bead from a box for each pile, and adds or removes beads after the game.
    Matchboxes,
    /// Crosses out the pile that was its last mistake.
    CrossingOut,
    /// Values each pile by what came next, and explores while it practises.
    QLearning,
    /// Plays at random, and does not learn.
    Random,
    /// Never misses a forced win, and does not learn.
    Perfect,
}

super::names::display_and_parse_by_name!(Opponent);

impl Opponent {
    /// The opponents that learn.
    pub const LEARNERS: &[Self] =
        &[Self::ScoreTable, Self::Matchboxes, Self::CrossingOut, Self::QLearning];

    /// Whether this opponent has a memory.
    pub fn learns(self) -> bool {
        Self::LEARNERS.contains(&self)
    }
}
