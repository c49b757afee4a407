//! The rules as a value, and the perfect play that follows from them.

use std::fmt;
use std::ops::RangeInclusive;

use serde::Serialize;

use super::named::Named;

/// One of the two sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Player {
    /// The person, or the teacher who stands in for them in practice.
    You,
    /// The computer.
    Computer,
}

impl Player {
    pub(crate) fn other(self) -> Self {
        match self {
            Self::You => Self::Computer,
            Self::Computer => Self::You,
        }
    }
}

impl Named for Player {
    const NAMES: &[(&str, Self)] = &[("you", Self::You), ("computer", Self::Computer)];
}

/// What taking the last match does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Last {
    /// It loses, so the game ends as soon as one match or none is left.
    Loses,
    /// It wins.
    Wins,
}

impl Named for Last {
    const NAMES: &[(&str, Self)] = &[("loses", Self::Loses), ("wins", Self::Wins)];
}

/// The pile, the allowed takes, what the last match does, and who starts.
///
/// The default is the ten-match game: take 1 or 2, the last match loses, and you start.
///
/// ```
/// use matchwits::matches::{Last, Player, Rules};
///
/// let rules = Rules::new(12, &[1, 3, 4], Last::Wins, Player::You)?;
/// assert_eq!(rules.piles_to_leave().collect::<Vec<_>>(), [0, 2, 7, 9]);
/// # Ok::<(), matchwits::matches::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    matches: u8,
    takes: Takes,
    last: Last,
    first: Player,
    /// Bit n is set when the player who leaves n matches can force a win.
    winning_piles: u64,
}

/// Why some values make no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RulesError {
    /// The pile is not from 3 to 60 matches.
    Matches,
    /// The takes are not two or more different numbers from 1 to 9 that include 1.
    Takes,
}

impl Rules {
    pub(crate) const MATCHES: RangeInclusive<u32> = 3..=60;
    pub(crate) const MAX_TAKE: u8 = 9;
    pub(crate) const ALLOWED_TAKES: &str =
        "two or more different numbers from 1 to 9, including 1, such as 1,2,3";

    /// Checks the rules. Taking 1 must be allowed, so that every pile has a move.
    pub fn new(matches: u8, takes: &[u8], last: Last, first: Player) -> Result<Self, RulesError> {
        if !Self::MATCHES.contains(&matches.into()) {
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

    /// Who wins when neither side makes a mistake.
    pub(crate) fn favoured(&self) -> Player {
        if self.wins_to_leave(self.matches) { self.first.other() } else { self.first }
    }

    pub(crate) fn with_first(self, first: Player) -> Self {
        Self { first, ..self }
    }

    /// Whether a memory made under one set of rules serves the other. Who starts is no matter.
    pub(crate) fn shares_memory_with(&self, other: &Self) -> bool {
        self.with_first(other.first) == *other
    }

    /// The pile that ends the game as a win for whoever leaves it.
    #[inline]
    pub(crate) fn goal(&self) -> u8 {
        u8::from(self.last == Last::Loses)
    }

    /// Who has won, if anyone, now that `mover` has left `pile`.
    #[inline]
    pub(crate) fn winner(&self, mover: Player, pile: u8) -> Option<Player> {
        let winner = if pile == self.goal() { mover } else { mover.other() };
        (pile <= self.goal()).then_some(winner)
    }

    #[inline]
    pub(crate) fn legal_takes(&self, pile: u8) -> Takes {
        self.takes.up_to(pile)
    }

    /// What a learner chooses among: the legal takes, but for a last match that loses.
    #[inline]
    pub(crate) fn options(&self, pile: u8) -> Takes {
        self.takes.up_to(pile.saturating_sub(self.goal()))
    }

    #[inline]
    pub(crate) fn winning_takes(&self, pile: u8) -> Takes {
        let winning = self.options(pile).filter(|take| self.wins_to_leave(pile - take));
        Takes(winning.fold(0, |set, take| set | 1 << take))
    }

    #[inline]
    fn wins_to_leave(&self, pile: u8) -> bool {
        self.winning_piles >> pile & 1 == 1
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::solved(10, Takes(1 << 1 | 1 << 2), Last::Loses, Player::You)
    }
}

impl fmt::Display for RulesError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (least, most) = Rules::MATCHES.into_inner();
        match self {
            Self::Matches => write!(f, "The pile must have {least} to {most} matches."),
            Self::Takes => write!(f, "The takes must be {}.", Rules::ALLOWED_TAKES),
        }
    }
}

impl std::error::Error for RulesError {}

/// A set of takes, in which bit n stands for taking n. It iterates fewest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Takes(u16);

impl Takes {
    fn new(takes: &[u8]) -> Option<Self> {
        let mut set = Self(0);
        for take in takes {
            set.0 |= (1..=Rules::MAX_TAKE).contains(take).then(|| 1 << take)?;
        }
        (set.has(1) && set.size() >= 2).then_some(set)
    }

    #[inline]
    fn up_to(self, most: u8) -> Self {
        Self(self.0 & ((2 << most.min(Rules::MAX_TAKE)) - 1))
    }

    pub fn has(self, take: u8) -> bool {
        take <= Rules::MAX_TAKE && self.0 >> take & 1 == 1
    }

    #[inline]
    pub fn size(self) -> u32 {
        self.0.count_ones()
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// One of the takes, each as likely as any other.
    #[inline]
    pub fn draw(mut self, random: &mut crate::Random) -> u8 {
        self.nth(random.below(self.size()) as usize).unwrap_or(1)
    }
}

impl Iterator for Takes {
    type Item = u8;

    #[inline(always)]
    fn next(&mut self) -> Option<u8> {
        let fewest = self.0.trailing_zeros() as u8;
        self.0 &= self.0.checked_sub(1)?;
        Some(fewest)
    }
}
