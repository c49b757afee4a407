//! A learner together with its memory, and its saved form.

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use thiserror::Error;

use super::built_in::BuiltIn;
use super::game::{Game, Move, PlayError};
use super::learner::{Choice, Learner, Mode, Turn};
use super::memory::{Cell, Change, Memory};
use super::opponent::Opponent;
use super::rules::{Player, Rules};
use super::thought::Thought;
use crate::Random;

/// The computer's side of the game. Its memory serves whoever starts.
///
/// It is saved and restored with serde, and a save that learning could not have made is refused.
///
/// ```
/// use matchwits::Random;
/// use matchwits::matches::{Computer, Opponent, Player, Rules, Teacher};
///
/// let mut computer = Computer::new(Opponent::Matchboxes, Rules::default());
/// computer.practise(Teacher::Perfect, Player::You, 100, &mut Random::new(1));
///
/// let saved = serde_json::to_string(&computer)?;
/// assert_eq!(serde_json::from_str::<Computer>(&saved)?, computer);
///
/// let negative_beads = saved.replace("\"memory\":[", "\"memory\":[-");
/// assert!(serde_json::from_str::<Computer>(&negative_beads).is_err());
/// # Ok::<(), serde_json::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Computer<L = BuiltIn> {
    pub(super) learner: L,
    pub(super) memory: Memory,
}

impl Computer {
    /// A computer that has learned nothing yet.
    pub fn new(opponent: Opponent, rules: Rules) -> Self {
        Self::with_learner(opponent.into(), rules)
    }
}

impl<L: Learner> Computer<L> {
    /// A computer that has learned nothing yet, with your own learner or a tuned [`BuiltIn`].
    pub fn with_learner(learner: L, rules: Rules) -> Self {
        let memory = Memory::new(rules, learner.layout(), learner.initial_rating());
        Self { learner, memory }
    }

    /// How it plays and learns.
    pub fn learner(&self) -> &L {
        &self.learner
    }

    /// The rules that it was made for.
    pub fn rules(&self) -> Rules {
        *self.memory.rules()
    }

    /// Every number that it has learned, smallest pile first.
    pub fn memory(&self) -> impl Iterator<Item = Cell> + use<L> {
        self.memory.cells().into_iter()
    }

    /// The chance that it answers `take` when a person leaves it `pile`.
    pub fn chance(&self, pile: u8, take: u8) -> f64 {
        let rules = self.rules();
        let can_happen = (rules.goal() + 1..=rules.matches()).contains(&pile)
            && rules.legal_takes(pile).has(take);
        if can_happen { self.learner.chance(&self.memory, pile, take) } else { 0.0 }
    }

    /// Makes the computer's move in `game`. The move keeps its [`Thought`].
    pub fn play(&self, game: &mut Game, random: &mut Random) -> Result<(), PlayError> {
        self.expect_rules_of(game)?;
        game.expect_turn(Player::Computer)?;
        let pile = game.pile();
        let choice = Choice::of(&self.learner, &self.memory, pile, Mode::AgainstPerson, random);
        game.record(choice.take, Some(Thought::new(choice.take, choice.why, &self.memory, pile)))
    }

    /// Learns from its moves in a finished game.
    pub fn learn(&mut self, game: &Game) -> Result<(), PlayError> {
        self.learn_with_changes(game).map(drop)
    }

    /// Learns from its moves in a finished game, and returns what that changed, in order.
    ///
    /// ```
    /// use matchwits::Random;
    /// use matchwits::matches::{Cause, Computer, Game, Opponent, Rules, Why};
    ///
    /// let mut computer = Computer::new(Opponent::ScoreTable, Rules::default());
    /// let mut game = Game::new(Rules::default());
    /// while game.turn().is_some() {
    ///     game.take(2)?;
    ///     computer.play(&mut game, &mut Random::new(0))?;
    /// }
    /// let thought = game.moves()[1].thought.as_ref().unwrap();
    /// assert_eq!((thought.why, thought.options.len()), (Why::Tie, 2));
    ///
    /// let first = computer.learn_with_changes(&game)?[0];
    /// assert_eq!((first.cell.pile, first.before, first.cell.value), (7, 0.0, 1.0));
    /// assert_eq!(first.cause, Cause::Won);
    /// # Ok::<(), matchwits::matches::PlayError>(())
    /// ```
    pub fn learn_with_changes(&mut self, game: &Game) -> Result<Vec<Change>, PlayError> {
        self.expect_rules_of(game)?;
        let won = game.winner().ok_or(PlayError::Unfinished)? == Player::Computer;
        let own_moves = game.moves().iter().filter(|played| played.by == Player::Computer);
        let turns: Vec<_> = own_moves.filter_map(|played| self.turn(played)).collect();
        Ok(self.memory.record_changes(|memory| self.learner.learn(memory, &turns, won)))
    }

    /// `None` for a last match that loses, which a caller may have taken for the computer.
    fn turn(&self, played: &Move) -> Option<Turn> {
        let pile = played.pile();
        let take = self.memory.options(pile).find(|&option| option == played.take)?;
        let mut considered = played.thought.iter().flat_map(|thought| &thought.options);
        let rating = match considered.find(|option| option.take == take) {
            Some(chosen) => chosen.rating,
            None => self.memory.rating(pile, take),
        };
        Some(Turn { pile, take, rating })
    }

    pub(super) fn expect_rules_of(&self, game: &Game) -> Result<(), PlayError> {
        let are_the_same = self.rules().shares_memory_with(&game.rules());
        if are_the_same { Ok(()) } else { Err(PlayError::OtherRules) }
    }
}

/// Why some numbers cannot be a learner's memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Error)]
#[non_exhaustive]
pub enum RestoreError {
    /// There are too few or too many.
    #[error("The memory must have {expected} numbers.")]
    WrongLength {
        /// How many the learner keeps under these rules.
        expected: usize,
    },
    /// Learning could not have produced one of them.
    #[error("This learner cannot hold the memory’s number at index {index}.")]
    ImpossibleValue {
        /// The index of the bad number, from 0.
        index: usize,
    },
}

impl<L: Learner> Computer<L> {
    /// A computer whose [`memory`](Self::memory) has `values`, in that order.
    pub fn restore(learner: L, rules: Rules, values: &[f64]) -> Result<Self, RestoreError> {
        let mut computer = Self::with_learner(learner, rules);
        let expected = computer.memory().count();
        if values.len() != expected {
            return Err(RestoreError::WrongLength { expected });
        }
        if let Some(index) = values.iter().position(|&value| !computer.learner.can_hold(value)) {
            return Err(RestoreError::ImpossibleValue { index });
        }
        computer.memory.fill(values);
        Ok(computer)
    }
}

#[derive(Serialize, Deserialize)]
struct Unchecked<L> {
    learner: L,
    rules: Rules,
    memory: Vec<f64>,
}

impl<L: Learner> TryFrom<Unchecked<L>> for Computer<L> {
    type Error = RestoreError;

    fn try_from(saved: Unchecked<L>) -> Result<Self, RestoreError> {
        Self::restore(saved.learner, saved.rules, &saved.memory)
    }
}

impl<L: Learner + Serialize> Serialize for Computer<L> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let memory = self.memory().map(|cell| cell.value).collect();
        Unchecked { learner: &self.learner, rules: self.rules(), memory }.serialize(serializer)
    }
}

impl<'de, L: Learner + Deserialize<'de>> Deserialize<'de> for Computer<L> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::try_from(Unchecked::deserialize(deserializer)?).map_err(serde::de::Error::custom)
    }
}
