//! One of the library's opponents, with its settings, as a [`Learner`].

use serde::{Deserialize, Serialize};

use super::learner::{Choice, Learner, Mode, Turn};
use super::learners::{CrossingOut, FixedPlayer, Matchboxes, QLearning, ScoreTable};
use super::memory::{Layout, Memory};
use super::opponent::{Opponent, Setting, SettingError, SettingValues};
use crate::Random;

/// An [`Opponent`] with its settings.
///
/// ```
/// use matchwits::matches::{BuiltIn, Computer, Opponent, Rules, Setting};
///
/// let modest = BuiltIn::from(Opponent::Matchboxes).with(Setting::Beads, 1)?;
/// let computer = Computer::with_learner(modest, Rules::default());
/// assert!(computer.memory().all(|cell| cell.value == 1.0));
/// assert!(modest.with(Setting::Rate, 50).is_err());
/// # Ok::<(), matchwits::matches::SettingError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "Unchecked", into = "Unchecked")]
pub struct BuiltIn {
    opponent: Opponent,
    /// The settings that the opponent does not have stay 0.
    values: SettingValues,
}

impl BuiltIn {
    /// Which opponent it is.
    pub fn opponent(&self) -> Opponent {
        self.opponent
    }

    /// The same opponent with one setting changed.
    pub fn with(mut self, setting: Setting, value: u8) -> Result<Self, SettingError> {
        if self.setting(setting).is_none() {
            return Err(SettingError::NotOffered(self.opponent, setting));
        }
        if !setting.range().contains(&value) {
            return Err(SettingError::OutOfRange(setting));
        }
        *self.values.get_mut(setting) = value;
        Ok(self)
    }

    /// The value of a setting, if this opponent has it.
    pub fn setting(&self, setting: Setting) -> Option<u8> {
        let has_it = self.opponent.settings().iter().any(|&(offered, _)| offered == setting);
        has_it.then_some(self.values.get(setting))
    }

    /// The settings that differ from the usual ones, with their values.
    pub fn changed_settings(&self) -> impl Iterator<Item = (Setting, u8)> + use<> {
        let values = self.values;
        self.opponent.settings().iter().filter_map(move |&(setting, usual)| {
            let value = values.get(setting);
            (value != usual).then_some((setting, value))
        })
    }

    /// Calls `action` with the learner that this stands for. It is inlined so that `action` calls
    /// each learner directly, which practice does millions of times a second.
    #[inline(always)]
    fn dispatch<T>(&self, action: impl FnOnce(&dyn Learner) -> T) -> T {
        let number = |setting: Setting| f64::from(self.values.get(setting));
        let share = |setting| number(setting) / 100.0;
        match self.opponent {
            Opponent::ScoreTable => action(&ScoreTable {
                reward: number(Setting::Reward),
                penalty: number(Setting::Penalty),
                exploration: share(Setting::Explore),
            }),
            Opponent::Matchboxes => action(&Matchboxes {
                initial_beads: number(Setting::Beads),
                reward: number(Setting::Reward),
                penalty: number(Setting::Penalty),
            }),
            Opponent::CrossingOut => action(&CrossingOut),
            Opponent::QLearning => action(&QLearning {
                rate: share(Setting::Rate),
                exploration: share(Setting::Explore),
            }),
            Opponent::Random => action(&FixedPlayer::Random),
            Opponent::Perfect => action(&FixedPlayer::Perfect),
        }
    }
}

impl Learner for BuiltIn {
    fn learn(&self, memory: &mut Memory, turns: &[Turn], won: bool) {
        self.dispatch(|learner| learner.learn(memory, turns, won))
    }

    fn layout(&self) -> Layout {
        self.dispatch(|learner| learner.layout())
    }

    fn initial_rating(&self) -> f64 {
        self.dispatch(|learner| learner.initial_rating())
    }

    fn can_hold(&self, rating: f64) -> bool {
        self.dispatch(|learner| learner.can_hold(rating))
    }

    fn choose(&self, memory: &Memory, pile: u8, mode: Mode, random: &mut Random) -> Choice {
        self.dispatch(|learner| learner.choose(memory, pile, mode, random))
    }

    fn chance(&self, memory: &Memory, pile: u8, take: u8) -> f64 {
        self.dispatch(|learner| learner.chance(memory, pile, take))
    }
}

impl From<Opponent> for BuiltIn {
    /// The opponent with its usual settings.
    fn from(opponent: Opponent) -> Self {
        let mut values = SettingValues::default();
        for &(setting, usual) in opponent.settings() {
            *values.get_mut(setting) = usual;
        }
        Self { opponent, values }
    }
}

impl Default for BuiltIn {
    fn default() -> Self {
        Opponent::default().into()
    }
}

#[derive(Serialize, Deserialize)]
struct Unchecked {
    opponent: Opponent,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    settings: Vec<(Setting, u8)>,
}

impl From<BuiltIn> for Unchecked {
    fn from(built_in: BuiltIn) -> Self {
        Self { opponent: built_in.opponent, settings: built_in.changed_settings().collect() }
    }
}

impl TryFrom<Unchecked> for BuiltIn {
    type Error = SettingError;

    fn try_from(Unchecked { opponent, settings }: Unchecked) -> Result<Self, SettingError> {
        let usual = Self::from(opponent);
        settings.into_iter().try_fold(usual, |tuned, (setting, value)| tuned.with(setting, value))
    }
}
