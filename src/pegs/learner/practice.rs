//! How the learner plays a practice game, and what it learns from it.
//!
//! Only `+`, `-`, `*`, `/` and `sqrt` are used, which every platform rounds alike, so a seed gives
//! the same learner everywhere.

use super::Learner;
use super::windows::{Feature, JumpEffect};
use crate::pegs::{Jump, Position};
use crate::random::Random;

/// The share of an error that the first game corrects.
const FIRST_RATE: f32 = 0.33;
/// After this many games the rate has halved, and after twice as many it is a third.
const HALVING_GAMES: f32 = 700.0;
/// The λ of TD(λ): how much a target trusts what really followed, against the next position's value.
const LAMBDA: f32 = 0.7;
/// While exploring, the share of jumps that are drawn at random. It grows towards twice this as the
/// rate falls, because a learner that still loses by then is stuck in a habit.
const FIRST_RANDOM_JUMPS: f32 = 0.02;
/// While exploring, up to this much is added to each jump's value, so that close rivals get tried.
const NOISE: f32 = 0.07;
/// The reward for reaching the goal. Any other ending gets 0 or less.
const WIN_REWARD: f32 = 2.0;
/// How often it draws again when it has drawn a start that it won last time.
const REDRAWS: usize = 8;

/// One game of practice.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct PracticeGame {
    /// The position in which the game began.
    pub start: Position,
    /// What the learner played.
    pub jumps: Vec<Jump>,
    /// The position in which the game ended.
    pub end: Position,
}

impl Learner {
    /// Draws a start, preferring those that it has yet to master. There must be at least one.
    pub(super) fn draw_start<'a>(
        &self,
        starts: &'a [Position],
        random: &mut Random,
    ) -> &'a Position {
        let mut draw = || &starts[random.below(starts.len() as u32) as usize];
        let mut start = draw();
        for _ in 0..REDRAWS {
            if self.last_won.contains(&start.pegs) {
                start = draw();
            }
        }
        start
    }

    /// Plays one game and learns from it. It explores unless its last game from this start was won,
    /// and a game that it wins without exploring changes nothing. So a solution, once learned, stays.
    pub(super) fn play_and_learn(&mut self, start: &Position, random: &mut Random) -> PracticeGame {
        let explores = !self.last_won.contains(&start.pegs);
        let (game, trail) = self.play(start, explores.then_some(random));
        if explores || !game.end.is_won() {
            self.learn(&trail, reward(&game.end));
        }
        self.games = self.games.saturating_add(1);
        if game.end.is_won() {
            self.last_won.insert(start.pegs);
        } else {
            self.last_won.remove(&start.pegs);
        }
        game
    }

    /// Plays one game, and collects the features of the position after each jump. The learner
    /// explores if it is given randomness.
    pub(super) fn play(
        &self,
        start: &Position,
        mut exploring: Option<&mut Random>,
    ) -> (PracticeGame, Vec<Feature>) {
        let mut end = start.clone();
        let mut features: Vec<_> = self.windows.features(start.pegs).collect();
        let mut jumps = Vec::with_capacity(start.peg_count());
        let mut trail = Vec::with_capacity(start.peg_count() * features.len());
        while let Some(effect) = self.pick(end.pegs, &features, exploring.as_deref_mut()) {
            for &(window, bits) in &effect.flips {
                features[usize::from(window)] ^= bits;
            }
            end.pegs ^= effect.jump.holes();
            jumps.push(effect.jump);
            trail.extend_from_slice(&features);
        }
        (PracticeGame { start: start.clone(), jumps, end }, trail)
    }

    /// The jump with the highest value, give or take exploring. On a tie it is the first.
    fn pick(
        &self,
        pegs: u64,
        features: &[Feature],
        mut exploring: Option<&mut Random>,
    ) -> Option<&JumpEffect> {
        let random_jumps = f64::from(FIRST_RANDOM_JUMPS * (2.0 - self.decay()));
        let is_random = exploring.as_mut().is_some_and(|random| random.fraction() < random_jumps);
        let (mut best, mut highest) = (None, f32::NEG_INFINITY);
        for effect in self.windows.effects.iter().filter(|effect| effect.jump.is_legal(pegs)) {
            let noise = exploring.as_mut().map_or(0.0, |random| NOISE * random.fraction() as f32);
            let score = if is_random { noise } else { noise + self.gain(features, effect) };
            if score > highest {
                (best, highest) = (Some(effect), score);
            }
        }
        best
    }

    /// How much a jump changes the position's value. Only the windows that it touches count.
    fn gain(&self, features: &[Feature], effect: &JumpEffect) -> f32 {
        let change = |&(window, bits): &(u16, Feature)| {
            let feature = features[usize::from(window)];
            self.weights[usize::from(feature ^ bits)] - self.weights[usize::from(feature)]
        };
        effect.flips.iter().map(change).sum()
    }

    /// Falls from 1 towards 0 with practice.
    fn decay(&self) -> f32 {
        HALVING_GAMES / (HALVING_GAMES + self.games as f32)
    }

    /// TD(λ), backwards from the end. `trail` has the features of the position after each jump.
    fn learn(&mut self, trail: &[Feature], reward: f32) {
        let windows = self.windows.all.len().max(1);
        let rate = FIRST_RATE * self.decay();
        let mut target = reward;
        for features in trail.rchunks(windows) {
            let value = self.sum_of_weights(features.iter().copied());
            let correction = rate * (target - value);
            let share = correction / windows as f32;
            for &feature in features {
                self.weights[usize::from(feature)] += share;
            }
            target = LAMBDA * target + (1.0 - LAMBDA) * (value + correction);
        }
    }
}

/// The square root makes the last few pegs matter most: 2 instead of 3 counts for more than 9
/// instead of 10.
fn reward(end: &Position) -> f32 {
    if end.is_won() { WIN_REWARD } else { -(end.peg_count().saturating_sub(1) as f32).sqrt() }
}
