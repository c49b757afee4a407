//! A person's best results at peg solitaire. The peg page writes them, and the match page carries
//! them in its export.
//!
//! Merging two records of one start keeps the better of each result. So a write can never lose what
//! another tab has stored, and importing a file twice changes nothing.
//!
//! # Format, version 1
//!
//! `{ "version": 1, "records": […] }`, under `matchwits:peg-records` and as an export's `pegRecords`.
//! Each record has the fields of [`StartResults`]. There are at most 500, the latest first.

use matchwits::pegs::{Board, Difficulty};
use serde::{Deserialize, Serialize};

use super::format::{self, FormatError};
use super::host::Host;
use super::storage::{Format, Key, Loaded, Storage, StorageProblem};

const VERSION: u32 = 1;
const MAX_RECORDS: usize = 500;
/// The link of a known board with half of its holes named is well within this.
const MAX_TEXT_BYTES: usize = 200;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct StartResults {
    /// The link of the start and its goal.
    pub start: String,
    /// Whether the person has won from there, with or without help.
    pub solved: bool,
    /// The fewest pegs left without help.
    pub pegs: Option<u8>,
    /// The fewest moves of a win without help.
    pub moves: Option<u8>,
    /// Whether this record is among the last to be dropped when there are too many, as the ladder's
    /// are.
    pub pinned: bool,
    /// What is known of a puzzle that is not on the ladder.
    pub puzzle: Option<PuzzleFacts>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PuzzleFacts {
    /// The fewest moves that solve it.
    pub par: u8,
    /// How seldom random play solves it.
    pub difficulty: Difficulty,
    /// The day whose puzzle it was, as in `2030-01-31`.
    pub date: Option<String>,
}

/// The records of all starts, the latest first.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Records(Vec<StartResults>);

#[derive(Serialize, Deserialize)]
pub struct StoredRecords {
    version: u32,
    records: Vec<StartResults>,
}

impl StartResults {
    fn merge(&mut self, other: Self) {
        let least = |one: Option<u8>, other: Option<u8>| one.into_iter().chain(other).min();
        self.solved |= other.solved;
        self.pegs = least(self.pegs, other.pegs);
        self.moves = least(self.moves, other.moves);
        self.pinned |= other.pinned;
        if self.puzzle.as_ref().is_none_or(|facts| facts.date.is_none()) && other.puzzle.is_some() {
            self.puzzle = other.puzzle;
        }
    }

    fn is_played(&self) -> bool {
        self.solved || self.pegs.is_some()
    }

    /// The field that holds something impossible, if one does.
    fn fault(&self) -> Option<&'static str> {
        let is_count = |count: u8| (1..Board::MAX_HOLES).contains(&count.into());
        let date = self.puzzle.as_ref().and_then(|facts| facts.date.as_deref());
        let checks = [
            ("start", self.start.starts_with("?board=") && self.start.len() <= MAX_TEXT_BYTES),
            ("pegs", self.pegs.is_none_or(is_count)),
            ("moves", self.moves.is_none_or(|moves| self.solved && is_count(moves))),
            ("par", self.puzzle.as_ref().is_none_or(|facts| is_count(facts.par))),
            ("date", date.is_none_or(|date| parse_date(date).is_some())),
        ];
        checks.into_iter().find(|(_, holds)| !holds).map(|(field, _)| field)
    }
}

/// The year, month and day of a date such as `2030-01-31`, if the calendar has it.
pub fn parse_date(text: &str) -> Option<(u16, u8, u8)> {
    let pattern = text.bytes().map(|byte| if byte.is_ascii_digit() { b'9' } else { byte });
    if pattern.ne(*b"9999-99-99") {
        return None;
    }
    let year: u16 = text[..4].parse().ok()?;
    let (month, day) = (text[5..7].parse().ok()?, text[8..].parse().ok()?);
    let is_leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    let days = match month {
        2 => 28 + u8::from(is_leap),
        4 | 6 | 9 | 11 => 30,
        1..=12 => 31,
        _ => return None,
    };
    (1..=days).contains(&day).then_some((year, month, day))
}

