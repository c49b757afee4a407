//! Many fresh copies of each learner, trained side by side.

use matchwits::matches::{BuiltIn, Comparison, LearningCurve, Opponent, Player, Teacher, Training};
use serde::Serialize;

use super::link::Address;
use super::setup::{ChangedSetting, changed_settings};
use super::show::Show;

/// From this share of unbeatable copies on, the report gives no cause of a shortfall.
const NEARLY_ALL: f64 = 0.99;
/// A smaller difference between two shares could be chance.
const CLEAR_DIFFERENCE: f64 = 0.05;
const MOST_CONTROL_COPIES: u32 = 200;

/// The four learners with their usual settings, and the present one if it has others.
pub struct ComparisonRun {
    training: Training,
    learners: Vec<BuiltIn>,
    comparison: Comparison,
    present: BuiltIn,
    /// The present learner with a perfect teacher. Only that can show that the teacher is to blame.
    control: Comparison,
}

/// A comparison so far. All but `progress` is final once that is 1.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ComparisonReport {
    pub progress: f64,
    pub first: Player,
    pub seed: u32,
    /// The numbers of games after which the copies were measured.
    pub games: Vec<u32>,
    pub series: Vec<Series>,
    /// The place of the present opponent in `series`, if it is a learner.
    pub own: Option<u32>,
    /// Why not all copies end unbeatable, as far as that is established.
    pub cause: Option<Shortfall>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Series {
    pub opponent: Opponent,
    pub settings: Vec<ChangedSetting>,
    /// The share of winnable piles in which a copy prefers a right move.
    pub skill: Vec<f64>,
    /// The share of copies that cannot be beaten.
    pub unbeatable: Vec<f64>,
}

/// Why some copies of the present learner can still be beaten.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Shortfall {
    /// The learner's side cannot force a win, whatever it learns.
    LosingSide,
    /// Matchboxes draw their moves at random, so one wrong bead is enough to lose.
    WrongBeads,
    /// With a perfect teacher, a clearly larger share is unbeatable.
    Teacher,
    /// The copies were still getting better at the end.
    TooFewGames,
}

impl ComparisonRun {
    /// The comparison that the query of a link describes.
    pub fn new(query: &str) -> Self {
        let Address { link, show, .. } = Address::read(query);
        let link = link.unwrap_or_default();
        let Show { teacher, copies, games, .. } = show;
        let (rules, seed) = (link.training_rules(), link.seed.unwrap_or_default());
        let training = Training { rules, teacher, copies, games, seed };

        let present = link.setup.learner;
        let mut learners: Vec<_> = Opponent::LEARNERS.iter().copied().map(BuiltIn::from).collect();
        if present.changed_settings().next().is_some() {
            learners.push(present);
        }
        let mut comparison = Comparison::new(training);
        for &learner in &learners {
            comparison.add(learner);
        }
        let copies = copies.min(MOST_CONTROL_COPIES);
        let mut control =
            Comparison::new(Training { teacher: Teacher::Perfect, copies, ..training });
        if teacher != Teacher::Perfect && learners.contains(&present) {
            control.add(present);
        }
        Self { training, learners, comparison, present, control }
    }

    /// Works for about as long as `budget` games take.
    pub fn advance(&mut self, budget: u32) -> ComparisonReport {
        self.control.advance(budget);
        if self.control.progress() == 1.0 {
            self.comparison.advance(budget);
        }
        let series = |(&learner, curve): (&BuiltIn, LearningCurve)| Series {
            opponent: learner.opponent(),
            settings: changed_settings(learner),
            skill: curve.skill,
            unbeatable: curve.unbeatable,
        };
        let series: Vec<_> =
            self.learners.iter().zip(self.comparison.curves()).map(series).collect();
        let own = self.learners.iter().position(|&learner| learner == self.present);
        ComparisonReport {
            progress: self.comparison.progress(),
            first: self.training.rules.first(),
            seed: self.training.seed,
            games: self.comparison.milestones().to_vec(),
            cause: self.shortfall(own.map(|place| &series[place])),
            own: own.map(|place| place as u32),
            series,
        }
    }

    fn shortfall(&self, own: Option<&Series>) -> Option<Shortfall> {
        if self.training.rules.favoured() == Player::You {
            return Some(Shortfall::LosingSide);
        }
        let own = own?;
        let last = |shares: &[f64]| shares.last().copied().unwrap_or_default();
        let unbeatable = last(&own.unbeatable);
        let control = self.control.curves().first().map(|curve| last(&curve.unbeatable));
        let milestones = self.comparison.milestones();
        let halfway = milestones.partition_point(|&games| games <= self.training.games / 2) - 1;
        let late_gain = last(&own.skill) - own.skill[halfway];

        if unbeatable >= NEARLY_ALL {
            None
        } else if own.opponent == Opponent::Matchboxes && late_gain < CLEAR_DIFFERENCE {
            Some(Shortfall::WrongBeads)
        } else if control.is_some_and(|share| share - unbeatable >= CLEAR_DIFFERENCE) {
            Some(Shortfall::Teacher)
        } else {
            (late_gain >= CLEAR_DIFFERENCE).then_some(Shortfall::TooFewGames)
        }
    }
}
