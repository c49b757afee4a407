//! One game of a notebook: compact as it is stored, and in full as it is shown.

use matchwits::matches::{Cause, Cell, Change, Game, Move, Player, RatedTake, Thought, Why};
use serde::{Deserialize, Serialize};

use crate::site::matches::save::Save;

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct NotebookGame {
    /// The game's number among this memory's games against a person, from 1, whoever started.
    pub number: u32,
    pub moves: Vec<Move>,
    pub winner: Player,
    pub changes: Vec<Change>,
    /// The memory after it: a value for each cell of the snapshot's `memory`, in that order.
    pub table: Vec<f64>,
    /// Whether practice changed the memory between the game before and this one.
    pub follows_practice: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Entry {
    pub number: u32,
    first: Player,
    takes: Vec<u8>,
    /// For each of the computer's moves: why, and its options' ratings, fewest first.
    reasons: Vec<(Why, Vec<f64>)>,
    changes: Vec<StoredChange>,
    /// The table after the game before, where practice has changed it since.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub previous_table: Option<Vec<f64>>,
}

/// A place in the table, its value before and after, and the cause.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct StoredChange(u32, f64, f64, Cause);

impl Entry {
    pub fn new(number: u32, game: &Game, changes: &[Change], save: &Save) -> Self {
        let cells: Vec<_> = save.computer.memory().collect();
        let pack_change = |&Change { cell, before, cause }: &Change| {
            let is_it = |other: &Cell| other.pile == cell.pile && other.take == cell.take;
            let place = cells.iter().position(is_it)?;
            Some(StoredChange(place as u32, before, cell.value, cause))
        };
        let pack_thought = |thought: &Thought| {
            (thought.why, thought.options.iter().map(|option| option.rating).collect())
        };
        let thoughts = game.moves().iter().filter_map(|played| played.thought.as_ref());
        Self {
            number,
            first: game.rules().first(),
            takes: game.moves().iter().map(|played| played.take).collect(),
            reasons: thoughts.map(pack_thought).collect(),
            changes: changes.iter().filter_map(pack_change).collect(),
            previous_table: None,
        }
    }

    /// The game in full, if it could have been played against `save`. `table` goes from the table
    /// after this game to the one after the game before.
    pub fn open(&self, save: &Save, table: &mut Vec<f64>) -> Option<NotebookGame> {
        let cells: Vec<_> = save.computer.memory().collect();
        let fits = |table: &[f64]| table.len() == cells.len() && are_finite(table);
        if !fits(table) || !self.previous_table.as_deref().is_none_or(fits) {
            return None;
        }
        let game = self.game(save)?;
        let unpack = |&StoredChange(place, before, after, cause): &StoredChange| {
            let mut cell = *cells.get(place as usize)?;
            cell.value = after;
            are_finite(&[before, after]).then_some(Change { cell, before, cause })
        };
        let opened = NotebookGame {
            number: self.number,
            moves: game.moves().to_vec(),
            winner: game.winner()?,
            changes: self.changes.iter().map(unpack).collect::<Option<_>>()?,
            table: table.clone(),
            follows_practice: self.previous_table.is_some(),
        };
        for &StoredChange(place, before, ..) in self.changes.iter().rev() {
            table[place as usize] = before;
        }
        if let Some(previous) = &self.previous_table {
            table.clone_from(previous);
        }
        Some(opened)
    }

    fn game(&self, save: &Save) -> Option<Game> {
        let mut game = Game::new(save.computer.rules().with_first(self.first));
        let mut reasons = self.reasons.iter();
        for &take in &self.takes {
            let reason = if game.turn()? == Player::Computer { reasons.next() } else { None };
            if reason.is_some_and(|(_, ratings)| !are_finite(ratings)) {
                return None;
            }
            let thought = reason.map(|(why, ratings)| {
                let rated = game.legal_takes().zip(ratings);
                let options = rated.map(|(take, &rating)| RatedTake { take, rating }).collect();
                Thought { why: *why, options }
            });
            game.record(take, thought).ok()?;
        }
        Some(game)
    }
}

fn are_finite(numbers: &[f64]) -> bool {
    numbers.iter().all(|number| number.is_finite())
}
