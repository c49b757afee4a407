//! Scratch memories, which belong to one tab and never touch saved learning.
//!
//! Each scratch link that is followed gets a *space* of its own, so Back finds the earlier link's
//! memory as it was. Changing a setting stays in that space, with one memory for each setup.

use matchwits::matches::Player;

use super::link::{GameKind, Link};
use super::match_game::MatchGame;
use super::memory_state::MemoryState;
use super::refusal::Refusal;
use super::replay::{Script, take_as_typed};
use super::stored_memory::{self, StoredMemory};
use super::story;
use crate::site::host::Host;
use crate::site::kept_games::Kept;
use crate::site::storage::Storage;

/// Makes the scratch memory that `link` describes, and returns its game.
pub fn set_up(storage: &Storage<impl Host>, link: Link, seed: u32) -> Result<MatchGame, Refusal> {
    let host = storage.host();
    let preparation = link.scratch.clone().unwrap_or_default();
    let space = host.entropy().max(1);
    let mut state = MemoryState::new(link.setup);
    let mut game = MatchGame::new(host, link, seed, Some(space));
    if game.link.kind != GameKind::Computer && !preparation.replay.is_empty() {
        return Err(Refusal::NeedsComputer);
    }
    play_script(host, &preparation.replay, &mut game, &mut state)?;
    if let Some((teacher, games)) = preparation.practice {
        if !game.link.setup.opponent().learns() {
            return Err(Refusal::DoesNotLearn);
        }
        let mut random = super::training::practice_stream(seed, &state.save);
        state.save.practise(teacher, game.link.training_rules().first(), games, &mut random);
        game = game.next(host);
        game.is_turning_point = story::mark_turning_point(&mut state.save, &game.game);
    }

    let in_use: Vec<u32> =
        Kept::<MatchGame>::all(storage).filter_map(|kept| kept.game().scratch_space).collect();
    stored_memory::delete_scratch_spaces_except(storage, &in_use);
    if state.save.games() > 0 {
        StoredMemory::new(storage, Some(space), game.link.setup).put(&state);
    }
    Ok(game)
}

/// The last game stays on the table, and it alone may be unfinished.
fn play_script(
    host: &impl Host,
    script: &Script,
    game: &mut MatchGame,
    state: &mut MemoryState,
) -> Result<(), Refusal> {
    let reply_if_due = |game: &mut MatchGame, state: &MemoryState| match game.game.turn() {
        Some(Player::Computer) => game.reply(&state.save),
        _ => Ok(()),
    };
    for (number, takes) in (1..).zip(script.games()) {
        if number > 1 {
            if game.winner().is_none() {
                return Err(Refusal::ReplayUnfinished { game: number - 1, pile: game.game.pile() });
            }
            *game = game.next(host);
        }
        reply_if_due(game, state)?;
        for take in takes {
            take_as_typed(&mut game.game, number, take)?;
            reply_if_due(game, state)?;
        }
        state.learn_from_table(host, game);
    }
    Ok(())
}
