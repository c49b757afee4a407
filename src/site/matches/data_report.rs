//! Your data: every memory with its earlier states, and the stored texts that cannot be read.

use serde::Serialize;

use super::archive::MAX_FILE_BYTES;
use super::finished_games::{self, FinishedGames};
use super::match_game::MatchGame;
use super::migration::{self, EarlierGames};
use super::notebook::NotebookText;
use super::progress::{self, Progress};
use super::refusal::Refusal;
use super::save::Save;
use super::setup::SetupData;
use super::stored_memory::{
    self, EarlierState, HISTORY, History, NOTEBOOK, ReplacedBy, SAVE, StoredMemory,
};
use super::unfinished_import::{self, Marker};
use crate::site::PEG_GAME_VERSION;
use crate::site::format::{self, FormatError};
use crate::site::host::Host;
use crate::site::kept_games::{Kept, KeptEntry};
use crate::site::peg_records::Records;
use crate::site::storage::{Key, Storage, StorageProblem, Unreadable, check};

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct DataReport {
    /// The one in use, and then the saved ones that have seen a game or have an earlier state.
    pub memories: Vec<MemoryEntry>,
    pub unreadable: Vec<Unreadable>,
    pub max_file_bytes: u32,
}

/// One memory, as Your data lists it or a file holds it.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MemoryEntry {
    /// The snapshot's `memoryId` while it is the one in use.
    pub id: String,
    pub setup: SetupData,
    pub games: u32,
    pub problem: Option<StorageProblem>,
    /// The memory's earlier states, the latest first.
    pub history: Vec<Restorable>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Restorable {
    pub id: u32,
    /// Restoring goes back to before this.
    pub before: ReplacedBy,
    /// The games that the memory had seen then.
    pub games: u32,
}

impl From<&EarlierState> for Restorable {
    fn from(earlier: &EarlierState) -> Self {
        Self { id: earlier.id(), before: earlier.before, games: earlier.state.save.games() }
    }
}

impl DataReport {
    pub fn new<H: Host>(storage: &Storage<H>, in_use: Option<StoredMemory<H>>) -> Self {
        let mut memories = Vec::from_iter(in_use.as_ref().map(MemoryEntry::new));
        let id_in_use = in_use.map(|memory| memory.id());
        for entry in StoredMemory::all_saved(storage).map(|memory| MemoryEntry::new(&memory)) {
            let is_worth_listing =
                entry.games > 0 || !entry.history.is_empty() || entry.problem.is_some();
            if is_worth_listing && Some(&entry.id) != id_in_use.as_ref() {
                memories.push(entry);
            }
        }
        Self { memories, unreadable: unreadable(storage), max_file_bytes: MAX_FILE_BYTES }
    }
}

impl MemoryEntry {
    fn new(memory: &StoredMemory<impl Host>) -> Self {
        let loaded = memory.find_save();
        Self {
            id: memory.id(),
            setup: memory.setup().into(),
            games: loaded.value.map_or(0, |save| save.games()),
            problem: loaded.problem,
            history: memory.history().states().iter().map(Restorable::from).collect(),
        }
    }
}

fn unreadable(storage: &Storage<impl Host>) -> Vec<Unreadable> {
    storage.unreadable(|name, text| check_any(storage.host(), name, text))
}

pub fn set_aside(storage: &Storage<impl Host>, id: &str) -> Result<(), Refusal> {
    let key = unreadable_key(storage, id)?;
    let name = key.name.strip_prefix(SAVE).unwrap_or(&key.name);
    storage.set_aside(&key, name).map_err(|_| Refusal::NoRoomForBackup)
}

/// Another tab may have dealt with the text, and stored something good in its place.
pub fn unreadable_key(storage: &Storage<impl Host>, id: &str) -> Result<Key, Refusal> {
    let is_listed = unreadable(storage).iter().any(|text| text.id == id);
    if is_listed { Ok(Key::from_id(id)) } else { Err(Refusal::Unavailable) }
}

/// Whether `text` can be read as whatever belongs under the key with this `name`.
fn check_any(host: &impl Host, name: &str, text: &str) -> Result<(), FormatError> {
    let (_, unprefixed) = stored_memory::split_scratch_space(name);
    match unprefixed.split_inclusive(':').next().unwrap_or_default() {
        SAVE => check::<Save>(host, name, text),
        NOTEBOOK => check::<NotebookText>(host, name, text),
        HISTORY => check::<History>(host, name, text),
        progress::KEY => check::<Progress>(host, name, text),
        finished_games::KEY => check::<FinishedGames>(host, name, text),
        migration::KEY => check::<EarlierGames>(host, name, text),
        unfinished_import::KEY => check::<Marker>(host, name, text),
        Records::KEY => check::<Records>(host, name, text),
        "kept:" | "table:" if name.contains(":match") => check::<Kept<MatchGame>>(host, name, text),
        // Only the peg page has the code to check a peg game, so here just its envelope is checked.
        "kept:" | "table:" => check::<KeptEntry>(host, name, text),
        "peg-game" => format::read_version(host, text, PEG_GAME_VERSION).map(drop),
        "peg-earlier-games" => format::read_versions_of_list(host, text, PEG_GAME_VERSION),
        _ => Ok(()),
    }
}
