//! Finds the piles among a program's numbers: they are the columns that make the most legal takes.
//!
//! Greetings, prompts, counters and echoed input drop out, because they would make illegal ones.
//! Only a fixed number of columns are tried, so the time grows no faster than the text.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::numbers::{Number, stems};
use super::tables::Table;
use super::takes;
use crate::matches::Player;

/// A set of columns, with one bit for each of the commonest.
pub type Columns = u64;

/// Every set of up to three of this many columns is tried.
const MAIN_COLUMNS: usize = 10;
/// How many sets are kept for each [`Pace`].
const KEPT_SETS: usize = 3;
/// How many legal takes an illegal one cancels.
const ILLEGAL_COST: i32 = 2;
/// How many legal takes it is worth that a game begins with the full pile.
const FULL_PILE_WORTH: i32 = 2;

/// How often a program prints the pile. Any program may omit the first pile and the last.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pace {
    EveryMove,
    /// The pile is printed once a round, after this player's move.
    After(Player),
}

impl Pace {
    pub fn prints_move_by(self, player: Player) -> bool {
        self == Self::EveryMove || self == Self::After(player)
    }

    /// Whether the pile `to` can be the next that is printed after `from`.
    fn allows(self, from: i32, to: i32) -> bool {
        let takes = match self {
            Self::EveryMove => 1..=2,
            Self::After(Player::You) if from == 10 => 1..=2,
            Self::After(_) if to <= 1 => 1..=4,
            Self::After(_) => 2..=4,
        };
        to >= 0 && takes.contains(&(from - to))
    }

    /// How many of a game's steps from one pile to another are legal, and how many are not.
    fn count_takes(self, game: &[Pile]) -> (i32, i32) {
        let (mut legal, mut illegal) = (0, 0);
        let mut from = 10;
        for pile in game {
            if self.allows(from, pile.value) {
                legal += 1;
            } else if pile.value != from {
                illegal += 1;
            }
            from = pile.value;
        }
        (legal, illegal)
    }

    /// The largest pile from which a game can end with nothing more printed.
    fn largest_last_pile(self) -> i32 {
        if self == Self::EveryMove { 3 } else { 5 }
    }
}

/// A number that may be a pile.
#[derive(Clone, Copy, Debug)]
pub struct Pile {
    pub value: i32,
    /// The pile's index among the text's numbers.
    pub index: usize,
    /// The set of just its column.
    pub column: Columns,
    /// How many tables come before it.
    pub tables_before: usize,
}

/// One way to read the piles.
#[derive(Debug)]
pub struct Reading {
    pub pace: Pace,
    pub piles: Vec<Pile>,
    /// The number of legal takes in the reading, less the cost of its illegal ones.
    pub fit: i32,
}

impl Reading {
    /// Whether another reading is as fair as this one, which fits best.
    pub fn is_rivalled_by(&self, other: &Self) -> bool {
        // A step of 3 makes one reading's round and another's illegal take, so it settles nothing.
        let margin = if self.pace == Pace::EveryMove { 0 } else { ILLEGAL_COST + 1 };
        other.fit >= self.fit - margin && (other.fit == self.fit || other.pace == Pace::EveryMove)
    }
}

/// The piles of each game. A game begins wherever the pile grows.
pub fn games(piles: &[Pile]) -> impl Iterator<Item = &[Pile]> {
    piles.chunk_by(|a, b| b.value <= a.value)
}

/// The likeliest readings, the best first.
pub fn readings(numbers: &[Number], tables: &[Table]) -> Vec<Reading> {
    let search = Search::new(numbers, tables);
    let mut readings = Vec::new();
    for pace in [Pace::EveryMove, Pace::After(Player::Computer), Pace::After(Player::You)] {
        let mut sets: Vec<_> =
            search.small_sets().map(|set| (search.fit(set, pace), set)).collect();
        sets.sort_by_key(|&(fit, set)| (Reverse(fit), set.count_ones()));
        sets.dedup_by_key(|(fit, _)| *fit);
        readings.extend(sets.iter().take(KEPT_SETS).map(|&(_, set)| search.complete(set, pace)));
    }
    readings.retain(|reading| reading.fit > 0);
    for reading in &mut readings {
        takes::fill_in(reading, &search.candidates);
    }
    readings.sort_by_key(|reading| Reverse(reading.fit));
    readings
}

struct Column {
    /// Whether the values ever fall, unlike a counter's, and are larger than a take or an answer.
    is_main: bool,
    /// Whether the values are only ever 0 or 1, for which a sentence may change its words.
    is_singular: bool,
    word_before: Option<String>,
    word_after: Option<String>,
}

