//! A position as the query of a link.

use super::board::{Board, Hole};
use super::position::{Position, PositionError};
use crate::host::{list_items, query_parts};

#[derive(Default)]
struct Parts {
    board: Option<String>,
    shape: Option<String>,
    empty: Option<String>,
    pegs: Option<String>,
    finish: Option<String>,
}

/// A board, and how far a link's names for its holes lie from the board's own: a shape is moved
/// to the top left corner.
struct Naming {
    board: Board,
    origin: Option<(u8, u8)>,
}

impl Position {
    /// Reads the query of a link to the peg page. Every part is optional, and unknown parts are
    /// ignored.
    ///
    /// ```
    /// use matchwits::pegs::Position;
    ///
    /// let position = Position::from_link("board=european&pegs=c1,d1&finish=e1")?;
    /// assert_eq!(position.pegs().count(), 2);
    /// # Ok::<(), matchwits::pegs::PositionError>(())
    /// ```
    pub fn from_link(query: &str) -> Result<Self, PositionError> {
        let parts = Parts::read(query);
        let naming = match &parts.shape {
            Some(shape) => Naming::of_shape(shape)?,
            None => {
                let name = parts.board.as_deref().unwrap_or("english");
                let board = Board::named(name).ok_or_else(|| PositionError::no_such_board(name))?;
                Naming { board, origin: None }
            }
        };
        let pegs = match (&parts.pegs, &parts.empty) {
            (Some(pegs), _) => naming.set(pegs)?,
            (None, Some(empty)) => !naming.set(empty)?,
            (None, None) => !naming.board.usual_empty().bit(),
        };
        let finish = parts.finish.as_deref().filter(|name| !name.is_empty());
        let finish = finish.map(|name| naming.hole(name)).transpose()?;
        Ok(Self { finish, ..Self::new(naming.board, pegs) })
    }

    /// The query of a link to this position, beginning with `?`. Equal positions have equal links.
    pub fn link(&self) -> String {
        let board = match self.board.known() {
            Some(known) => format!("board={}", known.name),
            None => format!("shape={}", self.names(u64::MAX)),
        };
        let is_mostly_pegs = 2 * usize::from(self.peg_count()) > self.board.holes.len();
        let (name, set) = if is_mostly_pegs { ("empty", !self.pegs) } else { ("pegs", self.pegs) };
        let finish = self.finish.map(|hole| format!("&finish={hole}")).unwrap_or_default();
        format!("?{board}&{name}={}{finish}", self.names(set))
    }

    fn names(&self, set: u64) -> String {
        let mut names: String =
            self.board.holes_in(set).map(|hole| hole.to_string() + ",").collect();
        names.pop();
        names
    }
}

impl Parts {
    fn read(query: &str) -> Self {
        let mut parts = Self::default();
        for (name, value) in query_parts(query) {
            let part = match name.as_str() {
                "board" => &mut parts.board,
                "shape" => &mut parts.shape,
                "empty" => &mut parts.empty,
                "pegs" => &mut parts.pegs,
                "finish" => &mut parts.finish,
                _ => continue,
            };
            *part = Some(value);
        }
        parts
    }
}

impl Naming {
    fn of_shape(names: &str) -> Result<Self, PositionError> {
        let mut places = Vec::new();
        for name in list_items(names) {
            let place = place_of(name).ok_or_else(|| PositionError::no_such_hole(name))?;
            if !places.contains(&place) {
                places.push(place);
            }
        }
        let origin = places.iter().copied().reduce(|a, b| (a.0.min(b.0), a.1.min(b.1)));
        Ok(Self { board: Board::from_places(&places)?, origin })
    }

    fn hole(&self, name: &str) -> Result<Hole, PositionError> {
        let Some((top, left)) = self.origin else { return self.board.hole_named(name) };
        let hole = place_of(name).and_then(|(row, column)| {
            self.board
                .hole_at(row.checked_sub(top)?.try_into().ok()?, column.checked_sub(left)? as i8)
        });
        hole.ok_or_else(|| PositionError::no_such_hole(name))
    }

    fn set(&self, names: &str) -> Result<u64, PositionError> {
        list_items(names).try_fold(0, |set, name| Ok(set | self.hole(name)?.bit()))
    }
}

/// The row and column of a name such as `d4`, counted from 0.
fn place_of(name: &str) -> Option<(u8, u8)> {
    let letter = name.bytes().next().filter(u8::is_ascii_alphabetic)?;
    let row: u8 = name[1..].parse().ok()?;
    Some((row.checked_sub(1)?, letter.to_ascii_lowercase() - b'a'))
}
