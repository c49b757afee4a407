//! The rules as a value, and the perfect play that follows from them.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::takes::Takes;

/// One of the two sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Player {
    /// The person, or the teacher who stands in for them in practice.
    You,
    /// The computer.
    Computer,
}

impl Player {
    /// The opposite side.
    #[must_use]
    pub fn other(self) -> Self {
        match self {
            Self::You => Self::Computer,
            Self::Computer => Self::You,
        }
    }
}

/// What taking the last match does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Last {
    /// Taking the last match loses, so the game ends as soon as one match or none is left.
    Loses,
    /// Taking the last match wins.
    Wins,
}

super::names::display_and_parse_by_name!(Player, Last);

/// The pile, the allowed takes, what the last match does, and who starts.
///
/// The default is the ten-match game: take 1 or 2, the last match loses, and you start.
///
/// ```
/// use matchwits::matches::{Last, Player, Rules};
///
/// let rules = Rules::new(12, &[1, 3, 4], Last::Wins, Player::You)?;
/// assert_eq!(rules.piles_to_leave().collect::<Vec<_>>(), [0, 2, 7, 9]);
///
/// let names = std::collections::HashMap::from([(Rules::default(), "ten matches")]);
/// assert!(!names.contains_key(&rules));
/// # Ok::<(), matchwits::matches::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "Unchecked", into = "Unchecked")]
pub struct Rules {
    matches: u8,
    takes: Takes,
    last: Last,
    first: Player,
    /// Bit n is set when the player who leaves n matches can force a win.
    winning_piles: u64,
}

/// Why some values make no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Error)]
#[non_exhaustive]
pub enum RulesError {
    /// The pile is not from 3 to 60 matches.
    #[error("The pile must have {} to {} matches.", Rules::MATCHES.start(), Rules::MATCHES.end())]
    Matches,
    /// The takes are not two or more different numbers from 1 to 9 that include 1.
    #[error(
        "The takes must be two or more different numbers from 1 to 9, including 1, such as 1,2,3."
    )]
    Takes,
}

impl Rules {
    /// The sizes that the pile may have at the start.
    pub const MATCHES: RangeInclusive<u8> = 3..=60;
    /// The largest take that rules may allow.
    pub const MAX_TAKE: u8 = Takes::MAX;

    /// Checks the rules. Taking 1 must be allowed, so that every pile has a move.
    pub fn new(matches: u8, takes: &[u8], last: Last, first: Player) -> Result<Self, RulesError> {
        if !Self::MATCHES.contains(&matches) {
            return Err(RulesError::Matches);
        }
        let takes = Takes::new(takes).ok_or(RulesError::Takes)?;
        Ok(Self::solved(matches, takes, last, first))
    }

    /// A pile is good to leave when no take from it leaves another such pile.
    fn solved(matches: u8, takes: Takes, last: Last, first: Player) -> Self {
        let mut rules = Self { matches, takes, last, first, winning_piles: 0 };
        for pile in rules.goal()..=matches {
            if rules.winning_takes(pile).is_empty() {
                rules.winning_piles |= 1 << pile;
            }
        }
        rules
    }

    /// The number of matches at the start.
    pub fn matches(&self) -> u8 {
        self.matches
    }

    /// The allowed takes, fewest first.
    pub fn takes(&self) -> impl Iterator<Item = u8> + use<> {
        self.takes
    }

    /// What taking the last match does.
    pub fn last(&self) -> Last {
        self.last
    }

    /// Who starts.
    pub fn first(&self) -> Player {
        self.first
    }

    /// The piles that win against any reply for the player who leaves them, smallest first.
    pub fn piles_to_leave(&self) -> impl Iterator<Item = u8> + use<> {
        let rules = *self;
        (0..rules.matches).filter(move |&pile| rules.wins_to_leave(pile))
    }

    /// The piles at which it can be `player`'s turn, after any legal moves, smallest first.
    pub fn piles_faced(&self, player: Player) -> impl Iterator<Item = u8> + use<> {
        // Bit n is set when a pile of n can be reached. Shifting right takes from all at once.
        let mut reached: u64 = 1 << self.matches;
        let mut faced = 0;
        let mut mover = self.first;
        while reached != 0 {
            if mover == player {
                faced |= reached;
            }
            reached = self.takes.fold(0, |left, take| left | reached >> take);
            mover = mover.other();
        }
        (self.goal() + 1..=self.matches).filter(move |pile| faced >> pile & 1 == 1)
    }

    /// Who wins when neither side makes a mistake.
    pub fn favoured(&self) -> Player {
        if self.wins_to_leave(self.matches) { self.first.other() } else { self.first }
    }

    /// The same rules, with `first` as the player who starts.
    #[must_use]
    pub fn with_first(self, first: Player) -> Self {
        Self { first, ..self }
    }

    /// Whether a memory made under one set of rules serves the other. Who starts does not matter.
    pub(super) fn shares_memory_with(&self, other: &Self) -> bool {
        self.with_first(other.first) == *other
    }

    /// The pile that ends the game as a win for whoever leaves it.
    #[inline]
    pub(super) fn goal(&self) -> u8 {
        u8::from(self.last == Last::Loses)
    }

    /// Who has won, if anyone, now that `mover` has left `pile`.
    #[inline]
    pub(super) fn winner(&self, mover: Player, pile: u8) -> Option<Player> {
        let winner = if pile == self.goal() { mover } else { mover.other() };
        (pile <= self.goal()).then_some(winner)
    }

    #[inline]
    pub(super) fn legal_takes(&self, pile: u8) -> Takes {
        self.takes.up_to(pile)
    }

    /// What a learner chooses among: the legal takes, but for a last match that loses.
    #[inline]
    pub(super) fn options(&self, pile: u8) -> Takes {
        self.takes.up_to(pile.saturating_sub(self.goal()))
    }

    #[inline]
    pub(super) fn winning_takes(&self, pile: u8) -> Takes {
        self.options(pile).keep(|take| self.wins_to_leave(pile - take))
    }

    #[inline]
    fn wins_to_leave(&self, pile: u8) -> bool {
        self.winning_piles >> pile & 1 == 1
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::solved(10, Takes::ONE_OR_TWO, Last::Loses, Player::You)
    }
}

#[derive(Serialize, Deserialize)]
struct Unchecked {
    matches: u8,
    takes: Vec<u8>,
    last: Last,
    first: Player,
}

impl From<Rules> for Unchecked {
    fn from(Rules { matches, takes, last, first, .. }: Rules) -> Self {
        Self { matches, takes: takes.collect(), last, first }
    }
}

impl TryFrom<Unchecked> for Rules {
    type Error = RulesError;

    fn try_from(Unchecked { matches, takes, last, first }: Unchecked) -> Result<Self, RulesError> {
        Self::new(matches, &takes, last, first)
    }
}
