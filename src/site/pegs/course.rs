//! Learning the English centre game: its packages alone, and then its stages in turn.

use matchwits::pegs::{Jump, Package, Stage};
use serde::Serialize;

use super::line::Line;
use super::views::{JumpView, Picture, index, indexes};

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Course {
    /// Each package, alone on the board.
    pub(super) packages: Vec<StageView>,
    /// The whole game.
    stages: Vec<StageView>,
}

/// Holes are places in the picture's list.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct StageView {
    /// Null for the last jump.
    package: Option<Package>,
    pub(super) picture: Picture,
    block: Vec<u8>,
    helper: Option<u8>,
    jumps: Vec<JumpView>,
}

/// Where a game stands in the course.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct CoursePlace {
    stage: StageView,
    /// The stage's place in the whole game, from 1. Null for a package that is played alone.
    pub(super) number: Option<u8>,
    /// How many of the game's jumps lead to the start of the stage.
    pub(super) begins_at: u8,
    /// Null at the end, and where the stage can no longer be completed.
    pub(super) next_jump: Option<Jump>,
}

impl Course {
    pub fn english() -> Self {
        let views = |stages: &[Stage]| stages.iter().map(StageView::from).collect();
        let packages = views(&Package::ALL.map(Package::alone));
        Self { packages, stages: views(&Stage::english_centre_game()) }
    }
}

impl CoursePlace {
    /// Where the end of `game` stands, if it starts where a part of the course does.
    pub(super) fn of(game: &Line) -> Option<Self> {
        let whole = Stage::english_centre_game();
        let is_whole = whole[0].start() == game.start();
        let stages = if is_whole { whole } else { Package::ALL.map(Package::alone).into() };
        let current = stages.iter().rposition(|stage| game.place_of(stage.start()).is_some())?;
        let stage = &stages[current];
        Some(Self {
            stage: stage.into(),
            number: is_whole.then_some(current as u8 + 1),
            begins_at: game.place_of(stage.start())? as u8,
            next_jump: stage.way_to_end(game.end()).and_then(|way| way.first().copied()),
        })
    }
}

impl From<&Stage> for StageView {
    fn from(stage: &Stage) -> Self {
        Self {
            package: stage.package(),
            picture: stage.start().into(),
            block: indexes(stage.block()),
            helper: stage.helper().map(index),
            jumps: JumpView::list(stage.jumps()),
        }
    }
}
