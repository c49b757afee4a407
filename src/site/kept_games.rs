//! The game on a tab's table, and the games that are kept beside it. Both pages use this.
//!
//! Every change to the game on the table is written twice: to the tab's own storage for a reload,
//! and to the kept games, which all tabs share. So a game is among the kept ones before anything
//! can take its place. Each kept game has a key of its own, so tabs never write over each other's.
//!
//! # Format, version 1
//!
//! `matchwits:table:<page>` in sessionStorage, and each `matchwits:kept:<page>:<id>`, hold
//! `{ "version": 1, "id": …, "order": …, "slot": …, "isUnfinished": …, "isPinned": …, "game": … }`.
//! `game` is a text in the page's own format, and is read only when that game is wanted.

use serde::{Deserialize, Serialize};

use super::format::{self, FormatError};
use super::host::{Area, Host};
use super::storage::{Format, Key, PlainFormat, Storage};

/// How many unfinished games a page keeps, and how many others.
pub const MOST_KEPT: usize = 20;

pub trait TableGame: Format + Clone {
    /// The page's name in the keys.
    const PAGE: &str;

    /// Names what the person chooses to get this game, such as one challenge or one peg start.
    fn slot(&self) -> String;

    /// Whether the person has moved in it, and it is not over. Any other game is kept only while
    /// it is the latest of its slot, for its settings and its score.
    fn is_unfinished(&self) -> bool;

    /// Whether the latest game of its slot is never pushed out.
    fn is_pinned(&self) -> bool;

    /// A game in [`Area::Session`] is kept for its own tab alone.
    fn area(&self) -> Area {
        Area::Local
    }
}

/// A kept game as it is stored, with the game itself still unread.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct KeptEntry {
    version: u32,
    id: u32,
    /// Higher for a game that was played later, and 0 for one that has only been looked at.
    order: u32,
    slot: String,
    is_unfinished: bool,
    is_pinned: bool,
    game: String,
}

/// A game with its place among the kept games.
#[derive(Clone)]
pub struct Kept<G> {
    entry: KeptEntry,
    game: G,
}

pub struct Table<G>(Kept<G>);

impl<G: TableGame> Kept<G> {
    /// A game that has no place among the kept ones yet.
    pub fn new(host: &impl Host, game: G) -> Self {
        Self::with_id(host, host.entropy(), 0, game)
    }

    pub fn game(&self) -> &G {
        &self.game
    }

    /// The same kept game, changed on its way to the table. The next update stores the change.
    pub fn with_change(mut self, change: impl FnOnce(&mut G)) -> Self {
        change(&mut self.game);
        self
    }

    pub fn discard(self, storage: &Storage<impl Host>) {
        storage.store::<Self>(&self.key(), None);
    }

    pub fn id(&self) -> u32 {
        self.entry.id
    }

    /// The page's kept games, the latest first. The game on the table is usually among them.
    pub fn all(storage: &Storage<impl Host>) -> impl Iterator<Item = Self> {
        let entries = entries::<G>(storage).into_iter();
        entries.filter_map(|(_, entry)| Self::open(storage.host(), entry).ok())
    }

    /// The game to resume when the person chooses `slot`: its latest unfinished one, or its latest.
    pub fn in_slot(storage: &Storage<impl Host>, slot: &str) -> Option<Self> {
        let entries = entries::<G>(storage).into_iter().filter(|(_, entry)| entry.slot == slot);
        let games = entries.filter_map(|(_, entry)| Self::open(storage.host(), entry).ok());
        games.min_by_key(|kept| !kept.entry.is_unfinished)
    }

    /// Adds a game that an earlier release stored, as the latest. Adding it again changes nothing,
    /// so its old key can stay for as long as storage has no room.
    pub fn migrate(storage: &Storage<impl Host>, game: G) -> Self {
        let id = format::fingerprint(&game.to_text(storage.host()));
        let kept = Self::with_id(storage.host(), id, next_order::<G>(storage), game);
        if storage.load::<KeptEntry>(&kept.key()).value.is_none() {
            storage.store(&kept.key(), Some(&kept));
        }
        kept
    }

    fn with_id(host: &impl Host, id: u32, order: u32, game: G) -> Self {
        let entry = KeptEntry {
            version: KeptEntry::VERSION,
            id,
            order,
            slot: game.slot(),
            is_unfinished: game.is_unfinished(),
            is_pinned: game.is_pinned(),
            game: game.to_text(host),
        };
        Self { entry, game }
    }

    fn open(host: &impl Host, entry: KeptEntry) -> Result<Self, FormatError> {
        Ok(Self { game: G::read(host, &entry.game)?, entry })
    }

    fn key(&self) -> Key {
        kept_key::<G>(self.game.area(), &self.entry.id.to_string())
    }

    /// The id under which to store this game. If another tab has played on in the same game, that
    /// is a new id, so that both continuations are kept.
    fn uncontested_id(&self, storage: &Storage<impl Host>) -> u32 {
        let stored = storage.load::<Self>(&self.key());
        let is_unreadable = stored.problem.is_some_and(|problem| problem.is_unreadable());
        let has_moved_on = stored.value.is_some_and(|stored| stored.entry.game != self.entry.game);
        if is_unreadable || has_moved_on { storage.host().entropy() } else { self.entry.id }
    }
}

