//! A board: its holes, and the jumps between them.
//!
//! Holes are numbered row by row, and a set of holes is a `u64` with a bit for each. No layout
//! that moves pegs by shifting fits 9x9 in 64 bits, so all geometry goes through the list of jumps,
//! and one engine serves every shape.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::str::FromStr;
use std::sync::{Arc, LazyLock};

use super::boards::{BOARDS, KnownBoard};
use super::{BoardError, Hole, Jump, Lattice, PositionError};
use crate::query::excerpt;

// The limits make every set that the searches keep fit one machine number.
/// Rows, and also columns.
pub(crate) const MAX_SIDE: u8 = 9;
/// A set of holes is a `u64`.
pub(crate) const MAX_HOLES: usize = 64;
/// A set of lines of three holes is a `u128`.
pub(crate) const MAX_LINES: usize = 128;
/// The outline of a position is a `u128`, with a bit for each pair of neighbouring holes.
pub(crate) const MAX_NEIGHBOUR_PAIRS: usize = 128;

static KNOWN: LazyLock<Vec<Board>> = LazyLock::new(|| {
    let board = |known: &'static KnownBoard| {
        Board::of_places(known.lattice, set_of_places(known.places()), Some(known))
    };
    BOARDS.iter().map(board).collect()
});

/// Some holes of a [`Lattice`], and the jumps between them. It is cheap to clone.
///
/// ```
/// use matchwits::pegs::{Board, Lattice};
///
/// let holes = [(0, 0), (1, 0), (1, 1), (2, 0), (2, 1), (2, 2)];
/// let board = Board::new(Lattice::Triangular, holes)?;
/// assert_eq!(board.jumps().len(), 6);
/// assert_eq!(board.jump("1-4")?.over, board.hole("2")?);
/// assert_eq!(board.hole("2")?.centre().0, -0.5);
///
/// let square = (0..6).flat_map(|row| (0..6).map(move |column| (row, column)));
/// assert_eq!(Board::new(Lattice::Square, square)?.name(), Some("square6"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Board {
    lattice: Lattice,
    /// A bit for each place of the largest square, row by row, which is set if it has a hole.
    places: u128,
    known: Option<&'static KnownBoard>,
    pub(crate) holes: Arc<[Hole]>,
    /// Ordered by the hole that they start from.
    pub(crate) jumps: Arc<[Jump]>,
}

impl Board {
    /// The most rows, and the most columns, that a board may span.
    pub const MAX_SIDE: u8 = MAX_SIDE;
    /// The most holes that a board may have.
    pub const MAX_HOLES: usize = MAX_HOLES;

    /// A board from the `(row, column)` of each hole, in any order. It is moved up and left until
    /// it touches row 0 and column 0, and is the known board of that shape if there is one.
    ///
    /// # Errors
    ///
    /// If there are no holes, or they pass one of the limits that [`BoardError`] lists.
    pub fn new(
        lattice: Lattice,
        holes: impl IntoIterator<Item = (u8, u8)>,
    ) -> Result<Self, BoardError> {
        let holes = Vec::from_iter(holes);
        let (top, left) = top_left(&holes).ok_or(BoardError::NoHoles)?;
        let moved = || holes.iter().map(|&(row, column)| (row - top, column - left));
        let rows = moved().map(|(row, _)| usize::from(row) + 1).max().unwrap_or(0);
        let columns = moved().map(|(_, column)| usize::from(column) + 1).max().unwrap_or(0);
        if rows.max(columns) > MAX_SIDE.into() {
            return Err(BoardError::TooWide { rows, columns });
        }
        let places = set_of_places(moved());
        let holes = places.count_ones() as usize;
        if holes > MAX_HOLES {
            return Err(BoardError::TooManyHoles { holes });
        }
        let known = KNOWN.iter().find(|known| known.lattice == lattice && known.places == places);
        let board = known.cloned().unwrap_or_else(|| Self::of_places(lattice, places, None));
        let lines = board.jumps.len() / 2;
        if lines > MAX_LINES {
            return Err(BoardError::TooManyLines { lines });
        }
        let pairs = board.neighbour_pairs().count();
        if pairs > MAX_NEIGHBOUR_PAIRS {
            return Err(BoardError::TooManyNeighbours { pairs });
        }
        Ok(board)
    }

