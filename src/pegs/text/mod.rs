//! Boards as text.
//!
//! There is no list of formats. The text is cut into symbols (`lines`), the board's rows are picked
//! out (`rows`), their shape is recognised (`shape`), and one symbol is taken as the peg (`pegs`).
//! Where a step would have to guess, it refuses and says why.

mod error;
mod legend;
mod lines;
mod pegs;
mod rows;
mod shape;
mod symbols;
#[cfg(test)]
mod tests;
mod write;

use std::str::FromStr;

pub use self::error::TextError;
use super::Position;

/// The most characters that are read.
pub(crate) const MAX_TEXT: usize = 10_000;

/// What is written where a shape of its own has no hole.
const NO_HOLE: &str = "#";

/// A position, and how it was made out.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Reading {
    pub position: Position,
    /// The symbol taken as a peg, if there are pegs.
    pub peg: Option<String>,
    /// The symbol taken as an empty hole, if there are any. It is a space if they were left blank.
    pub hole: Option<String>,
    pub basis: Basis,
}

/// Why a symbol was taken as the peg.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) enum Basis {
    /// The text says so.
    Legend,
    /// The other symbol occurs once, as the empty hole does at the start of a game.
    Single,
    /// It usually is: 1 over 0, X over O, and any of those over a dot.
    Convention,
    /// It is the more common.
    Majority,
}

pub(crate) fn read(text: &str) -> Result<Reading, TextError> {
    if text.chars().nth(MAX_TEXT).is_some() {
        return Err(TextError::TooLong);
    }
    let text = lines::tidied(text);
    let drawing = rows::find(&text)?;
    let legend = drawing.legend;
    pegs::place(shape::find(drawing)?, &legend)
}

/// Reads a board as people type it or programs print it, inferring its symbols and layout.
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
        read(text).map(|reading| reading.position)
    }
}
