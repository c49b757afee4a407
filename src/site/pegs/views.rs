//! Boards, jumps and lines of play, in the form in which the page draws them.

use matchwits::pegs::{Hole, Jump, Lattice, Move, Position};
use serde::Serialize;

use super::line::Line;

/// `x` and `y` say where to draw it, with neighbours 1 apart.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct HoleView {
    pub name: String,
    row: u8,
    column: u8,
    x: f64,
    y: f64,
}

/// Enough to draw a position. Pegs and the finish are places in `holes`.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Picture {
    /// The board's name in links, unless it is a shape of its own.
    pub board: Option<&'static str>,
    pub triangular: bool,
    pub holes: Vec<HoleView>,
    pub pegs: Vec<u8>,
    pub finish: Option<u8>,
}

impl From<&Position> for Picture {
    fn from(position: &Position) -> Self {
        let board = position.board();
        let holes = board.holes().iter().map(|hole| {
            let (x, y) = hole.centre();
            HoleView { name: hole.to_string(), row: hole.row(), column: hole.column(), x, y }
        });
        Self {
            board: board.name(),
            triangular: board.lattice() == Lattice::Triangular,
            holes: holes.collect(),
            pegs: indexes(position.pegs()),
            finish: position.finish().map(index),
        }
    }
}

/// A jump. Its holes are places in the snapshot's list of holes.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct JumpView {
    pub name: String,
    pub from: u8,
    pub over: u8,
    pub to: u8,
}

impl From<Jump> for JumpView {
    fn from(jump: Jump) -> Self {
        let [from, over, to] = [jump.from, jump.over, jump.to].map(index);
        Self { name: jump.to_string(), from, over, to }
    }
}

/// Jumps in a row by one peg.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct MoveView {
    pub name: String,
    /// Where the peg starts, and each hole where it lands.
    pub path: Vec<u8>,
    pub pegs_before: Vec<u8>,
    /// How many jumps of its line are made when it is complete.
    pub made: u8,
}

impl MoveView {
    /// The moves that the first `made` jumps of a line make up.
    pub fn list(line: &Line, made: usize) -> Vec<Self> {
        let mut views = Vec::new();
        let mut place = 0;
        for one in Move::group(&line.jumps()[..made]) {
            let landings = one.jumps().iter().map(|jump| jump.to);
            let pegs_before = indexes(line.positions()[place].pegs());
            place += one.jumps().len();
            views.push(Self {
                name: one.to_string(),
                path: indexes([one.from()].into_iter().chain(landings)),
                pegs_before,
                made: place as u8,
            });
        }
        views
    }
}

/// Jumps that follow one another.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct LineView {
    pub jumps: Vec<JumpView>,
    /// The position before each jump, and then the final one.
    pub links: Vec<String>,
    pub pegs_left: u8,
}

impl From<&Line> for LineView {
    fn from(line: &Line) -> Self {
        Self {
            jumps: line.jumps().iter().map(|&jump| jump.into()).collect(),
            links: line.positions().iter().map(Position::link).collect(),
            pegs_left: line.end().peg_count() as u8,
        }
    }
}

pub fn index(hole: Hole) -> u8 {
    hole.index() as u8
}

pub fn indexes(holes: impl Iterator<Item = Hole>) -> Vec<u8> {
    holes.map(index).collect()
}
