//! Stored texts that this release cannot read. They stay until the person deletes them.

use serde::Serialize;

use super::{Key, Storage, StorageProblem, Write};
use crate::site::format::FormatError;
use crate::site::host::Host;

/// The beginnings of the keys under which unreadable texts have been set aside.
const BACKUP_KEYS: [&str; 3] = ["backup:", "peg-unreadable", "peg-records-set-aside"];

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Unreadable {
    pub id: String,
    /// "damaged" or "newer" while it is in the way of saving, and null once it is set aside.
    pub problem: Option<StorageProblem>,
}

impl<H: Host> Storage<H> {
    /// Every backup, and every stored text that fails `check`. That is given the key's name and the
    /// text, and passes the kinds of value that it does not know.
    pub fn unreadable(
        &self,
        check: impl Fn(&str, &str) -> Result<(), FormatError>,
    ) -> Vec<Unreadable> {
        let inspect = |key: &Key| {
            let text = self.stored_text(key)?;
            let is_backup = BACKUP_KEYS.iter().any(|start| key.name.starts_with(start));
            let problem = if is_backup { None } else { Some(check(&key.name, &text).err()?) };
            Some(Unreadable { id: key.id(), problem: problem.map(StorageProblem::from) })
        };
        let keys = [Key::local(""), Key::session("")].map(|area| self.keys_under(&area));
        keys.iter().flatten().filter_map(inspect).collect()
    }

    /// Removes the stored text for good. A value that was held because of it takes its place.
    pub fn delete(&self, key: &Key) {
        self.put_text(key, None).ok();
        if let Some(held) = self.held_value(key) {
            self.hold(&[Write { key: key.clone(), text: held.text, obstacle: None }]);
            self.flush();
        }
    }

    /// Moves the stored text to the backup key `backup:<name>:<number>`, so that saving can go on.
    pub fn set_aside(&self, key: &Key, name: &str) -> Result<(), StorageProblem> {
        self.commit(self.backup(key, name).as_slice())?;
        self.delete(key);
        Ok(())
    }

    /// The backup to make before `write`, if an unreadable text stands in its way. `write` then has
    /// no obstacle any more.
    pub fn backup_before(&self, write: &mut Write, name: &str) -> Option<Write> {
        write.obstacle.take_if(|obstacle| obstacle.is_unreadable())?;
        self.backup(&write.key, name)
    }

    /// The write that copies a text to the first backup key that is unused, or that has this very
    /// text already.
    fn backup(&self, key: &Key, name: &str) -> Option<Write> {
        let text = self.stored_text(key)?;
        let mut keys = (1..).map(|number: u32| Key::local(&format!("backup:{name}:{number}")));
        let key = keys.find(|key| self.stored_text(key).is_none_or(|stored| stored == text))?;
        Some(Write { key, text: Some(text), obstacle: None })
    }
}
