//! Jumps that follow one another, with the positions along the way.

use matchwits::pegs::{Jump, Move, Position, PositionError};
use matchwits::query::list_items;
use serde::{Deserialize, Serialize};

use super::link::part;

/// A start, and jumps that are all legal in their turn.
#[derive(Clone, Debug)]
pub struct Line {
    jumps: Vec<Jump>,
    /// The position before each jump, and then the final one.
    positions: Vec<Position>,
}

/// What a line that the computer found is an example of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum LineKind {
    Solution,
    BestPossibleFinish,
    BestFinishFound,
    WorstPossibleGame,
    WorstGameFound,
    BestRandomGame,
    WorstRandomGame,
    PlayersBestGame,
    PlayersWorstGame,
}

/// A line that the computer found, for the person to follow.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(as = "StoredGuide"))]
#[serde(try_from = "StoredGuide", into = "StoredGuide")]
pub struct Guide {
    pub kind: LineKind,
    pub line: Line,
}

/// A [`Guide`] as it is stored, and as it travels between a worker and the session.
#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct StoredGuide {
    kind: LineKind,
    start: Position,
    jumps: Vec<String>,
}

impl From<Guide> for StoredGuide {
    fn from(Guide { kind, line }: Guide) -> Self {
        Self { kind, start: line.start().clone(), jumps: line.names() }
    }
}

impl TryFrom<StoredGuide> for Guide {
    type Error = PositionError;

    fn try_from(StoredGuide { kind, start, jumps }: StoredGuide) -> Result<Self, PositionError> {
        Ok(Self { kind, line: Line::named(&start, &jumps)? })
    }
}

impl Line {
    pub fn at(start: Position) -> Self {
        Self { jumps: Vec::new(), positions: vec![start] }
    }

    pub fn new(start: &Position, jumps: &[Jump]) -> Result<Self, PositionError> {
        let mut line = Self::at(start.clone());
        jumps.iter().try_for_each(|&jump| line.push(jump))?;
        Ok(line)
    }

    /// A line made from the names of its jumps, such as `d2-d4`.
    pub fn named(start: &Position, names: &[String]) -> Result<Self, PositionError> {
        let mut line = Self::at(start.clone());
        for name in names {
            line.push(legal_jump(line.end(), name)?)?;
        }
        Ok(line)
    }

    /// A line made from moves in the site's own notation, such as `d2-d4,b4-d4-d6`.
    pub fn of_moves(start: &Position, moves: &str) -> Result<Self, PositionError> {
        let mut names = Vec::new();
        for text in list_items(moves) {
            let holes: Vec<_> = text.split('-').collect();
            if holes.len() < 2 {
                return Err(PositionError::IllegalJump);
            }
            names.extend(holes.windows(2).map(|pair| pair.join("-")));
        }
        Self::named(start, &names)
    }

    pub fn from_link(query: &str) -> Result<Self, PositionError> {
        Self::of_moves(&Position::from_link(query)?, &part(query, "moves").unwrap_or_default())
    }

    pub fn link(&self) -> String {
        let moves: Vec<_> = Move::group(&self.jumps).iter().map(Move::to_string).collect();
        let start = self.start().link();
        if moves.is_empty() { start } else { format!("{start}&moves={}", moves.join(",")) }
    }

    pub fn jumps(&self) -> &[Jump] {
        &self.jumps
    }

    pub fn names(&self) -> Vec<String> {
        self.jumps.iter().map(Jump::to_string).collect()
    }

    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    pub fn start(&self) -> &Position {
        &self.positions[0]
    }

    pub fn end(&self) -> &Position {
        &self.positions[self.jumps.len()]
    }

    /// How many of its jumps lead to `position`, if it passes there.
    pub fn place_of(&self, position: &Position) -> Option<usize> {
        // Every jump takes one peg, so only one place can have the right number.
        let place = self.start().peg_count().checked_sub(position.peg_count())?;
        (self.positions.get(place)? == position).then_some(place)
    }

    /// The jump that it makes from `position`.
    pub fn jump_from(&self, position: &Position) -> Option<Jump> {
        self.jumps.get(self.place_of(position)?).copied()
    }

    /// What is left of it from `position` on.
    pub fn rest_from(&self, position: &Position) -> Option<Self> {
        let place = self.place_of(position)?;
        Some(Self { jumps: self.jumps[place..].into(), positions: self.positions[place..].into() })
    }

    pub fn push(&mut self, jump: Jump) -> Result<(), PositionError> {
        self.positions.push(self.end().after(jump)?);
        self.jumps.push(jump);
        Ok(())
    }

    pub fn first(&self, count: usize) -> Self {
        Self { jumps: self.jumps[..count].into(), positions: self.positions[..=count].into() }
    }
}

pub fn legal_jump(position: &Position, name: &str) -> Result<Jump, PositionError> {
    position.jumps().find(|jump| jump.to_string() == name).ok_or(PositionError::IllegalJump)
}
