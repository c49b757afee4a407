//! The one interface behind which every opponent stands, and the reasons that it gives.

use serde::Serialize;

use super::memory::{Layout, Memory};
use super::named::Named;
use crate::Random;

/// A way to play and to learn. The defaults describe a learner that keeps a number for each pile
/// it can leave, starts them at 0, and always leaves the pile with the highest.
pub(crate) trait Strategy {
    fn layout(&self) -> Layout {
        Layout::PileLeft
    }

    /// What every number is before any learning.
    fn blank(&self) -> f64 {
        0.0
    }

    /// Whether learning could have produced `value`. Saves are checked with this.
    fn can_hold(&self, value: f64) -> bool;

    fn choose(&self, memory: &Memory, pile: u8, _mode: Mode, _random: &mut Random) -> (u8, Why) {
        (memory.favourite(pile), Why::Best)
    }

    /// The chance that `choose` answers `take` against a person. Skill is computed from this.
    fn chance(&self, memory: &Memory, pile: u8, take: u8) -> f64 {
        f64::from(u8::from(take == memory.favourite(pile)))
    }

    /// Learns from its own turns in one finished game.
    fn learn(&self, memory: &mut Memory, turns: &[Turn], won: bool);
}

/// Whether a count read from a save is whole, and small enough to stay exact as it grows.
pub(crate) fn is_whole(value: f64) -> bool {
    value.abs() < 1e15 && value.trunc() == value
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    AgainstPerson,
    Practice,
}

/// A move as a learner remembers it until the game ends.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Turn {
    pub pile: u8,
    pub take: u8,
    /// The move's number when it was chosen. Another tab may have changed it since.
    pub rating: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Why {
    /// It had the highest number.
    Best,
    /// It shared the highest number, and takes the fewest.
    Tie,
    /// There was no other option.
    OnlyOption,
    /// Its bead was drawn.
    Drawn,
    /// It was tried at random, to see what happens.
    Explored,
    /// It was picked at random, by a player that always does.
    Random,
    /// It forces a win.
    Winning,
    /// Nothing forces a win, so it was picked at random.
    Losing,
}

impl Named for Why {
    const NAMES: &[(&str, Self)] = &[
        ("best", Self::Best),
        ("tie", Self::Tie),
        ("only-option", Self::OnlyOption),
        ("drawn", Self::Drawn),
        ("explored", Self::Explored),
        ("random", Self::Random),
        ("winning", Self::Winning),
        ("losing", Self::Losing),
    ];
}

/// Why the computer made a move, and the numbers that it compared.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Thought {
    pub why: Why,
    pub options: Vec<Rated>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Rated {
    pub take: u8,
    pub rating: f64,
}
