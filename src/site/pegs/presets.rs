//! The positions that the page offers to start from.

use matchwits::pegs::{Board, Figure, Position};
use serde::Serialize;

use super::game::is_standard;
use super::progress::BestResult;
use super::views::Picture;
use crate::site::peg_records::Records;

/// A position with a name.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Preset {
    pub title: String,
    pub link: String,
    pub picture: Picture,
    /// The person's best result from it.
    pub best: Option<BestResult>,
}

impl Preset {
    fn new(title: &str, start: &Position, records: &Records) -> Self {
        let best = BestResult::of(start, records);
        Self { title: title.into(), link: start.link(), picture: start.into(), best }
    }

    /// A full board, with the name of its one empty hole as the title.
    pub(super) fn of_start(start: &Position, records: &Records) -> Self {
        let hole = start.only_empty_hole().map(|hole| hole.to_string());
        Self::new(&hole.unwrap_or_default(), start, records)
    }
}

/// The positions that the page offers to start from.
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
        let of_board = |board: Board| {
            Preset::new(board.title().unwrap_or_default(), &Position::usual_start(&board), records)
        };
        let of_figure = |figure: &Figure| Preset::new(figure.title(), &figure.position(), records);
        let played = (records.all().iter())
            .filter_map(|record| Position::from_link(&record.start).ok())
            .filter(|start| is_standard(start) && *start != Position::usual_start(start.board()))
            .map(|start| Preset::of_start(&start, records))
            .filter(|preset| preset.best.is_some());
        Self {
            boards: Board::all_known().map(of_board).collect(),
            figures: Figure::ALL.iter().map(of_figure).collect(),
            played: played.collect(),
        }
    }
}