impl<G: TableGame> Table<G> {
    /// The game that this tab had before it loaded the page.
    pub fn of_tab(storage: &Storage<impl Host>) -> Option<Self> {
        storage.load(&table_key::<G>()).value.map(Self)
    }

    /// Puts the game with which a page opens on the table, and keeps the tab's previous one. Opening
    /// a link is not playing, so the order of the kept games stays as it is.
    pub fn open(storage: &Storage<impl Host>, kept: Kept<G>) -> Self {
        let previous = Self::of_tab(storage).filter(|previous| previous.id() != kept.id());
        if let Some(Self(mut previous)) = previous
            && (previous.entry.order > 0 || previous.game.area() == Area::Session)
        {
            previous.entry.id = previous.uncontested_id(storage);
            storage.store(&previous.key(), Some(&previous));
        }
        let mut table = Self(kept);
        if table.game().area() == Area::Session {
            // No other tab resumes this game, so here it may as well be the latest.
            table.update(storage, table.game().clone());
        }
        storage.store(&table_key::<G>(), Some(&table.0));
        table
    }

    /// Changes what a link says about the game and is no move, such as a setting of a tab.
    pub fn with_change(self, change: impl FnOnce(&mut G)) -> Self {
        Self(self.0.with_change(change))
    }

    pub fn game(&self) -> &G {
        &self.0.game
    }

    pub fn id(&self) -> u32 {
        self.0.id()
    }

    /// Replaces the game on the table by a later state of it, which becomes the latest game.
    pub fn update(&mut self, storage: &Storage<impl Host>, game: G) {
        let order = next_order::<G>(storage);
        let id = self.0.uncontested_id(storage);
        self.0 = Kept::with_id(storage.host(), id, order, game);
        storage.store(&self.0.key(), Some(&self.0));
        storage.store(&table_key::<G>(), Some(&self.0));
        push_out_oldest::<G>(storage);
    }

    /// Puts another game on the table, and keeps the present one.
    pub fn switch_to(&mut self, storage: &Storage<impl Host>, kept: Kept<G>) {
        // The game that is wanted may be the oldest, which keeping the present one can push out.
        // It is written again at once.
        self.update(storage, self.game().clone());
        self.0 = kept;
        self.update(storage, self.game().clone());
    }
}

fn table_key<G: TableGame>() -> Key {
    Key::session(&format!("table:{}", G::PAGE))
}

fn kept_key<G: TableGame>(area: Area, id: &str) -> Key {
    Key { area, name: format!("kept:{}:{id}", G::PAGE) }
}

fn kept_keys<G: TableGame>(storage: &Storage<impl Host>) -> Vec<Key> {
    [Area::Local, Area::Session].map(|area| storage.keys_under(&kept_key::<G>(area, ""))).concat()
}

fn entries<G: TableGame>(storage: &Storage<impl Host>) -> Vec<(Key, KeptEntry)> {
    let mut entries: Vec<(Key, KeptEntry)> = Vec::new();
    let mut insert = |key: Key, entry: KeptEntry| {
        let place = entries.partition_point(|(_, other)| other.order > entry.order);
        entries.insert(place, (key, entry));
    };
    for key in kept_keys::<G>(storage) {
        // While storage had no room for this tab's moves, another tab played on in the same game.
        if let Some(mut own) = storage.overtaken::<KeptEntry>(&key) {
            own.id = storage.host().entropy();
            let new_key = kept_key::<G>(key.area, &own.id.to_string());
            storage.store(&new_key, Some(&own));
            storage.release(&key);
            insert(new_key, own);
        }
        if let Some(entry) = storage.load(&key).value {
            insert(key, entry);
        }
    }
    entries
}

fn next_order<G: TableGame>(storage: &Storage<impl Host>) -> u32 {
    entries::<G>(storage).first().map_or(0, |(_, latest)| latest.order).saturating_add(1)
}

/// Removes the games past the limits. Those of one tab alone do not push out the shared ones.
fn push_out_oldest<G: TableGame>(storage: &Storage<impl Host>) {
    let entries = entries::<G>(storage);
    for area in [Area::Local, Area::Session] {
        let (mut unfinished_slots, mut other_slots) = (Vec::new(), Vec::new());
        let (mut unfinished, mut others) = (0, 0);
        for (key, entry) in entries.iter().filter(|(key, _)| key.area == area) {
            let (slots, count) = if entry.is_unfinished {
                (&mut unfinished_slots, &mut unfinished)
            } else {
                (&mut other_slots, &mut others)
            };
            let is_latest_of_slot = !slots.contains(&&entry.slot);
            slots.push(&entry.slot);
            if entry.is_pinned && is_latest_of_slot {
                continue;
            }
            let is_wanted = entry.is_unfinished || is_latest_of_slot;
            *count += usize::from(is_wanted);
            if !is_wanted || *count > MOST_KEPT {
                storage.store::<Kept<G>>(key, None);
            }
        }
    }
}

impl PlainFormat for KeptEntry {
    const VERSION: u32 = 1;
}

impl<G: TableGame> Format for Kept<G> {
    fn read(host: &impl Host, text: &str) -> Result<Self, FormatError> {
        Self::open(host, KeptEntry::read(host, text)?)
    }

    fn to_text(&self, host: &impl Host) -> String {
        self.entry.to_text(host)
    }
}
