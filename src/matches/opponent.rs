//! The list of opponents: each one's name, and the strategy behind it.

use serde::Serialize;

use super::learners::crossing_out::CrossingOut;
use super::learners::matchboxes::Matchboxes;
use super::learners::q_learning::QLearning;
use super::learners::score_table::ScoreTable;
use super::memory::Layout;
use super::named::Named;
use super::strategy::Strategy;
use super::teachers::Unlearning;

/// How the computer plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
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

impl Named for Opponent {
    const NAMES: &[(&str, Self)] = &[
        ("score-table", Self::ScoreTable),
        ("matchboxes", Self::Matchboxes),
        ("crossing-out", Self::CrossingOut),
        ("q-learning", Self::QLearning),
        ("random", Self::Random),
        ("perfect", Self::Perfect),
    ];
}

impl Opponent {
    #[inline]
    pub(crate) fn strategy(self) -> &'static dyn Strategy {
        match self {
            Self::ScoreTable => &ScoreTable,
            Self::Matchboxes => &Matchboxes,
            Self::CrossingOut => &CrossingOut,
            Self::QLearning => &QLearning,
            Self::Random => &Unlearning::Random,
            Self::Perfect => &Unlearning::Perfect,
        }
    }

    pub(crate) fn learns(self) -> bool {
        self.strategy().layout() != Layout::Nothing
    }

    pub(crate) fn learners() -> impl Iterator<Item = Self> {
        Self::NAMES.iter().map(|&(_, opponent)| opponent).filter(|opponent| opponent.learns())
    }
}
