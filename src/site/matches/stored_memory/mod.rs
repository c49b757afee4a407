//! The computer's memories in storage. Each is a save, a notebook and a history, under three keys.

mod history;
mod replacing;

pub use self::history::{EarlierState, History, ReplacedBy};
pub use self::replacing::{Loss, replace};
use super::memory_state::MemoryState;
use super::notebook::{NotebookGame, NotebookText};
use super::refusal::Refusal;
use super::save::Save;
use super::setup::Setup;
use crate::site::host::Host;
use crate::site::storage::{Key, Loaded, Storage};

/// The kinds of key. The id of a memory's setup follows each.
pub const SAVE: &str = "learning:";
pub const NOTEBOOK: &str = "notebook:";
pub const HISTORY: &str = "step-back:";
/// The prefix of a scratch memory's keys and id. The number of its scratch space follows.
const SCRATCH: &str = "scratch:";

/// One memory's place in storage. It holds nothing itself, so it is never out of date.
pub struct StoredMemory<'a, H> {
    storage: &'a Storage<H>,
    /// `None` for saved learning.
    scratch_space: Option<u32>,
    setup: Setup,
}

impl<'a, H: Host> StoredMemory<'a, H> {
    pub fn new(storage: &'a Storage<H>, scratch_space: Option<u32>, setup: Setup) -> Self {
        Self { storage, scratch_space, setup }
    }

    pub fn from_id(storage: &'a Storage<H>, id: &str) -> Result<Self, Refusal> {
        let (scratch_space, setup_id) = split_scratch_space(id);
        let setup = Setup::from_id(setup_id).ok_or(Refusal::Unavailable)?;
        Ok(Self::new(storage, scratch_space, setup))
    }

    /// The saved memories whose rules and learner this release knows.
    pub fn all_saved(storage: &'a Storage<H>) -> impl Iterator<Item = Self> {
        let keys = storage.keys_under(&Key::local(SAVE)).into_iter();
        keys.filter_map(move |key| Self::from_id(storage, &key.name[SAVE.len()..]).ok())
    }

    pub fn id(&self) -> String {
        self.key("").name
    }

    pub fn setup(&self) -> Setup {
        self.setup
    }

    /// The save, if one can be read, and what keeps it from being stored.
    pub fn find_save(&self) -> Loaded<Save> {
        self.storage.load(&self.key(SAVE))
    }

    pub fn save(&self) -> Save {
        self.find_save().value.unwrap_or_else(|| Save::new(self.setup))
    }

    pub fn state(&self) -> MemoryState {
        MemoryState { save: self.save(), notebook: self.storage.load(&self.key(NOTEBOOK)).value }
    }

    /// The latest games against a person, newest first, for the memory's present `save`.
    pub fn notebook(&self, save: &Save) -> Vec<NotebookGame> {
        let text: Option<NotebookText> = self.storage.load(&self.key(NOTEBOOK)).value;
        let notebook = text.and_then(|text| text.parse(self.storage.host(), save));
        notebook.map(|notebook| notebook.open(save)).unwrap_or_default()
    }

    pub fn history(&self) -> History {
        self.storage.load(&self.key(HISTORY)).value.unwrap_or_default()
    }

    pub fn is_held(&self) -> bool {
        self.storage.is_held(&self.key(SAVE))
    }

    /// Stores a state that has grown out of the present one, or holds it.
    pub fn put(&self, state: &MemoryState) {
        let (storage, notebook) = (self.storage, state.notebook.as_ref());
        match storage.store(&self.key(SAVE), Some(&state.save)) {
            None => drop(storage.store(&self.key(NOTEBOOK), notebook)),
            // A stored notebook that ran ahead of its save could no longer be read.
            problem => {
                storage.hold(&[storage.prepare(&self.key(NOTEBOOK), notebook).behind(problem)])
            }
        }
    }

    /// Stores the save that practice has made of the present one.
    pub fn put_practised(&self, save: Save) {
        let present = self.state();
        let mut history = self.history();
        if history.begin_practice(&present) {
            self.storage.store(&self.key(HISTORY), Some(&history));
        }
        self.storage.store(&self.key(SAVE), Some(&save));
    }

    pub fn delete_earlier_state(&self, id: u32) -> Result<(), Refusal> {
        let mut history = self.history();
        history.take(id).ok_or(Refusal::Unavailable)?;
        self.storage.store(&self.key(HISTORY), history.unless_empty());
        Ok(())
    }

    fn key(&self, kind: &str) -> Key {
        let id = self.setup.id();
        match self.scratch_space {
            None => Key::local(&format!("{kind}{id}")),
            Some(0) => Key::session(&format!("{SCRATCH}{kind}{id}")),
            Some(space) => Key::session(&format!("{SCRATCH}#{space}:{kind}{id}")),
        }
    }
}

/// The scratch space that a key's name or a memory's id begins with, and the rest of it.
pub fn split_scratch_space(name: &str) -> (Option<u32>, &str) {
    let Some(rest) = name.strip_prefix(SCRATCH) else { return (None, name) };
    let numbered = rest.strip_prefix('#').and_then(|rest| rest.split_once(':'));
    let (space, rest) = numbered.unwrap_or(("0", rest));
    (Some(space.parse().unwrap_or(0)), rest)
}

/// Deletes the scratch memories that no game leads to any more.
pub fn delete_scratch_spaces_except(storage: &Storage<impl Host>, in_use: &[u32]) {
    for key in storage.keys_under(&Key::session(SCRATCH)) {
        if split_scratch_space(&key.name).0.is_some_and(|space| !in_use.contains(&space)) {
            storage.release(&key);
            storage.delete(&key);
        }
    }
}

/// Stores the notebooks that were held behind their saves, once those are stored.
pub fn flush_notebooks(storage: &Storage<impl Host>) {
    for key in storage.held_keys() {
        let (scratch_space, name) = split_scratch_space(&key.name);
        let Some(setup) = name.strip_prefix(NOTEBOOK).and_then(Setup::from_id) else { continue };
        let memory = StoredMemory::new(storage, scratch_space, setup);
        let MemoryState { save, notebook } = memory.state();
        if memory.is_held() || !storage.is_held(&key) {
            continue;
        }
        if notebook.as_ref().is_none_or(|text| text.fits(storage.host(), &save)) {
            storage.store::<NotebookText>(&key, notebook.as_ref());
        } else {
            // Another tab's save has taken the place of the one that it belonged to.
            storage.release(&key);
        }
    }
}
