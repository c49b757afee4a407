//! Holds one game that a program may have played against the tables that it printed.

use std::array;

use super::replay::PrintedGame;
use super::report::OutputFault;
use super::tables::{Scores, Table};
use crate::matches::{Computer, Game, Move, Player};

pub struct Trial<'a> {
    pub game: Game,
    pub old_scores: Scores,
    /// The scores after the game. They equal the old ones if the game is unfinished.
    pub new_scores: Scores,
    /// The computer's first wrong choice, and the index of the first number that shows it.
    pub wrong_choice: Option<(usize, OutputFault)>,
    pub wrong_table: Option<Mismatch<'a>>,
    /// Whether a table has the new scores when they are due.
    pub shows_new_scores: bool,
    /// Whether an old table may be from before the last move or from after it.
    pub has_doubtful_table: bool,
}

/// The first table that does not have the scores that it should.
#[derive(Clone, Copy)]
pub struct Mismatch<'a> {
    pub table: &'a Table,
    pub is_after_game: bool,
}

impl<'a> Trial<'a> {
    /// `computer` has learned from all the earlier games.
    pub fn new(printed: PrintedGame<'a>, game: Game, mut computer: Computer) -> Self {
        let old_scores = scores(&computer);
        let is_over = computer.learn(&game).is_ok();
        let new_scores = scores(&computer);

        // The new scores may show once the last move is made, and must once play is over.
        let tables = printed.tables;
        let earliest = match printed.index_of(game.pile()) {
            _ if !is_over => tables.len(),
            Some(index) => printed.tables_before(index),
            None => printed.tables_before_last_pile(),
        };
        let latest = printed.tables_in_play(&game).clamp(earliest, tables.len());
        // A program with tables in play may print one more for an unprinted take of the last match.
        let may_take_last = game.pile() == 1 && printed.index_of(0).is_none() && earliest > 0;
        let first_new = (earliest..tables.len())
            .find(|&index| tables[index].shows(&new_scores))
            .filter(|&index| index <= latest + usize::from(may_take_last));
        let (in_play, after_game) = tables.split_at(first_new.unwrap_or(latest));

        let mismatch = |tables: &'a [Table], scores, is_after_game| {
            let table = tables.iter().find(|table| !table.shows(scores))?;
            Some(Mismatch { table, is_after_game })
        };
        let wrong_table = mismatch(in_play, &old_scores, false)
            .or_else(|| mismatch(after_game, &new_scores, true));

        let wrong_choice = game.moves().iter().find_map(|made| {
            let fault = check_choice(made, &old_scores)?;
            // An unprinted move shows first in the next pile, or else in the next table.
            let next_pile = printed.piles.iter().find(|pile| pile.value <= i32::from(made.leaves));
            let index = match (next_pile, tables.get(earliest)) {
                (Some(pile), _) => pile.index,
                (None, Some(table)) => table.span.start,
                (None, None) => printed.piles.last()?.index,
            };
            Some((index, fault))
        });

        let shows_new_scores = first_new.is_some();
        let has_doubtful_table = printed.is_in_rounds() && !shows_new_scores && latest > earliest;
        Self {
            game,
            old_scores,
            new_scores,
            wrong_choice,
            wrong_table,
            shows_new_scores,
            has_doubtful_table,
        }
    }

    pub fn computer_took_last_match(&self) -> bool {
        self.game.pile() == 0 && self.game.winner() == Some(Player::You)
    }
}

fn scores(computer: &Computer) -> Scores {
    let mut cells = computer.memory();
    array::from_fn(|_| cells.next().map_or(0, |cell| cell.value as i32))
}

/// The computer must leave a pile with the best score, but may break a tie in any way.
fn check_choice(made: &Move, scores: &Scores) -> Option<OutputFault> {
    if made.by == Player::You {
        return None;
    }
    let (pile, left) = (made.pile(), made.leaves);
    if left == 0 {
        return Some(OutputFault::TookLastMatch);
    }
    let score = |pile: u8| scores[usize::from(pile) - 1];
    let is_better = |&other: &u8| other > 0 && score(other) > score(left);
    let best = [pile - 1, pile - 2].into_iter().find(is_better)?;
    let (left_score, best_score) = (score(left), score(best));
    Some(OutputFault::NotBest { pile, left, left_score, best, best_score })
}
