//! How far the person has come with each challenge.
//!
//! # Format, version 1
//!
//! `{ "version": 1, "records": [{ "id", "games", "hints", "isWon" }] }`, under `matchwits:challenges`.

use serde::{Deserialize, Serialize};

use crate::site::format::{self, FormatError};
use crate::site::host::Host;
use crate::site::storage::{Format, Key, Storage};

pub const KEY: &str = "challenges";
const VERSION: u32 = 1;
/// Records of challenges that only a later release knows are kept, within these bounds.
const MOST_RECORDS: usize = 100;
const LONGEST_ID: usize = 40;

/// The person's tries at one challenge. A win ends the counting.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct ChallengeRecord {
    pub id: String,
    pub games: u32,
    pub hints: u8,
    pub is_won: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress(Vec<ChallengeRecord>);

#[derive(Serialize, Deserialize)]
struct StoredProgress {
    version: u32,
    records: Vec<ChallengeRecord>,
}

impl ChallengeRecord {
    /// A win beats none, and the quicker of two wins is better. Without one, the further is.
    fn is_better_than(&self, other: &Self) -> bool {
        match (self.is_won, other.is_won) {
            (true, true) => (self.games, self.hints) < (other.games, other.hints),
            (false, false) => (self.games, self.hints) > (other.games, other.hints),
            (is_won, _) => is_won,
        }
    }
}

impl Format for Progress {
    fn read(host: &impl Host, text: &str) -> Result<Self, FormatError> {
        format::read_versioned::<StoredProgress>(host, text, VERSION)?.records.try_into()
    }

    fn to_text(&self, host: &impl Host) -> String {
        host.to_json(&StoredProgress { version: VERSION, records: self.0.clone() })
    }

    fn reconcile(mut self, stored: &Self) -> Option<Self> {
        self.merge(&stored.0);
        Some(self)
    }
}

impl Progress {
    pub fn key() -> Key {
        Key::local(KEY)
    }

    pub fn load(storage: &Storage<impl Host>) -> Self {
        storage.load(&Self::key()).value.unwrap_or_default()
    }

    /// Merges one record into the stored progress, in one read and write.
    pub fn add(storage: &Storage<impl Host>, record: ChallengeRecord) {
        let mut progress = Self::load(storage);
        progress.merge(&[record]);
        storage.store(&Self::key(), Some(&progress));
    }

    pub fn records(&self) -> &[ChallengeRecord] {
        &self.0
    }

    pub fn record(&self, id: &str) -> ChallengeRecord {
        let found = self.0.iter().find(|record| record.id == id).cloned();
        found.unwrap_or_else(|| ChallengeRecord { id: id.into(), ..ChallengeRecord::default() })
    }

    /// Takes over each of `records` that is better than its own for that challenge.
    pub fn merge(&mut self, records: &[ChallengeRecord]) {
        for record in records {
            let has_room = self.0.len() < MOST_RECORDS;
            match self.0.iter_mut().find(|own| own.id == record.id) {
                Some(own) if record.is_better_than(own) => own.clone_from(record),
                None if has_room => self.0.push(record.clone()),
                _ => {}
            }
        }
    }
}

impl TryFrom<Vec<ChallengeRecord>> for Progress {
    type Error = FormatError;

    fn try_from(records: Vec<ChallengeRecord>) -> Result<Self, FormatError> {
        let is_possible = |record: &ChallengeRecord| {
            record.id.len() <= LONGEST_ID && (record.games > 0 || !record.is_won)
        };
        if records.len() > MOST_RECORDS || !records.iter().all(is_possible) {
            return Err(FormatError::bad_field("challenges"));
        }
        let mut progress = Self::default();
        progress.merge(&records);
        Ok(progress)
    }
}
