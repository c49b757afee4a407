//! Boards as text.
//!
//! | Call | Reads | Where the text is ambiguous |
//! |---|---|---|
//! | [`readings`] | A board as people type it or programs print it | Lists the fair readings |
//! | `text.parse::<Position>()` | The same | Refuses, and names the cause |
//! | [`parse_strict`] | Only what a [`Position`] prints | |

// A text passes through these stages, which `reader` drives. Each uses only those before it.
//
// 1. `normalize` undoes what keyboards, forums and programs did to the text.
// 2. `lines` tells rows from prose, with the help of `tokens`, `legend` and `goal`.
// 3. `rows` groups the rows into boards, and `drawing` adds what the other lines say about each.
// 4. `candidates` lists the ways to read a drawing: a `grid` of its symbols, one of the `layouts`
//    that fit it, and the symbols' `meanings`. Each assumption has a `cost`, and the cheapest wins.
// 5. `ambiguity` finds what the winner leaves in doubt.
mod ambiguity;
mod candidates;
mod cost;
mod drawing;
mod error;
mod goal;
mod grid;
mod layouts;
mod legend;
mod lines;
mod meanings;
mod normalize;
mod reader;
mod rows;
mod strict;
mod symbols;
mod tokens;

use std::str::FromStr;

pub use self::error::{MAX_CHARACTERS, TextError};
pub use self::strict::parse_strict;
use super::Position;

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
    Ok(reader::read(text)?.positions)
}

/// Reads a plain drawing, which gives the first of its [`readings`]. Without a legend it follows
/// convention: 1 over 0, X over O, and any of those over a dot, is the peg. An ambiguous text is
/// refused, with an error that names the cause.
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
        let mut readings = reader::read(text)?;
        match readings.ambiguity {
            Some(error) => Err(error),
            None => Ok(readings.positions.swap_remove(0)),
        }
    }
}
