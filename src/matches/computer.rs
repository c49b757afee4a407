//! An opponent together with its memory.

use super::game::{Game, PlayError};
use super::memory::{Cell, Change, Memory};
use super::opponent::Opponent;
use super::rules::{Player, Rules};
use super::strategy::{Mode, Rated, Thought, Turn, Why};
use crate::Random;

/// The computer's side of the game. Its memory serves whoever starts.
#[derive(Clone, Debug, PartialEq)]
pub struct Computer {
    pub(super) opponent: Opponent,
    pub(super) memory: Memory,
}

impl Computer {
    /// A computer that has learned nothing yet.
    pub fn new(opponent: Opponent, rules: Rules) -> Self {
        let strategy = opponent.strategy();
        Self { opponent, memory: Memory::new(rules, strategy.layout(), strategy.blank()) }
    }

    /// A computer with a saved memory, unless the numbers could not be this opponent's.
    pub(crate) fn restore(opponent: Opponent, rules: Rules, values: &[f64]) -> Option<Self> {
        let mut computer = Self::new(opponent, rules);
        computer.memory.fill(values)?;
        values.iter().all(|&value| opponent.strategy().can_hold(value)).then_some(computer)
    }

    /// Every number that it has learned, smallest pile first.
    pub fn memory(&self) -> impl Iterator<Item = Cell> + use<> {
        self.memory.cells().into_iter()
    }

    /// Makes the computer's move in `game`.
    pub fn play(&self, game: &mut Game, random: &mut Random) -> Result<(), PlayError> {
        self.expect_rules_of(game)?;
        game.expect_turn(Player::Computer)?;
        let strategy = self.opponent.strategy();
        let (take, why) = strategy.choose(&self.memory, game.pile(), Mode::AgainstPerson, random);
        game.record(take, Some(self.thought(game.pile(), take, why)))
    }

    /// Learns from its moves in a finished game.
    pub fn learn(&mut self, game: &Game) -> Result<(), PlayError> {
        self.learn_aloud(game).map(drop)
    }

    /// Learns, and tells what that changed.
    pub(crate) fn learn_aloud(&mut self, game: &Game) -> Result<Vec<Change>, PlayError> {
        self.expect_rules_of(game)?;
        let won = game.winner().ok_or(PlayError::Unfinished)? == Player::Computer;
        let mut turns = Vec::new();
        for played in game.moves().iter().filter(|played| played.by == Player::Computer) {
            let (pile, take) = (played.leaves + played.take, played.take);
            // A caller may have moved for the computer, even to take a last match that loses.
            if self.memory.rules.options(pile).has(take) {
                let options = played.thought.as_ref().map_or(&[][..], |thought| &thought.options);
                let chosen = options.iter().find(|option| option.take == take);
                let rating = chosen.map_or(self.memory.rating(pile, take), |option| option.rating);
                turns.push(Turn { pile, take, rating });
            }
        }
        self.memory.journal = Some(Vec::new());
        self.opponent.strategy().learn(&mut self.memory, &turns, won);
        Ok(self.memory.journal.take().unwrap_or_default())
    }

    /// Spells a choice out. Practice makes millions of choices, so strategies leave this to here.
    pub(crate) fn thought(&self, pile: u8, take: u8, why: Why) -> Thought {
        if !self.opponent.learns() {
            return Thought { why, options: Vec::new() };
        }
        let rated = |take| Rated { take, rating: self.memory.rating(pile, take) };
        let options: Vec<_> = self.memory.rules.options(pile).map(rated).collect();
        let is_rival = |other: &Rated| other.take != take && other.rating == rated(take).rating;
        let why = match why {
            _ if options.len() == 1 => Why::OnlyOption,
            Why::Best if options.iter().any(is_rival) => Why::Tie,
            _ => why,
        };
        Thought { why, options }
    }

    fn expect_rules_of(&self, game: &Game) -> Result<(), PlayError> {
        let same = self.memory.rules.shares_memory_with(&game.rules());
        if same { Ok(()) } else { Err(PlayError::OtherRules) }
    }
}
