//! The opponents that come with the library, and the numbers by which they can be tuned.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use thiserror::Error;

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

/// A number that tunes a built-in learner. [`Opponent::settings`] says who has which.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Setting {
    /// The beads for each take in a new or refilled box.
    Beads,
    /// The points or beads that a move gains after a win.
    Reward,
    /// The points or beads that a move loses after a loss.
    Penalty,
    /// How far a value moves towards its target, in percent.
    Rate,
    /// The percentage of practice moves that are random.
    Explore,
}

super::names::display_and_parse_by_name!(Setting);

impl Setting {
    /// The values that it may have.
    pub fn range(self) -> RangeInclusive<u8> {
        match self {
            Self::Beads => 1..=20,
            Self::Reward | Self::Penalty => 0..=20,
            Self::Rate => 1..=100,
            Self::Explore => 0..=100,
        }
    }
}

/// A value for every setting. It has fields, not an array, so that a new setting does not compile
/// until it has a place here.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct SettingValues {
    beads: u8,
    reward: u8,
    penalty: u8,
    rate: u8,
    explore: u8,
}

impl SettingValues {
    #[inline(always)]
    pub fn get(mut self, setting: Setting) -> u8 {
        *self.get_mut(setting)
    }

    #[inline(always)]
    pub fn get_mut(&mut self, setting: Setting) -> &mut u8 {
        match setting {
            Setting::Beads => &mut self.beads,
            Setting::Reward => &mut self.reward,
            Setting::Penalty => &mut self.penalty,
            Setting::Rate => &mut self.rate,
            Setting::Explore => &mut self.explore,
        }
    }
}

impl Opponent {
    /// The settings that it has, each with its usual value.
    pub fn settings(self) -> &'static [(Setting, u8)] {
        use Setting::{Beads, Explore, Penalty, Rate, Reward};
        match self {
            Self::ScoreTable => &[(Reward, 1), (Penalty, 1), (Explore, 0)],
            Self::Matchboxes => &[(Beads, 3), (Reward, 3), (Penalty, 1)],
            Self::QLearning => &[(Rate, 20), (Explore, 20)],
            Self::CrossingOut | Self::Random | Self::Perfect => &[],
        }
    }
}

/// Why a setting was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Error)]
#[non_exhaustive]
pub enum SettingError {
    /// This opponent has no such setting.
    #[error("The opponent “{0}” has no setting “{1}”.")]
    NotOffered(Opponent, Setting),
    /// The value is outside [`Setting::range`].
    #[error("“{0}” must be from {least} to {most}.", least = .0.range().start(), most = .0.range().end())]
    OutOfRange(Setting),
}
