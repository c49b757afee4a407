//! Boards as text.
//!
//! | Call | Reads | Where the text is ambiguous |
//! |---|---|---|
//! | [`readings`] | A board as people type it or programs print it | Lists the fair readings |
//! | `text.parse::<Position>()` | The same | Refuses, and names the cause |
//! | [`parse_strict`] | Only what a [`Position`] prints | |

// A text passes through these stages, which `read` drives.
//
// 1. `normalize` undoes what keyboards, forums and programs did to the text.
// 2. `lines` tells rows from prose, by their `symbols` and by the `notes` that they make.
// 3. `drawing` groups the rows into boards, and adds what the other lines say about each.
// 4. `candidates` lists the ways to read a drawing: a `grid` of its symbols, one of the `layouts`
//    that fit it, and the symbols' `meanings`. Each assumption has a `cost`, and the cheapest wins.
// 5. `ambiguity` finds what the winner leaves in doubt.
mod ambiguity;
mod candidates;
mod cost;
mod drawing;
mod error;
mod grid;
mod layouts;
mod lines;
mod meanings;
mod normalize;
mod notes;
mod strict;
mod symbols;

use std::str::FromStr;

use self::candidates::{Candidate, candidates, is_game};
use self::drawing::{Drawing, boards, first_label};
pub use self::error::TextError;
use self::lines::lines;
use self::meanings::Certainty;
use self::normalize::normalize;
pub use self::strict::parse_strict;
pub use super::characters::MAX_CHARACTERS;
use super::{Board, Hole, Position};
use crate::query::excerpt;

/// The positions that a text could fairly be, the likeliest first: at least one, and at most eight.
/// Unless a legend says which symbol is the peg, the first is also there with pegs and holes
/// swapped.
///
/// It is quick enough to call on every keystroke.
///
/// ```
/// use matchwits::pegs::text;
///
/// let readings = text::readings("xxxx\nxoox\nxxxx")?;
/// assert_eq!((readings[0].peg_count(), readings[1].peg_count()), (10, 2));
///
/// let readings = text::readings("o = peg\nxxxx\nxoox\nxxxx")?;
/// assert_eq!((readings.len(), readings[0].peg_count()), (1, 2));
/// # Ok::<(), text::TextError>(())
/// ```
///
/// # Errors
///
/// If the text has no board, its rows do not line up, or it is past a limit.
pub fn readings(text: &str) -> Result<Vec<Position>, TextError> {
    Ok(read(text)?.positions)
}

/// Reads a plain drawing, which gives the first of its [`readings`]. Without a legend it follows
/// convention: a symbol that occurs once is the empty hole, and otherwise 1 over 0, X over O, and any
/// of those over a dot, is the peg. An ambiguous text is refused, with an error that names the cause.
///
/// ```
/// use matchwits::pegs::Position;
///
/// let typed = "
///         .
///        o o
///       o o o
///      o o o o
///     o o o o o";
/// let position: Position = typed.parse()?;
/// assert_eq!(position, Position::start("triangle", "1")?);
/// assert_eq!(position.to_string().parse(), Ok(position));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
impl FromStr for Position {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        let mut readings = read(text)?;
        match readings.ambiguity {
            Some(error) => Err(error),
            None => Ok(readings.positions.swap_remove(0)),
        }
    }
}

/// The most readings that are offered.
const MAX_READINGS: usize = 8;
/// The most boards of one text that are read. Each needs room for its swapped reading too.
const MAX_BOARDS: usize = MAX_READINGS / 2;

struct Readings {
    /// The likeliest first. There is at least one.
    positions: Vec<Position>,
    /// Why the first cannot be relied on.
    ambiguity: Option<TextError>,
}

fn read(text: &str) -> Result<Readings, TextError> {
    let text = normalize(text)?;
    let lines = lines(&text);
    let boards = boards(&lines);
    let read_rows = |rows, limit| read_drawing(&Drawing::new(&lines, &boards, rows), limit);

    let (last, earlier) = boards.split_last().ok_or(TextError::NoBoard)?;
    if earlier.is_empty() {
        return read_rows(last, MAX_READINGS);
    }
    // A program that prints many boards is most often asked about its last, so that one is kept.
    let chosen: Vec<_> = earlier.iter().take(MAX_BOARDS - 1).chain([last]).collect();
    let limit = MAX_READINGS / chosen.len();
    let results: Vec<_> = chosen.into_iter().map(|rows| read_rows(rows, limit)).collect();
    if let (Err(error), true) = (&results[0], results.iter().all(Result::is_err)) {
        return Err(error.clone());
    }
    // Every board's likeliest reading comes before any board's second.
    let of_rank = |rank| results.iter().flatten().filter_map(move |each| each.positions.get(rank));
    let positions = without_repeats((0..limit).flat_map(of_rank).cloned());
    Ok(Readings { positions, ambiguity: Some(TextError::SeveralBoards) })
}

