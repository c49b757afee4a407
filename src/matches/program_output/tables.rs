//! Finds the score tables among a program's numbers, by their shape.

use std::array;
use std::ops::Range;

use super::numbers::Number;

/// The scores of the piles 1 to 9.
pub type Scores = [i32; 9];

/// The piles 0 to 10. A table may list the first and the last, and their scores are ignored.
const MOST_ROWS: usize = 11;
/// A row can have a time or counts of wins and losses beside its pile and its score.
const MOST_IN_ROW: usize = 6;

pub struct Table {
    /// The indices of its numbers.
    pub span: Range<usize>,
    pub lines: Range<usize>,
    /// The ways to read it, the usual one first. A list can run up or down, a list of ten has
    /// pile 0 or pile 10, and any number of a row can be its score.
    pub versions: Vec<Version>,
    is_whole: bool,
}

/// What a table gives for the piles 1 to 9.
pub struct Version {
    pub scores: [f64; 9],
    pub lines: [usize; 9],
    /// Whether the table is right if this version is, whatever a slip would make of the others.
    pub is_trusted: bool,
}

impl Table {
    fn new(numbers: &[Number], span: Range<usize>, versions: Vec<Version>) -> Option<Self> {
        let lines = numbers[span.start].line..numbers[span.end - 1].line + 1;
        (!versions.is_empty()).then_some(Self { span, lines, versions, is_whole: true })
    }

    /// The index of the version that is nearest to these scores.
    pub fn closest_to(&self, scores: &Scores) -> usize {
        let distance = |&index: &usize| self.versions[index].wrong_piles(scores).count();
        (0..self.versions.len()).min_by_key(distance).unwrap_or_default()
    }
}

impl Version {
    /// A pile that is not among `piles` scores 0.
    fn new(piles: &[f64], scores: &[&Number]) -> Self {
        let place = |index: usize| piles.iter().position(|&pile| pile == (index + 1) as f64);
        Self {
            scores: array::from_fn(|index| place(index).map_or(0.0, |place| scores[place].value)),
            lines: array::from_fn(|index| scores[place(index).unwrap_or(0)].line),
            is_trusted: true,
        }
    }

    pub fn has(&self, scores: &Scores) -> bool {
        self.scores == scores.map(f64::from)
    }

    /// The indices of the scores that are not the expected ones.
    pub fn wrong_piles(&self, expected: &Scores) -> impl Iterator<Item = usize> {
        (0..9).filter(|&index| self.scores[index] != f64::from(expected[index]))
    }
}

/// Every table, in order.
pub fn find(numbers: &[Number]) -> Vec<Table> {
    let mut tables = Vec::new();
    let mut start = 0;
    while start < numbers.len() {
        let table = under_header(numbers, start)
            .or_else(|| (2..=MOST_IN_ROW).find_map(|width| in_rows(numbers, start, width)))
            .or_else(|| in_list(numbers, start))
            .or_else(|| in_dictionary(numbers, start));
        start = table.as_ref().map_or(start + 1, |table| table.span.end);
        tables.extend(table);
    }
    // A dictionary that lacks some piles may hold something else, such as the computer's moves. So
    // beside a whole table it counts only if it has the same label.
    let label = |table: &Table| numbers[table.span.start].before;
    if let Some(whole) = tables.iter().find(|table| table.is_whole).map(label) {
        tables.retain(|table| table.is_whole || label(table) == whole);
    }
    tables
}

/// A line of piles above a line of scores. Either line may begin with a label that has numbers.
fn under_header(numbers: &[Number], start: usize) -> Option<Table> {
    let header = numbers[start..].iter().take_while(|pile| pile.line == numbers[start].line);
    let piles = whole_set_of_piles(header)?;
    let next_line = start + piles.len();
    let line = numbers.get(next_line).filter(|next| next.line > numbers[start].line)?.line;
    let below = &numbers[next_line..numbers.partition_point(|number| number.line <= line)];
    let scores: Vec<_> = below.rchunks_exact(piles.len()).next()?.iter().collect();
    let versions = vec![Version::new(&piles, &scores)];
    Table::new(numbers, start..next_line + below.len(), versions).filter(|_| can_be_scores(&scores))
}

