//! What a session needs from the place where it runs. The browser supplies it for the site, and a
//! fake supplies it for tests.

use serde::{Deserializer, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Area {
    /// localStorage: shared by every tab, and kept when the browser closes.
    Local,
    /// sessionStorage: this tab's own.
    Session,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StorageError {
    /// Storage can be neither read nor written.
    Blocked,
    /// Storage can be read, but has no room for this write.
    Full,
}

/// Storage, JSON and fresh seeds. JSON is the host's job because the browser has a parser already.
pub trait Host {
    fn get(&self, area: Area, key: &str) -> Result<Option<String>, StorageError>;
    /// Stores `text` under `key`. A refusal leaves what was there.
    fn set(&self, area: Area, key: &str, text: &str) -> Result<(), StorageError>;
    /// Removes `key`. That needs no room, and where storage is blocked there is nothing to remove.
    fn remove(&self, area: Area, key: &str);
    /// Every key of an area, other sites' included.
    fn keys(&self, area: Area) -> Vec<String>;
    /// `None` unless `text` is one whole JSON value.
    fn parse_json(&self, text: &str) -> Option<impl Deserializer<'static>>;
    fn to_json(&self, value: &impl Serialize) -> String;
    /// A number that nobody can predict.
    fn entropy(&self) -> u32;
}
