//! One state of a memory: its save together with its notebook. This is where a game is learned.

use matchwits::matches::{Change, Game};

use super::match_game::MatchGame;
use super::notebook::NotebookText;
use super::save::Save;
use super::setup::Setup;
use super::story;
use crate::site::host::Host;

#[derive(Clone)]
pub struct MemoryState {
    pub save: Save,
    pub notebook: Option<NotebookText>,
}

impl MemoryState {
    pub fn new(setup: Setup) -> Self {
        Self { save: Save::new(setup), notebook: None }
    }

    /// Learns from a person's finished game, notes it down, and returns what that changed. `None`
    /// if the game is not over, or if the game with this id was counted already.
    pub fn learn(&mut self, host: &impl Host, id: u32, game: &Game) -> Option<Vec<Change>> {
        game.winner()?;
        let before = self.save.clone();
        let changes = self.save.learn(id, game)?;
        let earlier = self.notebook.take().unwrap_or_default();
        self.notebook = Some(earlier.with_game(host, game, &changes, &before, &self.save));
        Some(changes)
    }

    /// Like [`learn`](Self::learn), and tells the game what came of it. Returns whether it counted.
    pub fn learn_from_table(&mut self, host: &impl Host, game: &mut MatchGame) -> bool {
        game.changes = self.learn(host, game.id, &game.game);
        let has_counted = game.changes.is_some();
        game.is_turning_point =
            has_counted && story::mark_turning_point(&mut self.save, &game.game);
        has_counted
    }
}
