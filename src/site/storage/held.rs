//! The values that the browser would not store.
//!
//! A copy of them is in sessionStorage, which has a quota of its own. So they outlast a reload and
//! a visit to the other page, and are stored as soon as there is room.
//!
//! # Format, version 1
//!
//! `{ "version": 1, "values": [{ "key": …, "text": …, "obstacle": …, "standsInFor": … }] }`, under
//! `matchwits:held`.

use serde::{Deserialize, Serialize};

use super::{Format, Key, PlainFormat, Storage, StorageProblem, Write};
use crate::site::format;
use crate::site::host::{Area, Host};

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct HeldValue {
    key: String,
    /// `None` for a removal.
    pub text: Option<String>,
    /// Why its key must not be written to. Without one, there was only no room.
    obstacle: Option<StorageProblem>,
    /// The fingerprint of the stored text at the time. Any other means that another tab has written.
    stands_in_for: Option<u32>,
}

/// All held values, in the order in which they were held.
#[derive(Serialize, Deserialize)]
pub(super) struct HeldValues {
    version: u32,
    values: Vec<HeldValue>,
}

impl HeldValues {
    pub fn key() -> Key {
        Key::session("held")
    }
}

impl Default for HeldValues {
    fn default() -> Self {
        Self { version: Self::VERSION, values: Vec::new() }
    }
}

impl PlainFormat for HeldValues {
    const VERSION: u32 = 1;
}

impl<H: Host> Storage<H> {
    /// Holds `writes`, until a flush or a later write to each key succeeds.
    pub fn hold(&self, writes: &[Write]) {
        for Write { key, text, obstacle } in writes {
            let (id, stands_in_for) = (key.id(), self.stored_fingerprint(key));
            let values = &mut self.held.borrow_mut().values;
            values.retain(|held| held.key != id);
            let removes_nothing = text.is_none() && stands_in_for.is_none();
            if !removes_nothing {
                let (text, obstacle) = (text.clone(), *obstacle);
                values.push(HeldValue { key: id, text, obstacle, stands_in_for });
            }
        }
        self.copy_held_to_tab();
    }

    /// Tries again to store the held values. One that another tab has overtaken waits for the next
    /// [`load`](Self::load), which knows how to settle the conflict.
    pub fn flush(&self) {
        let values = self.held.borrow().values.clone();
        for held in values {
            let key = Key::from_id(&held.key);
            let may_write = held.obstacle.is_none() && !self.is_overtaken(&held);
            if may_write && self.put_text(&key, held.text.as_deref()).is_ok() {
                self.release(&key);
            }
        }
    }

    /// Why something is not being saved, if anything is not.
    pub fn problem(&self) -> Option<StorageProblem> {
        if let Err(error) = self.host.get(Area::Local, "") {
            return Some(error.into());
        }
        let values = &self.held.borrow().values;
        // An overtaken value waits for its next load, and not for room.
        let waiting: Vec<_> = values.iter().filter(|held| !self.is_overtaken(held)).collect();
        let obstacle = waiting.iter().find_map(|held| held.obstacle);
        obstacle.or(waiting.first().map(|_| StorageProblem::Full))
    }

    /// Drops the value that is held for `key`, so that the stored one counts again.
    pub fn release(&self, key: &Key) {
        if self.is_held(key) {
            let id = key.id();
            self.held.borrow_mut().values.retain(|held| held.key != id);
            self.copy_held_to_tab();
        }
    }

    pub fn held_keys(&self) -> Vec<Key> {
        self.held.borrow().values.iter().map(|held| Key::from_id(&held.key)).collect()
    }

    pub fn is_held(&self, key: &Key) -> bool {
        let id = key.id();
        self.held.borrow().values.iter().any(|held| held.key == id)
    }

    /// The value that is held for `key`, if another tab has written there since. The next
    /// [`load`](Self::load) may drop it.
    pub fn overtaken<T: Format>(&self, key: &Key) -> Option<T> {
        let held = self.held_value(key).filter(|held| self.is_overtaken(held))?;
        T::read(&self.host, &held.text?).ok()
    }

    pub(super) fn held_value(&self, key: &Key) -> Option<HeldValue> {
        let id = key.id();
        self.held.borrow().values.iter().find(|held| held.key == id).cloned()
    }

    pub(super) fn is_overtaken(&self, held: &HeldValue) -> bool {
        held.stands_in_for != self.stored_fingerprint(&Key::from_id(&held.key))
    }

    fn stored_fingerprint(&self, key: &Key) -> Option<u32> {
        self.stored_text(key).map(|text| format::fingerprint(&text))
    }

    /// Copies the held values to sessionStorage. If they do not fit, the old copy is removed,
    /// because after a reload it would undo later changes.
    fn copy_held_to_tab(&self) {
        let key = HeldValues::key();
        if self.read_stored::<HeldValues>(&key).is_err() {
            return;
        }
        let held = self.held.borrow();
        if held.values.is_empty() || self.put_text(&key, Some(&held.to_text(&self.host))).is_err() {
            self.put_text(&key, None).ok();
        }
    }
}
