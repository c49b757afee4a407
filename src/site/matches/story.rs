//! The story of the game: it loses until it cannot be beaten, and then the person learns its trick.

use matchwits::matches::{Computer, Game, Player};
use serde::Serialize;

use super::claims::Prospects;
use super::match_game::MatchGame;
use super::save::Save;
use super::stored_memory::StoredMemory;
use crate::site::host::Host;

/// The ending shows no more games than fit in a row or two.
const MOST_RESULTS: usize = 20;

/// What the stage has to tell, beyond the game on it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Chapter {
    /// This memory has just become unbeatable, for the first time.
    TurningPoint {
        /// The games that it lost on the way, in play and in practice.
        lost: u32,
        practised: u32,
    },
    /// A game is over, and the way on is to be shown the trick.
    TrickOffer,
    /// The person has lost although they have the side that can win, and can try again.
    SecondChance,
    /// The person has won from the side that can win.
    #[serde(rename_all = "camelCase")]
    Ending {
        /// Whether each of their moves left a pile that forces the win.
        is_flawless: bool,
        /// Whether the computer had worked the trick out for itself.
        was_learned: bool,
        /// The winners of the latest games against this memory, oldest first.
        winners: Vec<Player>,
    },
}

impl Chapter {
    pub fn of(
        on_table: &MatchGame,
        memory: &StoredMemory<impl Host>,
        save: &Save,
        prospects: Prospects,
    ) -> Option<Self> {
        let game = &on_table.game;
        if on_table.is_turning_point && save.has_turned && prospects == Prospects::Unbeatable {
            return Some(Self::TurningPoint {
                lost: save.games_lost(),
                practised: save.games() - save.games_played(),
            });
        }
        let winner = game.winner()?;
        if prospects != Prospects::YouCanWin {
            let is_time = prospects == Prospects::Unbeatable || on_table.keeps_losing();
            return is_time.then_some(Self::TrickOffer);
        }

        // Someone who swaps sides unaided, once the computer is unbeatable, reaches the ending too.
        let is_final_round = on_table.is_final_round || save.has_turned;
        match winner {
            Player::You if is_final_round => {
                let games = memory.notebook(save);
                let latest = games.iter().take(MOST_RESULTS);
                Some(Self::Ending {
                    is_flawless: is_flawless(game),
                    was_learned: save.has_turned,
                    winners: latest.rev().map(|game| game.winner).collect(),
                })
            }
            Player::You => None,
            Player::Computer if is_final_round => Some(Self::SecondChance),
            Player::Computer => on_table.keeps_losing().then_some(Self::TrickOffer),
        }
    }
}

/// Notes in `save` that it has become unbeatable, if that is new and is true of `game`. Returns
/// whether it did.
pub fn mark_turning_point(save: &mut Save, game: &Game) -> bool {
    let rules = game.rules();
    let untrained = || Computer::with_learner(*save.computer.learner(), rules);
    let is_new = !save.has_turned
        && Prospects::of(game, &save.computer) == Prospects::Unbeatable
        && !untrained().skill(rules.first()).unbeatable;
    save.has_turned |= is_new;
    is_new
}

fn is_flawless(game: &Game) -> bool {
    let mut own = game.moves().iter().filter(|played| played.by == Player::You);
    own.all(|played| game.rules().piles_to_leave().any(|pile| pile == played.leaves))
}
