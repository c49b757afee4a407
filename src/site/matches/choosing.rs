//! Which game a link or a setting leads to. Choosing a thing again resumes its kept game.

use super::link::{Address, FRIEND, GameKind, Link, Preparation};
use super::match_game::MatchGame;
use super::refusal::Refusal;
use super::scratch;
use super::setup::Setup;
use crate::site::host::Host;
use crate::site::input::query_parts;
use crate::site::kept_games::{Kept, Table, TableGame};
use crate::site::storage::Storage;

/// The table with which a page opens. A replay that cannot be played joins the address's problems.
pub fn open_table(
    storage: &Storage<impl Host>,
    address: &mut Address,
    came_by_link: bool,
) -> Table<MatchGame> {
    let own = Table::<MatchGame>::of_tab(storage);
    let mut link = match address.link.clone() {
        Some(link) => link,
        // The page gives every other game a query, so a reload or Back means the usual one.
        None if !came_by_link => Link::default(),
        None => return open_latest(storage, own, address.show.kind.is_some()),
    };
    // A class that follows a link again wants its scratch memory as it was meant.
    let may_resume = link.scratch.is_none() || !came_by_link;
    if may_resume {
        if let Some(own) = own.filter(|own| own.game().is_game_of(&link)) {
            return own.with_change(|game| game.link.winning_side = link.winning_side);
        }
        if let Some(kept) = kept_game_of(storage, &link) {
            return put_on_table(storage, resume(storage.host(), kept, link.winning_side));
        }
    }
    match fresh_game(storage, link.clone()) {
        Ok(game) => put_on_table(storage, game),
        Err(problem) => {
            // The faulty link stays in the address, so a reload must find the same empty memory.
            link.scratch = Some(Preparation::default());
            address.problems.push(problem);
            address.link = Some(link);
            open_table(storage, address, came_by_link)
        }
    }
}

/// Opens this tab's game, or else the latest game of any tab. This is for an address that names no
/// game.
fn open_latest(
    storage: &Storage<impl Host>,
    own: Option<Table<MatchGame>>,
    needs_computer: bool,
) -> Table<MatchGame> {
    let fits = |game: &MatchGame| {
        game.link.scratch.is_none() && (game.link.kind == GameKind::Computer || !needs_computer)
    };
    own.filter(|own| fits(own.game())).unwrap_or_else(|| {
        let kept = latest(storage, fits);
        let winning_side = kept.game().link.winning_side;
        put_on_table(storage, resume(storage.host(), kept, winning_side))
    })
}

/// When the person has navigated away from a scratch memory, its game is no longer their latest, and
/// Back to my game must not lead there. So the table passes through their saved game.
fn put_on_table(storage: &Storage<impl Host>, kept: Kept<MatchGame>) -> Table<MatchGame> {
    if kept.game().link.scratch.is_some() || my_game(storage).game().link.scratch.is_none() {
        return Table::open(storage, kept);
    }
    let mut table = Table::open(storage, my_saved_game(storage));
    table.switch_to(storage, kept);
    table
}

/// The game that takes the place of `present` when the person chooses `link`.
pub fn game_for(storage: &Storage<impl Host>, present: &MatchGame, link: Link) -> Kept<MatchGame> {
    let host = storage.host();
    let space = link.scratch.as_ref().map(|_| present.scratch_space.unwrap_or_default());
    // A change of settings drops a link's replay, and changing back must still find its game.
    let is_wanted = |game: &MatchGame| {
        game.scratch_space == space && game.link.unprepared().slot() == link.slot()
    };
    let kept = match space {
        Some(_) => Kept::all(storage).find(|kept| is_wanted(kept.game())),
        None => kept_game_of(storage, &link),
    };
    let chosen = match kept {
        Some(kept) => resume(host, kept, link.winning_side),
        None => {
            let seed = link.seed.unwrap_or(present.seed);
            Kept::new(host, MatchGame::new(host, link, seed, space))
        }
    };
    chosen.with_change(|game| game.continue_score_of(present))
}

