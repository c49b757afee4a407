//! Practice, and the measure of how well a memory has learned.
//!
//! The session makes a [`PracticePlan`], a worker plays it as a [`PracticeRun`] on a copy of the
//! save, and the session keeps what that has [`Practised`].

use std::ops::RangeInclusive;

use matchwits::Random;
use matchwits::matches::{Cell, Change, Move, Player, Rules, Skill, Teacher};
use serde::{Deserialize, Serialize};

use super::match_game::{MatchGame, Stream};
use super::refusal::Refusal;
use super::save::{Save, StoredSave};
use super::side_stats::Point;
use super::stored_memory::StoredMemory;
use super::story;
use crate::site::host::Host;
use crate::site::input::read_count;
use crate::site::storage::Storage;

const GAMES: RangeInclusive<u32> = 1..=1_000_000;

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct TrainingReport {
    /// Who starts the games that it practises and is measured on.
    pub first: Player,
    pub can_force_win: bool,
    pub skill: Skill,
    /// The learning curve. Its last point is always the present `skill`.
    pub curve: Vec<Point>,
}

impl TrainingReport {
    pub fn new(save: &Save, rules: Rules) -> Self {
        let first = rules.first();
        let mut stats = save.stats(first).clone();
        let skill = save.computer.skill(first);
        stats.end_curve_with(skill);
        // Both sides share one memory, so games of the other side can have changed it since.
        let now = Point::new(stats.games(), skill);
        if stats.curve.last() != Some(&now) {
            stats.curve.push(now);
        }
        Self {
            first,
            can_force_win: rules.favoured() == Player::Computer,
            skill,
            curve: stats.curve,
        }
    }
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PracticePlan {
    pub games: u32,
    teacher: Teacher,
    first: Player,
    seed: u32,
    start: Practised,
}

/// A save that has practised, on its way from the worker to the session.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "{ readonly opaque: 'practised' }"))]
pub struct Practised {
    memory: String,
    /// The fingerprint of the save from which it started.
    basis: u32,
    save: StoredSave,
}

/// A run of practice, which a caller advances a little at a time.
pub struct PracticeRun {
    plan: PracticePlan,
    save: Save,
    random: Random,
    played: u32,
    won: u32,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct PracticeProgress {
    pub planned: u32,
    pub played: u32,
    pub won: u32,
    pub memory: Vec<Cell>,
    pub training: TrainingReport,
    /// The game that the run would play next, for watching it move by move.
    pub next_game: PracticeGame,
    /// The result so far, which the page stores with the action `keepPractice`.
    pub practised: Practised,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct PracticeGame {
    /// The teacher moves as `you`. The learner's moves have a thought, on either side.
    pub moves: Vec<Move>,
    pub winner: Option<Player>,
    pub changes: Vec<Change>,
    /// What it then learns from the other side. Null unless it plays itself.
    pub other_side_changes: Option<Vec<Change>>,
}

pub fn practice_stream(seed: u32, save: &Save) -> Random {
    Random::stream(seed, &[Stream::Practice as u32, save.games()])
}

impl PracticePlan {
    pub fn new(
        storage: &Storage<impl Host>,
        game: &MatchGame,
        teacher: Teacher,
        games: &str,
    ) -> Result<Self, Refusal> {
        let memory = game.memory(storage).filter(|memory| memory.setup().opponent().learns());
        let memory = memory.ok_or(Refusal::DoesNotLearn)?;
        let save = memory.save();
        Ok(Self {
            games: read_count("games", games, GAMES)?,
            teacher,
            first: game.link.training_rules().first(),
            seed: game.seed,
            start: Practised {
                memory: memory.id(),
                basis: save.fingerprint(),
                save: (&save).into(),
            },
        })
    }
}

impl PracticeRun {
    pub fn new(plan: PracticePlan) -> Result<Self, Refusal> {
        let save = Save::try_from(plan.start.save.clone())?;
        Ok(Self { random: practice_stream(plan.seed, &save), plan, save, played: 0, won: 0 })
    }

    /// Plays up to `budget` more games.
    pub fn advance(&mut self, budget: u32) -> PracticeProgress {
        let PracticePlan { teacher, first, .. } = self.plan;
        let games = budget.min(self.plan.games - self.played);
        self.won += self.save.practise(teacher, first, games, &mut self.random);
        self.played += games;
        PracticeProgress {
            planned: self.plan.games,
            played: self.played,
            won: self.won,
            memory: self.save.computer.memory().collect(),
            training: TrainingReport::new(&self.save, self.save.computer.rules().with_first(first)),
            next_game: self.next_game(),
            practised: Practised { save: (&self.save).into(), ..self.plan.start.clone() },
        }
    }

    fn next_game(&self) -> PracticeGame {
        let PracticePlan { teacher, first, .. } = self.plan;
        let mut computer = self.save.computer.clone();
        let played = computer.practise_explained(teacher, first, &mut self.random.clone());
        PracticeGame {
            moves: played.game.moves().to_vec(),
            winner: played.game.winner(),
            changes: played.changes,
            other_side_changes: (teacher == Teacher::Itself).then_some(played.other_side_changes),
        }
    }
}

impl Practised {
    /// Stores the save, unless its memory has changed meanwhile. Returns whether that is the memory
    /// of `game`, which then knows if this was its turning point.
    pub fn keep(self, storage: &Storage<impl Host>, game: &mut MatchGame) -> Result<bool, Refusal> {
        let memory = StoredMemory::from_id(storage, &self.memory)?;
        let present = memory.save();
        if present.fingerprint() != self.basis {
            return Err(Refusal::PracticeOvertaken);
        }
        let mut save = Save::try_from(self.save)?;
        if save.games() == present.games() {
            return Ok(false);
        }
        save.revision = present.revision.wrapping_add(1);
        let is_on_table = game.memory(storage).is_some_and(|its_own| its_own.id() == self.memory);
        if is_on_table {
            game.is_turning_point = story::mark_turning_point(&mut save, &game.game);
        }
        memory.put_practised(save);
        Ok(is_on_table)
    }
}
