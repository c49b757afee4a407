//! A player that learns from its own games: an n-tuple network, trained by temporal differences.

mod practice;
mod windows;

use std::collections::BTreeSet;
use std::fmt;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub use self::practice::PracticeGame;
use self::windows::{Feature, Window, Windows};
use super::{Hole, Jump, Player, Position, Tally};
use crate::random::Random;

/// Learns to play one board, for one goal, from nothing but its own games.
///
/// A board has too many positions to score each one. So it scores the patterns of pegs in windows
/// of 3x3 holes, and a position's value is the sum over all windows. Every score starts at 0. It
/// looks one jump ahead and searches nothing, so a game that it loses may still be winnable.
///
/// # How it learns
///
/// - **Values.** It is an n-tuple network. Mirror-image windows share their scores, so the English
///   board has 25 windows and 1,952 scores.
/// - **Reward.** A win is worth 2. Any other ending is worth minus the square root of the pegs left
///   beyond one, so that the last few pegs matter most.
/// - **Updates.** After a game it goes backwards by TD(λ), with λ = 0.7. The rate starts at 0.33,
///   has halved after 700 games, and goes on falling.
/// - **Exploration.** It adds up to 0.07 of noise to each jump's value, and draws 2% of its jumps at
///   random, which grows towards 4%. It does not explore from a start that it won last time, and if
///   it then wins again, it changes nothing. That keeps it from losing a solution that it has found.
/// - **Many starts.** It draws a start for each game, and mostly picks those that it lost last time.
///
/// These settings were chosen on seeds from 1,000 up, and are measured on other seeds.
///
/// # Examples
///
/// ```
/// use matchwits::Random;
/// use matchwits::pegs::{Learner, Position};
///
/// let start = Position::start("english", "d4")?;
/// let mut learner = Learner::new(&start);
/// let tally = learner.practise(std::slice::from_ref(&start), 2000, &mut Random::new(1))?;
/// assert!(tally.first_win().is_some());
/// assert!(start.after_all(&learner.best_game(&start)?)?.is_won());
///
/// let saved = serde_json::to_string(&learner)?;
/// assert_eq!(serde_json::from_str::<Learner>(&saved)?, learner);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq)]
pub struct Learner {
    /// The board and the finishing hole, with no pegs.
    goal: Position,
    windows: Windows,
    /// Indexed by feature.
    weights: Vec<f32>,
    games: u32,
    /// The pegs of each start from which its latest practice game was won.
    last_won: BTreeSet<u64>,
}

/// Why a [`Learner`] refused. It has learned nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum LearnerError {
    /// The learner was given no start to practise from.
    #[error("There is no start to practise from.")]
    NoStarts,
    /// A position has another board or finishing hole than the learner.
    #[error("This learner is for another board or finishing hole.")]
    OtherGame,
}

/// Some pegs in one of a [`Learner`]'s windows, and what they add to a position's value.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ScoredPattern {
    /// The window's holes. Its mirror images share its scores.
    pub window: Vec<Hole>,
    /// The holes of the pattern that hold a peg.
    pub pegs: Vec<Hole>,
    /// Higher is better. It is 0 for a pattern that the learner has never met.
    pub score: f64,
}

impl Learner {
    /// A learner for this position's board and goal, which knows nothing yet.
    pub fn new(position: &Position) -> Self {
        let windows = Windows::new(&position.board, position.finish);
        let weights = vec![0.0; windows.weight_count];
        Self { goal: position.cleared(), windows, weights, games: 0, last_won: BTreeSet::new() }
    }

    /// How many games it has practised.
    pub fn games(&self) -> u32 {
        self.games
    }

    /// Practises this many games, each from one of the `starts`. The tally numbers the games by how
    /// many it had practised before. Two calls with one `random` give what one longer call does.
    ///
    /// # Errors
    ///
    /// If there is no start, or one has another board or goal.
    pub fn practise(
        &mut self,
        starts: &[Position],
        games: u32,
        random: &mut Random,
    ) -> Result<Tally, LearnerError> {
        let mut tally = Tally::default();
        for _ in 0..games {
            tally.record(self.games, &self.practise_once(starts, random)?.end);
        }
        Ok(tally)
    }

