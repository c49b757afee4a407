//! Finds the score tables among a program's numbers, by their shape.

use std::array;
use std::ops::Range;

use super::numbers::{Number, stems};

/// The scores of the piles 1 to 9.
pub type Scores = [i32; 9];

/// The piles 0 to 10. A table may list the first and the last, and their scores are ignored.
const MOST_ROWS: usize = 11;

/// How many numbers a label can have, as in "After game 2 of 5, piles 1-9:".
const MOST_IN_LABEL: usize = 4;

#[derive(Clone, Copy, Debug)]
pub struct Score {
    pub value: f64,
    pub line: usize,
}

#[derive(Debug)]
pub struct Table {
    /// The indices of its numbers.
    pub span: Range<usize>,
    /// What the scores of the piles 1 to 9 may be. A list of ten can begin at pile 0 or at pile 1,
    /// and a row can have other numbers beside its score. There is at least one version.
    pub versions: Vec<[Score; 9]>,
}

impl Table {
    pub fn shows(&self, scores: &Scores) -> bool {
        self.versions.iter().any(|version| wrong_piles(version, scores).next().is_none())
    }
}

/// The piles whose printed scores are not the expected ones, each with its line.
pub fn wrong_piles(printed: &[Score; 9], expected: &Scores) -> impl Iterator<Item = (usize, u8)> {
    let rows = (1..).zip(printed.iter().zip(expected));
    rows.filter(|(_, (score, expected))| score.value != f64::from(**expected))
        .map(|(pile, (score, _))| (score.line, pile))
}

/// Every table, in order.
pub fn find(numbers: &[Number]) -> Vec<Table> {
    let lines: Vec<&[Number]> = numbers.chunk_by(|a, b| a.line == b.line).collect();
    let openings: Vec<_> = lines.iter().map(|line| Opening::of(line)).collect();
    let mut tables: Vec<Table> = Vec::new();
    let mut next_start = 0;
    for (index, line) in lines.iter().enumerate() {
        let start = next_start;
        next_start += line.len();
        if tables.last().is_some_and(|table| table.span.end > start) {
            continue;
        }
        // A run is the lines that begin alike. One more than a table can have shows it is too long.
        let is_alike = |other: &usize| openings[*other] == openings[index];
        let run = (index..lines.len()).take(MOST_ROWS + 1).take_while(is_alike);
        let run = &numbers[start..][..run.map(|other| lines[other].len()).sum()];
        let is_whole_run = !index.checked_sub(1).is_some_and(|previous| is_alike(&previous));
        // A list over several lines has no words, or one score a line, unlike a repeated prompt.
        let is_bare = line.len() == 1 || (line.len() < 9 && openings[index].word.is_none());

        let table = (lines.get(index + 1).and_then(|next| under_header(line, next)))
            .or_else(|| in_rows(run, line.len()))
            .or_else(|| in_pairs(run, line.len()))
            .or_else(|| in_list(line, evenly_divided(line)))
            .or_else(|| in_list(run, 0..run.len()).filter(|_| is_whole_run && is_bare));
        tables.extend(table.map(|Table { span, versions }| Table {
            span: start + span.start..start + span.end,
            versions,
        }));
    }
    tables
}

/// How a line begins. The lines of one table all begin in the same way.
#[derive(PartialEq)]
struct Opening {
    section: usize,
    word: Option<String>,
    has_several_numbers: bool,
    /// The punctuation before its second or only number, as in "7: -1" or "> 2".
    mark: Option<char>,
}

impl Opening {
    fn of(line: &[Number]) -> Self {
        Self {
            section: line[0].section,
            word: [line[0].before, line[0].after].into_iter().flat_map(stems).next(),
            has_several_numbers: line.len() > 1,
            mark: line.get(1).unwrap_or(&line[0]).before.chars().find(char::is_ascii_punctuation),
        }
    }
}

/// A line of piles above a line of scores.
fn under_header(header: &[Number], line: &[Number]) -> Option<Table> {
    let (above, below) = (evenly_divided(header), evenly_divided(line));
    let piles = &header[above.clone()];
    let scores = &line[below.clone()];
    let version = by_pile(piles.iter(), scores.iter()).filter(|_| piles.len() == scores.len())?;
    table(above.start..header.len() + below.end, vec![version])
}

