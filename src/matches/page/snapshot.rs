//! All that the page needs to draw the game.

use serde::Serialize;

use super::link::{Link, Pairing};
use super::save::Tally;
use super::session::{Session, Undoable};
use super::shelf::Trouble;
use crate::host::Host;
use crate::matches::memory::Change;
use crate::matches::{Cell, Move, Player};

/// The game and the computer's memory, as they are now.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Snapshot {
    pub(super) pairing: Pairing,
    pub(super) first: Player,
    /// The seed that the link or the person chose, if any.
    pub(super) seed: Option<u32>,
    /// The query for the address bar.
    pub(super) address: String,
    /// A query with every setting and the seed in use, for sharing.
    pub(super) link: String,
    pub(super) link_problems: Vec<String>,
    pub(super) game_id: u32,
    pub(super) moves: Vec<Move>,
    pub(super) pile: u8,
    pub(super) turn: Option<Player>,
    pub(super) winner: Option<Player>,
    /// What the person may take now.
    pub(super) legal: Vec<u8>,
    pub(super) memory: Vec<Cell>,
    /// What the finished game changed. Null before its end, or if another tab counted it.
    pub(super) lesson: Option<Vec<Change>>,
    pub(super) tally: Tally,
    /// Games that this memory has seen, in play and practice, whoever started.
    pub(super) games: u32,
    /// Who wins when neither side makes a mistake.
    pub(super) favoured: Player,
    pub(super) unbeatable: bool,
    pub(super) undo: Option<Undoable>,
    pub(super) trouble: Option<Trouble>,
}

impl<H: Host> Session<H> {
    /// The state of the game, with the save read afresh.
    pub fn snapshot(&self) -> Snapshot {
        let (link, game) = (self.link, &self.tab.game);
        let (save, trouble) = self.shelf.inspect(link.setup);
        let first = game.rules().first();
        Snapshot {
            pairing: link.setup.pairing(),
            first,
            seed: link.seed,
            address: if link == Link::default() { String::new() } else { link.query() },
            link: Link { seed: Some(self.tab.seed), ..link }.query(),
            link_problems: self.link_problems.clone(),
            game_id: self.tab.id,
            moves: game.moves().to_vec(),
            pile: game.pile(),
            turn: game.turn(),
            winner: game.winner(),
            legal: game.legal_takes().filter(|_| game.turn() == Some(Player::You)).collect(),
            memory: save.computer.memory.cells(),
            lesson: self.tab.lesson.clone(),
            tally: save.record(first).played,
            games: save.games(),
            favoured: game.rules().favoured(),
            unbeatable: save.computer.skill(first).unbeatable,
            undo: self.undoable(),
            trouble,
        }
    }
}
