//! Pegs on a board, and the goal that they are played for.

use std::fmt;
use std::sync::Arc;

use super::board::{Board, Hole, Jump, MAX_HOLES, MAX_SIDE};
use super::boards::BOARDS;
use super::colours::possible_finishes;

/// A board, its pegs, and where the last peg should stand if that matters.
///
/// ```
/// use matchwits::pegs::Position;
///
/// let start = Position::start("english", "d4")?;
/// let jumps: Vec<_> = start.jumps().map(|jump| jump.to_string()).collect();
/// assert_eq!(jumps, ["d2-d4", "b4-d4", "f4-d4", "d6-d4"]);
/// # Ok::<(), matchwits::pegs::PositionError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub(crate) board: Arc<Board>,
    pub(crate) pegs: u64,
    pub(crate) finish: Option<Hole>,
}

/// Why a position cannot be made.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PositionError {
    /// No board has this name.
    NoSuchBoard(String),
    /// The board has no hole of this name.
    NoSuchHole(String),
    /// The shape has no holes.
    NoHoles,
    /// The shape is larger than 9x9, or has more than 64 holes.
    TooLarge,
    /// The jump cannot be made from this position.
    IllegalJump,
}

impl Position {
    pub(crate) fn new(board: Board, pegs: u64) -> Self {
        Self { pegs: pegs & board.full(), board: Arc::new(board), finish: None }
    }

    /// A full board with one hole empty. The boards are `english`, `european`, `wiegleb`,
    /// `diamond` and `triangle`.
    pub fn start(board: &str, empty: &str) -> Result<Self, PositionError> {
        let board = Board::named(board).ok_or_else(|| PositionError::no_such_board(board))?;
        let empty = board.hole_named(empty)?;
        Ok(Self::new(board, !empty.bit()))
    }

    /// The same pegs, to be played until the last one stands in the hole of this name.
    pub fn finishing_at(&self, hole: &str) -> Result<Self, PositionError> {
        Ok(Self { finish: Some(self.board.hole_named(hole)?), ..self.clone() })
    }

    /// The holes that hold a peg, row by row.
    pub fn pegs(&self) -> impl Iterator<Item = Hole> {
        self.board.holes_in(self.pegs)
    }

    /// The legal jumps.
    pub fn jumps(&self) -> impl Iterator<Item = Jump> {
        self.board.jumps.iter().copied().filter(|jump| jump.is_legal(self.pegs))
    }

    /// The position after `jump`.
    pub fn after(&self, jump: Jump) -> Result<Self, PositionError> {
        let is_legal = self.jumps().any(|legal| legal == jump);
        is_legal.then(|| self.with_pegs(self.pegs ^ jump.holes())).ok_or(PositionError::IllegalJump)
    }

    /// Whether one peg is left, in the finishing hole if there is one.
    pub fn is_won(&self) -> bool {
        self.peg_count() == 1 && self.finish.is_none_or(|hole| hole.bit() == self.pegs)
    }

    pub(crate) fn peg_count(&self) -> u8 {
        self.pegs.count_ones() as u8
    }

    pub(crate) fn with_pegs(&self, pegs: u64) -> Self {
        Self { pegs, ..self.clone() }
    }

    /// The set of holes where a last peg would win, and where the colour argument allows one.
    pub(crate) fn targets(&self) -> u64 {
        possible_finishes(&self.board, self.pegs) & self.finish.map_or(u64::MAX, Hole::bit)
    }
}

impl PositionError {
    pub(crate) fn no_such_board(name: &str) -> Self {
        Self::NoSuchBoard(crate::host::shortened(name))
    }

    pub(crate) fn no_such_hole(name: &str) -> Self {
        Self::NoSuchHole(crate::host::shortened(name))
    }
}

impl fmt::Display for PositionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoSuchBoard(name) => {
                write!(f, "There is no board called “{name}”. It must be one of")?;
                let end = |index| if index + 1 == BOARDS.len() { "." } else { "," };
                BOARDS
                    .iter()
                    .enumerate()
                    .try_for_each(|(index, known)| write!(f, " {}{}", known.name, end(index)))
            }
            Self::NoSuchHole(name) => write!(
                f,
                "This board has no hole “{name}”. A hole is a column letter and a row, such as d4, \
                 or a number from 1 to 15 on the triangle."
            ),
            Self::NoHoles => f.write_str("The board has no holes."),
            Self::TooLarge => write!(
                f,
                "The board is too large: the limit is {MAX_SIDE}x{MAX_SIDE} and {MAX_HOLES} holes."
            ),
            Self::IllegalJump => f.write_str("That jump cannot be made from this position."),
        }
    }
}

impl std::error::Error for PositionError {}