impl Records {
    /// Just this record, unless it holds something impossible.
    pub fn of(record: StartResults) -> Result<Self, FormatError> {
        Self::try_from(StoredRecords { version: VERSION, records: vec![record] })
    }

    pub const KEY: &str = "peg-records";

    pub fn key() -> Key {
        Key::local(Self::KEY)
    }

    /// All of them, and what keeps them from being stored.
    pub fn load(storage: &Storage<impl Host>) -> (Self, Option<StorageProblem>) {
        let Loaded { value, problem } = storage.load(&Self::key());
        let mut all: Self = value.unwrap_or_default();
        if let Some(waiting) = storage.load(&Key::session(Self::KEY)).value {
            all.merge(&waiting);
        }
        (all, problem)
    }

    /// Merges these into the stored ones, in one read and write.
    pub fn add_to(&self, storage: &Storage<impl Host>) {
        let (mut all, _) = Self::load(storage);
        all.merge(self);
        storage.store(&Self::key(), Some(&all));
    }

    /// Stores the records that an earlier release left in sessionStorage when it had no room.
    pub fn migrate(storage: &Storage<impl Host>) {
        let waiting = Key::session(Self::KEY);
        if let Some(records) = storage.load::<Self>(&waiting).value {
            records.add_to(storage);
            storage.store::<Self>(&waiting, None);
        }
    }

    /// Takes in later records. Past the limit, puzzles that were only opened go first, and then
    /// the oldest results that are not pinned.
    pub fn merge(&mut self, later: &Self) {
        for mut record in later.0.iter().rev().cloned() {
            if let Some(place) = self.0.iter().position(|known| known.start == record.start) {
                record.merge(self.0.remove(place));
            }
            self.0.insert(0, record);
        }
        while self.0.len() > MAX_RECORDS {
            let unplayed = self.0.iter().rposition(|record| !record.is_played());
            let unpinned = || self.0.iter().rposition(|record| !record.pinned);
            self.0.remove(unplayed.or_else(unpinned).unwrap_or(MAX_RECORDS));
        }
    }

    /// Takes in a file's records, behind the person's own and only as far as there is room.
    pub fn import(&mut self, imported: &Self) {
        for record in &imported.0 {
            if let Some(known) = self.0.iter_mut().find(|known| known.start == record.start) {
                known.merge(record.clone());
                continue;
            }
            self.0.push(record.clone());
            if self.0.len() > MAX_RECORDS {
                let unplayed = self.0.iter().rposition(|record| !record.is_played());
                self.0.remove(unplayed.unwrap_or(MAX_RECORDS));
            }
        }
    }

    pub fn get(&self, start: &str) -> Option<&StartResults> {
        self.0.iter().find(|record| record.start == start)
    }

    pub fn all(&self) -> &[StartResults] {
        &self.0
    }
}

impl Format for Records {
    fn read(host: &impl Host, text: &str) -> Result<Self, FormatError> {
        let mut stored: StoredRecords = format::read_versioned(host, text, VERSION)?;
        // An earlier release imported any digits as a date. Such a record keeps its results.
        for facts in stored.records.iter_mut().filter_map(|record| record.puzzle.as_mut()) {
            facts.date.take_if(|date| parse_date(date).is_none());
        }
        stored.try_into()
    }

    fn to_text(&self, host: &impl Host) -> String {
        host.to_json(&StoredRecords::from(self.clone()))
    }

    fn reconcile(self, stored: &Self) -> Option<Self> {
        let mut all = stored.clone();
        all.merge(&self);
        Some(all)
    }
}

impl From<Records> for StoredRecords {
    fn from(Records(records): Records) -> Self {
        Self { version: VERSION, records }
    }
}

impl TryFrom<StoredRecords> for Records {
    type Error = FormatError;

    fn try_from(stored: StoredRecords) -> Result<Self, FormatError> {
        format::check_version(stored.version, VERSION)?;
        if stored.records.len() > MAX_RECORDS {
            return Err(FormatError::bad_field("records"));
        }
        match stored.records.iter().find_map(StartResults::fault) {
            Some(field) => Err(FormatError::bad_field(field)),
            None => Ok(Self(stored.records)),
        }
    }
}
