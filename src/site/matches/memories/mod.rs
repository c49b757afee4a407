//! The computer's memories in storage. Each is a save, a notebook and a history, under three keys.
//!
//! One rule protects them: whatever replaces a state first puts it in the history.

mod history;
mod replacing;

use std::cell::RefCell;
use std::rc::Rc;

pub use self::history::{EarlierState, History, ReplacedBy};
pub use self::replacing::Backup;
use super::learning::Learning;
use super::save::Save;
use super::setup::Setup;
use crate::site::host::{Area, Host};
use crate::site::storage::{Key, Loaded, Storage, StorageProblem};

/// The kinds of key. A memory's id follows each.
pub const SAVE: &str = "learning:";
pub const NOTEBOOK: &str = "notebook:";
pub const HISTORY: &str = "step-back:";
/// It stands before the keys and the ids of scratch memories.
pub const SCRATCH: &str = "scratch:";

pub struct Memories<H> {
    storage: Rc<Storage<H>>,
    /// Saved learning is in the local area, and a tab's scratch memories are in its own.
    area: Area,
    last_written: RefCell<Vec<LastWrite>>,
    /// The id and the games of the latest state that another tab saved over, until it is dismissed.
    overwritten: RefCell<Option<(String, u32)>>,
}

/// The state that this tab last gave a memory. Another tab can save over it unawares: while it is
/// only held, or before the browser has told that tab of it.
struct LastWrite {
    learning: Learning,
    was_stored: bool,
}

impl<H: Host> Memories<H> {
    pub fn new(storage: Rc<Storage<H>>, area: Area) -> Self {
        Self { storage, area, last_written: RefCell::default(), overwritten: RefCell::default() }
    }

    pub fn key(&self, kind: &str, id: &str) -> Key {
        match self.area {
            Area::Local => Key::local(&[kind, id].concat()),
            Area::Session => Key::session(&[SCRATCH, kind, id].concat()),
        }
    }

    /// The ids of all memories, whether they can be read or not.
    pub fn ids(&self) -> Vec<String> {
        let prefix = self.key(SAVE, "");
        let keys = self.storage.keys_under(&prefix);
        keys.iter().map(|key| key.name[prefix.name.len()..].into()).collect()
    }

    /// The save under `id`, if one can be read, and what keeps it from being stored.
    pub fn find(&self, id: &str) -> Loaded<Save> {
        let loaded = self.storage.load(&self.key(SAVE, id));
        if let Some(present) = &loaded.value {
            self.rescue_overwritten(id, present);
        }
        loaded
    }

    /// The save to play on.
    pub fn save(&self, setup: Setup) -> Save {
        self.find(&setup.id()).value.unwrap_or_else(|| Save::new(setup))
    }

    pub fn learning(&self, setup: Setup) -> Learning {
        let save = self.save(setup);
        Learning { save, notebook: self.storage.load(&self.key(NOTEBOOK, &setup.id())).value }
    }

    pub fn history(&self, id: &str) -> History {
        self.storage.load(&self.key(HISTORY, id)).value.unwrap_or_default()
    }

    /// Stores a state that has grown out of the present one, or holds it.
    pub fn put(&self, learning: &Learning) {
        let (storage, id) = (&self.storage, learning.save.setup().id());
        let mut writes = Vec::new();
        // A held history has the stored state, which the save must not replace without it.
        if storage.is_held(&self.key(HISTORY, &id)) {
            writes.push(self.prepare_history(&id, &self.history(&id)));
        }
        writes.push(storage.prepare(&self.key(SAVE, &id), Some(&learning.save)));
        let notebook = [storage.prepare(&self.key(NOTEBOOK, &id), learning.notebook.as_ref())];
        if storage.commit(&writes).is_err() {
            storage.hold(&writes);
            storage.hold(&notebook);
        } else if storage.commit(&notebook).is_err() {
            storage.hold(&notebook);
        }
        self.remember_written(learning);
    }

    /// Tries again to store whatever is held.
    pub fn store_held(&self) {
        for id in self.ids() {
            let is_held = |kind| self.storage.is_held(&self.key(kind, &id));
            let setup =
                Setup::from_id(&id).filter(|_| [SAVE, NOTEBOOK, HISTORY].into_iter().any(is_held));
            if let Some(setup) = setup {
                self.put(&self.learning(setup));
            }
        }
    }

    /// Why the memory under `id` is not stored whole, given that its save was `loaded` so.
    pub fn problem(&self, id: &str, loaded: &Loaded<Save>) -> Option<StorageProblem> {
        let lacks_room = || {
            self.storage.is_held(&self.key(NOTEBOOK, id))
                && self.storage.problem() == Some(StorageProblem::Full)
        };
        loaded.problem.or_else(|| lacks_room().then_some(StorageProblem::Full))
    }

    /// Removes every memory of this area, with no way back. It is for scratch memories.
    pub fn clear(&self) {
        self.last_written.take();
        for key in self.storage.keys_under(&self.key("", "")) {
            self.storage.release(&key);
            self.storage.delete(&key);
        }
    }

    /// The games of this tab's state of the memory under `id`, if another tab has saved over it.
    pub fn overwritten_games(&self, id: &str) -> Option<u32> {
        let overwritten = self.overwritten.borrow();
        overwritten.as_ref().filter(|(its_id, _)| its_id == id).map(|&(_, games)| games)
    }

    pub fn dismiss_overwritten(&self) {
        self.overwritten.take();
    }

    fn remember_written(&self, learning: &Learning) {
        let setup = learning.save.setup();
        let was_stored = !self.storage.is_held(&self.key(SAVE, &setup.id()));
        let mut last_written = self.last_written.borrow_mut();
        last_written.retain(|last| last.learning.save.setup() != setup);
        last_written.push(LastWrite { learning: learning.clone(), was_stored });
    }

    /// Puts this tab's last state in the history if `present` did not grow out of it.
    fn rescue_overwritten(&self, id: &str, present: &Save) {
        let is_overwritten = |LastWrite { learning, was_stored }: &LastWrite| {
            learning.save.setup() == present.setup()
                && !present.descends_from(&learning.save).unwrap_or(*was_stored)
        };
        let mut last_written = self.last_written.borrow_mut();
        let Some(place) = last_written.iter().position(is_overwritten) else { return };
        let own = last_written.swap_remove(place).learning;
        self.storage.release(&self.key(NOTEBOOK, id));
        let mut history = self.history(id);
        if history.push(ReplacedBy::AnotherTab, &own) {
            history.trim();
            self.storage.store(&self.key(HISTORY, id), Some(&history));
            self.overwritten.replace(Some((id.into(), own.save.games())));
        }
    }
}
