//! Boards, jumps and lines of play, in the form in which the page draws them.

use matchwits::pegs::{Hole, Jump, Lattice, Move, Position};
use serde::Serialize;

/// `x` and `y` say where to draw it, with neighbours 1 apart.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct HoleView {
    pub name: Hole,
    row: u8,
    column: u8,
    x: f64,
    y: f64,
}

/// Enough to draw a position. Pegs are places in `holes`.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Picture {
    pub link: String,
    /// The board's name in links, unless it is a shape of its own.
    pub board: Option<&'static str>,
    pub triangular: bool,
    pub holes: Vec<HoleView>,
    pub pegs: Vec<u8>,
    pub goal: Option<Hole>,
}

impl From<&Position> for Picture {
    fn from(position: &Position) -> Self {
        let board = position.board();
        let holes = board.holes().iter().map(|&hole| {
            let (x, y) = hole.centre();
            HoleView { name: hole, row: hole.row(), column: hole.column(), x, y }
        });
        Self {
            link: position.link(),
            board: board.name(),
            triangular: board.lattice() == Lattice::Triangular,
            holes: holes.collect(),
            pegs: indexes(position.pegs()),
            goal: position.finish(),
        }
    }
}

/// A jump. Its holes are places in the board's list of holes.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct JumpView {
    pub name: String,
    from: u8,
    over: u8,
    to: u8,
}

impl JumpView {
    pub fn list(jumps: &[Jump]) -> Vec<Self> {
        jumps.iter().copied().map(Self::from).collect()
    }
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
    path: Vec<u8>,
    /// How many jumps of its line come before it.
    jumps_before: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LineView {
    pub start: Position,
    pub pegs: Vec<u8>,
    pub jumps: Vec<JumpView>,
    /// The same jumps, as moves.
    pub moves: Vec<MoveView>,
}

impl LineView {
    pub fn new(start: &Position, jumps: &[Jump]) -> Self {
        let mut moves = Vec::new();
        let mut jumps_before = 0;
        for one in Move::group(jumps) {
            let landings = one.jumps().iter().map(|jump| jump.to);
            let path = indexes([one.from()].into_iter().chain(landings));
            moves.push(MoveView { name: one.to_string(), path, jumps_before });
            jumps_before += one.jumps().len() as u8;
        }
        let pegs = indexes(start.pegs());
        Self { start: start.clone(), pegs, jumps: JumpView::list(jumps), moves }
    }
}

pub fn index(hole: Hole) -> u8 {
    hole.index() as u8
}

pub fn indexes(holes: impl IntoIterator<Item = Hole>) -> Vec<u8> {
    holes.into_iter().map(index).collect()
}
