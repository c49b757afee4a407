//! The file that carries all learning from one browser to another.
//!
//! # Format, version 2
//!
//! `{ "format": "matchwits-learning", "version": 2, "saves": […], "notebooks": […],
//! "challenges": […], "pegRecords": {…} }`
//!
//! `saves` has every save that has seen a game. `notebooks` has, in the same order, null or
//! `{ "heading": …, "games": […] }` with the lines of that notebook. Version 1 has only `saves`.

use serde::{Deserialize, Serialize};

use super::data_report::MemoryEntry;
use super::memory_state::MemoryState;
use super::notebook::{NotebookText, StoredNotebook};
use super::progress::{ChallengeRecord, Progress};
use super::refusal::Refusal;
use super::save::{Save, StoredSave};
use super::stored_memory::{SAVE, StoredMemory};
use crate::site::format::{self, FormatError};
use crate::site::host::Host;
use crate::site::peg_records::{Records, StoredRecords};
use crate::site::storage::{Format, Key, Storage, StorageProblem, Write};

const FORMAT: &str = "matchwits-learning";
const VERSION: u32 = 2;

pub const MAX_FILE_BYTES: u32 = 8_000_000;
const MAX_SAVES: usize = 1000;
/// The time and memory that parsing takes grow with the number of arrays and objects. An export
/// spends more than six bytes on each, so a file with more than this is not one.
const MAX_CONTAINERS: usize = MAX_FILE_BYTES as usize / 6;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Archive {
    format: String,
    version: u32,
    saves: Vec<StoredSave>,
    #[serde(default)]
    notebooks: Vec<Option<StoredNotebook>>,
    #[serde(default)]
    challenges: Vec<ChallengeRecord>,
    #[serde(skip_serializing_if = "Option::is_none")]
    peg_records: Option<StoredRecords>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Export {
    pub text: String,
    /// How many memories are left out because a file has no room. They have the fewest games.
    pub over_limit: u32,
}

/// A file that has been checked: what to tell the person, and what to import.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ExportPreview {
    pub memories: Vec<MemoryEntry>,
    /// The numbers of challenges and of peg starts for which the file has a record.
    pub challenges: u32,
    pub peg_records: u32,
    pub contents: ExportContents,
}

/// What a file holds, on its way from the worker that read it to the session.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "{ readonly opaque: 'export contents' }"))]
pub struct ExportContents {
    states: Vec<(StoredSave, Option<NotebookText>)>,
    challenges: Vec<ChallengeRecord>,
    /// The peg records, in their stored format.
    peg_records: Option<String>,
}

/// Writes every saved memory that has seen a game, whether storage took it or not, the progress with
/// the challenges, and the peg page's records.
pub fn export(storage: &Storage<impl Host>) -> Result<Export, Refusal> {
    let host = storage.host();
    let mut states: Vec<MemoryState> = Vec::new();
    for state in StoredMemory::all_saved(storage).map(|memory| memory.state()) {
        let place = states.partition_point(|other| other.save.games() >= state.save.games());
        if state.save.games() > 0 {
            states.insert(place, state);
        }
    }
    let progress = Progress::load(storage);
    let (peg_records, _) = Records::load(storage);
    if states.is_empty() && progress.records().is_empty() && peg_records.all().is_empty() {
        return Err(Refusal::NothingToExport);
    }

    let included = &states[..states.len().min(MAX_SAVES)];
    let notebook_of = |state: &MemoryState| state.notebook.as_ref()?.parse(host, &state.save);
    let mut archive = Archive {
        format: FORMAT.into(),
        version: VERSION,
        saves: included.iter().map(|state| StoredSave::from(&state.save)).collect(),
        notebooks: included.iter().map(notebook_of).collect(),
        challenges: progress.records().to_vec(),
        peg_records: (!peg_records.all().is_empty()).then(|| peg_records.into()),
    };
    let mut text = host.to_json(&archive);
    while text.len() > MAX_FILE_BYTES as usize {
        archive.saves.truncate(archive.saves.len() * 9 / 10);
        archive.notebooks.truncate(archive.saves.len());
        text = host.to_json(&archive);
    }
    Ok(Export { text, over_limit: (states.len() - archive.saves.len()) as u32 })
}

