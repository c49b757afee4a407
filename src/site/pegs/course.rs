//! Learning the English centre game: its packages alone, and then its stages in turn.

use matchwits::pegs::{Jump, Package, Stage};
use serde::Serialize;

use super::line::Line;
use super::refusal::Refusal;
use super::views::{JumpView, Picture, index, indexes};

/// Everything that is taught.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Course {
    /// Each package, alone on the board.
    pub(super) packages: Vec<StageView>,
    /// The whole game.
    pub(super) stages: Vec<StageView>,
}

/// Holes are places in the picture's list.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct StageView {
    /// Null for the last jump.
    pub(super) package: Option<Package>,
    pub(super) link: String,
    pub(super) picture: Picture,
    pub(super) block: Vec<u8>,
    pub(super) helper: Option<u8>,
    /// Each jump, with the pegs before it.
    pub(super) steps: Vec<(JumpView, Vec<u8>)>,
}

/// Where a game stands in the course.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct CoursePlace {
    pub(super) stage: StageView,
    /// The stage's place in the whole game, from 1. Null for a package that is played alone.
    pub(super) number: Option<u8>,
    /// How many of the game's jumps lead to the start of the stage.
    pub(super) begins_at: u8,
    /// The jumps from here to one peg. Null if the stage can no longer be completed.
    pub(super) way_on: Option<Vec<String>>,
    /// The first jump of `way_on`.
    #[serde(skip)]
    pub(super) next_jump: Option<Jump>,
}

impl Course {
    /// The English centre game's.
    pub fn english() -> Result<Self, Refusal> {
        let views = |stages: &[Stage]| stages.iter().map(StageView::new).collect::<Result<_, _>>();
        let packages = views(&Package::ALL.map(Package::alone))?;
        Ok(Self { packages, stages: views(&Stage::english_centre_game())? })
    }
}

impl CoursePlace {
    /// Where the end of `game` stands, if it starts where a part of the course does.
    pub(super) fn of(game: &Line) -> Option<Self> {
        let whole = Stage::english_centre_game();
        let is_whole = whole[0].start() == game.start();
        let mut alone = Package::ALL.into_iter().map(Package::alone);
        let stages = if is_whole {
            whole
        } else {
            Vec::from_iter(alone.find(|stage| stage.start() == game.start()))
        };

        let current = stages.iter().rposition(|stage| game.place_of(stage.start()).is_some())?;
        let stage = &stages[current];
        let later = stages[current + 1..].iter().flat_map(Stage::jumps);
        let way_on = stage.way_to_end(game.end());
        Some(Self {
            stage: StageView::new(stage).ok()?,
            number: is_whole.then_some(current as u8 + 1),
            begins_at: (game.start().peg_count() - stage.start().peg_count()) as u8,
            next_jump: way_on.as_ref().and_then(|way| way.first().copied()),
            way_on: way_on
                .as_ref()
                .map(|way| way.iter().chain(later).map(Jump::to_string).collect()),
        })
    }
}

impl StageView {
    fn new(stage: &Stage) -> Result<Self, Refusal> {
        let line = Line::new(stage.start(), stage.jumps())?;
        let steps = line.jumps().iter().zip(line.positions());
        Ok(Self {
            package: stage.package(),
            link: stage.start().link(),
            picture: stage.start().into(),
            block: indexes(stage.block().into_iter()),
            helper: stage.helper().map(index),
            steps: steps.map(|(&jump, before)| (jump.into(), indexes(before.pegs()))).collect(),
        })
    }
}
