//! A position as the query of a link.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::board::top_left;
use super::{Board, Hole, Lattice, Position, PositionError};
use crate::query::{excerpt, list_items, query_parts};

/// A board, with the names that a link has for its holes.
struct LinkedBoard {
    board: Board,
    /// The top row and left column of a shape as the link gave it, before the board moved it.
    origin: Option<(u8, u8)>,
    default_empty: Hole,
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
    ///
    /// # Errors
    ///
    /// If it names a board, lattice or hole that does not exist, or a shape that is no board.
    pub fn from_link(query: &str) -> Result<Self, PositionError> {
        let parts: Vec<_> = query_parts(query).collect();
        // Of two parts with one name, the later counts.
        let part = |name| parts.iter().rfind(|part| part.0 == name).map(|part| part.1.as_str());
        let linked = match part("shape") {
            Some(shape) => LinkedBoard::of_shape(part("lattice").unwrap_or_default(), shape)?,
            None => LinkedBoard::named(part("board").unwrap_or("english"))?,
        };
        let pegs = match (part("pegs"), part("empty")) {
            (Some(pegs), _) => linked.set(pegs)?,
            (None, Some(empty)) => !linked.set(empty)?,
            (None, None) => !linked.default_empty.bit(),
        };
        let finish = part("finish").filter(|name| !name.is_empty());
        let finish = finish.map(|name| linked.hole(name)).transpose()?;
        Ok(Self { finish, ..Self::from_bits(&linked.board, pegs) })
    }

    /// The query of a link to this position, beginning with `?`. Equal positions have equal links.
    pub fn link(&self) -> String {
        let board = &self.board;
        let mut link = match board.name() {
            Some(name) => format!("?board={name}"),
            None => format!("?shape={}", list(board.holes_in(u64::MAX), Hole::place_name)),
        };
        if board.name().is_none() && board.lattice() == Lattice::Triangular {
            link += "&lattice=triangular";
        }
        let name = |hole: Hole| hole.to_string();
        if 2 * self.peg_count() > board.holes.len() {
            link += &format!("&empty={}", list(self.empty_holes(), name));
        } else {
            link += &format!("&pegs={}", list(self.pegs(), name));
        }
        if let Some(finish) = self.finish {
            link += &format!("&finish={finish}");
        }
        link
    }
}

/// A position is serialized as its [link](Position::link).
impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.link())
    }
}

/// A position is deserialized from its [link](Position::from_link).
impl<'de> Deserialize<'de> for Position {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_link(&String::deserialize(deserializer)?).map_err(serde::de::Error::custom)
    }
}

impl LinkedBoard {
    fn named(name: &str) -> Result<Self, PositionError> {
        let board = Board::named(name)?;
        Ok(Self { default_empty: board.usual_empty(), origin: None, board })
    }

    fn of_shape(lattice: &str, names: &str) -> Result<Self, PositionError> {
        let lattice = match lattice.to_ascii_lowercase().as_str() {
            "" | "square" => Lattice::Square,
            "triangular" => Lattice::Triangular,
            _ => return Err(PositionError::NoSuchLattice(excerpt(lattice))),
        };
        let mut places = Vec::new();
        for name in list_items(names) {
            places.push(place_of(name).ok_or_else(|| PositionError::NoSuchHole(excerpt(name)))?);
        }
        let origin = top_left(&places);
        let board = Board::new(lattice, places)?;
        // Before the asymmetric board had a name, a link with its `shape=` and no `empty=` started
        // with the first hole empty. Such links must keep that meaning.
        let is_asymmetric = board.name() == Some("asymmetric");
        let default_empty = if is_asymmetric { board.holes[0] } else { board.usual_empty() };
        Ok(Self { board, origin, default_empty })
    }

    fn hole(&self, name: &str) -> Result<Hole, PositionError> {
        let (Some((top, left)), Some((row, column))) = (self.origin, place_of(name)) else {
            return self.board.hole(name);
        };
        let moved = row.checked_sub(top).zip(column.checked_sub(left));
        let hole = moved.and_then(|(row, column)| self.board.hole_at(row, column));
        hole.ok_or_else(|| PositionError::NoSuchHole(excerpt(name)))
    }

    fn set(&self, names: &str) -> Result<u64, PositionError> {
        list_items(names).try_fold(0, |set, name| Ok(set | self.hole(name)?.bit()))
    }
}

fn list(holes: impl Iterator<Item = Hole>, name: fn(Hole) -> String) -> String {
    holes.map(name).collect::<Vec<_>>().join(",")
}

/// The row and column of a name such as `d4`, counted from 0.
fn place_of(name: &str) -> Option<(u8, u8)> {
    let letter = name.bytes().next().filter(u8::is_ascii_alphabetic)?;
    let row: u8 = name[1..].parse().ok()?;
    Some((row.checked_sub(1)?, letter.to_ascii_lowercase() - b'a'))
}
