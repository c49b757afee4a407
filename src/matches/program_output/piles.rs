//! Finds the piles among a program's numbers: they are the columns that make the most legal takes.
//!
//! Greetings, prompts, counters and echoed input drop out, because they would make illegal ones.
//! Only a fixed number of columns are tried, so the time grows no faster than the text.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::numbers::{Number, stems};
use super::tables::Table;
use super::takes;

/// A set of columns, with one bit for each of the commonest.
type Columns = u64;

/// Every set of up to three of this many columns is tried.
const MAIN_COLUMNS: usize = 10;
/// How many sets are kept for each [`Pace`].
const KEPT_SETS: usize = 3;
/// How many legal takes an illegal one cancels.
const ILLEGAL_COST: i32 = 2;

/// How often a program prints the pile. Any program may omit the first pile and the last.
#[derive(Clone, Copy, PartialEq)]
pub enum Pace {
    EveryMove,
    EveryRound,
}

impl Pace {
    /// Whether the pile `to` can be the next that is printed after `from`.
    pub fn allows(self, from: i32, to: i32) -> bool {
        let takes = match self {
            Self::EveryMove => 1..=2,
            Self::EveryRound if from == 10 || to <= 1 => 1..=4,
            Self::EveryRound => 2..=4,
        };
        to >= 0 && takes.contains(&(from - to))
    }
}

/// A number that may be a pile.
#[derive(Clone, Copy)]
pub struct Pile {
    pub value: i32,
    pub line: usize,
    /// The pile's index among the text's numbers.
    pub index: usize,
    /// The set of just its column.
    pub column: Columns,
    /// How many tables come before it.
    pub tables_before: usize,
}

/// One way to read the piles.
pub struct Reading {
    pub pace: Pace,
    pub piles: Vec<Pile>,
    pub fit: i32,
}

/// The piles of each game. A game begins wherever the pile grows.
pub fn games(piles: &[Pile]) -> impl Iterator<Item = &[Pile]> {
    piles.chunk_by(|a, b| b.value <= a.value)
}

/// The likeliest readings, the best first. There is at least one, which may have no piles.
pub fn readings(numbers: &[Number], tables: &[Table]) -> Vec<Reading> {
    let columns = commonest_columns(numbers, tables);
    let main_count = columns.iter().take(MAIN_COLUMNS).filter(|column| column.is_main).count();
    let mut readings = vec![Reading { pace: Pace::EveryMove, piles: Vec::new(), fit: 0 }];
    for pace in [Pace::EveryMove, Pace::EveryRound] {
        let read = |set: Columns| {
            let chosen = columns.iter().filter(|column| column.is_in(set));
            let mut piles: Vec<_> = chosen.flat_map(|column| &column.piles).copied().collect();
            piles.sort_by_key(|pile| pile.index);
            Reading { pace, fit: fit(&piles, pace), piles }
        };
        let small_sets = (1..1 << main_count).filter(|set: &Columns| set.count_ones() <= 3);
        let mut sets: Vec<_> = small_sets.map(|set| (read(set).fit, set)).collect();
        sets.sort_by_key(|&(fit, set)| (Reverse(fit), set.count_ones()));
        sets.dedup_by_key(|(fit, _)| *fit);
        for &(_, set) in sets.iter().take(KEPT_SETS) {
            let mut reading = read(widen(set, &columns, |set| read(set).fit));
            if reading.fit > 0 {
                takes::fill_in(&mut reading, &columns);
                readings.push(reading);
            }
        }
    }
    readings.sort_by_key(|reading| Reverse(reading.fit));
    readings
}

/// How well some numbers do as piles: their legal takes, less the cost of their illegal ones.
fn fit(piles: &[Pile], pace: Pace) -> i32 {
    let mut fit = 0;
    let mut earlier_columns = 0;
    let mut previous: Option<Pile> = None;
    for game in games(piles) {
        let (mut from, mut legal, mut illegal) = (10, 0, 0);
        for pile in game {
            legal += i32::from(pace.allows(from, pile.value));
            illegal += i32::from(!pace.allows(from, pile.value) && pile.value != from);
            from = pile.value;
        }
        let columns = game.iter().fold(0, |columns, pile| columns | pile.column);
        let has_full_pile = game[0].value == 10;
        let mut is_played = true;
        if let Some(previous) = previous {
            let was_cut_short = previous.value > if pace == Pace::EveryMove { 3 } else { 5 };
            // A program may recite the piles that it learns from, which can pass for a game. A real
            // game is told in the same sentences as those before it. With a pile once a round, it
            // also begins with the full pile or after a table.
            let is_worded_anew = columns & earlier_columns == 0;
            let is_announced = has_full_pile || game[0].tables_before > previous.tables_before;
            is_played = !is_worded_anew && (pace == Pace::EveryMove || is_announced);
            illegal += i32::from(was_cut_short) + i32::from(is_worded_anew);
        }
        if is_played {
            // Few other columns begin at 10, so the full pile is worth two takes.
            fit += legal + if has_full_pile && legal > 0 { 2 } else { 0 };
            earlier_columns |= columns;
        }
        fit -= ILLEGAL_COST * illegal;
        previous = game.last().copied();
    }
    fit
}

