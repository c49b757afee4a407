//! Moves, which are what people count, and lists of them as people write them.

mod error;
mod normalize;
mod notation;
mod reader;
mod replay;
mod tokens;
mod words;

use std::fmt;

use serde::{Serialize, Serializer};

pub use self::error::{MoveFault, MovesError};
pub use self::notation::{HoleNotation, MoveForm, Notation};
pub use self::reader::MoveList;
use super::hole::Hole;
use super::jump::Jump;

/// One or more jumps in a row by the same peg. It prints as `b4-d4-d6`.
///
/// ```
/// use matchwits::pegs::{Move, Position};
///
/// let jumps = Position::from_link("pegs=b4,c4,d5,e6")?.read_moves("b4-d4 d4-d6 e6-c6")?;
/// let moves: Vec<_> = Move::group(&jumps).iter().map(Move::to_string).collect();
/// assert_eq!(moves, ["b4-d4-d6", "e6-c6"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Move(Vec<Jump>);

impl Move {
    /// The moves that these jumps make up, in order.
    pub fn group(jumps: &[Jump]) -> Vec<Self> {
        let by_same_peg = jumps.chunk_by(|jump, next| jump.to == next.from);
        by_same_peg.map(|jumps| Self(jumps.to_vec())).collect()
    }

    /// Its jumps. There is at least one.
    pub fn jumps(&self) -> &[Jump] {
        &self.0
    }

    /// Where the peg starts.
    pub fn from(&self) -> Hole {
        self.0[0].from
    }

    /// Where the peg ends.
    pub fn to(&self) -> Hole {
        self.0[self.0.len() - 1].to
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.from())?;
        self.0.iter().try_for_each(|jump| write!(f, "-{}", jump.to))
    }
}

/// As its name.
impl Serialize for Move {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