/// Rows of `width` numbers that look alike, on one line or on many. One of the numbers is the pile.
fn in_rows(numbers: &[Number], start: usize, width: usize) -> Option<Table> {
    // A word may change with its number, so only its first letter and a symbol are compared.
    let is_symbol = |letter: &char| !letter.is_alphabetic() && !letter.is_whitespace();
    let mark = |Number { before, .. }: &Number| {
        (before.trim().chars().next(), before.chars().find(is_symbol))
    };
    let is_like_first = |row: &&[Number]| {
        let has_same_mark = |place: usize| mark(&row[place]) == mark(&numbers[start + place]);
        row[0].line == row[width - 1].line && (1..width).all(has_same_mark)
    };
    let rows = numbers[start..].chunks_exact(width).take_while(is_like_first);
    let column = |place: usize| rows.clone().map(move |row| &row[place]);

    let piles = (0..width).find_map(|place| whole_set_of_piles(column(place)))?;
    let columns = (0..width).map(|place| column(place).take(piles.len()).collect::<Vec<_>>());
    let scores = columns.filter(|scores| can_be_scores(scores));
    let versions = scores.map(|scores| Version::new(&piles, &scores)).collect();
    Table::new(numbers, start..start + piles.len() * width, versions)
}

/// Nine to eleven scores without their piles, all divided in the same way.
fn in_list(numbers: &[Number], start: usize) -> Option<Table> {
    let first_divider = divider(numbers, start + 1)?;
    let goes_on = |index: &usize| divider(numbers, *index) == Some(first_divider);
    let length = 1 + (start + 1..).take(MOST_ROWS).take_while(goes_on).count();
    let first_piles: &[usize] = match length {
        _ if goes_on(&start) => return None,
        9 => &[1],
        10 => &[0, 1],
        11 => &[0],
        _ => return None,
    };
    let scores: Vec<_> = numbers[start..start + length].iter().collect();
    let mut versions = Vec::new();
    for is_reversed in [false, true] {
        for &first in first_piles {
            let mut piles: Vec<_> = (first..first + length).map(|pile| pile as f64).collect();
            if is_reversed {
                piles.reverse();
            }
            // Nearly every list of ten is an array from pile 0. If that were doubted, so would be
            // most first games: read from pile 1, it has the piles that the computer faced.
            let is_trusted = length == 10 && versions.is_empty();
            versions.push(Version { is_trusted, ..Version::new(&piles, &scores) });
        }
    }
    Table::new(numbers, start..start + length, versions).filter(|_| can_be_scores(&scores))
}

/// What stands before a number, if it can continue a list. Across lines that takes a comma, or a
/// line to each number.
fn divider<'a>(numbers: &[Number<'a>], index: usize) -> Option<&'a str> {
    let (previous, number) = (numbers.get(index.checked_sub(1)?)?, numbers.get(index)?);
    match (number.line - previous.line, previous.after.trim(), number.before.trim()) {
        (0, _, text) | (1, text @ ",", "") => Some(text),
        (1, "", "") if previous.column == number.column => Some("\n"),
        _ => None,
    }
}

/// Some piles and their scores between braces, as in `{8: -1, 5: -1}`.
fn in_dictionary(numbers: &[Number], start: usize) -> Option<Table> {
    let is_entry = |pair: &&[Number]| pair[1].before.contains([':', '=']);
    let entries = numbers[start..].chunks_exact(2).take_while(is_entry).take(MOST_ROWS);
    let count = 1 + entries.clone().position(|pair| pair[1].after.contains('}'))?;
    let piles = distinct_piles(entries.clone().take(count).map(|pair| &pair[0]));
    let scores: Vec<_> = entries.map(|pair| &pair[1]).collect();
    let versions = vec![Version::new(&piles, &scores)];
    let is_dictionary = numbers[start].before.contains('{') && piles.len() == count;
    let table = Table::new(numbers, start..start + 2 * count, versions)?;
    is_dictionary.then_some(Table { is_whole: false, ..table })
}

/// The first numbers, for as long as they are different piles.
fn distinct_piles<'a>(numbers: impl Iterator<Item = &'a Number<'a>>) -> Vec<f64> {
    let mut piles = Vec::new();
    for Number { value, .. } in numbers {
        if !(0..=10).any(|pile| f64::from(pile) == *value) || piles.contains(value) {
            break;
        }
        piles.push(*value);
    }
    piles
}

fn whole_set_of_piles<'a>(numbers: impl Iterator<Item = &'a Number<'a>>) -> Option<Vec<f64>> {
    Some(distinct_piles(numbers)).filter(|piles| (1..=9).all(|pile| piles.contains(&pile.into())))
}

/// Tells scores from the other things that come in nines: takes, turns, a header, a game's piles.
fn can_be_scores(numbers: &[&Number]) -> bool {
    let is_countdown =
        numbers[0].value >= 8.0 && numbers[..5].is_sorted_by(|a, b| a.value >= b.value.max(1.0));
    // The computer never leaves 9, so a table has at least that one score of 0.
    let has_low_score = numbers.iter().any(|number| number.value <= 0.0);
    has_low_score && !is_countdown && whole_set_of_piles(numbers.iter().copied()).is_none()
}
