//! What is kept for one pair of rules and opponent, and its format. See docs/stored-data.md.

use serde::Serialize;

use super::link::{Pairing, Setup};
use crate::Random;
use crate::host::{Field, Misread};
use crate::matches::curve::{Point, next_milestone};
use crate::matches::memory::Change;
use crate::matches::{Computer, Game, PlayError, Player, Teacher};

const VERSION: u32 = 1;
/// How many games are remembered by id, so that a duplicated tab cannot count one again.
const RECENT_GAMES: usize = 32;
const MOST_POINTS: usize = 200;

#[derive(Clone, Debug, PartialEq)]
pub struct Save {
    pub computer: Computer,
    /// Goes up with every write, so that slow work can tell that it was overtaken.
    pub revision: u32,
    pub recent: Vec<u32>,
    /// Indexed by who starts.
    records: [Record; 2],
}

/// What happened in the games that one side started.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Record {
    pub played: Tally,
    pub practice: Tally,
    pub curve: Vec<Point>,
}

/// Games won by each side. In practice, the teacher counts as `you`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Tally {
    pub you: u32,
    pub computer: u32,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Written<'a> {
    version: u32,
    pairing: Pairing,
    revision: u32,
    recent: &'a [u32],
    memory: Vec<f64>,
    you_first: &'a Record,
    computer_first: &'a Record,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveError {
    Newer,
    Damaged(Misread),
}

impl From<Misread> for SaveError {
    fn from(misread: Misread) -> Self {
        Self::Damaged(misread)
    }
}

/// Checked before anything else, since a newer format may differ in every other field.
pub fn expect_version(fields: Field, known: u32) -> Result<(), SaveError> {
    let version = fields.get("version");
    match version.count()? {
        0 => Err(version.misread().into()),
        found if found > known => Err(SaveError::Newer),
        _ => Ok(()),
    }
}

impl Tally {
    pub fn add(&mut self, games: u32, computer_wins: u32) {
        self.you = self.you.saturating_add(games - computer_wins);
        self.computer = self.computer.saturating_add(computer_wins);
    }

    pub fn games(self) -> u32 {
        self.you.saturating_add(self.computer)
    }

    fn read(fields: Field) -> Result<Self, Misread> {
        Ok(Self { you: fields.get("you").count()?, computer: fields.get("computer").count()? })
    }
}

impl Record {
    pub fn games(&self) -> u32 {
        self.played.games().saturating_add(self.practice.games())
    }

    fn read(fields: Field, winnable: u8) -> Result<Self, Misread> {
        let read_point = |point: Field| match point.list(Field::count)?[..] {
            [games, right @ ..=255, wins] if wins <= Point::CERTAIN.into() => {
                Ok(Point(games, right as u8, wins as u16))
            }
            _ => Err(point.misread()),
        };
        let record = Self {
            played: Tally::read(fields.get("played"))?,
            practice: Tally::read(fields.get("practice"))?,
            curve: fields.get("curve").list(read_point)?,
        };
        let curve = &record.curve;
        let possible = curve.len() <= MOST_POINTS
            && curve.is_sorted_by(|earlier, later| earlier.0 < later.0)
            && curve
                .iter()
                .all(|&Point(games, right, _)| games <= record.games() && right <= winnable);
        if possible { Ok(record) } else { Err(Misread("curve")) }
    }
}

impl Save {
    pub fn new(setup: Setup) -> Self {
        let computer = Computer::new(setup.opponent, setup.rules.with_first(Player::You));
        Self { computer, revision: 0, recent: Vec::new(), records: Default::default() }
    }

    pub fn setup(&self) -> Setup {
        Setup { rules: self.computer.memory.rules, opponent: self.computer.opponent }
    }

    pub fn record(&self, first: Player) -> &Record {
        &self.records[first as usize]
    }

    /// Every game that this memory has seen.
    pub fn games(&self) -> u32 {
        self.records[0].games().saturating_add(self.records[1].games())
    }

    /// Learns from a person's finished game, and counts it.
    pub fn learn(&mut self, id: u32, game: &Game) -> Result<Vec<Change>, PlayError> {
        let first = game.rules().first();
        self.extend_curve(first);
        let changes = self.computer.learn_aloud(game)?;
        let computer_won = game.winner() == Some(Player::Computer);
        self.records[first as usize].played.add(1, computer_won.into());
        self.extend_curve(first);
        self.recent.insert(0, id);
        self.recent.truncate(RECENT_GAMES);
        Ok(changes)
    }

    /// Practises, stopping at each milestone to note its skill. Returns the games won.
    pub fn practise(
        &mut self,
        teacher: Teacher,
        first: Player,
        games: u32,
        random: &mut Random,
    ) -> u32 {
        let (mut left, mut won) = (games, 0);
        self.extend_curve(first);
        while left > 0 {
            let played = self.record(first).games();
            let stretch = match next_milestone(played) - played {
                0 => left,
                to_milestone => to_milestone.min(left),
            };
            let won_now = self.computer.practise(teacher, first, stretch, random);
            self.records[first as usize].practice.add(stretch, won_now);
            self.extend_curve(first);
            (left, won) = (left - stretch, won + won_now);
        }
        won
    }

    fn extend_curve(&mut self, first: Player) {
        let record = &mut self.records[first as usize];
        let games = record.games();
        let is_due = |last: &Point| games > last.0 && games >= next_milestone(last.0);
        let has_room = record.curve.len() < MOST_POINTS;
        if self.computer.opponent.learns() && has_room && record.curve.last().is_none_or(is_due) {
            record.curve.push(Point::new(games, self.computer.skill(first)));
        }
    }

    pub fn written(&self) -> Written<'_> {
        Written {
            version: VERSION,
            pairing: self.setup().pairing(),
            revision: self.revision,
            recent: &self.recent,
            memory: self.computer.memory().map(|cell| cell.value).collect(),
            you_first: self.record(Player::You),
            computer_first: self.record(Player::Computer),
        }
    }

    pub fn read(fields: Field) -> Result<Self, SaveError> {
        expect_version(fields, VERSION)?;
        let Setup { rules, opponent } = Setup::read_pairing(fields.get("pairing"))?;
        let memory = fields.get("memory");
        let computer = Computer::restore(opponent, rules, &memory.list(Field::number)?);
        let computer = computer.ok_or(memory.misread())?;
        let record = |name, first| Record::read(fields.get(name), computer.skill(first).winnable);
        let records =
            [record("youFirst", Player::You)?, record("computerFirst", Player::Computer)?];
        let mut recent = fields.get("recent").list(Field::count)?;
        recent.truncate(RECENT_GAMES);
        Ok(Self { computer, revision: fields.get("revision").count()?, recent, records })
    }
}
