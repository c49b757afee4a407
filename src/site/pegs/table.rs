//! Which peg game is on the table: opening the page, choosing another game, and leaving the editor.

use matchwits::pegs::Position;

use super::game::Game;
use super::refusal::Refusal;
use super::stored_game::migrate;
use crate::site::host::Host;
use crate::site::kept_games::{Kept, Table, TableGame};
use crate::site::storage::Storage;

pub struct PegTable<H> {
    storage: Storage<H>,
    table: Table<Game>,
}

impl<H: Host> PegTable<H> {
    /// Resumes a game that stands where `linked` does, or else begins `linked`. Without a link it
    /// resumes the tab's own game, or else the latest.
    pub fn open(storage: Storage<H>, linked: Option<Game>) -> Self {
        let migrated = migrate(&storage);
        let fits = |game: &Game| linked.as_ref().is_none_or(|linked| stands_at(game, linked));
        let own = Table::of_tab(&storage).filter(|table| fits(table.game()));
        let table = own.unwrap_or_else(|| {
            let mut kept = migrated.into_iter().chain(Kept::all(&storage));
            let resumed = kept.find(|kept| fits(kept.game()));
            let new = || Kept::new(storage.host(), linked.clone().unwrap_or_default());
            Table::open(&storage, resumed.unwrap_or_else(new))
        });
        Self { storage, table }
    }

    pub fn storage(&self) -> &Storage<H> {
        &self.storage
    }

    pub fn game(&self) -> &Game {
        self.table.game()
    }

    /// The kept games other than the one on the table, the latest first.
    pub fn other_games(&self) -> impl Iterator<Item = Kept<Game>> {
        Kept::all(&self.storage).filter(|kept| kept.id() != self.table.id())
    }

    /// Whether another tab has this very game, and has had help with it.
    pub fn is_helped_elsewhere(&self) -> bool {
        let stored = Kept::<Game>::all(&self.storage).find(|kept| kept.id() == self.table.id());
        stored.is_some_and(|kept| kept.game().is_helped())
    }

    pub fn update(&mut self, game: Game) {
        self.table.update(&self.storage, game);
    }

    pub fn change(&mut self, change: impl FnOnce(&mut Game)) {
        let mut game = self.game().clone();
        change(&mut game);
        self.update(game);
    }

    pub fn begin(&mut self, game: Game) {
        self.switch_to(None, game);
    }

    /// Resumes the game in the slot of `new`, unless that is won. Otherwise it begins `new`.
    pub fn choose(&mut self, new: Game) {
        self.finish_editing();
        let slot = new.slot();
        if self.game().slot() == slot && !self.game().is_over() {
            return;
        }
        let kept = Kept::<Game>::in_slot(&self.storage, &slot);
        self.switch_to(kept.filter(|kept| !kept.game().is_over()), new);
    }

    /// Resumes a game that stands at `position`, or else begins one there.
    pub fn set_up(&mut self, position: Position) {
        self.finish_editing();
        let new = Game::new(position);
        let fits = |game: &Game| stands_at(game, &new) && game.drafts.is_empty() && !game.is_over();
        if fits(self.game()) {
            return;
        }
        let resumed = self.other_games().find(|kept| fits(kept.game()));
        self.switch_to(resumed, new);
    }

    /// Resumes the kept game with this id. Without one, that is the latest unfinished game that has
    /// jumps, or else the latest position that was only set up.
    pub fn resume(&mut self, id: Option<u32>) -> Result<(), Refusal> {
        let is_wanted =
            |kept: &Kept<Game>| id.map_or(kept.game().is_unfinished(), |id| id == kept.id());
        let wanted = self.other_games().filter(is_wanted);
        let kept = wanted.min_by_key(|kept| kept.game().authors().is_empty());
        let kept = kept.ok_or(Refusal::NotPossible)?;
        self.finish_editing();
        self.table.switch_to(&self.storage, kept);
        Ok(())
    }

    /// Closes the editor. If the position was changed there, it becomes the game on the table.
    pub fn finish_editing(&mut self) {
        let edited = self.game().edited_position().cloned();
        if !self.game().drafts.is_empty() {
            self.change(|game| game.drafts.clear());
        }
        if let Some(position) = edited {
            self.set_up(position);
        }
    }

    fn switch_to(&mut self, kept: Option<Kept<Game>>, new: Game) {
        let kept = kept.unwrap_or_else(|| Kept::new(self.storage.host(), new));
        self.table.switch_to(&self.storage, kept);
    }
}

/// The address holds a position without the jumps that led there, so any game may stand at it. A
/// link with moves means those very moves.
fn stands_at(game: &Game, linked: &Game) -> bool {
    let has_same_moves = game.start() == linked.start() && game.jumps_made() == linked.jumps_made();
    game.visible_position() == linked.position() && (linked.made() == 0 || has_same_moves)
}
