//! The switches and pasted texts that a reload must not lose.
//!
//! # Format, version 1
//!
//! `{ "version": 1, "fields": … }`, under `matchwits:peg-fields` in sessionStorage.

use serde::{Deserialize, Serialize};

use crate::site::format::{self, FormatError};
use crate::site::host::Host;
use crate::site::storage::{Format, Key, Storage};

const KEY: &str = "peg-fields";
const VERSION: u32 = 1;
/// No longer text can be read as a board or as moves.
const MOST_TEXT_BYTES: usize = 40_000;

/// The contents of the page's fields, which belong to one browser tab.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct KeptFields {
    /// Whether the "still winnable?" light is on.
    pub(super) light: bool,
    /// Whether moves are shown as (row, column).
    coordinates: bool,
    moves: String,
    board: String,
}

#[derive(Serialize, Deserialize)]
struct StoredFields {
    version: u32,
    fields: KeptFields,
}

impl KeptFields {
    pub(super) fn load(storage: &Storage<impl Host>) -> Self {
        storage.load(&Key::session(KEY)).value.unwrap_or_default()
    }

    pub(super) fn store(mut self, storage: &Storage<impl Host>) {
        for text in [&mut self.moves, &mut self.board] {
            if text.len() > MOST_TEXT_BYTES {
                text.clear();
            }
        }
        storage.store(&Key::session(KEY), Some(&self).filter(|&kept| *kept != Self::default()));
    }
}

impl Format for KeptFields {
    fn read(host: &impl Host, text: &str) -> Result<Self, FormatError> {
        Ok(format::read_versioned::<StoredFields>(host, text, VERSION)?.fields)
    }

    fn to_text(&self, host: &impl Host) -> String {
        host.to_json(&StoredFields { version: VERSION, fields: self.clone() })
    }
}
