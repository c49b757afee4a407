//! Which claims about the game on screen are true.

use matchwits::matches::{Cell, Change, Computer, Game, Move, Opponent, Player};
use serde::Serialize;

use super::save::Save;

/// What can truly be said of the person's chances. Once a game is over, it speaks of the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Prospects {
    /// The computer has the side that can force a win, but can still be beaten.
    Beatable,
    Unbeatable,
    /// The computer cannot be beaten from the start, but it made a mistake in this game before it
    /// knew better.
    UnbeatableNextGame,
    /// The person has the side that can force a win, and still can in this game.
    YouCanWin,
    /// The person has that side, but has let the sure win slip in this game.
    YouCanWinNextGame,
}

impl Prospects {
    pub fn of(game: &Game, computer: &Computer) -> Self {
        let rules = game.rules();
        let is_over = game.winner().is_some();
        let holds_now = |computer: &Computer| computer.is_sure_to_win(game) == Ok(true);
        if rules.favoured() == Player::You {
            let has_slipped = !is_over && holds_now(&Computer::new(Opponent::Perfect, rules));
            return if has_slipped { Self::YouCanWinNextGame } else { Self::YouCanWin };
        }
        if !computer.skill(rules.first()).unbeatable {
            return Self::Beatable;
        }
        if is_over || holds_now(computer) { Self::Unbeatable } else { Self::UnbeatableNextGame }
    }
}

/// Whether `memory` still holds every number that the computer compared for `played`.
pub fn is_reason_current(played: &Move, memory: &[Cell]) -> bool {
    let rates = |cell: &Cell, take: u8| match cell.take {
        Some(its_take) => cell.pile == played.pile() && its_take == take,
        None => Some(cell.pile) == played.pile().checked_sub(take),
    };
    let mut options = played.thought.iter().flat_map(|thought| &thought.options);
    options.all(|option| {
        memory.iter().any(|cell| rates(cell, option.take) && cell.value == option.rating)
    })
}

/// Whether a game made `changes`, and `save` still holds every number as they left it.
pub fn changes_are_current(changes: Option<&[Change]>, save: &Save) -> bool {
    let Some(changes) = changes.filter(|_| save.games_played() > 0) else { return false };
    save.computer.memory().all(|cell| {
        let is_here =
            |change: &&Change| change.cell.pile == cell.pile && change.cell.take == cell.take;
        changes.iter().rfind(is_here).is_none_or(|last| last.cell.value == cell.value)
    })
}