    /// The known board of this [`name`](Self::name), in any case.
    ///
    /// # Errors
    ///
    /// If there is none.
    pub fn named(name: &str) -> Result<Self, PositionError> {
        let is_named =
            |board: &Self| board.name().is_some_and(|own| own.eq_ignore_ascii_case(name));
        Self::all_known().find(is_named).ok_or_else(|| PositionError::NoSuchBoard(excerpt(name)))
    }

    /// The boards that have names: `english`, `european`, `wiegleb`, `diamond`, `triangle`,
    /// `triangle4`, `triangle6`, `triangle7`, `triangle8`, `square6` and `asymmetric`.
    pub fn all_known() -> impl Iterator<Item = Self> {
        KNOWN.iter().cloned()
    }

    fn of_places(lattice: Lattice, places: u128, known: Option<&'static KnownBoard>) -> Self {
        let mut board = Self { lattice, places, known, holes: Arc::new([]), jumps: Arc::new([]) };
        let hole_in = |place| board.hole_at(place / MAX_SIDE, place % MAX_SIDE);
        board.holes = (0..MAX_SIDE * MAX_SIDE).filter_map(hole_in).collect();
        let mut jumps = Vec::new();
        for &from in board.holes() {
            for &(down, right) in lattice.axes() {
                for sign in [1, -1] {
                    let next = |hole| board.neighbour(hole, sign * down, sign * right);
                    if let Some(over) = next(from)
                        && let Some(to) = next(over)
                    {
                        jumps.push(Jump { from, over, to });
                    }
                }
            }
        }
        Self { jumps: jumps.into(), ..board }
    }

