//! Pegs on a board, and the goal that they are played for.

use super::{Board, Hole, Jump, PositionError};

/// A board, its pegs, and where the last peg should stand if that matters.
///
/// A position never changes: a jump or an edit gives a new one. It can be the key of a map.
///
/// ```
/// use std::collections::HashSet;
///
/// use matchwits::pegs::Position;
///
/// let start = Position::start("english", "d4")?;
/// let jumps: Vec<_> = start.jumps().map(|jump| jump.to_string()).collect();
/// assert_eq!(jumps, ["d2-d4", "b4-d4", "f4-d4", "d6-d4"]);
///
/// let next = start.after(start.board().jump("d2-d4")?)?;
/// assert_eq!(HashSet::from([start.clone(), next, start]).len(), 2);
/// # Ok::<(), matchwits::pegs::PositionError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
pub struct Position {
    pub(crate) board: Board,
    pub(crate) pegs: u64,
    pub(crate) finish: Option<Hole>,
}

impl Position {
    /// Pegs in these holes of the board, to be played until one is left anywhere.
    ///
    /// ```
    /// use matchwits::pegs::{Board, Position};
    ///
    /// let board = Board::named("english")?;
    /// let middle_row = board.holes().iter().copied().filter(|hole| hole.row() == 3);
    /// let position = Position::new(&board, middle_row)?.toggled(board.hole("d4")?)?;
    /// assert_eq!(position.peg_count(), 6);
    /// assert_eq!(position.inverted().peg_count(), 27);
    /// # Ok::<(), matchwits::pegs::PositionError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If a hole is not one of this board's.
    pub fn new(board: &Board, pegs: impl IntoIterator<Item = Hole>) -> Result<Self, PositionError> {
        let mut set = 0;
        for hole in pegs {
            set |= board.own(hole)?.bit();
        }
        Ok(Self::from_bits(board, set))
    }

    /// The known board of this [name](Board::all_known), full but for the hole named `empty`.
    ///
    /// # Errors
    ///
    /// If there is no such board, or it has no such hole.
    pub fn start(board: &str, empty: &str) -> Result<Self, PositionError> {
        let board = Board::named(board)?;
        Self::with_one_empty(&board, board.hole(empty)?)
    }

    /// The board, full but for one hole.
    ///
    /// # Errors
    ///
    /// If the hole is not one of this board's.
    pub fn with_one_empty(board: &Board, empty: Hole) -> Result<Self, PositionError> {
        Ok(Self::new(board, [empty])?.inverted())
    }

    /// The board, full but for its [usual hole](Board::usual_empty).
    pub fn usual_start(board: &Board) -> Self {
        Self::from_bits(board, !board.usual_empty().bit())
    }

    /// Bits beyond the board's holes are dropped.
    pub(crate) fn from_bits(board: &Board, pegs: u64) -> Self {
        Self { board: board.clone(), pegs: pegs & board.full(), finish: None }
    }

    /// The board that it is played on.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The hole where the last peg must stand. There is none if it may stand anywhere.
    pub fn finish(&self) -> Option<Hole> {
        self.finish
    }

    /// The holes that hold a peg, row by row.
    pub fn pegs(&self) -> impl Iterator<Item = Hole> {
        self.board.holes_in(self.pegs)
    }

    /// The holes that hold no peg, row by row.
    pub fn empty_holes(&self) -> impl Iterator<Item = Hole> {
        self.board.holes_in(!self.pegs)
    }

    /// The empty hole, if there is exactly one, as at the start of a game.
    pub fn only_empty_hole(&self) -> Option<Hole> {
        self.empty_holes().next().filter(|_| self.peg_count() + 1 == self.board.holes.len())
    }

    /// The number of pegs.
    pub fn peg_count(&self) -> usize {
        self.pegs.count_ones() as usize
    }

    /// Whether this is one of the holes that hold a peg.
    pub fn has_peg(&self, hole: Hole) -> bool {
        self.board.own(hole).is_ok_and(|hole| self.pegs & hole.bit() != 0)
    }

    /// The legal jumps.
    pub fn jumps(&self) -> impl Iterator<Item = Jump> {
        self.board.jumps.iter().copied().filter(|jump| jump.is_legal(self.pegs))
    }

    /// Whether one peg is left, in the finishing hole if there is one.
    pub fn is_won(&self) -> bool {
        self.peg_count() == 1 && self.finish.is_none_or(|hole| hole.bit() == self.pegs)
    }

    /// Whether no peg can jump. That is so in a won position too.
    pub fn is_over(&self) -> bool {
        self.jumps().next().is_none()
    }

    /// The position after `jump`.
    ///
    /// # Errors
    ///
    /// If the jump is not legal.
    pub fn after(&self, jump: Jump) -> Result<Self, PositionError> {
        if !self.jumps().any(|legal| legal == jump) {
            return Err(PositionError::IllegalJump);
        }
        Ok(self.with_pegs(self.pegs ^ jump.holes()))
    }

    /// The position after all of `jumps`, in order.
    ///
    /// # Errors
    ///
    /// If one is not legal when its turn comes.
    pub fn after_all(&self, jumps: &[Jump]) -> Result<Self, PositionError> {
        jumps.iter().try_fold(self.clone(), |position, &jump| position.after(jump))
    }

    /// The same pegs, to be played until the last one stands in the hole of this name.
    ///
    /// # Errors
    ///
    /// If the board has no such hole.
    pub fn finishing_at(&self, hole: &str) -> Result<Self, PositionError> {
        self.finishing_in(self.board.hole(hole)?)
    }

    /// The same pegs, to be played until the last one stands in this hole.
    ///
    /// # Errors
    ///
    /// If the hole is not one of this board's.
    pub fn finishing_in(&self, hole: Hole) -> Result<Self, PositionError> {
        Ok(Self { finish: Some(self.board.own(hole)?), ..self.clone() })
    }

    /// The same pegs, to be played until one is left anywhere.
    #[must_use]
    pub fn finishing_anywhere(&self) -> Self {
        Self { finish: None, ..self.clone() }
    }

    /// The position with a peg put into this hole, or taken out of it. Edits keep the goal.
    ///
    /// # Errors
    ///
    /// If the hole is not one of this board's.
    pub fn toggled(&self, hole: Hole) -> Result<Self, PositionError> {
        Ok(self.with_pegs(self.pegs ^ self.board.own(hole)?.bit()))
    }

    /// The position with pegs and empty holes swapped.
    #[must_use]
    pub fn inverted(&self) -> Self {
        self.with_pegs(self.pegs ^ self.board.full())
    }

    /// The position with no pegs.
    #[must_use]
    pub fn cleared(&self) -> Self {
        self.with_pegs(0)
    }

    /// The position with a peg in every hole.
    #[must_use]
    pub fn filled(&self) -> Self {
        self.with_pegs(self.board.full())
    }

    pub(crate) fn with_pegs(&self, pegs: u64) -> Self {
        Self { pegs, ..self.clone() }
    }
}
