//! Taking learning along: export, and import in two steps with a preview between them.

use serde::Serialize;

use super::archive;
use super::link::Pairing;
use super::session::{Session, Undoable};
use crate::host::{Host, Refusal};

/// What importing a file would do, one entry for each save in it.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ImportPreview(pub(super) Vec<Incoming>);

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Incoming {
    pub pairing: Pairing,
    pub games: u32,
    /// The games of the save that it would replace.
    pub replaces: u32,
}

/// All learning as the text of one file.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Export {
    pub(super) text: String,
    /// How many stored saves cannot be read, and are left out.
    pub(super) unreadable: u32,
}

impl<H: Host> Session<H> {
    /// Writes every save that has seen a game, stored or only in memory.
    pub fn export(&self) -> Result<Export, Refusal> {
        let (saves, unreadable) = self.shelf.all();
        if saves.is_empty() {
            return Err(Refusal::new("There is no learning to export yet. Play a game first."));
        }
        Ok(Export { text: archive::write(&self.shelf.host, &saves), unreadable })
    }

    /// Reads a file, and holds its saves aside until they are confirmed.
    pub fn preview_import(&mut self, bytes: &[u8]) -> Result<ImportPreview, Refusal> {
        self.import.clear();
        self.import = archive::read(&self.shelf.host, bytes)?;
        let incoming = self.import.iter().map(|save| Incoming {
            pairing: save.setup().pairing(),
            games: save.games(),
            replaces: self.shelf.load(save.setup()).games(),
        });
        Ok(ImportPreview(incoming.collect()))
    }

    /// Adopts the previewed saves. Returns how many of them storage would not take.
    pub fn confirm_import(&mut self) -> Result<u32, Refusal> {
        if self.import.is_empty() {
            return Err(Refusal::new("Choose a file to import first."));
        }
        let mut saves = std::mem::take(&mut self.import);
        let mut setups = Vec::new();
        for save in &mut saves {
            self.shelf.set_aside(save.setup())?;
            // Those ids belong to another browser's tabs. This browser's own are kept instead.
            save.recent.clear();
            setups.push(save.setup());
        }
        self.replace(Undoable::Import, saves);
        self.after_memory_was_replaced();
        Ok(setups.into_iter().filter(|&setup| self.shelf.inspect(setup).1.is_some()).count() as u32)
    }
}