/// Adds the columns that have the same sentence in the singular, or after a prompt.
fn widen(mut set: Columns, columns: &[Column], fit: impl Fn(Columns) -> i32) -> Columns {
    for (bit, column) in columns.iter().enumerate() {
        let is_alike = columns.iter().any(|other| other.is_in(set) && column.is_worded_like(other));
        if is_alike && fit(set | 1 << bit) >= fit(set) {
            set |= 1 << bit;
        }
    }
    set
}

pub struct Column {
    pub piles: Vec<Pile>,
    /// Whether the values ever fall, unlike a counter's, and are larger than a take or an answer.
    is_main: bool,
    /// Whether the number ends its line, as typed input does: alone, or after a prompt.
    pub is_answer: bool,
    /// The word before the number, and the word after it.
    neighbours: [Option<String>; 2],
    /// All the words from the previous number to the next.
    words: BTreeSet<String>,
}

impl Column {
    fn is_in(&self, set: Columns) -> bool {
        self.piles[0].column & set != 0
    }

    /// Whether the same words stand around this column and a main one. For 0 and 1 a sentence may
    /// change some of its words, as in "There is 1 match".
    fn is_worded_like(&self, other: &Self) -> bool {
        let has_same_neighbours = self.neighbours == other.neighbours && !self.words.is_empty();
        let is_singular = self.piles.iter().all(|pile| pile.value <= 1);
        let shares_most = || 2 * self.words.intersection(&other.words).count() > other.words.len();
        other.is_main && (has_same_neighbours || (is_singular && shares_most()))
    }
}

/// The columns of whole numbers outside the tables, the main ones first.
fn commonest_columns(numbers: &[Number], tables: &[Table]) -> Vec<Column> {
    let mut members: BTreeMap<usize, Vec<Pile>> = BTreeMap::new();
    // A long list, such as a game's history, makes many columns, and none of them is the pile.
    let lists = numbers.chunk_by(|a, b| a.line == b.line && a.before == b.before);
    let listed = lists.flat_map(|list| list.iter().map(|number| (number, list.len() >= 5)));
    for (index, (&Number { value, line, column, .. }, is_listed)) in listed.enumerate() {
        let tables_before = tables.partition_point(|table| table.span.end <= index);
        let is_in_table = tables.get(tables_before).is_some_and(|next| next.span.contains(&index));
        if !is_in_table && !is_listed && value.fract() == 0.0 && value.abs() < 1000.0 {
            let pile = Pile { value: value as i32, line, index, column: 0, tables_before };
            members.entry(column).or_default().push(pile);
        }
    }
    let column = |piles: Vec<Pile>| {
        let Number { before, after, .. } = numbers[piles[0].index];
        let values = piles.iter().map(|pile| pile.value);
        let is_main = !values.clone().is_sorted() && values.max() > Some(3);
        let neighbours = [stems(before).pop(), stems(after).into_iter().next()];
        let words = stems(before).into_iter().chain(stems(after)).collect();
        let marks = if neighbours[0].is_some() { "?？" } else { "?？:：>)" };
        let is_asked =
            before.is_empty() || before.trim_end().ends_with(|last| marks.contains(last));
        let is_answer = is_asked && after.trim().is_empty();
        Column { piles, is_main, is_answer, neighbours, words }
    };
    let mut columns: Vec<_> = members.into_values().map(column).collect();
    columns.sort_by_key(|column| Reverse((column.is_main, column.piles.len())));
    columns.truncate(Columns::BITS as usize);
    for (bit, column) in columns.iter_mut().enumerate() {
        column.piles.iter_mut().for_each(|pile| pile.column = 1 << bit);
    }
    columns
}
