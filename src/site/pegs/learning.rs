//! The peg learner's practice, a few games at a time, and what it has learned.

use matchwits::Random;
use matchwits::pegs::{Jump, Learner, Player, Position, PracticeGame, Tally};
use serde::Serialize;

use super::refusal::Refusal;
use super::run::{Endings, Run};
use super::views::{JumpView, LineView};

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
    /// The best game and the worst, once there is one.
    extremes: Option<[PracticeGame; 2]>,
}

/// The mean of the pegs left in the games from `first` to `last`, which count from 1.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CurvePoint {
    pub(super) first: u32,
    pub(super) last: u32,
    pub(super) pegs: f64,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LearningReport {
    pub(super) endings: Endings,
    pub(super) curve: Vec<CurvePoint>,
    pub(super) latest: LineView,
    /// The first win, or else the first game that left the fewest pegs.
    pub(super) best: LineView,
    pub(super) worst: LineView,
}

impl Learning {
    pub fn new(Run { position, games, seed, is_all_starts, .. }: Run) -> Self {
        Self {
            starts: if is_all_starts { every_start(&position) } else { vec![position.clone()] },
            learner: Learner::new(&position),
            games,
            position,
            random: Random::new(seed.into()),
            tally: Tally::default(),
            curve: Vec::new(),
            extremes: None,
        }
    }

    /// Plays up to this many more games, and refuses if none is left. It stops after its first win,
    /// so that the page can show it.
    pub fn advance(&mut self, games: u32) -> Result<LearningReport, Refusal> {
        let mut latest = None;
        for _ in 0..games.min(self.games - self.learner.games()) {
            let number = self.learner.games();
            let game = self.learner.practise_once(&self.starts, &mut self.random)?;
            self.tally.record(number, &game.end);
            self.add_to_curve(number + 1, game.end.peg_count() as f64);
            self.add_to_extremes(&game);
            latest = Some(game);
            if self.tally.first_win() == Some(number) {
                break;
            }
        }
        let (latest, [best, worst]) =
            latest.zip(self.extremes.as_ref()).ok_or(Refusal::NotPossible)?;
        let [latest, best, worst] =
            [&latest, best, worst].map(|game| LineView::new(&game.start, &game.jumps));
        let (endings, curve) = (Endings::from(&self.tally), self.curve.clone());
        Ok(LearningReport { endings, curve, latest, best, worst })
    }

    pub fn learned(&self) -> Result<Learned, Refusal> {
        Learned::new(&self.learner, &self.position)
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

    fn add_to_extremes(&mut self, game: &PracticeGame) {
        let shortfall = |game: &PracticeGame| (game.end.peg_count(), !game.end.is_won());
        let [best, worst] = self.extremes.get_or_insert_with(|| [game.clone(), game.clone()]);
        if shortfall(game) < shortfall(best) {
            *best = game.clone();
        } else if shortfall(game) > shortfall(worst) {
            *worst = game.clone();
        }
    }
}

/// A jump whose value is this far below the best is liked half as much.
const HALF_LIKING: f64 = 0.25;

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Learned {
    /// To be handed to `learnerAdvice`.
    #[cfg_attr(test, ts(type = "object"))]
    pub(super) learner: Learner,
    /// The jumps that it now plays from the position.
    pub(super) game: Vec<Jump>,
    pub(super) ending: LearnedEnding,
    /// For each hole, how the learner does from the start with just that hole empty.
    pub(super) starts: Vec<LearnedEnding>,
}

/// How its best game from some position ends.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct LearnedEnding {
    link: Position,
    pegs_left: u8,
    pub(super) is_won: bool,
}

/// What the learner makes of a position.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Advice {
    /// Each legal jump, with how much the learner likes it: 1 for the best, and towards 0 for the
    /// worst. Only the differences between values decide a jump, so the values themselves are not shown.
    pub(super) jumps: Vec<(JumpView, f64)>,
    pub(super) favourite: Option<Jump>,
}

impl Learned {
    pub(super) fn new(learner: &Learner, position: &Position) -> Result<Self, Refusal> {
        let ending = |start: &Position| -> Result<_, Refusal> {
            let end = start.after_all(&learner.best_game(start)?)?;
            let pegs_left = end.peg_count() as u8;
            Ok(LearnedEnding { link: start.clone(), pegs_left, is_won: end.is_won() })
        };
        Ok(Self {
            learner: learner.clone(),
            game: learner.best_game(position)?,
            ending: ending(position)?,
            starts: every_start(position).iter().map(ending).collect::<Result<_, _>>()?,
        })
    }
}

/// The position's board and goal, with each hole in turn as the only empty one.
pub fn every_start(position: &Position) -> Vec<Position> {
    let full = position.filled();
    position.board().holes().iter().flat_map(|&hole| full.toggled(hole)).collect()
}

impl Advice {
    /// Refuses a position with another board or goal than the learner's.
    pub fn new(learner: &Learner, position: &Position) -> Result<Self, Refusal> {
        let favourite = learner.best_game(position)?.first().copied();
        let mut values = Vec::new();
        for jump in position.jumps() {
            values.push((jump, learner.rate(&position.after(jump)?)));
        }
        let best = values.iter().map(|&(_, value)| value).fold(f64::MIN, f64::max);
        let liking = |value: f64| ((value - best) / HALF_LIKING).exp2();
        let jumps = values.into_iter().map(|(jump, value)| (jump.into(), liking(value))).collect();
        Ok(Self { jumps, favourite })
    }
}
