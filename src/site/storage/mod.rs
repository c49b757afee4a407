//! The one way in which both pages store anything.
//!
//! A value that the browser will not take is *held*: it stands in for the stored one, and
//! [`Storage::flush`] tries it again. A stored text that cannot be read is never written over, so
//! writes to its key are held too, until the person deletes it. Every read goes to the browser,
//! because another tab may have written since the last one.

mod held;
mod key;
#[cfg(test)]
mod tests;
mod unreadable;

use std::cell::RefCell;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use self::held::HeldValues;
pub use self::key::Key;
pub use self::unreadable::Unreadable;
use super::format::{self, FormatError};
use super::host::{Host, StorageError};

pub trait Format: Sized {
    /// Reads every version that was ever released. A later one is [`FormatError::Newer`].
    fn read(host: &impl Host, text: &str) -> Result<Self, FormatError>;

    fn to_text(&self, host: &impl Host) -> String;

    /// Whether this value may be stored under the key with this name. One that may not counts as
    /// damaged.
    fn belongs_under(&self, _name: &str) -> bool {
        true
    }

    /// Settles the conflict between a value that is held in the page and one that another tab has
    /// `stored` since. By default the held one goes.
    fn reconcile(self, _stored: &Self) -> Option<Self> {
        None
    }
}

/// A format that is stored just as serde writes it, with a field `version`.
pub trait PlainFormat: Serialize + DeserializeOwned {
    /// The newest version.
    const VERSION: u32;
}

impl<T: PlainFormat> Format for T {
    fn read(host: &impl Host, text: &str) -> Result<Self, FormatError> {
        format::read_versioned(host, text, Self::VERSION)
    }

    fn to_text(&self, host: &impl Host) -> String {
        host.to_json(self)
    }
}

/// Whether `text` can be read as the `T` of the key with this `name`.
pub fn check<T: Format>(host: &impl Host, name: &str, text: &str) -> Result<(), FormatError> {
    read_under::<T>(host, name, text).map(drop)
}

fn read_under<T: Format>(host: &impl Host, name: &str, text: &str) -> Result<T, FormatError> {
    let value = Some(T::read(host, text)?).filter(|value| value.belongs_under(name));
    value.ok_or_else(|| FormatError::bad_field("the data"))
}

/// Why a value is not being stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum StorageProblem {
    Blocked,
    Full,
    /// What is stored cannot be read, and is left as it is.
    Damaged,
    /// A later release wrote what is stored, and it is left as it is.
    Newer,
}

pub struct Loaded<T> {
    /// The held value, or else the stored one.
    pub value: Option<T>,
    pub problem: Option<StorageProblem>,
}

/// A new text for a key, or its removal. [`Storage::prepare`] makes one.
#[derive(Clone)]
pub struct Write {
    key: Key,
    text: Option<String>,
    /// Why the key must not be written to.
    obstacle: Option<StorageProblem>,
}

/// The browser's storage, and the values that it would not take.
pub struct Storage<H> {
    host: H,
    held: RefCell<HeldValues>,
}

impl<H: Host> Storage<H> {
    /// Takes over the values that this tab's previous page was holding, and tries to store them.
    pub fn new(host: H) -> Self {
        let storage = Self { host, held: RefCell::default() };
        let held = storage.read_stored(&HeldValues::key()).ok().flatten();
        storage.held.replace(held.unwrap_or_default());
        storage.flush();
        storage
    }

    /// The host, for JSON and fresh seeds only. Its storage must be reached through this type's
    /// methods.
    pub fn host(&self) -> &H {
        &self.host
    }

    pub fn load<T: Format>(&self, key: &Key) -> Loaded<T> {
        let stored = self.read_stored::<T>(key);
        let problem = stored.as_ref().err().copied();
        let stored = stored.ok().flatten();
        let Some(held) = self.held_value(key) else { return Loaded { value: stored, problem } };
        let mut value = held.text.as_ref().and_then(|text| T::read(&self.host, text).ok());
        if self.is_overtaken(&held) {
            if let Some(stored) = stored {
                value = value.and_then(|held| held.reconcile(&stored));
                if value.is_none() {
                    self.release(key);
                    return Loaded { value: Some(stored), problem: None };
                }
            }
            self.hold(&[self.prepare(key, value.as_ref())]);
        }
        Loaded { value, problem: problem.or(Some(StorageProblem::Full)) }
    }