/// Up to `limit` readings of one board.
fn read_drawing(drawing: &Drawing, limit: usize) -> Result<Readings, TextError> {
    let candidates = candidates(drawing)?;
    let (best, rivals) = (&candidates[0], &candidates[1..]);
    let board_ambiguity = ambiguity::of_board(best, rivals, drawing);
    let is_peg_stated = best.meanings.certainty == Certainty::Stated;
    let is_board_sure = board_ambiguity.is_none() && (is_peg_stated || is_game(&best.position));
    let fair_rivals = rivals.iter().filter(|rival| {
        !is_board_sure && rival.cost <= best.cost + cost::FAR && is_game(&rival.position)
    });
    let fair = [best].into_iter().chain(fair_rivals);
    let mut positions = without_repeats(fair.flat_map(|each| variants(each, drawing)));
    positions.truncate(limit);

    // Any drawing may go against convention, so only a legend rules the swapped reading out.
    if !is_peg_stated {
        let mut swapped = without_repeats(variants(best, drawing).iter().map(Position::inverted));
        swapped.truncate(limit / 2);
        swapped.retain(|position| !positions.contains(position));
        positions.truncate(limit - swapped.len());
        positions.extend(swapped);
    }

    let stray = ambiguity::stray_symbol(best, drawing).and_then(|symbol| {
        let hole = *best.holes_with(symbol).first()?;
        let (row, column) = (usize::from(hole.row()) + 1, usize::from(hole.column()) + 1);
        Some(TextError::StraySymbol { symbol: symbol.into(), row, column })
    });
    let finish = Finish::new(&best.layout.board, drawing);
    let ambiguity = stray.or(board_ambiguity).or(ambiguity::of_peg(best)).or(finish.ambiguity);
    Ok(Readings { positions, ambiguity })
}

/// The positions that one candidate could mean, the likeliest first. They differ in which symbol is
/// the peg, in what a stray symbol is, and in the finishing hole.
fn variants(candidate: &Candidate, drawing: &Drawing) -> Vec<Position> {
    let Candidate { position, meanings, layout, .. } = candidate;
    let stray = ambiguity::stray_symbol(candidate, drawing);
    let stray_holes = stray.map(|symbol| candidate.holes_with(symbol)).unwrap_or_default();

    let mut arrangements = vec![position.clone()];
    if !meanings.strays.is_empty() {
        let stray_bits: u64 = stray_holes.iter().map(|hole| hole.bit()).sum();
        arrangements.push(position.with_pegs(position.pegs ^ stray_bits));
    }
    if meanings.certainty == Certainty::Doubtful && is_game(position) {
        let swapped: Vec<_> = arrangements.iter().map(Position::inverted).collect();
        arrangements.extend(swapped);
    }

    // A symbol that stands out once may mark the finish.
    let marked = if let [hole] = stray_holes[..] { Some(hole) } else { None };
    let finish = Finish::new(&layout.board, drawing);
    let mut variants = Vec::new();
    for position in arrangements {
        let finishing = |hole: Option<Hole>| position.finishing_in(hole?).ok();
        variants.push(finishing(finish.stated).unwrap_or_else(|| position.clone()));
        variants.extend(finishing(marked.or(finish.possible)));
    }
    variants
}

/// What a drawing's notes say about the finishing hole.
#[derive(Default)]
struct Finish {
    /// The hole of a line that is nothing but a goal.
    stated: Option<Hole>,
    /// The hole of a sentence that may or may not be a goal.
    possible: Option<Hole>,
    ambiguity: Option<TextError>,
}

impl Finish {
    fn new(board: &Board, drawing: &Drawing) -> Self {
        // Rows that are labelled in another way give the holes other names than ours.
        let has_our_names = first_label(drawing.rows).is_none_or(|label| label.initial() == '1');
        let mut finish = Self::default();
        for line in &drawing.lines[drawing.notes.clone()] {
            let Some(goal) = &line.goal else { continue };
            let hole = goal.hole(board);
            let is_clear = hole.is_some() && (has_our_names || goal.is_centre());
            if goal.is_plain && is_clear && (finish.stated.is_none() || finish.stated == hole) {
                finish.stated = hole;
            } else if goal.is_plain || hole.is_some() && hole != finish.stated {
                finish.possible = finish.possible.or(hole);
                finish.ambiguity.get_or_insert(TextError::UnclearFinish(excerpt(line.text.trim())));
            }
        }
        finish
    }
}

fn without_repeats(positions: impl Iterator<Item = Position>) -> Vec<Position> {
    let mut distinct = Vec::new();
    for position in positions {
        if !distinct.contains(&position) {
            distinct.push(position);
        }
    }
    distinct
}
