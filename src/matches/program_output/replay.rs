//! Works out which games can have printed some piles. There are several when moves go unprinted.

use super::piles::{Pace, Pile};
use super::tables::Table;
use crate::matches::{Game, Player, Rules};

/// What a program printed from a game's first move until the next game's.
#[derive(Clone, Copy)]
pub struct PrintedGame<'a> {
    pub pace: Pace,
    /// The piles below 10, each where it was first printed.
    pub piles: &'a [Pile],
    pub tables: &'a [Table],
}

impl PrintedGame<'_> {
    pub fn is_in_rounds(&self) -> bool {
        self.pace != Pace::EveryMove
    }

    /// The legal games, finished or not, that print these piles.
    pub fn replays(&self) -> Vec<Game> {
        let mut found = Vec::new();
        self.extend(Game::new(Rules::default()), self.piles, &mut found);
        found
    }

    fn extend(&self, game: Game, piles: &[Pile], found: &mut Vec<Game>) {
        for take in game.legal_takes() {
            let mut next = game.clone();
            let (Some(by), Ok(())) = (game.turn(), next.take(take)) else { continue };
            let is_last = next.winner().is_some();
            let is_due = self.pace.prints_move_by(by);
            let is_printed = piles.first().is_some_and(|pile| pile.value == i32::from(next.pile()));
            if is_printed && (is_due || is_last) {
                self.extend(next, &piles[1..], found);
            } else if !is_due || is_last {
                self.extend(next, piles, found);
            }
        }
        // Some programs stop at 1, and others make the loser take that match.
        let can_go_on = game.pile() == 1 && (self.is_in_rounds() || self.index_of(1).is_some());
        if piles.is_empty() || (can_go_on && matches!(piles, [Pile { value: 0, .. }])) {
            found.push(game);
        }
    }

    /// The index of the number that shows this pile.
    pub fn index_of(&self, pile: u8) -> Option<usize> {
        self.piles
            .iter()
            .find(|printed| printed.value == i32::from(pile))
            .map(|printed| printed.index)
    }

    /// How many of the tables come before the number at `index`.
    pub fn tables_before(&self, index: usize) -> usize {
        self.tables.partition_point(|table| table.span.start < index)
    }

    pub fn tables_before_last_pile(&self) -> usize {
        self.piles.last().map_or(0, |pile| self.tables_before(pile.index))
    }

    /// How many of the tables may still hold the old scores: those before the last pile, and one
    /// for each move from there on if the program prints a table after every such move.
    pub fn tables_in_play(&self, game: &Game) -> usize {
        let mut moves: Vec<_> = game.moves().iter().map(|made| (made.by, made.leaves)).collect();
        if let (Some(winner), 1, Some(_)) = (game.winner(), game.pile(), self.index_of(0)) {
            moves.push((winner.other(), 0));
        }
        let printed: Vec<_> =
            moves.iter().filter_map(|&(by, left)| Some((by, self.index_of(left)?))).collect();
        let has_habit = |player| {
            let mut turns = printed.windows(2).filter(|pair| pair[0].0 == player).peekable();
            turns.peek().is_some()
                && turns.all(|pair| self.tables_before(pair[0].1) < self.tables_before(pair[1].1))
        };
        let last_printed = moves.iter().rposition(|&(_, left)| self.index_of(left).is_some());
        let closing_moves = (0..moves.len()).skip(last_printed.unwrap_or(0));
        // A table that belongs to the computer's turn is not due once the person ends the game,
        // unless the computer still takes the last match and another table follows.
        let may_go_on = game.pile() == 1 && self.tables.len() > self.tables_before_last_pile() + 1;
        let followed_by_table = closing_moves.filter(|&index| {
            let is_final = index + 1 == moves.len();
            has_habit(moves[index].0) && (!is_final || has_habit(Player::Computer) || may_go_on)
        });
        self.tables_before_last_pile() + followed_by_table.count()
    }
}
