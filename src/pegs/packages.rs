//! The English centre game, divided into parts that a person can remember.

use serde::{Deserialize, Serialize};

use super::{Hole, Jump, Position};

/// A short sequence of jumps that clears a block of pegs and leaves the rest of the board as it was.
/// One peg outside the block, the helper, jumps away and comes back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Package {
    /// Three in a line. The helper jumps over one end.
    Line,
    /// Two rows of three. The helper stands two holes beyond one end of a column of two.
    Block,
    /// Two rows of three. The helper stands beside the middle of a row.
    SideBlock,
    /// Six in the shape of an L.
    Ell,
}

/// One use of a [`Package`], or the game's last jump.
///
/// ```
/// use matchwits::pegs::Stage;
///
/// let stages = Stage::english_centre_game();
/// assert_eq!(stages.len(), 7);
/// assert_eq!(stages[0].block().len(), 3);
/// assert!(stages[6].end().is_won());
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Stage {
    package: Option<Package>,
    start: Position,
    jumps: Vec<Jump>,
}

/// Two lines open the board up. Three blocks then clear three arms in turn, and an L the fourth.
const ENGLISH_CENTRE_GAME: [(Option<Package>, &str); 7] = [
    (Some(Package::Line), "b4-d4 c2-c4 d4-b4"),
    (Some(Package::Line), "c6-c4 e5-c5 c4-c6"),
    (Some(Package::Block), "a3-c3 d3-b3 a5-a3 a3-c3 b5-b3 b3-d3"),
    (Some(Package::Block), "e7-e5 e4-e6 c7-e7 e7-e5 c6-e6 e6-e4"),
    (Some(Package::SideBlock), "g5-e5 f3-f5 g3-g5 e4-e6 g5-e5 e6-e4"),
    (Some(Package::Ell), "d3-f3 e1-e3 c1-e1 e4-e2 e1-e3 f3-d3"),
    (None, "d2-d4"),
];

impl Package {
    /// All of them, in the order in which the English centre game needs them.
    pub const ALL: [Self; 4] = [Self::Line, Self::Block, Self::SideBlock, Self::Ell];

    /// Its first use in the English centre game, with no pegs but its block and its helper. The goal
    /// is one peg, in the helper's hole.
    ///
    /// ```
    /// let line = matchwits::pegs::Package::Line.alone();
    /// assert_eq!(line.start().link(), "?board=english&pegs=c2,c3,b4,c4&finish=b4");
    /// ```
    pub fn alone(self) -> Stage {
        let mut stages = Stage::english_centre_game().into_iter();
        let stage = stages.find(|stage| stage.package == Some(self)).expect("each package is used");
        let start = Position {
            pegs: stage.start.pegs & stage.holes_touched(),
            finish: stage.helper(),
            board: stage.start.board.clone(),
        };
        Stage { start, ..stage }
    }
}

impl Stage {
    /// The stages that lead from the English centre start to one peg in the centre.
    pub fn english_centre_game() -> Vec<Self> {
        let mut position = Position::from_link("finish=d4").expect("the link is sound");
        let mut stages = Vec::new();
        for (package, names) in ENGLISH_CENTRE_GAME {
            let jump = |name| position.board().jump(name).expect("the board has these jumps");
            let jumps = names.split(' ').map(jump).collect();
            let stage = Self { package, start: position, jumps };
            position = stage.end();
            stages.push(stage);
        }
        stages
    }

    /// The package that it uses. The last jump is none.
    pub fn package(&self) -> Option<Package> {
        self.package
    }

    /// The position before it.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The position after it.
    pub fn end(&self) -> Position {
        let pegs = self.jumps.iter().fold(self.start.pegs, |pegs, jump| pegs ^ jump.holes());
        self.start.with_pegs(pegs)
    }

    /// The jumps of one way from the package's start to its goal.
    pub fn jumps(&self) -> &[Jump] {
        &self.jumps
    }

    /// The holes that it clears.
    pub fn block(&self) -> Vec<Hole> {
        self.start.board.holes_in(self.start.pegs & !self.end().pegs).collect()
    }

    /// The hole of the peg that takes part, and is back there afterwards.
    pub fn helper(&self) -> Option<Hole> {
        self.start.board.holes_in(self.start.pegs & self.end().pegs & self.holes_touched()).next()
    }

    /// Jumps that lead from this position to the stage's end, if any do. They follow
    /// [`jumps`](Self::jumps) where they can.
    pub fn way_to_end(&self, position: &Position) -> Option<Vec<Jump>> {
        let is_within =
            position.board == self.start.board && position.peg_count() <= self.start.peg_count();
        is_within.then(|| self.way_between(position.pegs, self.end().pegs))?
    }

    fn way_between(&self, pegs: u64, end: u64) -> Option<Vec<Jump>> {
        if pegs == end {
            return Some(Vec::new());
        }
        let jumps_left = pegs.count_ones().saturating_sub(end.count_ones());
        // A jump changes three holes.
        if (pegs ^ end).count_ones() > 3 * jumps_left {
            return None;
        }
        let usual = &self.jumps[self.jumps.len() - jumps_left as usize..];
        let mut legal =
            usual.iter().chain(self.start.board.jumps()).filter(|jump| jump.is_legal(pegs));
        legal.find_map(|&jump| {
            Some([vec![jump], self.way_between(pegs ^ jump.holes(), end)?].concat())
        })
    }

    fn holes_touched(&self) -> u64 {
        self.jumps.iter().fold(0, |holes, jump| holes | jump.holes())
    }
}
