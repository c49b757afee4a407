//! Boards and moves as people write them. The readers are too large for the first screen, so the
//! session takes their results.

use std::cmp::max_by_key;

use matchwits::pegs::{Jump, MovesError, Notation, Position, TextError, text};
use serde::Serialize;

use super::line::Line;
use super::refusal::Refusal;
use super::views::Picture;

/// The positions that a text could mean, for the person to choose from.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PastedBoard {
    /// The likeliest comes first.
    pub(super) readings: Vec<Picture>,
    pub(super) error: Option<TextError>,
}

impl PastedBoard {
    pub fn read(pasted: &str) -> Self {
        let result = text::readings(pasted);
        Self { readings: result.iter().flatten().map(Picture::from).collect(), error: result.err() }
    }
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PastedMoves {
    start: Position,
    jumps: Vec<Jump>,
    /// Null for the site's own.
    notation: Option<Notation>,
}

impl PastedMoves {
    /// Reads moves from the end of the game with this link, or else from its start.
    pub fn read(text: &str, game: &str) -> Result<Self, Refusal> {
        if text.trim().is_empty() {
            return Err(Refusal::Moves(MovesError::NoMoves));
        }
        let game = Line::from_link(game)?;
        let (here, start) = (game.end(), game.start());
        let (from, list) = match (here.read_move_list(text), start.read_move_list(text)) {
            // A reading in the site's own notation is likelier than one in any other.
            (Ok(from_here), Ok(list))
                if from_here.notation.is_some() && list.notation.is_none() =>
            {
                (start, list)
            }
            (Ok(list), _) => (here, list),
            (_, Ok(list)) => (start, list),
            // The reading that got further is the one that was meant.
            (Err(from_here), Err(from_start)) => {
                return Err(Refusal::Moves(max_by_key(from_start, from_here, wrong_move_number)));
            }
        };
        Ok(Self { start: from.clone(), jumps: list.jumps, notation: list.notation })
    }
}

fn wrong_move_number(error: &MovesError) -> usize {
    match error {
        MovesError::WrongMove { number, .. } => *number,
        _ => 0,
    }
}