    /// Stores `value`, or removes the key if there is none. Failing that, it holds the value and
    /// says why.
    pub fn store<T: Format>(&self, key: &Key, value: Option<&T>) -> Option<StorageProblem> {
        let writes = [self.prepare(key, value)];
        self.commit(&writes).inspect_err(|_| self.hold(&writes)).err()
    }

    /// Prepares a write for [`commit`](Self::commit), which makes several together.
    pub fn prepare<T: Format>(&self, key: &Key, value: Option<&T>) -> Write {
        let text = value.map(|value| value.to_text(&self.host));
        Write { key: key.clone(), text, obstacle: self.read_stored::<T>(key).err() }
    }

    /// Makes all `writes` or none. Browsers have no transactions, so a tab that is closed meanwhile
    /// has made only the first few: put a backup before whatever it backs up.
    pub fn commit(&self, writes: &[Write]) -> Result<(), StorageProblem> {
        if let Some(obstacle) = writes.iter().find_map(|write| write.obstacle) {
            return Err(obstacle);
        }
        let mut replaced = Vec::new();
        for Write { key, text, .. } in writes {
            let before = self.stored_text(key);
            if let Err(error) = self.put_text(key, text.as_deref()) {
                // Rolling back only returns to states that storage has just held, so each write
                // fits.
                while let Some((key, before)) = replaced.pop() {
                    self.put_text(key, Option::as_deref(&before)).ok();
                }
                return Err(error.into());
            }
            replaced.push((key, before));
        }
        writes.iter().for_each(|write| self.release(&write.key));
        Ok(())
    }

    /// The most by which storage would grow at any point while `writes` are made.
    pub fn room_needed(&self, writes: &[Write]) -> usize {
        let (mut added, mut freed, mut most) = (0, 0, 0);
        for Write { key, text, .. } in writes {
            let size = |text: &String| key.browser_name().len() + text.len();
            added += text.as_ref().map_or(0, size);
            freed += self.stored_text(key).as_ref().map_or(0, size);
            most = most.max(added.saturating_sub(freed));
        }
        most
    }

    /// The keys, stored or held, that are in the area of `prefix` and begin with its name.
    pub fn keys_under(&self, prefix: &Key) -> Vec<Key> {
        let stored = self.host.keys(prefix.area).into_iter();
        let stored = stored.filter_map(|name| Key::from_browser_name(prefix.area, &name));
        let mut keys: Vec<_> = stored.collect();
        keys.extend(self.held_keys());
        keys.retain(|key| key.area == prefix.area && key.name.starts_with(&prefix.name));
        keys.sort_unstable();
        keys.dedup();
        keys
    }

    /// What the browser has under `key`, whether it can be read or not.
    pub fn stored_text(&self, key: &Key) -> Option<String> {
        self.host.get(key.area, &key.browser_name()).ok()?
    }

    /// Writes without looking at what is there. It is for texts that storage has held before.
    pub fn put_text(&self, key: &Key, text: Option<&str>) -> Result<(), StorageError> {
        match text {
            Some(text) => self.host.set(key.area, &key.browser_name(), text)?,
            None => self.host.remove(key.area, &key.browser_name()),
        }
        Ok(())
    }

    fn read_stored<T: Format>(&self, key: &Key) -> Result<Option<T>, StorageProblem> {
        let text = self.host.get(key.area, &key.browser_name())?;
        Ok(text.map(|text| read_under(&self.host, &key.name, &text)).transpose()?)
    }
}

impl Write {
    /// Why it cannot be made, however much room there is.
    pub fn obstacle(&self) -> Option<StorageProblem> {
        self.obstacle
    }

    /// Makes this write wait for an earlier one that has this `problem`. A flush skips such a
    /// write, so its owner has to make it again.
    pub fn behind(self, problem: Option<StorageProblem>) -> Self {
        Self { obstacle: self.obstacle.or(problem), ..self }
    }
}

impl StorageProblem {
    /// Whether storage holds a text that must not be written over.
    pub fn is_unreadable(self) -> bool {
        matches!(self, Self::Damaged | Self::Newer)
    }
}

impl From<StorageError> for StorageProblem {
    fn from(error: StorageError) -> Self {
        match error {
            StorageError::Blocked => Self::Blocked,
            StorageError::Full => Self::Full,
        }
    }
}

impl From<FormatError> for StorageProblem {
    fn from(error: FormatError) -> Self {
        if error == FormatError::Newer { Self::Newer } else { Self::Damaged }
    }
}
