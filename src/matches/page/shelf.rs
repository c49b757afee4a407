//! Where saves are kept: in lasting storage when it works, and in memory while it does not.
//!
//! Every read goes to storage, because another tab may have written since the last one.

use serde::Serialize;

use super::link::Setup;
use super::save::{Save, SaveError};
use crate::host::{Area, Host, Refusal, StorageError};
use crate::matches::named::Named;

const SAVE_PREFIX: &str = "matchwits:learning:";
const BACKUP_PREFIX: &str = "matchwits:backup:";

/// Why learning is not being saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Trouble {
    Blocked,
    Full,
    Damaged,
    Newer,
}

/// A save that could not be written, and stands in for the stored one.
struct Unsaved {
    key: String,
    save: Save,
    /// What storage held at the time. Once another tab has changed that, its save is the real one.
    stands_in_for: Option<String>,
}

pub struct Shelf<H> {
    pub host: H,
    unsaved: Vec<Unsaved>,
}

pub fn key_of(setup: Setup) -> String {
    let (matches, takes) = (setup.rules.matches(), setup.takes_joined());
    let (last, opponent) = (setup.rules.last().name(), setup.opponent.name());
    format!("{SAVE_PREFIX}{matches}:{takes}:{last}:{opponent}")
}

impl<H: Host> Shelf<H> {
    pub fn new(host: H) -> Self {
        Self { host, unsaved: Vec::new() }
    }

    /// The save to play on, and what keeps it from being stored, if anything does.
    pub fn inspect(&self, setup: Setup) -> (Save, Option<Trouble>) {
        let (save, trouble) = self.find(&key_of(setup));
        (save.unwrap_or_else(|| Save::new(setup)), trouble)
    }

    pub fn load(&self, setup: Setup) -> Save {
        self.inspect(setup).0
    }

    /// Puts `save` in the place of the present one, and returns its new revision. Bytes that
    /// cannot be read are never overwritten.
    pub fn store(&mut self, mut save: Save) -> u32 {
        let key = key_of(save.setup());
        let (present, trouble) = self.inspect(save.setup());
        let revision = present.revision.wrapping_add(1);
        save.revision = revision;
        if save.recent.is_empty() {
            // Forgetting must not let a game that was counted be counted again.
            save.recent = present.recent;
        }
        self.unsaved.retain(|unsaved| unsaved.key != key);
        let text = self.host.write_json(&save.written());
        let is_protected = matches!(trouble, Some(Trouble::Damaged | Trouble::Newer));
        if is_protected || self.host.set(Area::Lasting, &key, Some(&text)).is_err() {
            self.unsaved.push(Unsaved { stands_in_for: self.text(&key), key, save });
        }
        revision
    }

    /// Every save that has seen a game, and the number of saves that cannot be read.
    pub fn all(&self) -> (Vec<Save>, u32) {
        let mut keys = self.host.keys();
        for unsaved in &self.unsaved {
            if !keys.contains(&unsaved.key) {
                keys.push(unsaved.key.clone());
            }
        }
        let (mut saves, mut unreadable) = (Vec::new(), 0);
        for key in keys.iter().filter(|key| key.starts_with(SAVE_PREFIX)) {
            let (save, trouble) = self.find(key);
            saves.extend(save.filter(|save| save.games() > 0));
            unreadable += u32::from(matches!(trouble, Some(Trouble::Damaged | Trouble::Newer)));
        }
        (saves, unreadable)
    }

    pub fn text(&self, key: &str) -> Option<String> {
        self.host.get(Area::Lasting, key).ok().flatten()
    }

    /// Moves an unreadable save to a backup key, so that what was learned since can be stored.
    /// Returns whether there was one.
    pub fn set_aside(&mut self, setup: Setup) -> Result<bool, Refusal> {
        let (save, Some(Trouble::Damaged | Trouble::Newer)) = self.inspect(setup) else {
            return Ok(false);
        };
        let key = key_of(setup);
        let backup_key = |copy| format!("{BACKUP_PREFIX}{}:{copy}", &key[SAVE_PREFIX.len()..]);
        let copy = (1u32..).find(|&copy| self.text(&backup_key(copy)).is_none()).unwrap_or(1);
        let moved = self.host.set(Area::Lasting, &backup_key(copy), self.text(&key).as_deref());
        moved.and_then(|()| self.host.set(Area::Lasting, &key, None)).map_err(|_| {
            Refusal::new("Storage is too full for a backup of the old save, so it was left alone.")
        })?;
        self.store(save);
        Ok(true)
    }

    fn find(&self, key: &str) -> (Option<Save>, Option<Trouble>) {
        let text = self.host.get(Area::Lasting, key);
        let stored = match &text {
            Ok(None) => Ok(None),
            Ok(Some(text)) => self.parse(key, text).map(Some),
            Err(StorageError::Blocked) => Err(Trouble::Blocked),
            Err(StorageError::Full) => Err(Trouble::Full),
        };
        let text = text.ok().flatten();
        let applies = |unsaved: &&Unsaved| unsaved.key == key && unsaved.stands_in_for == text;
        match (self.unsaved.iter().find(applies), stored) {
            (Some(unsaved), stored) => {
                (Some(unsaved.save.clone()), stored.err().or(Some(Trouble::Full)))
            }
            (None, Ok(save)) => (save, None),
            (None, Err(trouble)) => (None, Some(trouble)),
        }
    }

    fn parse(&self, key: &str, text: &str) -> Result<Save, Trouble> {
        let json = self.host.parse_json(text).ok_or(Trouble::Damaged)?;
        match Save::read(json.root()) {
            Ok(save) if key_of(save.setup()) == key => Ok(save),
            Err(SaveError::Newer) => Err(Trouble::Newer),
            _ => Err(Trouble::Damaged),
        }
    }
}
