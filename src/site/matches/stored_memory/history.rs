//! The earlier states of one memory, which are the only way back.
//!
//! There are five places for states that forgetting, an import or a restore replaced. Practice has
//! one more of its own, for the state before an unbroken series of runs, so it pushes nothing out.
//!
//! # Format, version 2
//!
//! `{ "version": 2, "states": [{ "before": "practice", "save": {…}, "notebook": "…" }] }`, the latest
//! first, under `matchwits:step-back:<memory>`. `notebook` is the notebook's text, or null. Version 1
//! was a single state whose `save` was a text.

use serde::{Deserialize, Serialize};

use crate::site::format::{self, FormatError};
use crate::site::host::Host;
use crate::site::matches::memory_state::MemoryState;
use crate::site::matches::notebook::NotebookText;
use crate::site::matches::save::{Save, StoredSave};
use crate::site::storage::Format;

const VERSION: u32 = 2;
const MOST_STATES: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum ReplacedBy {
    #[serde(alias = "forget-all")]
    Forget,
    Practice,
    Import,
    #[serde(alias = "another-tab")]
    Restore,
}

#[derive(Clone)]
pub struct EarlierState {
    pub before: ReplacedBy,
    pub state: MemoryState,
}

/// A memory's earlier states, the latest first.
#[derive(Clone, Default)]
pub struct History(Vec<EarlierState>);

#[derive(Serialize, Deserialize)]
struct StoredHistory {
    version: u32,
    states: Vec<StoredState<StoredSave>>,
}

#[derive(Serialize, Deserialize)]
struct StoredState<S> {
    before: ReplacedBy,
    save: S,
    notebook: Option<NotebookText>,
}

impl EarlierState {
    /// Tells it from the others. Its place would not, since another tab can change the history.
    pub fn id(&self) -> u32 {
        self.state.save.fingerprint().wrapping_add(self.before as u32)
    }

    /// Whether nothing but its replacement has happened to the memory since, so that restoring it
    /// is an Undo.
    pub fn is_just_before(&self, present: &Save) -> bool {
        let earlier = &self.state.save;
        match self.before {
            ReplacedBy::Practice => {
                earlier.epoch == present.epoch
                    && earlier.games_played() == present.games_played()
                    && earlier.games() < present.games()
            }
            _ => earlier.revision.wrapping_add(1) == present.revision,
        }
    }
}

impl History {
    pub fn states(&self) -> &[EarlierState] {
        &self.0
    }

    /// An empty history is not stored.
    pub fn unless_empty(&self) -> Option<&Self> {
        (!self.0.is_empty()).then_some(self)
    }

    /// Makes `state` the latest, in the place of an equal one.
    pub fn push(&mut self, before: ReplacedBy, state: &MemoryState) {
        self.0.retain(|earlier| !earlier.state.save.has_learned_the_same(&state.save));
        self.0.insert(0, EarlierState { before, state: state.clone() });
    }

    /// Puts `present` in practice's place, unless a series of runs goes on. Returns whether it did.
    pub fn begin_practice(&mut self, present: &MemoryState) -> bool {
        if let Some(place) = self.practice_place() {
            if self.0[place].is_just_before(&present.save) {
                return false;
            }
            self.0.remove(place);
        }
        self.0.insert(0, EarlierState { before: ReplacedBy::Practice, state: present.clone() });
        true
    }

    pub fn take(&mut self, id: u32) -> Option<EarlierState> {
        let place = self.0.iter().position(|earlier| earlier.id() == id)?;
        Some(self.0.remove(place))
    }

    /// The oldest states, which are past the limit even when the state `leaving` has gone.
    pub fn surplus(mut self, leaving: Option<u32>) -> Vec<EarlierState> {
        self.0.retain(|earlier| Some(earlier.id()) != leaving);
        if let Some(place) = self.practice_place() {
            self.0.remove(place);
        }
        self.0.into_iter().skip(MOST_STATES).collect()
    }

    /// An earlier release gave every run a place. All but the latest of those count among the five.
    fn practice_place(&self) -> Option<usize> {
        self.0.iter().position(|earlier| earlier.before == ReplacedBy::Practice)
    }
}

impl Format for History {
    fn read(host: &impl Host, text: &str) -> Result<Self, FormatError> {
        let mut states = Vec::new();
        if format::read_version(host, text, VERSION)? == 1 {
            let StoredState::<Option<String>> { before, save, notebook } =
                format::read_versioned(host, text, 1)?;
            // An unreadable save that an import replaced is among the backups as well.
            let save = save.and_then(|text| Save::read(host, &text).ok());
            if let Some(save) = save.filter(|save| save.games() > 0) {
                states.push(EarlierState { before, state: MemoryState { save, notebook } });
            }
        } else {
            let stored: StoredHistory = format::read_versioned(host, text, VERSION)?;
            for StoredState { before, save, notebook } in stored.states {
                let state = MemoryState { save: save.try_into()?, notebook };
                states.push(EarlierState { before, state });
            }
        }
        Ok(Self(states))
    }

    fn to_text(&self, host: &impl Host) -> String {
        let stored = |EarlierState { before, state }: &EarlierState| StoredState {
            before: *before,
            save: StoredSave::from(&state.save),
            notebook: state.notebook.clone(),
        };
        let states = self.0.iter().map(stored).collect();
        host.to_json(&StoredHistory { version: VERSION, states })
    }
}
