//! Counting every finished game exactly once.
//!
//! A game is learned at its final move, in one read, change and write of the save. Browsers have no
//! transactions, so another tab can write over that in the same instant, and a full store can refuse
//! it. Each tab therefore remembers the games that it has finished, and learns any again that it
//! finds missing from the save. A memory that has been replaced since has a new epoch, and is left
//! alone.
//!
//! # Format, version 1
//!
//! `{ "version": 1, "games": [{ "id", "memory", "epoch", "number", "first", "moves" }] }`, oldest
//! first, under `matchwits:finished-games` in sessionStorage.

use matchwits::matches::{Game, Move, Player};
use serde::{Deserialize, Serialize};

use super::match_game::MatchGame;
use super::save::{RECENT_GAMES, Save};
use super::stored_memory::StoredMemory;
use crate::site::host::Host;
use crate::site::storage::{Key, PlainFormat, Storage};

pub const KEY: &str = "finished-games";
/// The most games that a tab remembers. Only a tab that cannot save comes near this limit.
const MOST_GAMES: usize = 200;

#[derive(Serialize, Deserialize)]
pub struct FinishedGames {
    version: u32,
    games: Vec<FinishedGame>,
}

#[derive(Serialize, Deserialize)]
struct FinishedGame {
    id: u32,
    /// The id of the memory that it was played against, and that memory's epoch.
    memory: String,
    epoch: u32,
    /// How many games against a person the save had with this one.
    number: u32,
    first: Player,
    moves: Vec<Move>,
}

impl FinishedGames {
    pub fn load(storage: &Storage<impl Host>) -> Self {
        let none = Self { version: Self::VERSION, games: Vec::new() };
        storage.load(&Key::session(KEY)).value.unwrap_or(none)
    }

    /// Has the memory of `game`, if it has one, learn from it, and returns the new save.
    pub fn learn(&mut self, storage: &Storage<impl Host>, game: &mut MatchGame) -> Option<Save> {
        let memory = game.memory(storage)?;
        let mut state = memory.state();
        if !state.learn_from_table(storage.host(), game) {
            return None;
        }
        // No other tab can write over a scratch memory.
        if game.scratch_space.is_none() {
            self.games.push(FinishedGame {
                id: game.id,
                memory: memory.id(),
                epoch: state.save.epoch,
                number: state.save.games_played(),
                first: game.game.rules().first(),
                moves: game.game.moves().to_vec(),
            });
            self.store(storage);
        }
        memory.put(&state);
        Some(state.save)
    }

    /// Learns again whichever of this tab's games their saves have lost.
    pub fn learn_missing(&mut self, storage: &Storage<impl Host>) {
        let mut ids: Vec<String> = Vec::new();
        for game in &self.games {
            if !ids.contains(&game.memory) {
                ids.push(game.memory.clone());
            }
        }
        for memory in ids.iter().filter_map(|id| StoredMemory::from_id(storage, id).ok()) {
            self.learn_missing_from(storage, &memory);
        }
    }

    fn learn_missing_from<H: Host>(&mut self, storage: &Storage<H>, memory: &StoredMemory<H>) {
        // A save that is missing or unreadable is left alone, because the person may have cleared
        // the site's data.
        let Some(save) = memory.find_save().value else { return };
        let id = memory.id();
        let is_its_own = |game: &FinishedGame| game.memory == id && game.epoch == save.epoch;
        // Each game was learned on top of the tab's earlier ones, so a save with one has those too.
        let latest_counted =
            self.games.iter().rposition(|game| is_its_own(game) && save.recent.contains(&game.id));
        let later = &mut self.games[latest_counted.map_or(0, |place| place + 1)..];
        let mut missing = later
            .iter_mut()
            .filter(|game| is_its_own(game) && game.would_be_listed_in(&save))
            .peekable();
        if missing.peek().is_some() {
            let mut state = memory.state();
            for finished in missing {
                state.learn(storage.host(), finished.id, &finished.replay(&save));
                finished.number = state.save.games_played();
            }
            self.store(storage);
            memory.put(&state);
        } else if !memory.is_held() {
            self.games.retain(|game| game.memory != id || game.would_be_listed_in(&save));
        }
    }

    fn store(&mut self, storage: &Storage<impl Host>) {
        let surplus = self.games.len().saturating_sub(MOST_GAMES);
        self.games.drain(..surplus);
        storage.store(&Key::session(KEY), Some(self));
    }
}

impl FinishedGame {
    /// Whether the save's list of recent games goes back far enough to tell that this one is missing.
    fn would_be_listed_in(&self, save: &Save) -> bool {
        self.epoch == save.epoch && save.games_played() < self.number.saturating_add(RECENT_GAMES)
    }

    fn replay(&self, save: &Save) -> Game {
        let mut game = Game::new(save.computer.rules().with_first(self.first));
        for played in &self.moves {
            // A damaged move leaves the game unfinished, and nothing is learned from it.
            game.record(played.take, played.thought.clone()).ok();
        }
        game
    }
}

impl PlainFormat for FinishedGames {
    const VERSION: u32 = 1;
}
