//! Replacing memories as a whole: by forgetting, an import or a restore.
//!
//! One rule protects them. A state goes into the history before it is replaced, and where a state
//! would be lost all the same, the replacement is refused until the person agrees.

use serde::{Deserialize, Serialize};

use super::{HISTORY, NOTEBOOK, ReplacedBy, SAVE, StoredMemory};
use crate::site::host::Host;
use crate::site::matches::action::Replacement;
use crate::site::matches::archive;
use crate::site::matches::memory_state::MemoryState;
use crate::site::matches::refusal::Refusal;
use crate::site::matches::unfinished_import;
use crate::site::storage::{Storage, StorageProblem, Write};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Loss {
    /// The oldest state of a full history.
    Oldest,
    /// The state that is being replaced, because it cannot be put in the history.
    Present,
}

/// The writes of a replacement, in an order in which a tab that closes between any two loses nothing.
struct WritePlan {
    by: ReplacedBy,
    consent: Option<Loss>,
    /// The histories, with the states that are being replaced.
    backups: Vec<Write>,
    changes: Vec<Write>,
    /// A restored state leaves its history only once it is the save.
    afterwards: Vec<Write>,
}

pub fn replace<H: Host>(
    storage: &Storage<H>,
    replacement: Replacement,
    consent: Option<Loss>,
) -> Result<(), Refusal> {
    let by = match replacement {
        Replacement::Forget(_) => ReplacedBy::Forget,
        Replacement::Restore { .. } => ReplacedBy::Restore,
        Replacement::Import(_) => ReplacedBy::Import,
    };
    let mut plan = WritePlan { by, consent, backups: vec![], changes: vec![], afterwards: vec![] };
    match replacement {
        Replacement::Forget(ids) => {
            for id in ids {
                let memory = StoredMemory::from_id(storage, &id)?;
                plan.add(&memory, MemoryState::new(memory.setup), None)?;
            }
        }
        Replacement::Restore { memory, state: id } => {
            let memory = StoredMemory::from_id(storage, &memory)?;
            let earlier = memory.history().take(id).ok_or(Refusal::Unavailable)?;
            plan.add(&memory, earlier.state, Some(id))?;
        }
        Replacement::Import(contents) => {
            let (states, results) = archive::prepare_import(storage, *contents)?;
            for state in states {
                plan.add(&StoredMemory::new(storage, None, state.save.setup()), state, None)?;
            }
            plan.changes.extend(results);
        }
    }
    plan.carry_out(storage)
}

impl WritePlan {
    /// Adds the writes that make `incoming` a memory's state. It may be a `restored` earlier one.
    fn add(
        &mut self,
        memory: &StoredMemory<impl Host>,
        mut incoming: MemoryState,
        restored: Option<u32>,
    ) -> Result<(), Refusal> {
        let storage = memory.storage;
        let present = memory.state();
        let is_no_change = present.save.has_learned_the_same(&incoming.save);
        if is_no_change && restored.is_none() && !memory.is_held() {
            return Ok(());
        }
        incoming.save.begin_epoch(&present.save, storage.host().entropy());

        let mut history = memory.history();
        if present.save.games() > 0 && !is_no_change && self.consent != Some(Loss::Present) {
            history.push(self.by, &present);
            for oldest in history.clone().surplus(restored) {
                if self.consent.is_none() {
                    return Err(Refusal::HistoryFull { games: oldest.state.save.games() });
                }
                history.take(oldest.id());
            }
            let backup = storage.prepare(&memory.key(HISTORY), Some(&history));
            if backup.obstacle().is_some_and(StorageProblem::is_unreadable) {
                return Err(Refusal::HistoryUnreadable);
            }
            self.backups.push(backup);
        }

        let mut save = storage.prepare(&memory.key(SAVE), Some(&incoming.save));
        if self.by == ReplacedBy::Import {
            self.changes.extend(storage.backup_before(&mut save, &memory.id()));
        }
        let notebook = storage.prepare(&memory.key(NOTEBOOK), incoming.notebook.as_ref());
        let obstacle = save.obstacle();
        self.changes.extend([save, notebook.behind(obstacle)]);
        if let Some(id) = restored.filter(|_| !obstacle.is_some_and(StorageProblem::is_unreadable))
        {
            history.take(id);
            self.afterwards.push(storage.prepare(&memory.key(HISTORY), history.unless_empty()));
        }
        Ok(())
    }

    /// Writes that have an obstacle are held, as all are where site data is blocked.
    fn carry_out(self, storage: &Storage<impl Host>) -> Result<(), Refusal> {
        let all = [&self.backups[..], &self.changes, &self.afterwards].concat();
        let (obstructed, mut writes): (Vec<_>, Vec<_>) =
            all.into_iter().partition(|write| write.obstacle().is_some());
        let is_import = self.by == ReplacedBy::Import;
        if is_import {
            writes = unfinished_import::marked(storage, writes);
        }
        // The person is asked to do without the backups only where that would make enough room.
        let fits_alone = || !is_import || unfinished_import::has_room(storage, &self.changes);
        match storage.commit(&writes) {
            Ok(()) => storage.hold(&obstructed),
            Err(_) if !self.backups.is_empty() && fits_alone() => {
                return Err(Refusal::NoRoomForHistory);
            }
            Err(_) if is_import => return Err(Refusal::NoRoomForImport),
            Err(_) => storage.hold(&self.changes),
        }
        Ok(())
    }
}
