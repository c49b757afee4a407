//! The peg learner's practice, a few games at a time.

use matchwits::Random;
use matchwits::pegs::{Learner, Position, PracticeGame, Tally};
use serde::Serialize;

use super::experiment::Endings;
use super::learned::Learned;
use super::refusal::Refusal;
use super::run::Run;
use super::views::{JumpView, indexes};

/// A point of the curve spans one game for every so many before it, and at least one.
const CURVE_STEP: u32 = 8;

/// One run of practice. What it learns depends on its settings alone, and a run that is stopped
/// has learned what a shorter one would.
pub struct Learning {
    position: Position,
    starts: Vec<Position>,
    learner: Learner,
    random: Random,
    games: u32,
    tally: Tally,
    curve: Vec<CurvePoint>,
    /// There is none before the first game.
    notable: Option<NotableGames>,
}

struct NotableGames {
    latest: PracticeGame,
    best: PracticeGame,
    worst: PracticeGame,
}

/// The mean of the pegs left in the games from `first` to `last`, which count from 1.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CurvePoint {
    pub(super) first: u32,
    pub(super) last: u32,
    pub(super) pegs: f64,
}

/// A practice game, in the form in which the page replays it.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PracticeGameView {
    pub(super) link: String,
    /// The pegs at the game's start.
    pub(super) pegs: Vec<u8>,
    pub(super) jumps: Vec<JumpView>,
}

/// The practice so far.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LearningReport {
    pub(super) played: u32,
    pub(super) endings: Endings,
    pub(super) curve: Vec<CurvePoint>,
    pub(super) latest: PracticeGameView,
    /// The first win, or else the first game that left the fewest pegs.
    pub(super) best: PracticeGameView,
    pub(super) worst: PracticeGameView,
}

impl Learning {
    /// The practice of the run that has this query.
    pub fn new(query: &str) -> Result<Self, Refusal> {
        let Run { position, games, seed, is_all_starts, .. } = Run::from_query(query)?;
        Ok(Self {
            starts: if is_all_starts { every_start(&position) } else { vec![position.clone()] },
            learner: Learner::new(&position),
            games,
            position,
            random: Random::new(seed.into()),
            tally: Tally::default(),
            curve: Vec::new(),
            notable: None,
        })
    }

    /// Plays up to this many more games. It stops after its first win, so that the page can show it.
    pub fn advance(&mut self, games: u32) -> Result<LearningReport, Refusal> {
        for _ in 0..games.min(self.games - self.learner.games()) {
            let number = self.learner.games();
            let game = self.learner.practise_once(&self.starts, &mut self.random)?;
            self.tally.record(number, &game.end);
            self.add_to_curve(number + 1, game.end.peg_count() as f64);
            self.note(game);
            if self.tally.first_win() == Some(number) {
                break;
            }
        }
        let NotableGames { latest, best, worst } =
            self.notable.as_ref().ok_or(Refusal::NotPossible)?;
        Ok(LearningReport {
            played: self.learner.games(),
            endings: Endings::from(&self.tally),
            curve: self.curve.clone(),
            latest: latest.into(),
            best: best.into(),
            worst: worst.into(),
        })
    }

    /// What it has learned so far.
    pub fn learned(&self) -> Result<Learned, Refusal> {
        Learned::new(&self.learner, &self.position, &every_start(&self.position), &self.starts)
    }

    fn add_to_curve(&mut self, game: u32, pegs: f64) {
        match self.curve.last_mut() {
            Some(point) if game - point.first < point.first / CURVE_STEP => {
                point.last = game;
                point.pegs += (pegs - point.pegs) / f64::from(game - point.first + 1);
            }
            _ => self.curve.push(CurvePoint { first: game, last: game, pegs }),
        }
    }

    fn note(&mut self, game: PracticeGame) {
        let shortfall = |game: &PracticeGame| (game.end.peg_count(), !game.end.is_won());
        let notable = self.notable.get_or_insert_with(|| NotableGames {
            latest: game.clone(),
            best: game.clone(),
            worst: game.clone(),
        });
        if shortfall(&game) < shortfall(&notable.best) {
            notable.best = game.clone();
        } else if shortfall(&game) > shortfall(&notable.worst) {
            notable.worst = game.clone();
        }
        notable.latest = game;
    }
}

/// The position's board and goal, with each hole in turn as the only empty one.
fn every_start(position: &Position) -> Vec<Position> {
    let full = position.filled();
    position.board().holes().iter().flat_map(|&hole| full.toggled(hole)).collect()
}

impl From<&PracticeGame> for PracticeGameView {
    fn from(game: &PracticeGame) -> Self {
        let jumps = game.jumps.iter().map(|&jump| jump.into()).collect();
        Self { link: game.start.link(), pegs: indexes(game.start.pegs()), jumps }
    }
}
