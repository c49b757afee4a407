//! What each step of the lesson puts on its slide: a game to play, or an experiment to watch.

use matchwits::matches::{Cell, Comparison, Teacher, Training};
use serde::Serialize;

use super::link::Link;
use super::save::Save;
use super::setup::Setup;
use super::training::practice_stream;

/// The query of each slide's game, in order. Each has a scratch memory in just the state that its
/// step needs, so nothing that happened on the device before can change an answer.
pub const SLIDES: [&str; 10] = [
    "opponent=friend&memory=fresh",
    "memory=fresh",
    "replay=1212-",
    "replay=1212-1212-222-2211-",
    NOT_PLAYED,
    NOT_PLAYED,
    NOT_PLAYED,
    NOT_PLAYED,
    "matches=21&memory=fresh",
    NOT_PLAYED,
];

/// A session always has a game, even behind a slide that shows none.
const NOT_PLAYED: &str = "memory=fresh";

/// With this seed, the table that the random teacher trains gives up on pile 7.
const SEED: u32 = 5;
/// The games after which a practising table is shown. A habit forms in the first few, so none of
/// those is left out.
const FRAMES: [u32; 26] = [
    0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15, 20, 25, 30, 40, 50, 75, 100, 150, 200, 300, 500, 750,
    1000,
];
const CLASS_SIZE: u32 = 1000;
const GAMES_OF_A_CLASS: u32 = 500;

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum SlideExperiment {
    /// One table is trained in each way.
    Tables {
        /// The numbers of games after which the tables are shown.
        games: Vec<u32>,
        /// For each way, the table after each of `games`.
        tables: [Vec<TableFrame>; 2],
    },
    /// A whole class of tables is trained in each way.
    Classes {
        /// The numbers of games after which the classes were measured.
        games: Vec<u32>,
        /// For each way, the share of tables that cannot be beaten after each of `games`.
        unbeatable: [Vec<f64>; 2],
    },
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TableFrame {
    pub memory: Vec<Cell>,
    /// Its wins against the teacher so far.
    pub won: u32,
    /// Its chance, from 0 to 1, of beating a perfect player.
    pub chance: f64,
}

impl SlideExperiment {
    pub fn run(slide: u8) -> Option<Self> {
        let setup = |query| Link::read(query).0.setup;
        let badly_taught = (setup(""), Teacher::Random);
        let well_taught = (setup(""), Teacher::Perfect);
        match slide {
            5 => Some(Self::tables([badly_taught, well_taught])),
            6 => Some(Self::tables([badly_taught, (setup("explore=10"), Teacher::Random)])),
            7 => Some(Self::classes([badly_taught, well_taught])),
            8 => Some(Self::classes([badly_taught, (setup("penalty=3"), Teacher::Random)])),
            _ => None,
        }
    }

    fn tables(ways: [(Setup, Teacher); 2]) -> Self {
        let tables = ways.map(|(setup, teacher)| practice_frames(setup, teacher));
        Self::Tables { games: FRAMES.to_vec(), tables }
    }

    fn classes(ways: [(Setup, Teacher); 2]) -> Self {
        let mut games = Vec::new();
        let unbeatable = ways.map(|(Setup { rules, learner }, teacher)| {
            let training = Training {
                rules,
                teacher,
                games: GAMES_OF_A_CLASS,
                copies: CLASS_SIZE,
                seed: SEED,
            };
            let mut comparison = Comparison::new(training);
            comparison.add(learner);
            games = comparison.milestones().to_vec();
            comparison.run().remove(0).unbeatable
        });
        Self::Classes { games, unbeatable }
    }
}

fn practice_frames(setup: Setup, teacher: Teacher) -> Vec<TableFrame> {
    let first = setup.rules.first();
    let mut save = Save::new(setup);
    let mut random = practice_stream(SEED, &save);
    let mut won = 0;
    let frame_after = |games| {
        won += save.practise(teacher, first, games - save.games(), &mut random);
        let chance = save.computer.skill(first).chance;
        TableFrame { memory: save.computer.memory().collect(), won, chance }
    };
    FRAMES.into_iter().map(frame_after).collect()
}
