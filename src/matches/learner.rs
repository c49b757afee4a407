//! The one interface behind which every opponent stands.

use super::memory::{Layout, Memory};
use super::thought::Why;
use crate::Random;

/// A way to play and to learn. It holds no state: all that it learns goes into a [`Memory`], which
/// a [`Computer`](super::Computer) keeps, saves and measures for it.
///
/// Only [`learn`](Self::learn) is required. The defaults keep a number for each pile that it can
/// leave, start them at 0, and always leave the pile with the highest.
///
/// ```
/// use matchwits::Random;
/// use matchwits::matches::{Cause, Computer, Learner, Memory, Player, Rules, Teacher, Turn};
///
/// /// Learns from losses only, and blames late moves most.
/// struct Hindsight;
///
/// impl Learner for Hindsight {
///     fn learn(&self, memory: &mut Memory, turns: &[Turn], won: bool) {
///         let mut blame = if won { 0.0 } else { 1.0 };
///         for turn in turns.iter().rev() {
///             let rating = memory.rating(turn.pile, turn.take);
///             memory.set_rating(turn.pile, turn.take, rating - blame, Cause::result(won));
///             blame /= 2.0;
///         }
///     }
/// }
///
/// let mut computer = Computer::with_learner(Hindsight, Rules::default());
/// computer.practise(Teacher::Perfect, Player::You, 200, &mut Random::new(1));
/// assert!(computer.skill(Player::You).unbeatable);
/// ```
pub trait Learner {
    /// Learns from its own turns, in order, in one finished game.
    fn learn(&self, memory: &mut Memory, turns: &[Turn], won: bool);

    /// What it keeps a number for.
    fn layout(&self) -> Layout {
        Layout::PileLeft
    }

    /// What every number is before any learning.
    fn initial_rating(&self) -> f64 {
        0.0
    }

    /// Whether learning could have produced `rating`. Saves are checked with this.
    fn can_hold(&self, rating: f64) -> bool {
        rating.is_finite()
    }

    /// Its take from `pile`. A take that the rules do not allow is played as a take of 1.
    ///
    /// A learner that overrides this to play otherwise against a person must override
    /// [`chance`](Self::chance) to match.
    fn choose(&self, memory: &Memory, pile: u8, _mode: Mode, _random: &mut Random) -> Choice {
        Choice::new(memory.favourite(pile), Why::Best)
    }

    /// The chance that [`choose`](Self::choose) answers `take` against a person. Skill is computed
    /// from this.
    fn chance(&self, memory: &Memory, pile: u8, take: u8) -> f64 {
        if take == memory.favourite(pile) { 1.0 } else { 0.0 }
    }
}

/// What kind of game a move is chosen for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mode {
    /// A game against a person, in which the learner should play its best.
    AgainstPerson,
    /// A practice game, in which the learner may explore.
    Practice,
}

/// A take that a learner has chosen, with its reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Choice {
    /// How many matches to take.
    pub take: u8,
    /// How it was picked.
    pub why: Why,
}

impl Choice {
    /// The choice of `take`, for the reason `why`.
    #[inline]
    pub fn new(take: u8, why: Why) -> Self {
        Self { take, why }
    }

    /// What `learner` chooses, held to the rules.
    #[inline]
    pub(super) fn of(
        learner: &(impl Learner + ?Sized),
        memory: &Memory,
        pile: u8,
        mode: Mode,
        random: &mut Random,
    ) -> Self {
        let choice = learner.choose(memory, pile, mode, random);
        let is_legal = memory.rules().legal_takes(pile).has(choice.take);
        if is_legal { choice } else { Self { take: 1, ..choice } }
    }
}

/// A move as a learner remembers it until the game ends.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Turn {
    /// The pile that it faced.
    pub pile: u8,
    /// How many matches it took.
    pub take: u8,
    /// The move's rating when it was chosen. Another game may have changed it since.
    pub rating: f64,
}
