//! One game: its rules and the moves made so far.

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::rules::{Player, Rules};
use super::thought::Thought;

/// A game in progress or finished. It only ever holds legal moves, so deserializing replays them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Game {
    rules: Rules,
    moves: Vec<Move>,
}

/// A move that was made.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Move {
    /// Who made it.
    pub by: Player,
    /// How many matches they took.
    pub take: u8,
    /// How many matches that left.
    pub leaves: u8,
    /// Why, when a computer chose it.
    pub thought: Option<Thought>,
}

impl Move {
    /// The pile that it was taken from.
    pub fn pile(&self) -> u8 {
        self.leaves.saturating_add(self.take)
    }
}

/// Why a move, or learning from a game, was refused. Nothing has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Error)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum PlayError {
    /// The game has ended.
    #[error("The game is over.")]
    GameOver,
    /// The game has not ended, so there is nothing to learn yet.
    #[error("The game is not over yet.")]
    Unfinished,
    /// It is the other side's turn.
    #[error("It is the other side’s turn.")]
    OutOfTurn,
    /// The rules do not allow taking this many.
    #[error("The rules do not allow taking that many.")]
    NotAllowed,
    /// The pile is smaller than the take.
    #[error("There are not that many matches left.")]
    TooFewLeft,
    /// The game follows other rules than the computer does.
    #[error("This computer plays by other rules.")]
    OtherRules,
}

impl Game {
    /// A game with no move made yet.
    pub fn new(rules: Rules) -> Self {
        Self { rules, moves: Vec::new() }
    }

    /// The rules that it follows.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Both sides' moves, in order.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// How many matches are left.
    pub fn pile(&self) -> u8 {
        self.moves.last().map_or(self.rules.matches(), |last| last.leaves)
    }

    /// Who won, once the game has ended.
    pub fn winner(&self) -> Option<Player> {
        self.moves.last().and_then(|last| self.rules.winner(last.by, last.leaves))
    }

    /// Who moves next, until the game has ended.
    pub fn turn(&self) -> Option<Player> {
        let next = self.moves.last().map_or(self.rules.first(), |last| last.by.other());
        self.winner().is_none().then_some(next)
    }

    /// The takes that are legal now, fewest first.
    pub fn legal_takes(&self) -> impl Iterator<Item = u8> + use<> {
        self.rules.legal_takes(if self.turn().is_some() { self.pile() } else { 0 })
    }

    /// Takes matches for whoever is to move.
    pub fn take(&mut self, take: u8) -> Result<(), PlayError> {
        self.record(take, None)
    }

    /// Takes matches for whoever is to move, and keeps the reason with the move.
    pub fn record(&mut self, take: u8, thought: Option<Thought>) -> Result<(), PlayError> {
        let by = self.turn().ok_or(PlayError::GameOver)?;
        if !self.rules.takes().any(|allowed| allowed == take) {
            return Err(PlayError::NotAllowed);
        }
        let leaves = self.pile().checked_sub(take).ok_or(PlayError::TooFewLeft)?;
        self.moves.push(Move { by, take, leaves, thought });
        Ok(())
    }

    /// Refuses unless it is `player` who moves next.
    pub fn expect_turn(&self, player: Player) -> Result<(), PlayError> {
        let turn = self.turn().ok_or(PlayError::GameOver)?;
        if turn == player { Ok(()) } else { Err(PlayError::OutOfTurn) }
    }
}

#[derive(Deserialize)]
struct Unchecked {
    rules: Rules,
    moves: Vec<Move>,
}

impl TryFrom<Unchecked> for Game {
    type Error = PlayError;

    fn try_from(Unchecked { rules, moves }: Unchecked) -> Result<Self, PlayError> {
        let mut game = Self::new(rules);
        for played in moves {
            game.expect_turn(played.by)?;
            game.record(played.take, played.thought)?;
        }
        Ok(game)
    }
}
