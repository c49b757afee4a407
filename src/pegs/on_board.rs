//! Reading holes, jumps and verdicts back with serde.

use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::search::{Proof, Verdict};
use super::{Board, Hole, Jump, Position, PositionError};

/// A value together with its board, which serde can both write and read.
///
/// Holes, jumps and verdicts serialize as names, and `d4` is a different hole on each board. So
/// they deserialize only with a board: inside this, or by [`Board::read`].
///
/// ```
/// use matchwits::pegs::{OnBoard, Position, Verdict};
///
/// let start = Position::start("triangle", "1")?;
/// let solved = OnBoard { board: start.board().clone(), value: start.solve() };
/// let saved = serde_json::to_string(&solved)?;
/// assert_eq!(serde_json::from_str::<OnBoard<Verdict>>(&saved)?, solved);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct OnBoard<T> {
    /// The board whose holes the value names.
    pub board: Board,
    /// A hole, a jump, a verdict, or a list of them.
    pub value: T,
}

/// What serializes as names of holes, and so needs a board to be read back.
pub trait BoardBound: Sized {
    /// What it serializes as.
    type Names: DeserializeOwned;

    /// Looks the names up.
    ///
    /// # Errors
    ///
    /// If the board has no such hole or jump.
    fn from_names(names: Self::Names, board: &Board) -> Result<Self, PositionError>;
}

impl Board {
    /// Deserializes a hole, a jump, a verdict or a list of them that belongs to this board.
    ///
    /// ```
    /// use matchwits::pegs::{Board, Jump};
    ///
    /// let board = Board::named("english")?;
    /// let jumps: Vec<Jump> = board.read(serde_json::json!(["d2-d4", "f3-d3"]))?;
    /// assert_eq!(jumps[1].over, board.hole("e3")?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the data has another shape, or names what the board does not have.
    pub fn read<'de, T: BoardBound, D: Deserializer<'de>>(&self, data: D) -> Result<T, D::Error> {
        T::from_names(T::Names::deserialize(data)?, self).map_err(Error::custom)
    }
}

impl BoardBound for Hole {
    type Names = String;

    fn from_names(name: String, board: &Board) -> Result<Self, PositionError> {
        board.hole(&name)
    }
}

impl BoardBound for Jump {
    type Names = String;

    fn from_names(name: String, board: &Board) -> Result<Self, PositionError> {
        board.jump(&name)
    }
}

impl<T: BoardBound> BoardBound for Vec<T> {
    type Names = Vec<T::Names>;

    fn from_names(names: Self::Names, board: &Board) -> Result<Self, PositionError> {
        names.into_iter().map(|names| T::from_names(names, board)).collect()
    }
}

/// A [`Verdict`] as it is serialized.
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum VerdictNames {
    Solvable(Vec<String>),
    Impossible(Proof),
}

impl BoardBound for Verdict {
    type Names = VerdictNames;

    fn from_names(names: VerdictNames, board: &Board) -> Result<Self, PositionError> {
        match names {
            VerdictNames::Solvable(jumps) => Vec::from_names(jumps, board).map(Self::Solvable),
            VerdictNames::Impossible(proof) => Ok(Self::Impossible(proof)),
        }
    }
}

impl<'de, T: BoardBound> Deserialize<'de> for OnBoard<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        struct Unchecked<Names> {
            board: Board,
            value: Names,
        }
        let Unchecked { board, value } = Unchecked::deserialize(deserializer)?;
        Ok(Self { value: T::from_names(value, &board).map_err(Error::custom)?, board })
    }
}

/// A board is serialized as the [link](Position::link) of its position with no pegs.
impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Position::from_bits(self, 0).serialize(serializer)
    }
}

/// A board is deserialized from the link of any position on it.
impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Position::deserialize(deserializer)?.board)
    }
}
