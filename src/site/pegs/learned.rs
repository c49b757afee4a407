//! What the peg learner knows after practice, in the form in which the page draws it.

use matchwits::pegs::{Jump, Learner, Player, Position};
use serde::Serialize;

use super::refusal::Refusal;
use super::views::JumpView;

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
