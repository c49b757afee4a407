//! Cuts a reading into games, and works out which moves can have printed each.

use std::ops::Range;

use super::piles::{self, Pile};
use super::report::{Difference, OutputFault};
use super::tables::Table;
use crate::matches::{Game, Player, Rules};

/// What a program printed from a game's first move until the next game's, or an illegal pile.
pub struct PrintedGame<'a> {
    /// The legal piles below 10, each where it was first printed.
    pub piles: Vec<Pile>,
    pub tables: &'a [Table],
    pub illegal: Option<Difference>,
    /// There are two if the last move went unprinted, and none if more moves did.
    pub possible: Vec<Game>,
}

/// The first has no moves. It holds the tables that were printed before any.
pub fn printed_games<'a>(piles: &[Pile], tables: &'a [Table]) -> Vec<PrintedGame<'a>> {
    let mut games = vec![Vec::new()];
    for game in piles::games(piles) {
        let mut left: Vec<_> = game.iter().copied().filter(|pile| pile.value != 10).collect();
        left.dedup_by_key(|pile| pile.value);
        games.extend((!left.is_empty()).then_some(left));
    }
    let printed = |(index, piles): (usize, &Vec<Pile>)| {
        PrintedGame::new(piles, games.get(index + 1).map(|next| &next[0]), tables)
    };
    games.iter().enumerate().map(printed).collect()
}

impl<'a> PrintedGame<'a> {
    fn new(piles: &[Pile], next_game: Option<&Pile>, tables: &'a [Table]) -> Self {
        let mut game = Game::new(Rules::default());
        let (mut legal, mut illegal, mut from) = (Vec::new(), None, game.pile());
        for pile in piles {
            let expected: Vec<_> = game.rules().legal_takes(from).map(|take| from - take).collect();
            let Some(&left) = expected.iter().find(|&&left| i32::from(left) == pile.value) else {
                let by = if legal.len() % 2 == 0 { Player::You } else { Player::Computer };
                let fault = if legal.is_empty() && !(1..10).contains(&pile.value) {
                    OutputFault::WrongStart { expected: from }
                } else {
                    OutputFault::IllegalTake { by, pile: from, expected }
                };
                illegal = Some(Difference { line: pile.line, fault, table: None });
                break;
            };
            // A game is over at 1 and refuses this take, but some programs make the loser take it.
            game.take(from - left).ok();
            legal.push(*pile);
            from = left;
        }
        let start = piles.first().map_or(0, |first| first.tables_before);
        let end =
            piles.get(legal.len()).or(next_game).map_or(tables.len(), |pile| pile.tables_before);

        // An unprinted last move is assumed only if something is printed after it.
        let is_under_way = !legal.is_empty() && illegal.is_none() && game.winner().is_none();
        let is_table_next = from <= 3 && legal.iter().all(|pile| pile.tables_before < end);
        let has_ended = is_under_way && (next_game.is_some() || is_table_next);
        let possible = if has_ended { endings(&game) } else { vec![game] };
        Self { piles: legal, tables: &tables[start..end], illegal, possible }
    }

    /// The indices of the tables that may be old or new. Those before are old, and those after new.
    pub fn old_or_new(&self, game: &Game) -> Range<usize> {
        let count = self.tables.len();
        let last_pile = self.piles.iter().rfind(|pile| pile.value >= game.pile().into());
        let (Some(last_pile), Some(winner)) = (last_pile, game.winner()) else {
            return count..count;
        };
        let in_play = last_pile.tables_before - self.piles[0].tables_before;
        let replies = game.moves().iter().filter(|made| made.by == Player::Computer).count();
        if in_play == 0 || count < replies {
            return in_play..in_play;
        }
        // This program prints a table for each of the computer's moves, so old ones can follow the
        // last pile. The final table must be new, unless it is still one of those.
        let is_played_out = self.piles.iter().any(|pile| pile.value < last_pile.value);
        let replies = replies + usize::from(is_played_out && winner == Player::You);
        in_play..replies.clamp(count - 1, count).max(in_play)
    }

    /// The first line that shows a move. An unprinted one shows in the table at index `next_table`.
    pub fn line_of(&self, leaves: u8, next_table: usize) -> Option<usize> {
        let pile = self.piles.iter().find(|pile| pile.value == i32::from(leaves));
        let table = self.tables.get(next_table).map(|table| table.lines.start);
        pile.map(|pile| pile.line).or(table).or(self.piles.last().map(|last| last.line))
    }
}

/// The ways in which one more move ends a game.
fn endings(game: &Game) -> Vec<Game> {
    let ending = |take| {
        let mut next = game.clone();
        (next.take(take).is_ok() && next.winner().is_some()).then_some(next)
    };
    game.legal_takes().filter_map(ending).collect()
}
