//! Moves as people write them, in any notation. The reader is too large for the first screen, so
//! the session takes its result.

use matchwits::pegs::{Jump, MovesError, Notation, Position};
use serde::Serialize;

use super::refusal::Refusal;

/// A list of moves that has been read.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PastedMoves {
    /// The position from which they are played.
    link: String,
    jumps: Vec<String>,
    /// Null for the site's own.
    notation: Option<Notation>,
}

impl PastedMoves {
    /// Reads moves from the position of the link `here`, or else from that of `start`.
    pub fn read(text: &str, here: &str, start: &str) -> Result<Self, Refusal> {
        if text.trim().is_empty() {
            return Err(MovesError::NoMoves.into());
        }
        let (here, start) = (Position::from_link(here)?, Position::from_link(start)?);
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
                return Err(std::cmp::max_by_key(from_start, from_here, wrong_move_number).into());
            }
        };
        let jumps = list.jumps.iter().map(Jump::to_string).collect();
        Ok(Self { link: from.link(), jumps, notation: list.notation })
    }
}

fn wrong_move_number(error: &MovesError) -> usize {
    match error {
        MovesError::WrongMove { number, .. } => *number,
        _ => 0,
    }
}
