//! Why a text was refused, in words that say what to change.

use serde::Serialize;

use crate::pegs::characters::MAX_CHARACTERS;
use crate::pegs::{BoardError, PositionError};

const EXAMPLE: &str = "  XXX\n  XXX\nXXXXXXX\nXXX.XXX\nXXXXXXX\n  XXX\n  XXX";

/// Why a text cannot be read as a board. Rows and columns are the board's, counted from 1. It
/// serializes as its `kind`, and what the variant holds as `detail`.
///
/// [`readings`](super::readings) gives only `TooLong`, `TooLarge`, `TooDense`, `NoBoard`,
/// `Misaligned` and `IncompleteGameId`. With the others, `parse` says why a text is ambiguous.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, thiserror::Error)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", content = "detail", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum TextError {
    /// The text has more than 10,000 characters.
    #[error("The text is too long: the limit is {},000 characters.", MAX_CHARACTERS / 1000)]
    TooLong,
    /// The board is larger than 9x9, or has more than 64 holes.
    #[error("{}", PositionError::TooLarge)]
    TooLarge,
    /// Nothing in the text looks like a board.
    #[error(
        "No board was found. Type a line for each row, with one symbol for a peg and another for \
         an empty hole, like this:\n{EXAMPLE}"
    )]
    NoBoard,
    /// The text holds more than one board, or one with other text in the middle.
    #[error("This looks like more than one board. Keep one, with nothing between its rows.")]
    SeveralBoards,
    /// This line may or may not be a row of the board.
    #[error(
        "Is “{0}” a row of the board? If so, leave only its pegs and holes. If not, remove it."
    )]
    UnclearLine(String),
    /// The symbols of this row do not stand in the same columns as the others.
    #[error(
        "Row {0} does not line up with the others. Space every row alike, so that the holes stand \
         in columns."
    )]
    Misaligned(usize),
    /// A symbol is neither the peg nor the hole.
    #[error(
        "“{symbol}” in row {row}, column {column} is neither a peg nor a hole. Use one symbol for \
         pegs and one for empty holes."
    )]
    StraySymbol {
        /// The symbol as it was typed.
        symbol: String,
        /// Its row.
        row: usize,
        /// Its column.
        column: usize,
    },
    /// Nothing tells which of these two symbols is the peg.
    #[error("Either “{0}” or “{1}” could be the peg. Add a line such as “{0} = peg”.")]
    UnclearPeg(String, String),
    /// This symbol could stand for a hole, or for a place without one.
    #[error("“{0}” may or may not be part of the board. Add a line such as “{0} = no hole”.")]
    UnclearSymbol(String),
    /// The blanks could be empty holes, or places without a hole.
    #[error(
        "The blanks may or may not be holes. Add the line “space = empty” or “space = no hole”."
    )]
    UnclearBlank,
    /// The rows could be on a square grid, or on a triangular one.
    #[error(
        "These rows could be on a triangular grid or a square one. Add the line “Triangular grid” \
         or “Square grid”."
    )]
    UnclearGrid,
    /// The rows fit more than one outline, or are a known board but for one row.
    #[error(
        "The outline of the board is not clear. Draw every hole, and put # where there is none."
    )]
    UnclearShape,
    /// This line may name a finishing hole, but is not plainly a goal on this board.
    #[error(
        "Does “{0}” name the finishing hole? If so, write “Finish at” and a hole of this board, \
         counting rows from the top. If not, remove it."
    )]
    UnclearFinish(String),
    /// Every hole is drawn with this symbol, and no legend says what it means.
    #[error("Every hole is drawn as “{0}”. Use one symbol for pegs and one for empty holes.")]
    OneSymbol(String),
    /// The board has more lines of three, or pairs of neighbours, than a board may have.
    #[error("{}", PositionError::TooDense)]
    TooDense,
    /// A game ID of Simon Tatham's Pegs is cut short, or is a random seed that spells out no board.
    #[error(
        "This game ID does not spell out a whole board. Copy all of the game ID, not the random \
         seed: it has a P, H or O for each square."
    )]
    IncompleteGameId,
    /// This line of the text, counted from 1, is not as a position prints it. Only
    /// [`parse_strict`](super::parse_strict) minds.
    #[error("Line {0} is not in the form in which positions are written.")]
    NotAsWritten(usize),
}

impl From<BoardError> for TextError {
    fn from(error: BoardError) -> Self {
        match PositionError::from(error) {
            PositionError::NoHoles => Self::NoBoard,
            PositionError::TooDense => Self::TooDense,
            _ => Self::TooLarge,
        }
    }
}