/// A new game, and for a scratch link a new scratch memory.
pub fn fresh_game(storage: &Storage<impl Host>, link: Link) -> Result<Kept<MatchGame>, Refusal> {
    let host = storage.host();
    let seed = link.seed.unwrap_or_else(|| host.entropy());
    let game = match link.scratch {
        Some(_) => scratch::set_up(storage, link, seed)?,
        None => MatchGame::new(host, link, seed, None),
    };
    Ok(Kept::new(host, game))
}

/// The latest game against the computer, exactly as it was left.
pub fn my_game(storage: &Storage<impl Host>) -> Kept<MatchGame> {
    latest(storage, |game| game.link.is_own_game())
}

/// The latest game against a saved memory, exactly as it was left.
pub fn my_saved_game(storage: &Storage<impl Host>) -> Kept<MatchGame> {
    latest(storage, |game| game.link.is_own_game() && game.link.scratch.is_none())
}

/// The latest kept game that `fits`, or else the usual ten-match game.
fn latest(storage: &Storage<impl Host>, fits: impl Fn(&MatchGame) -> bool) -> Kept<MatchGame> {
    let host = storage.host();
    let found = Kept::all(storage).find(|kept| fits(kept.game()));
    found.unwrap_or_else(|| {
        Kept::new(host, MatchGame::new(host, Link::default(), host.entropy(), None))
    })
}

fn kept_game_of(storage: &Storage<impl Host>, link: &Link) -> Option<Kept<MatchGame>> {
    let mut games = Kept::<MatchGame>::all(storage).filter(|kept| kept.game().is_game_of(link));
    match link.scratch {
        // An older game of this link is on a scratch memory that has since been set up afresh.
        Some(_) => games.next(),
        // A comparison's address names the seed that its game happened to have, and the slot does not.
        None => Kept::in_slot(storage, &link.slot())
            .or_else(|| games.find(|kept| kept.game().is_unfinished())),
    }
}

/// A game that is over makes way for the next, and one that has not begun gets new luck.
fn resume(host: &impl Host, mut kept: Kept<MatchGame>, winning_side: bool) -> Kept<MatchGame> {
    if kept.game().winner().is_some() || kept.game().game.moves().is_empty() {
        let mut next = kept.game().next(host);
        next.renew_seed(host);
        kept = Kept::new(host, next);
    }
    kept.with_change(|game| game.link.winning_side = winning_side)
}

pub fn changed_link(
    storage: &Storage<impl Host>,
    present: &MatchGame,
    query: &str,
) -> Result<Link, Refusal> {
    let leaves_friend =
        query_parts(query).any(|(name, value)| name == "opponent" && value != FRIEND);
    link_to_change(storage, present, leaves_friend).changed(query)
}

/// The link of the saved memory with this id, with the same starter and seed.
pub fn link_to_memory(
    storage: &Storage<impl Host>,
    present: &MatchGame,
    id: &str,
) -> Result<Link, Refusal> {
    let mut setup = Setup::from_id(id).ok_or(Refusal::Unavailable)?;
    let link = link_to_change(storage, present, true);
    setup.rules = setup.rules.with_first(link.setup.rules.first());
    Ok(Link { setup, seed: link.seed.filter(|_| link.scratch.is_none()), ..Link::default() })
}

/// A challenge's rules are fixed, so a change applies to the person's own game. So it does when two
/// people choose the computer, unless they came by a link that keeps off the saved learning.
fn link_to_change(storage: &Storage<impl Host>, present: &MatchGame, leaves_friend: bool) -> Link {
    let leaves = match present.link.kind {
        GameKind::Computer => false,
        GameKind::Friend => leaves_friend && present.link.scratch.is_none(),
        GameKind::Challenge(_) => true,
    };
    if leaves { my_saved_game(storage).game().link.clone() } else { present.link.clone() }
}
