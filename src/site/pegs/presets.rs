//! The positions that the page offers to start from.

use matchwits::pegs::{Board, Figure, Position};
use serde::Serialize;

use super::views::Picture;

/// A position with a name.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Preset {
    pub title: String,
    pub link: String,
    pub picture: Picture,
}

impl Preset {
    pub fn new(title: &str, start: &Position) -> Self {
        Self { title: title.into(), link: start.link(), picture: start.into() }
    }
}

/// The positions that the page offers to start from.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Presets {
    boards: Vec<Preset>,
    figures: Vec<Preset>,
}

impl Presets {
    /// The boards with their usual starts, and the figures.
    pub fn all() -> Self {
        let of_board = |board: Board| {
            Preset::new(board.title().unwrap_or_default(), &Position::usual_start(&board))
        };
        let of_figure = |figure: &Figure| Preset::new(figure.title(), &figure.position());
        Self {
            boards: Board::all_known().map(of_board).collect(),
            figures: Figure::ALL.iter().map(of_figure).collect(),
        }
    }
}