/// All the learning in the text of a file of so many `bytes`, or the reason for using none of it.
pub fn read_export(host: &impl Host, text: &str, bytes: u32) -> Result<ExportPreview, Refusal> {
    if bytes > MAX_FILE_BYTES {
        return Err(Refusal::FileTooLarge { megabytes: MAX_FILE_BYTES / 1_000_000 });
    }
    let archive = parse(host, text)?;
    if archive.saves.len() > MAX_SAVES {
        return Err(Refusal::TooManySaves { limit: MAX_SAVES as u32 });
    }

    let mut notebooks = archive.notebooks.into_iter();
    let mut memories: Vec<MemoryEntry> = Vec::new();
    let mut states = Vec::new();
    for stored in archive.saves {
        let save = Save::try_from(stored.clone())?;
        let notebook = notebooks.next().flatten().map(|notebook| notebook.into_text(host, &save));
        let id = save.setup().id();
        if memories.iter().any(|memory| memory.id == id) {
            let key = Key::local(&[SAVE, &id].concat()).browser_name();
            return Err(Refusal::FileRepeatsSave { key });
        }
        let (setup, games) = (save.setup().into(), save.games());
        memories.push(MemoryEntry { id, setup, games, problem: None, history: Vec::new() });
        states.push((stored, notebook.transpose()?));
    }
    let challenges = Progress::try_from(archive.challenges)?.records().to_vec();
    let peg_records = archive.peg_records.map(Records::try_from).transpose()?.unwrap_or_default();
    let peg_count = peg_records.all().len() as u32;
    if memories.is_empty() && challenges.is_empty() && peg_count == 0 {
        return Err(Refusal::FileHoldsNothing);
    }
    let peg_records = (peg_count > 0).then(|| host.to_json(&StoredRecords::from(peg_records)));
    Ok(ExportPreview {
        memories,
        challenges: challenges.len() as u32,
        peg_records: peg_count,
        contents: ExportContents { states, challenges, peg_records },
    })
}

/// Parses a good file once and any other at most twice, so that a refusal is quick as well.
fn parse(host: &impl Host, text: &str) -> Result<Archive, Refusal> {
    #[derive(Deserialize)]
    struct Heading {
        format: String,
        version: u32,
    }

    // Some editors end a file with these.
    let text = text.trim_matches(|c: char| c.is_whitespace() || "\u{feff}\0\u{1a}".contains(c));
    if text.is_empty() {
        return Err(Refusal::FileEmpty);
    }
    let containers = text.bytes().filter(|byte| matches!(byte, b'{' | b'[')).count();
    if !text.starts_with('{') || !text.contains(FORMAT) || containers > MAX_CONTAINERS {
        return Err(Refusal::FileForeign);
    }
    let archive = format::read::<Archive>(host, text);
    let heading = match &archive {
        Ok(archive) => Some(Heading { format: archive.format.clone(), version: archive.version }),
        Err(FormatError::NotJson) => None,
        // A newer file may differ in every other field, and must not be taken for a damaged one.
        Err(_) => format::try_read(host, text),
    };
    if let Some(heading) = heading {
        if heading.format != FORMAT {
            return Err(Refusal::FileForeign);
        }
        format::check_version(heading.version, VERSION)?;
    }
    Ok(archive?)
}

/// The file's states, and the writes that merge its challenges and peg records into the person's.
pub fn prepare_import(
    storage: &Storage<impl Host>,
    contents: ExportContents,
) -> Result<(Vec<MemoryState>, Vec<Write>), Refusal> {
    let mut states = Vec::new();
    for (save, notebook) in contents.states {
        states.push(MemoryState { save: save.try_into()?, notebook });
    }
    // An import must not leave more learning than one export can take along.
    let stays = |memory: &StoredMemory<_>| {
        let is_replaced = states.iter().any(|state| state.save.setup() == memory.setup());
        !is_replaced && memory.save().games() > 0
    };
    if states.len() + StoredMemory::all_saved(storage).filter(stays).count() > MAX_SAVES {
        return Err(Refusal::TooManySaves { limit: MAX_SAVES as u32 });
    }

    let mut writes = Vec::new();
    if !contents.challenges.is_empty() {
        let mut progress = Progress::load(storage);
        progress.merge(&contents.challenges);
        writes.push(storage.prepare(&Progress::key(), Some(&progress)));
    }
    if let Some(text) = contents.peg_records {
        let (mut records, problem) = Records::load(storage);
        if !problem.is_some_and(StorageProblem::is_unreadable) {
            records.import(&Records::read(storage.host(), &text)?);
            writes.push(storage.prepare(&Records::key(), Some(&records)));
        }
    }
    Ok((states, writes))
}