    /// Its name in links, such as `english`, if it is a known board.
    pub fn name(&self) -> Option<&'static str> {
        self.known.map(|known| known.name)
    }

    /// Its name in an English sentence, such as `English`, if it is a known board.
    pub fn title(&self) -> Option<&'static str> {
        self.known.map(|known| known.title)
    }

    /// How its holes lie to each other.
    pub fn lattice(&self) -> Lattice {
        self.lattice
    }

    /// Its holes, row by row. There is at least one.
    pub fn holes(&self) -> &[Hole] {
        &self.holes
    }

    /// Every jump that some position allows, ordered by the hole that it starts from.
    pub fn jumps(&self) -> &[Jump] {
        &self.jumps
    }

    /// The hole in this row and column, both counted from 0.
    pub fn hole_at(&self, row: u8, column: u8) -> Option<Hole> {
        if row.max(column) >= MAX_SIDE || self.places & place_bit(row, column) == 0 {
            return None;
        }
        let earlier = self.places & (place_bit(row, column) - 1);
        Some(Hole { index: earlier.count_ones() as u8, row, column, lattice: self.lattice })
    }

    /// The hole that prints as `name`, in any case.
    ///
    /// # Errors
    ///
    /// If the board has none.
    pub fn hole(&self, name: &str) -> Result<Hole, PositionError> {
        let is_named = |hole: &Hole| hole.to_string().eq_ignore_ascii_case(name.trim());
        self.holes
            .iter()
            .copied()
            .find(is_named)
            .ok_or_else(|| PositionError::NoSuchHole(excerpt(name)))
    }

    /// The jump that prints as `name`, in any case.
    ///
    /// # Errors
    ///
    /// If the board has no such holes, or no jump between them.
    pub fn jump(&self, name: &str) -> Result<Jump, PositionError> {
        let no_such_jump = || PositionError::NoSuchJump(excerpt(name));
        let (from, to) = name.split_once('-').ok_or_else(no_such_jump)?;
        self.jump_joining(self.hole(from)?, self.hole(to)?).ok_or_else(no_such_jump)
    }

    /// The hole that is usually empty at the start. On a shape of one's own it is the first.
    pub fn usual_empty(&self) -> Hole {
        self.known.and_then(|known| self.hole(known.empty).ok()).unwrap_or(self.holes[0])
    }

    /// The holes next to this one, along the directions in which pegs jump. A hole of another
    /// board has none.
    pub fn neighbours(&self, hole: Hole) -> impl Iterator<Item = Hole> {
        let steps = self.lattice().axes().iter();
        let steps = steps.flat_map(|&(down, right)| [(-down, -right), (down, right)]);
        steps.filter_map(move |(down, right)| self.neighbour(self.own(hole).ok()?, down, right))
    }

    pub(crate) fn jump_joining(&self, from: Hole, to: Hole) -> Option<Jump> {
        self.jumps.iter().copied().find(|jump| jump.from == from && jump.to == to)
    }

    /// The jump that leads from one set of pegs to the other, if there is one.
    pub(crate) fn jump_between(&self, before: u64, after: u64) -> Option<Jump> {
        let changed = before ^ after;
        if changed.count_ones() != 3 {
            return None;
        }
        self.jumps.iter().copied().find(|jump| jump.holes() == changed && jump.is_legal(before))
    }

    /// The hole that is this many rows down and columns to the right.
    pub(crate) fn neighbour(&self, hole: Hole, down: i8, right: i8) -> Option<Hole> {
        self.hole_at(hole.row.checked_add_signed(down)?, hole.column.checked_add_signed(right)?)
    }

    /// Each pair of neighbouring holes, as a set.
    pub(crate) fn neighbour_pairs(&self) -> impl Iterator<Item = u64> {
        self.holes.iter().flat_map(move |&hole| {
            let axes = self.lattice().axes().iter();
            let next = axes.filter_map(move |&(down, right)| self.neighbour(hole, down, right));
            next.map(move |next| hole.bit() | next.bit())
        })
    }

    /// The set of all holes.
    pub(crate) fn full(&self) -> u64 {
        u64::MAX >> (64 - self.holes.len())
    }

    pub(crate) fn holes_in(&self, set: u64) -> impl Iterator<Item = Hole> {
        self.holes.iter().copied().filter(move |hole| set & hole.bit() != 0)
    }

    /// The hole, unless it was taken from another board.
    pub(crate) fn own(&self, hole: Hole) -> Result<Hole, PositionError> {
        let own = self.hole_at(hole.row, hole.column).filter(|&own| own == hole);
        own.ok_or_else(|| PositionError::NoSuchHole(hole.to_string()))
    }
}

fn place_bit(row: u8, column: u8) -> u128 {
    1 << (row * MAX_SIDE + column)
}

fn set_of_places(places: impl Iterator<Item = (u8, u8)>) -> u128 {
    places.fold(0, |set, (row, column)| set | place_bit(row, column))
}

/// The least row and the least column.
pub(super) fn top_left<T: Copy + Ord>(places: &[(T, T)]) -> Option<(T, T)> {
    let top = places.iter().map(|&(row, _)| row).min()?;
    let left = places.iter().map(|&(_, column)| column).min()?;
    Some((top, left))
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        (self.lattice, self.places) == (other.lattice, other.places)
    }
}

impl Eq for Board {}

impl Hash for Board {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.lattice, self.places).hash(state);
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut board = f.debug_tuple("Board");
        match self.name() {
            Some(name) => board.field(&name),
            None => {
                let places: Vec<_> = self.holes.iter().map(|hole| hole.place_name()).collect();
                board.field(&self.lattice()).field(&places)
            }
        }
        .finish()
    }
}

/// The same as [`Board::named`].
impl FromStr for Board {
    type Err = PositionError;

    fn from_str(name: &str) -> Result<Self, PositionError> {
        Self::named(name)
    }
}