    /// Plays one game as [`practise`](Self::practise) would, and returns it.
    ///
    /// # Errors
    ///
    /// If there is no start, or one has another board or goal.
    pub fn practise_once(
        &mut self,
        starts: &[Position],
        random: &mut Random,
    ) -> Result<PracticeGame, LearnerError> {
        if starts.is_empty() {
            return Err(LearnerError::NoStarts);
        }
        starts.iter().try_for_each(|start| self.check(start))?;
        Ok(self.play_and_learn(self.draw_start(starts, random), random))
    }

    /// The game that it plays when it does its best: always the jump to the highest value, and on
    /// a tie the first.
    ///
    /// # Errors
    ///
    /// If the position has another board or goal.
    pub fn best_game(&self, start: &Position) -> Result<Vec<Jump>, LearnerError> {
        self.check(start)?;
        Ok(self.play(start, None).0.jumps)
    }

    /// Every pattern that it keeps a score for.
    pub fn patterns(&self) -> impl Iterator<Item = ScoredPattern> {
        let tables = self.windows.all.chunk_by(|one, other| one.table_start == other.table_start);
        tables.map(|sharing| &sharing[0]).flat_map(move |window| {
            (0..1 << window.holes.len())
                .map(move |bits| self.scored(window, window.table_start | bits))
        })
    }

    /// The pattern in each window of a position. Their scores add up to its [rating](Self::rate).
    ///
    /// # Errors
    ///
    /// If the position has another board or goal.
    pub fn patterns_in(&self, position: &Position) -> Result<Vec<ScoredPattern>, LearnerError> {
        self.check(position)?;
        let shown = self.windows.all.iter().zip(self.windows.features(position.pegs));
        Ok(shown.map(|(window, feature)| self.scored(window, feature)).collect())
    }

    fn scored(&self, window: &Window, feature: Feature) -> ScoredPattern {
        let filled = window.holes.iter().enumerate().filter(|(bit, _)| feature >> bit & 1 == 1);
        ScoredPattern {
            window: window.holes.clone(),
            pegs: filled.map(|(_, &hole)| hole).collect(),
            score: self.weights[usize::from(feature)].into(),
        }
    }

    fn check(&self, position: &Position) -> Result<(), LearnerError> {
        let is_its_game = position.board == self.goal.board && position.finish == self.goal.finish;
        if is_its_game { Ok(()) } else { Err(LearnerError::OtherGame) }
    }

    fn sum_of_weights(&self, features: impl Iterator<Item = Feature>) -> f32 {
        features.map(|feature| self.weights[usize::from(feature)]).sum()
    }
}

impl Player for Learner {
    /// Its estimate of the reward to come: 2 for a win, and otherwise minus the square root of the
    /// pegs left beyond one. It knows nothing of another board or goal, and rates those 0.
    fn rate(&self, position: &Position) -> f64 {
        let value = |()| self.sum_of_weights(self.windows.features(position.pegs)).into();
        self.check(position).map_or(0.0, value)
    }
}

impl fmt::Debug for Learner {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut learner = f.debug_struct("Learner");
        learner.field("goal", &self.goal).field("games", &self.games).finish_non_exhaustive()
    }
}

/// Rewards are below 10, so learning never makes a weight anywhere near this large. The limit keeps
/// sums of weights finite.
const MAX_WEIGHT: f32 = 1e6;

/// A learner as it is serialized. A save is checked before it becomes a learner again.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Saved {
    goal: Position,
    games: u32,
    last_won: Vec<Position>,
    weights: Vec<f32>,
}

impl Serialize for Learner {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let last_won = self.last_won.iter().map(|&pegs| self.goal.with_pegs(pegs)).collect();
        let (goal, weights) = (self.goal.clone(), self.weights.clone());
        Saved { goal, games: self.games, last_won, weights }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Learner {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Saved { goal, games, last_won, weights } = Saved::deserialize(deserializer)?;
        let new = Self::new(&goal);
        if weights.len() != new.weights.len() {
            return Err(Error::custom(format!("there must be {} weights", new.weights.len())));
        }
        if !weights.iter().all(|weight| weight.abs() <= MAX_WEIGHT) {
            return Err(Error::custom("a weight is larger than learning could make it"));
        }
        last_won.iter().try_for_each(|start| new.check(start)).map_err(Error::custom)?;
        let last_won = last_won.iter().map(|start| start.pegs).collect();
        Ok(Self { games, last_won, weights, ..new })
    }
}
