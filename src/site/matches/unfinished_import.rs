//! The marker that stands in storage while an import is being written, so that the next page can
//! tell when a closing tab cut one short.
//!
//! # Format, version 2
//!
//! It is just `{ "version": 2 }`. Version 1 also had `entries`, an undo log with each key's earlier
//! text. A page that finds such a log undoes the import, except for memories that were played since.

use serde::{Deserialize, Serialize};

use crate::site::format;
use crate::site::host::{Area, Host};
use crate::site::storage::{Format, Key, PlainFormat, Storage, Write};

pub const KEY: &str = "unfinished-import";

#[derive(Serialize, Deserialize)]
pub struct Marker {
    version: u32,
    #[serde(default, skip_serializing)]
    entries: Vec<UndoEntry>,
}

#[derive(Deserialize)]
struct UndoEntry {
    key: String,
    before: Option<String>,
    /// The fingerprint of the text that the import was to write.
    after: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Interrupted {
    Undone,
    Incomplete,
}

/// The `writes` of an import, between setting the marker and removing it.
pub fn marked(storage: &Storage<impl Host>, writes: Vec<Write>) -> Vec<Write> {
    let key = Key::local(KEY);
    let begin =
        storage.prepare(&key, Some(&Marker { version: Marker::VERSION, entries: Vec::new() }));
    if begin.obstacle().is_some() {
        return writes;
    }
    [vec![begin], writes, vec![storage.prepare::<Marker>(&key, None)]].concat()
}

/// Whether storage has room for an import of `writes`. Browsers tell only by refusing, so it tries a
/// marker that is padded to their size, which the next page removes if this one closes meanwhile.
pub fn has_room(storage: &Storage<impl Host>, writes: &[Write]) -> bool {
    let key = Key::local(KEY);
    if storage.stored_text(&key).is_some() {
        return true;
    }
    let marker = Marker { version: Marker::VERSION, entries: Vec::new() }.to_text(storage.host());
    let padded = marker + &" ".repeat(storage.room_needed(writes));
    let fits = storage.put_text(&key, Some(&padded)).is_ok();
    storage.delete(&key);
    fits
}

/// Removes a marker that was left behind, and carries out its undo log if it has one.
pub fn recover(storage: &Storage<impl Host>) -> Option<Interrupted> {
    let Marker { version, entries } = storage.load(&Key::local(KEY)).value?;
    let key_of = |entry: &UndoEntry| Key::from_browser_name(Area::Local, &entry.key);
    let stored = |entry: &UndoEntry| storage.stored_text(&key_of(entry)?);
    // A memory that has been played since stays as it is, and so does the history that it needs.
    let is_played = |entry: &&UndoEntry| {
        let text = stored(entry);
        text != entry.before && text.as_deref().map_or(0, format::fingerprint) != entry.after
    };
    let played: Vec<_> = entries.iter().filter(is_played).map(UndoEntry::memory_id).collect();
    // Backwards, because each history was written before its save and must outlast the undoing.
    let mut undoable = entries.iter().rev().filter(|entry| !played.contains(&entry.memory_id()));
    let is_undone = undoable.all(|entry| {
        key_of(entry).is_some_and(|key| storage.put_text(&key, entry.before.as_deref()).is_ok())
    });
    storage.delete(&Key::local(KEY));
    let is_whole = version == 1 && is_undone && played.is_empty();
    Some(if is_whole { Interrupted::Undone } else { Interrupted::Incomplete })
}

impl UndoEntry {
    /// The id of the memory that the key belongs to, or else the key's own name.
    fn memory_id(&self) -> &str {
        self.key.splitn(3, ':').last().unwrap_or_default()
    }
}

impl PlainFormat for Marker {
    const VERSION: u32 = 2;
}
