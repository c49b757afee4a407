//! What a learner knows: a table of numbers. Learners differ only in how they use it, so
//! showing, saving and measuring are written once for all of them.

use serde::Serialize;

use super::named::Named;
use super::rules::Rules;

/// What a learner keeps a number for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layout {
    Nothing,
    /// Each pile that it can leave, however it gets there.
    PileLeft,
    /// Each take from each pile that it can face.
    PileAndTake,
}

/// One number in a learner's memory.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Cell {
    /// The pile left or, where there is a `take`, the pile that it is taken from.
    pub pile: u8,
    /// Only matchboxes keep a number for each take.
    pub take: Option<u8>,
    /// A score, a count of beads, a value, or −1 for a pile that is crossed out.
    pub value: f64,
}

/// A number that learning changed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Change {
    pub cell: Cell,
    pub before: f64,
    pub cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Cause {
    Won,
    Lost,
    /// The best value on offer at the next turn.
    Outlook,
    /// The matchbox was empty.
    Refill,
}

impl Cause {
    pub fn result(won: bool) -> Self {
        if won { Self::Won } else { Self::Lost }
    }
}

impl Named for Cause {
    const NAMES: &[(&str, Self)] = &[
        ("won", Self::Won),
        ("lost", Self::Lost),
        ("outlook", Self::Outlook),
        ("refill", Self::Refill),
    ];
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Memory {
    pub rules: Rules,
    layout: Layout,
    values: Vec<f64>,
    /// Collects changes while someone wants them explained. Fast practice leaves it off.
    pub journal: Option<Vec<Change>>,
}

impl Memory {
    const ROW: usize = Rules::MAX_TAKE as usize + 1;

    pub fn new(rules: Rules, layout: Layout, blank: f64) -> Self {
        let row = if layout == Layout::PileAndTake { Self::ROW } else { 1 };
        let values = vec![blank; (usize::from(rules.matches()) + 1) * row];
        Self { rules, layout, values, journal: None }
    }

    /// The number that speaks for taking `take` from `pile`.
    #[inline]
    pub fn rating(&self, pile: u8, take: u8) -> f64 {
        self.values[self.index(pile, take)]
    }

    #[inline]
    pub fn rate(&mut self, pile: u8, take: u8, value: f64, cause: Cause) {
        let index = self.index(pile, take);
        let before = std::mem::replace(&mut self.values[index], value);
        if self.journal.is_some() {
            self.note(Change { cell: self.cell(pile, take), before, cause });
        }
    }

    #[cold]
    fn note(&mut self, change: Change) {
        if let Some(journal) = &mut self.journal {
            journal.push(change);
        }
    }

    /// The option with the highest number. On a tie, the one that takes the fewest.
    #[inline]
    pub fn favourite(&self, pile: u8) -> u8 {
        let (mut favourite, mut highest) = (1, f64::NEG_INFINITY);
        for take in self.rules.options(pile) {
            let rating = self.rating(pile, take);
            if rating > highest {
                (favourite, highest) = (take, rating);
            }
        }
        favourite
    }

    /// Every number, by pile and then by take. Saves list them in this order.
    pub fn cells(&self) -> Vec<Cell> {
        self.places().into_iter().map(|(pile, take)| self.cell(pile, take)).collect()
    }

    /// Takes over saved numbers, unless there are too few or too many.
    pub fn fill(&mut self, values: &[f64]) -> Option<()> {
        let places = Some(self.places()).filter(|places| places.len() == values.len())?;
        for ((pile, take), &value) in places.into_iter().zip(values) {
            let index = self.index(pile, take);
            self.values[index] = value;
        }
        Some(())
    }

    /// One pile and take for each number.
    fn places(&self) -> Vec<(u8, u8)> {
        let mut places = Vec::new();
        for pile in self.rules.goal() + 1..=self.rules.matches() {
            for take in self.rules.options(pile) {
                if self.layout == Layout::PileAndTake
                    || (self.layout == Layout::PileLeft && take == 1)
                {
                    places.push((pile, take));
                }
            }
        }
        places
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
