//! How far the person has come with puzzles and records, and recording a game's result.

use std::sync::LazyLock;

use matchwits::pegs::{Move, Position, Puzzle};
use serde::Serialize;

use super::game::{Author, Game, is_standard};
use super::views::Picture;
use crate::site::host::Host;
use crate::site::peg_records::{PuzzleFacts, Records, StartResults};
use crate::site::storage::Storage;

static LADDER: LazyLock<Vec<Puzzle>> = LazyLock::new(Puzzle::ladder);

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Progress {
    pub(super) puzzle: Option<PuzzleView>,
    /// Whether the page shows the game as a puzzle, with its par. A full board or a figure that is
    /// on the ladder is one only if it was chosen as a puzzle.
    pub(super) is_played_as_puzzle: bool,
    pub(super) best: Option<BestResult>,
    /// The stars that this very game has earned at that puzzle.
    pub(super) stars_earned: u8,
    /// Whether the game's start is no known puzzle, but small enough to be rated as one.
    pub(super) can_be_rated: bool,
    pub(super) has_stars: bool,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct PuzzleView {
    pub(super) link: String,
    /// The puzzle's place on the ladder, from 1.
    pub(super) number: Option<u8>,
    pub(super) facts: PuzzleFacts,
    /// 1 for solved, 2 for solved without help, and 3 for that at par.
    pub(super) stars: u8,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RecordBook {
    pub(super) ladder: Vec<PuzzleView>,
    /// The puzzles of the day that the person has played, the latest first.
    pub(super) days: Vec<PuzzleView>,
    /// The ladder's first unsolved puzzle after the game's own, or else from its beginning.
    pub(super) next: Option<PuzzleView>,
}

/// The best result from one start, without help.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BestResult {
    pub(super) pegs: u8,
    /// The fewest moves of a won game.
    pub(super) moves: Option<u8>,
}

/// The place of a start on the ladder, from 0.
pub fn ladder_index(start: &Position) -> Option<usize> {
    LADDER.iter().position(|puzzle| puzzle.position() == start)
}

pub fn ladder_pictures() -> Vec<Picture> {
    LADDER.iter().map(|puzzle| puzzle.position().into()).collect()
}

/// What is known of the game's start, if it is a puzzle.
pub fn facts_of(game: &Game, records: &Records) -> Option<PuzzleFacts> {
    match ladder_index(game.start()) {
        Some(index) => Some(PuzzleFacts::from(&LADDER[index])),
        None => game.puzzle.clone().or_else(|| records.get(&game.start().link())?.puzzle.clone()),
    }
}

/// Stores the game's result, if it has one and its start is a puzzle or a standard one.
pub fn record_ending(game: &Game, storage: &Storage<impl Host>) {
    let Some(mut result) = result_of(game) else { return };
    let facts = facts_of(game, &Records::load(storage).0);
    if is_standard(game.start()) || facts.is_some() {
        result.puzzle = facts.filter(|_| !result.pinned);
        Records::of(result).unwrap_or_default().add_to(storage);
    }
}

/// The result of a game that the person has played to its end. With help, only a win is a result.
fn result_of(game: &Game) -> Option<StartResults> {
    let end = game.position();
    let is_own = game.credit() == Author::Person;
    let is_result = end.is_over() && (is_own || end.is_won() && game.credit() == Author::Helped);
    is_result.then(|| StartResults {
        start: game.start().link(),
        solved: end.is_won(),
        pegs: is_own.then_some(end.peg_count() as u8),
        moves: (is_own && end.is_won()).then(|| Move::group(game.jumps_made()).len() as u8),
        pinned: ladder_index(game.start()).is_some(),
        puzzle: None,
    })
}

impl Progress {
    pub(super) fn new(game: &Game, records: &Records) -> Self {
        let start = game.start();
        let puzzle = facts_of(game, records)
            .map(|facts| PuzzleView::new(start, ladder_index(start), facts, records));
        let is_small = (2..=Puzzle::most_pegs_on(start.board())).contains(&start.peg_count());
        let earned = result_of(game).zip(puzzle.as_ref());
        Self {
            stars_earned: earned.map_or(0, |(record, puzzle)| stars(&record, &puzzle.facts)),
            can_be_rated: puzzle.is_none() && is_small && start.board().name().is_some(),
            is_played_as_puzzle: puzzle.is_some() && (game.puzzle.is_some() || !game.is_preset()),
            best: BestResult::of(start, records),
            puzzle,
            has_stars: records.all().iter().any(|record| record.solved),
        }
    }
}

impl RecordBook {
    pub(super) fn new(game: &Game, records: &Records) -> Self {
        let day_view = |record: &StartResults| {
            let facts = record.puzzle.clone().filter(|facts| facts.date.is_some())?;
            Some(PuzzleView::new(&Position::from_link(&record.start).ok()?, None, facts, records))
        };
        let rung_view = |(rung, puzzle): (usize, &Puzzle)| {
            PuzzleView::new(puzzle.position(), Some(rung), puzzle.into(), records)
        };
        let ladder: Vec<_> = LADDER.iter().enumerate().map(rung_view).collect();
        let (earlier, later) = match ladder_index(game.start()) {
            Some(rung) => (&ladder[..rung], &ladder[rung + 1..]),
            None => ladder.split_at(0),
        };
        let next = later.iter().chain(earlier).find(|puzzle| puzzle.stars == 0).cloned();
        Self { days: records.all().iter().filter_map(day_view).collect(), ladder, next }
    }
}

impl From<&Puzzle> for PuzzleFacts {
    fn from(puzzle: &Puzzle) -> Self {
        Self { par: puzzle.par() as u8, difficulty: puzzle.difficulty(), date: None }
    }
}

fn stars(record: &StartResults, facts: &PuzzleFacts) -> u8 {
    match record.moves {
        Some(moves) if moves <= facts.par => 3,
        Some(_) => 2,
        None => u8::from(record.solved),
    }
}

impl PuzzleView {
    fn new(start: &Position, rung: Option<usize>, facts: PuzzleFacts, records: &Records) -> Self {
        let link = start.link();
        let stars = records.get(&link).map_or(0, |record| stars(record, &facts));
        Self { link, number: rung.map(|rung| rung as u8 + 1), facts, stars }
    }
}

impl BestResult {
    pub(super) fn of(start: &Position, records: &Records) -> Option<Self> {
        let record = records.get(&start.link())?;
        Some(Self { pegs: record.pegs?, moves: record.moves })
    }
}