impl Column {
    fn new(numbers: &[Number], indices: &[usize]) -> Self {
        let first = &numbers[indices[0]];
        let values = || indices.iter().map(|&index| numbers[index].value);
        Self {
            is_main: !values().is_sorted() && values().any(|value| value > 3.0),
            is_singular: values().all(|value| value <= 1.0),
            word_before: stems(first.before).pop(),
            word_after: stems(first.after).into_iter().next(),
        }
    }

    /// Whether the same words stand around both. For a singular one of the two words is enough, as
    /// in "There is 1 match" and "There are 2 matches".
    fn is_worded_like(&self, other: &Self) -> bool {
        let sides =
            [(&self.word_before, &other.word_before), (&self.word_after, &other.word_after)];
        let shares_word = sides.iter().any(|(own, others)| own.is_some() && own == others);
        shares_word && (self.is_singular || sides.iter().all(|(own, others)| own == others))
    }
}

struct Search {
    /// The main ones come first, and then the commoner ones.
    columns: Vec<Column>,
    /// The numbers of those columns, in the order of the text.
    candidates: Vec<Pile>,
}

impl Search {
    fn new(numbers: &[Number], tables: &[Table]) -> Self {
        let mut is_free = vec![true; numbers.len()];
        for table in tables {
            is_free[table.span.clone()].fill(false);
        }
        let mut members: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
        for (index, number) in numbers.iter().enumerate() {
            if is_free[index] && number.value.fract() == 0.0 && number.value.abs() < 1000.0 {
                members.entry(number.column).or_default().push(index);
            }
        }
        let mut columns: Vec<_> = members
            .into_values()
            .map(|indices| (Column::new(numbers, &indices), indices))
            .collect();
        columns.sort_by_key(|(column, indices)| Reverse((column.is_main, indices.len())));
        columns.truncate(Columns::BITS as usize);

        let mut candidates = Vec::new();
        for (bit, (_, indices)) in columns.iter().enumerate() {
            let pile = |&index: &usize| Pile {
                value: numbers[index].value as i32,
                index,
                column: 1 << bit,
                tables_before: tables.partition_point(|table| table.span.start < index),
            };
            candidates.extend(indices.iter().map(pile));
        }
        candidates.sort_by_key(|pile| pile.index);
        Self { columns: columns.into_iter().map(|(column, _)| column).collect(), candidates }
    }

    fn count_main(&self) -> usize {
        self.columns.iter().take(MAIN_COLUMNS).filter(|column| column.is_main).count()
    }

    fn small_sets(&self) -> impl Iterator<Item = Columns> {
        (1..1 << self.count_main()).filter(|set: &Columns| set.count_ones() <= 3)
    }

    fn piles(&self, set: Columns) -> Vec<Pile> {
        self.candidates.iter().filter(|pile| pile.column & set != 0).copied().collect()
    }

    /// The legal takes that a set of columns makes, less the cost of its illegal ones.
    fn fit(&self, set: Columns, pace: Pace) -> i32 {
        let piles = self.piles(set);
        let mut fit = 0;
        let mut earlier_columns = 0;
        let mut previous: Option<Pile> = None;
        for game in games(&piles) {
            let columns = game.iter().fold(0, |columns, pile| columns | pile.column);
            let (legal, mut illegal) = pace.count_takes(game);
            let mut is_played = true;
            if let Some(previous) = previous {
                illegal += i32::from(previous.value > pace.largest_last_pile());
                // A program may recite the piles that it learns from, which can pass for a game.
                // A real game is told in the same sentences as those before it. With a pile once a
                // round, it also begins with the full pile or after a table.
                let is_announced =
                    game[0].value == 10 || game[0].tables_before > previous.tables_before;
                is_played =
                    columns & earlier_columns != 0 && (pace == Pace::EveryMove || is_announced);
                illegal += i32::from(columns & earlier_columns == 0);
            }
            if is_played {
                fit += legal + if game[0].value == 10 && legal > 0 { FULL_PILE_WORTH } else { 0 };
                earlier_columns |= columns;
            }
            fit -= ILLEGAL_COST * illegal;
            previous = game.last().copied();
        }
        fit
    }

    /// Adds the columns that also give the pile: the same sentence in the singular or after a
    /// prompt, and other sentences that only repeat the pile.
    fn complete(&self, mut set: Columns, pace: Pace) -> Reading {
        let mut fit = self.fit(set, pace);
        for (bit, column) in self.columns.iter().enumerate() {
            let mut chosen = self.columns.iter().enumerate().filter(|(bit, _)| set >> bit & 1 == 1);
            if chosen.any(|(_, other)| other.is_main && column.is_worded_like(other)) {
                let new_fit = self.fit(set | 1 << bit, pace);
                if new_fit >= fit {
                    (set, fit) = (set | 1 << bit, new_fit);
                }
            }
        }
        for bit in 0..self.count_main() {
            if self.fit(set | 1 << bit, pace) == fit {
                set |= 1 << bit;
            }
        }
        Reading { pace, piles: self.piles(set), fit }
    }
}
