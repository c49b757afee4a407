//! The lab below the game: practice, the measure of skill, and the comparison of learners.

use std::ops::RangeInclusive;

use serde::Serialize;

use super::link::choice;
use super::save::{Save, Tally};
use super::session::{Session, Stream, Undoable};
use crate::Random;
use crate::host::{Host, Refusal, read_count};
use crate::matches::comparison::{Comparison, ComparisonReport};
use crate::matches::curve::Point;
use crate::matches::memory::Change;
use crate::matches::skill::BadHabit;
use crate::matches::{Move, Player, Rules, Skill, Teacher};

const PRACTICE_GAMES: RangeInclusive<u32> = 1..=1_000_000;
const COMPARED_COPIES: RangeInclusive<u32> = 1..=5_000;
const COMPARED_GAMES: RangeInclusive<u32> = 1..=10_000;

#[derive(Default)]
pub(super) struct Lab {
    /// Whether the lab swaps who starts when the computer's side cannot force a win.
    on_winning_side: bool,
    practice: Option<Practice>,
    comparison: Option<Comparison>,
}

/// Practice works on a copy of the save, which replaces the real one only at the end.
struct Practice {
    save: Save,
    teacher: Teacher,
    first: Player,
    random: Random,
    report: PracticeReport,
}

/// How far a run of practice has come.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PracticeReport {
    pub(super) planned: u32,
    pub(super) played: u32,
    pub(super) won: u32,
}

/// One practice game, move by move.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PracticeGame {
    pub(super) moves: Vec<Move>,
    pub(super) winner: Option<Player>,
    pub(super) lesson: Vec<Change>,
}

/// What the lab knows about the present learner.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct LabReport {
    /// Who starts the games that the lab plays and measures.
    pub(super) first: Player,
    pub(super) practice: Tally,
    pub(super) skill: Skill,
    /// It ends with the skill of this moment.
    pub(super) curve: Vec<Point>,
    pub(super) piles_to_leave: Vec<u8>,
    pub(super) bad_habits: Vec<BadHabit>,
}

impl<H: Host> Session<H> {
    /// The learner's skill, curve and habits.
    pub fn lab_report(&self) -> LabReport {
        let (save, rules) = (self.save(), self.lab_rules());
        let (first, record) = (rules.first(), save.record(rules.first()));
        let skill = save.computer.skill(first);
        let mut curve = record.curve.clone();
        curve.pop_if(|last| last.0 == record.games());
        curve.push(Point::new(record.games(), skill));
        LabReport {
            first,
            practice: record.practice,
            skill,
            curve,
            piles_to_leave: rules.piles_to_leave().collect(),
            bad_habits: save.computer.bad_habits(first),
        }
    }

    /// Has the lab work on the side that can force a win, or on the computer's side in the game.
    pub fn use_winning_side(&mut self, on: bool) {
        self.lab.on_winning_side = on;
    }

    /// Begins a run of practice in the place of any other. `games` is text as a person typed it.
    pub fn start_practice(&mut self, teacher: &str, games: &str) -> Result<(), Refusal> {
        if !self.link.setup.opponent.learns() {
            return Err(Refusal::new("This opponent does not learn, so it cannot practise."));
        }
        let (teacher, save) = (choice("teacher", teacher)?, self.save());
        let planned = read_count("games", games, PRACTICE_GAMES)?;
        let random = Random::stream(self.tab.seed, &[Stream::Practice as u32, save.games()]);
        let (first, report) =
            (self.lab_rules().first(), PracticeReport { planned, played: 0, won: 0 });
        self.lab.practice = Some(Practice { save, teacher, first, random, report });
        Ok(())
    }

    /// Plays up to `budget` more games of the run.
    pub fn advance_practice(&mut self, budget: u32) -> Result<PracticeReport, Refusal> {
        let run = self.lab.practice.as_mut().ok_or_else(no_run)?;
        let games = budget.min(run.report.planned - run.report.played);
        run.report.won += run.save.practise(run.teacher, run.first, games, &mut run.random);
        run.report.played += games;
        Ok(run.report)
    }

    /// The run's next game, to be shown before it counts.
    pub fn preview_practice(&self) -> Result<PracticeGame, Refusal> {
        let run = self.lab.practice.as_ref().ok_or_else(no_run)?;
        let (mut computer, mut random) = (run.save.computer.clone(), run.random.clone());
        let (game, lesson) = computer.practise_aloud(run.teacher, run.first, &mut random);
        Ok(PracticeGame { moves: game.moves().to_vec(), winner: game.winner(), lesson })
    }

    /// Ends the run, and keeps the games played so far unless the save has moved on meanwhile.
    pub fn finish_practice(&mut self) -> Result<PracticeReport, Refusal> {
        let Practice { save, report, .. } = self.lab.practice.take().ok_or_else(no_run)?;
        if report.played > 0 {
            if save.revision != self.save().revision {
                return Err(Refusal::new(
                    "The computer’s memory changed while it practised, so this practice was not kept.",
                ));
            }
            self.replace(Undoable::Practice, vec![save]);
            self.after_memory_was_replaced();
        }
        Ok(report)
    }

    /// Begins comparing fresh copies of all learners. The numbers are text as a person typed it.
    pub fn start_comparison(
        &mut self,
        teacher: &str,
        copies: &str,
        games: &str,
    ) -> Result<(), Refusal> {
        let teacher = choice("teacher", teacher)?;
        let copies = read_count("copies", copies, COMPARED_COPIES)?;
        let games = read_count("games each", games, COMPARED_GAMES)?;
        let comparison =
            Comparison::new(self.lab_rules(), teacher, copies, games, self.next_seed());
        self.lab.comparison = Some(comparison);
        Ok(())
    }

    /// Works on the comparison for about as long as `budget` games take.
    pub fn advance_comparison(&mut self, budget: u32) -> Result<ComparisonReport, Refusal> {
        let comparison = self.lab.comparison.as_mut().ok_or_else(no_run)?;
        comparison.advance(budget);
        Ok(comparison.report())
    }

    fn lab_rules(&self) -> Rules {
        let rules = self.link.setup.rules;
        let swaps = self.lab.on_winning_side && rules.favoured() == Player::You;
        if swaps { rules.with_first(rules.first().other()) } else { rules }
    }
}

fn no_run() -> Refusal {
    Refusal::new("No such run has been started.")
}
