//! What a learner knows: a table of numbers. Learners differ only in how they use it, so
//! showing, saving and measuring are written once for all of them.

use serde::{Deserialize, Serialize};

use super::rules::Rules;
use crate::Random;

/// What a learner keeps a number for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Layout {
    /// No numbers, for an opponent that does not learn.
    Nothing,
    /// Each pile that it can leave, however it gets there.
    PileLeft,
    /// Each take from each pile that it can face.
    PileAndTake,
}

/// One number in a learner's memory.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Cell {
    /// The pile left or, where there is a `take`, the pile that it is taken from.
    pub pile: u8,
    /// The take that the number is for. Only matchboxes keep a number for each take.
    pub take: Option<u8>,
    /// A score, a count of beads, a value, or −1 for a pile that is crossed out.
    pub value: f64,
}

/// A number that learning changed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Change {
    /// Which number, and what it became.
    pub cell: Cell,
    /// What it was.
    pub before: f64,
    /// What changed it.
    pub cause: Cause,
}

/// What made a learner change a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Cause {
    /// The learner won the game.
    Won,
    /// The learner lost the game.
    Lost,
    /// The best value on offer at the next turn.
    Outlook,
    /// The matchbox was empty.
    Refill,
}

super::names::display_and_parse_by_name!(Cause);

impl Cause {
    /// The result of a game, as a cause.
    #[inline]
    pub fn result(won: bool) -> Self {
        if won { Self::Won } else { Self::Lost }
    }
}

/// The table that a [`Learner`](super::Learner) chooses by and writes to. Each move has a rating
/// in it. With [`Layout::PileLeft`], all moves that leave the same pile share theirs.
#[derive(Clone, Debug, PartialEq)]
pub struct Memory {
    rules: Rules,
    layout: Layout,
    ratings: Vec<f64>,
    /// Collects changes while someone wants them explained. Fast practice leaves it off.
    journal: Option<Vec<Change>>,
}

impl Memory {
    /// The length of a pile's row in [`Layout::PileAndTake`], where the take itself is the index.
    const ROW: usize = Rules::MAX_TAKE as usize + 1;

    pub(super) fn new(rules: Rules, layout: Layout, initial_rating: f64) -> Self {
        let piles = usize::from(rules.matches()) + 1;
        let size = if layout == Layout::PileAndTake { piles * Self::ROW } else { piles };
        Self { rules, layout, ratings: vec![initial_rating; size], journal: None }
    }

    /// The rules that it is a memory for.
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The takes to choose among, fewest first: the legal ones, but for a last match that loses.
    #[inline]
    pub fn options(&self, pile: u8) -> impl ExactSizeIterator<Item = u8> + use<> {
        self.rules.options(pile)
    }

    /// One of the options, each as likely as any other.
    #[inline]
    pub fn random_option(&self, pile: u8, random: &mut Random) -> u8 {
        self.rules.options(pile).draw(random)
    }

    /// The option with the highest rating. On a tie, the one that takes the fewest.
    #[inline]
    pub fn favourite(&self, pile: u8) -> u8 {
        let mut favourite = 1;
        let mut highest = f64::NEG_INFINITY;
        for take in self.options(pile) {
            let rating = self.rating(pile, take);
            if rating > highest {
                favourite = take;
                highest = rating;
            }
        }
        favourite
    }

    /// The number that speaks for taking `take` from `pile`.
    ///
    /// # Panics
    ///
    /// It may if the rules have no such move.
    #[inline]
    pub fn rating(&self, pile: u8, take: u8) -> f64 {
        self.ratings[self.index(pile, take)]
    }

    /// Changes the number that speaks for taking `take` from `pile`.
    ///
    /// # Panics
    ///
    /// It may if the rules have no such move.
    #[inline]
    pub fn set_rating(&mut self, pile: u8, take: u8, rating: f64, cause: Cause) {
        let index = self.index(pile, take);
        let before = std::mem::replace(&mut self.ratings[index], rating);
        if self.journal.is_some() {
            self.add_to_journal(Change { cell: self.cell(pile, take), before, cause });
        }
    }

    #[cold]
    fn add_to_journal(&mut self, change: Change) {
        if let Some(journal) = &mut self.journal {
            journal.push(change);
        }
    }

    /// The changes that `learn` makes, in order.
    pub(super) fn record_changes(&mut self, learn: impl FnOnce(&mut Self)) -> Vec<Change> {
        self.journal = Some(Vec::new());
        learn(self);
        self.journal.take().unwrap_or_default()
    }

    pub(super) fn layout(&self) -> Layout {
        self.layout
    }

    /// Every number, by pile and then by take. Saves list them in this order.
    pub(super) fn cells(&self) -> Vec<Cell> {
        self.moves().into_iter().map(|(pile, take)| self.cell(pile, take)).collect()
    }

    /// Sets the ratings from a save, which lists them in the order of `cells`.
    pub(super) fn fill(&mut self, ratings: &[f64]) {
        for ((pile, take), &rating) in self.moves().into_iter().zip(ratings) {
            let index = self.index(pile, take);
            self.ratings[index] = rating;
        }
    }

    /// The pile and the take that each number of the memory stands for.
    fn moves(&self) -> Vec<(u8, u8)> {
        let piles = self.rules.goal() + 1..=self.rules.matches();
        match self.layout {
            Layout::Nothing => Vec::new(),
            Layout::PileLeft => piles.map(|pile| (pile, 1)).collect(),
            Layout::PileAndTake => {
                piles.flat_map(|pile| self.options(pile).map(move |take| (pile, take))).collect()
            }
        }
    }

    fn cell(&self, pile: u8, take: u8) -> Cell {
        let value = self.rating(pile, take);
        match self.layout {
            Layout::PileAndTake => Cell { pile, take: Some(take), value },
            _ => Cell { pile: pile - take, take: None, value },
        }
    }

    #[inline(always)]
    fn index(&self, pile: u8, take: u8) -> usize {
        match self.layout {
            Layout::PileAndTake => usize::from(pile) * Self::ROW + usize::from(take),
            _ => usize::from(pile - take),
        }
    }
}
