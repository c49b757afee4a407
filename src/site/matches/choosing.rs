//! Which game a link or a setting leads to. Choosing a thing again resumes its kept game.

use matchwits::matches::{Last, Player, Rules};
use serde::Serialize;

use super::link::{Address, FRIEND, Link, Mode, Preparation};
use super::match_game::MatchGame;
use super::refusal::Refusal;
use super::scratch;
use super::setup::Setup;
use crate::site::host::Host;
use crate::site::input::InputError;
use crate::site::kept_games::{Kept, Table, TableGame};
use crate::site::storage::Storage;

/// Rules that the page offers ready-made.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Preset {
    pub id: &'static str,
    pub matches: u8,
    pub takes: &'static [u8],
    pub last: Last,
}

pub const PRESETS: [Preset; 3] = [
    Preset { id: "ten", matches: 10, takes: &[1, 2], last: Last::Loses },
    Preset { id: "twenty-one", matches: 21, takes: &[1, 2, 3], last: Last::Loses },
    Preset { id: "one-three-four", matches: 16, takes: &[1, 3, 4], last: Last::Wins },
];

impl Preset {
    pub fn rules(&self, first: Player) -> Rules {
        Rules::new(self.matches, self.takes, self.last, first).unwrap_or_default()
    }
}

/// The table with which a page opens. A replay that cannot be played joins the address's problems.
pub fn open_table(
    storage: &Storage<impl Host>,
    address: &mut Address,
    is_followed: bool,
) -> Table<MatchGame> {
    let own = Table::<MatchGame>::of_tab(storage);
    let mut link = match address.link.clone() {
        Some(link) => link,
        // The page gives every other game a query, so a reload or Back means the usual one.
        None if !is_followed => Link::default(),
        None => return open_latest(storage, own, address.show.is_some()),
    };
    // A class that follows a link again wants its scratch memory as it was meant.
    let may_resume = link.scratch.is_none() || !is_followed;
    if may_resume {
        if let Some(own) = own.filter(|own| own.game().is_game_of(&link)) {
            return own.with_change(|game| game.link.winning_side = link.winning_side);
        }
        if let Some(kept) = resumed(storage, &link) {
            return Table::open(storage, kept);
        }
    }
    match fresh_game(storage, link.clone()) {
        Ok(game) => Table::open(storage, game),
        Err(problem) => {
            // The faulty link stays in the address, so a reload must find the same empty memory.
            link.scratch = Some(Preparation::default());
            address.problems.push(problem);
            address.link = Some(link);
            open_table(storage, address, is_followed)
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
        game.link.scratch.is_none() && (game.link.mode == Mode::Computer || !needs_computer)
    };
    own.filter(|own| fits(own.game()))
        .unwrap_or_else(|| Table::open(storage, resume(storage.host(), latest(storage, fits))))
}

/// The game that takes the place of `present` when the person chooses `link`.
pub fn game_for(
    storage: &Storage<impl Host>,
    present: &MatchGame,
    link: Link,
) -> Result<Kept<MatchGame>, Refusal> {
    let host = storage.host();
    let scratch_space = present.scratch_space.filter(|_| link.scratch.is_some());
    let link = with_earlier_preparation(storage, link, scratch_space);
    let is_in_reach = |kept: &Kept<MatchGame>| kept.game().scratch_space == scratch_space;
    let chosen = match resumed(storage, &link).filter(is_in_reach) {
        Some(kept) => kept,
        None if link.scratch.is_some() && scratch_space.is_none() => fresh_game(storage, link)?,
        None => {
            let seed = link.seed.unwrap_or(present.seed);
            Kept::new(host, MatchGame::new(host, link, seed, scratch_space))
        }
    };
    Ok(chosen.with_change(|game| game.continue_score_of(present)))
}

/// Editing a scratch link drops its replay, so undoing the edit has to put that back to find the game.
fn with_earlier_preparation(storage: &Storage<impl Host>, link: Link, space: Option<u32>) -> Link {
    if space.is_none() {
        return link;
    }
    let prepared_like = |kept: Kept<MatchGame>| {
        let game = kept.game();
        let prepared = Link { scratch: game.link.scratch.clone(), ..link.clone() };
        (game.scratch_space == space && prepared.slot() == game.link.slot()).then_some(prepared)
    };
    let prepared = Kept::all(storage).find_map(prepared_like);
    prepared.unwrap_or(link)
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

fn resumed(storage: &Storage<impl Host>, link: &Link) -> Option<Kept<MatchGame>> {
    let kept = match link.scratch {
        // An older game of this link is on a scratch memory that has since been set up afresh.
        Some(_) => Kept::<MatchGame>::all(storage).find(|kept| kept.game().is_game_of(link)),
        // A comparison's address names the seed that its game happened to have, and the slot does not.
        None => Kept::in_slot(storage, &link.slot()).or_else(|| {
            Kept::<MatchGame>::all(storage)
                .find(|kept| kept.game().is_unfinished() && kept.game().is_game_of(link))
        }),
    };
    let kept = resume(storage.host(), kept?);
    Some(kept.with_change(|game| game.link.winning_side = link.winning_side))
}

/// A game that is over makes way for the next, and one that has not begun gets new luck.
fn resume(host: &impl Host, kept: Kept<MatchGame>) -> Kept<MatchGame> {
    if kept.game().winner().is_none() && !kept.game().game.moves().is_empty() {
        return kept;
    }
    let mut next = kept.game().next(host);
    next.renew_seed(host);
    Kept::new(host, next)
}

/// The link that results from changing one part of the settings.
pub fn with_setting(
    storage: &Storage<impl Host>,
    present: &MatchGame,
    name: &str,
    value: &str,
) -> Result<Link, Refusal> {
    let value = value.trim();
    let leaves_friend = name == "opponent" && !value.eq_ignore_ascii_case(FRIEND);
    let base = link_to_change(storage, present, leaves_friend);
    let mut link = base.clone();
    link.set(name, value)?;
    Ok(link.without_preparation_unless_like(&base))
}

/// The link with a preset's rules, and the same opponent and starter.
pub fn with_preset(
    storage: &Storage<impl Host>,
    present: &MatchGame,
    id: &str,
) -> Result<Link, Refusal> {
    let preset = PRESETS.iter().find(|preset| preset.id == id);
    let preset = preset.ok_or_else(|| InputError::bad_choice("id", id, PRESETS.map(|p| p.id)))?;
    let link = link_to_change(storage, present, false);
    Ok(link.with_rules(preset.rules(link.setup.rules.first())))
}

/// The link of the saved memory with this id, with the same starter and seed.
pub fn with_memory(
    storage: &Storage<impl Host>,
    present: &MatchGame,
    id: &str,
) -> Result<Link, Refusal> {
    let mut setup = Setup::from_id(id).ok_or(Refusal::NoSuchMemory)?;
    let link = link_to_change(storage, present, true);
    setup.rules = setup.rules.with_first(link.setup.rules.first());
    Ok(Link { setup, seed: link.seed.filter(|_| link.scratch.is_none()), ..Link::default() })
}

/// A challenge's rules are fixed, so a change applies to the person's own game. So it does when two
/// people choose the computer, unless they came by a link that keeps off the saved learning.
fn link_to_change(storage: &Storage<impl Host>, present: &MatchGame, leaves_friend: bool) -> Link {
    let leaves = match present.link.mode {
        Mode::Computer => false,
        Mode::Friend => leaves_friend && present.link.scratch.is_none(),
        Mode::Challenge(_) => true,
    };
    if leaves { my_saved_game(storage).game().link.clone() } else { present.link.clone() }
}
