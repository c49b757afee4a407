//! The games that the page offers as pictures: its boards and figures, and the kept games.

use matchwits::pegs::{Board, Figure, Position};
use serde::Serialize;

use super::game::{Game, is_standard};
use super::progress::BestResult;
use super::views::Picture;
use crate::site::kept_games::Kept;
use crate::site::peg_records::Records;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Preset {
    /// A figure's English title, or else the name of the empty hole.
    pub title: String,
    pub picture: Picture,
    pub best: Option<BestResult>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Presets {
    /// Each board with its usual start.
    pub(super) boards: Vec<Preset>,
    pub(super) figures: Vec<Preset>,
    /// The boards' other starts and goals for which the person has a result, the latest first.
    pub(super) played: Vec<Preset>,
}

impl Presets {
    pub(super) fn new(records: &Records) -> Self {
        let preset = |start: Position, figure: Option<&Figure>| Preset {
            title: match start.only_empty_hole() {
                Some(hole) => hole.to_string(),
                None => figure.map_or("", |figure| figure.title()).into(),
            },
            picture: (&start).into(),
            best: BestResult::of(&start, records),
        };
        let usual_starts = Board::all_known().map(|board| Position::usual_start(&board));
        let played = (records.all().iter().filter(|record| record.pegs.is_some()))
            .filter_map(|record| Position::from_link(&record.start).ok())
            .filter(|start| is_standard(start) && *start != Position::usual_start(start.board()));
        Self {
            boards: usual_starts.map(|start| preset(start, None)).collect(),
            figures: Figure::ALL.iter().map(|each| preset(each.position(), Some(each))).collect(),
            played: played.map(|start| preset(start, None)).collect(),
        }
    }
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct KeptGameView {
    id: u32,
    pub(super) picture: Picture,
    /// The number of jumps, including those that were undone.
    pub(super) jumps: u8,
    is_course: bool,
}

impl KeptGameView {
    /// `None` for an untouched game, and for a solved puzzle, which has its stars instead.
    pub(super) fn of(kept: &Kept<Game>) -> Option<Self> {
        let game = kept.game();
        let is_solved_exercise = game.is_over() && game.is_exercise();
        (game.holds_work() && !is_solved_exercise).then(|| Self {
            id: kept.id(),
            picture: game.visible_position().into(),
            jumps: game.authors().len() as u8,
            is_course: game.is_course,
        })
    }
}
