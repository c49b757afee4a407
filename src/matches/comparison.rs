//! Many fresh copies of every learner, trained by one teacher and measured as they go.

use serde::Serialize;

use super::computer::Computer;
use super::curve::next_milestone;
use super::opponent::Opponent;
use super::practice::Teacher;
use super::rules::Rules;
use crate::Random;

/// One learner's results, averaged over its copies, at each of the comparison's milestones.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Series {
    pub opponent: Opponent,
    /// The share of winnable piles in which a copy prefers a right move.
    pub skill: Vec<f64>,
    /// The share of copies that cannot be beaten.
    pub unbeatable: Vec<f64>,
}

/// A comparison so far. Its series are final once `progress` is 1.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ComparisonReport {
    pub(crate) progress: f64,
    pub(crate) copies: u32,
    pub(crate) games: Vec<u32>,
    pub(crate) series: Vec<Series>,
}

pub(crate) struct Comparison {
    rules: Rules,
    teacher: Teacher,
    seed: u32,
    /// Holds sums, which `report` turns into averages.
    sums: ComparisonReport,
    /// Counts through all copies of the first learner, then of the second, and so on.
    copies_done: u32,
    trainee: Option<Trainee>,
}

struct Trainee {
    computer: Computer,
    random: Random,
    games: u32,
    milestone: usize,
}

impl Comparison {
    /// Measuring a copy takes about as long as this many games.
    const COST_OF_MEASURING: u32 = 10;

    pub fn new(rules: Rules, teacher: Teacher, copies: u32, games: u32, seed: u32) -> Self {
        let next = |&played: &u32| (played < games).then(|| next_milestone(played).min(games));
        let games: Vec<_> = std::iter::successors(Some(0), next).collect();
        let zeros = || vec![0.0; games.len()];
        let blank = |opponent| Series { opponent, skill: zeros(), unbeatable: zeros() };
        let series = Opponent::learners().map(blank).collect();
        let sums = ComparisonReport { progress: 0.0, copies, games, series };
        Self { rules, teacher, seed, sums, copies_done: 0, trainee: None }
    }

    /// Works for about as long as `budget` games take.
    pub fn advance(&mut self, mut budget: u32) {
        let first = self.rules.first();
        while budget > 0 {
            let learner = (self.copies_done / self.sums.copies) as usize;
            let Some(series) = self.sums.series.get_mut(learner) else { return };
            let trainee = self.trainee.get_or_insert_with(|| Trainee {
                computer: Computer::new(series.opponent, self.rules),
                random: Random::stream(self.seed, &[self.copies_done]),
                games: 0,
                milestone: 0,
            });
            let games = self.sums.games[trainee.milestone] - trainee.games;
            trainee.computer.practise(self.teacher, first, games, &mut trainee.random);
            trainee.games += games;

            let skill = trainee.computer.skill(first);
            series.skill[trainee.milestone] +=
                f64::from(skill.right) / f64::from(skill.winnable.max(1));
            series.unbeatable[trainee.milestone] += f64::from(u8::from(skill.unbeatable));
            trainee.milestone += 1;
            if trainee.milestone == self.sums.games.len() {
                self.trainee = None;
                self.copies_done += 1;
            }
            budget = budget.saturating_sub(games + Self::COST_OF_MEASURING);
        }
    }

    pub fn report(&self) -> ComparisonReport {
        let mut report = self.sums.clone();
        let copies = f64::from(report.copies);
        report.progress = f64::from(self.copies_done) / (copies * report.series.len() as f64);
        for series in &mut report.series {
            series.skill.iter_mut().chain(&mut series.unbeatable).for_each(|sum| *sum /= copies);
        }
        report
    }
}