/// A line for each pile. Any of its `width` numbers can be the pile, and any other the score.
fn in_rows(run: &[Number], width: usize) -> Option<Table> {
    let is_row = |row: &&[Number]| row[0].line == row[width - 1].line;
    let column = |place| run.chunks_exact(width).take_while(is_row).map(move |row| &row[place]);
    let places = 0..width.min(MOST_IN_LABEL + 2);
    places.clone().find_map(|key| {
        let rows = count_piles(column(key))?;
        let others = places.clone().filter(|&place| place != key);
        let versions = others.filter_map(|place| by_pile(column(key), column(place)));
        table(0..rows * width, versions.collect())
    })
}

/// Piles and scores in turn, on one line or several. The longest label is tried first, because a
/// label's "1-9" can pass for a pair.
fn in_pairs(run: &[Number], width: usize) -> Option<Table> {
    (0..width.saturating_sub(1).min(MOST_IN_LABEL + 1)).rev().find_map(|label| {
        let column = |place| run[label..].chunks_exact(2).map(move |pair| &pair[place]);
        let pairs = count_piles(column(0))?;
        table(label..label + 2 * pairs, vec![by_pile(column(0), column(1))?])
    })
}

/// Nine to eleven scores without their piles.
fn in_list(numbers: &[Number], span: Range<usize>) -> Option<Table> {
    let list = &numbers[span.clone()];
    let places_of_pile_one: &[usize] = match list.len() {
        9 => &[0],
        10 => &[1, 0],
        11 => &[1],
        _ => return None,
    };
    let version = |&first: &usize| array::from_fn(|index| score(&list[first + index]));
    table(span, places_of_pile_one.iter().map(version).collect())
        .filter(|_| can_be_scores(list.iter()))
}

fn table(span: Range<usize>, versions: Vec<[Score; 9]>) -> Option<Table> {
    (!versions.is_empty()).then_some(Table { span, versions })
}

fn score(number: &Number) -> Score {
    Score { value: number.value, line: number.line }
}

/// The longest stretch of a line whose numbers are all divided in the same way. That leaves out
/// the numbers of a label.
fn evenly_divided(line: &[Number]) -> Range<usize> {
    let mut longest = 0..1;
    let mut start = 0;
    for stretch in line[1..].chunk_by(|a, b| a.before.trim() == b.before.trim()) {
        if stretch.len() >= longest.len() {
            longest = start..start + stretch.len() + 1;
        }
        start += stretch.len();
    }
    longest
}

/// How many of the first numbers are different piles, if 1 to 9 are all among those.
fn count_piles<'a>(numbers: impl Iterator<Item = &'a Number<'a>>) -> Option<usize> {
    let mut is_seen = [false; MOST_ROWS];
    for number in numbers {
        match (0..MOST_ROWS).find(|&pile| pile as f64 == number.value) {
            Some(pile) if !is_seen[pile] => is_seen[pile] = true,
            _ => break,
        }
    }
    let count = is_seen.iter().filter(|&&is_seen| is_seen).count();
    is_seen[1..=9].iter().all(|&is_seen| is_seen).then_some(count)
}

/// Puts scores in the order of their piles.
fn by_pile<'a>(
    piles: impl Iterator<Item = &'a Number<'a>> + Clone,
    scores: impl Iterator<Item = &'a Number<'a>> + Clone,
) -> Option<[Score; 9]> {
    let scores = scores.take(count_piles(piles.clone())?);
    let rows = piles.zip(scores.clone());
    let score_of = |pile: u8| rows.clone().find(|(key, _)| key.value == f64::from(pile));
    let in_order: Vec<_> = (1..=9).filter_map(score_of).map(|(_, number)| score(number)).collect();
    in_order.try_into().ok().filter(|_| can_be_scores(scores))
}

/// Tells scores from the other things that come in nines: takes, turns, a header, a game's piles.
fn can_be_scores<'a>(numbers: impl Iterator<Item = &'a Number<'a>> + Clone) -> bool {
    let values: Vec<f64> = numbers.clone().map(|number| number.value).collect();
    let is_move_or_new_game = |pair: &[f64]| {
        pair[1] >= 6.0 || (pair[1] >= -1.0 && (0.0..=4.0).contains(&(pair[0] - pair[1])))
    };
    let is_countdown = values[0] >= 6.0 && values.windows(2).all(is_move_or_new_game);
    // The computer never leaves 9, so a table has at least that one score of 0.
    let has_low_score = values.iter().any(|&value| value <= 0.0);
    has_low_score && !is_countdown && count_piles(numbers).is_none()
}
