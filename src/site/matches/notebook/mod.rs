//! The latest games that a person played against one memory.
//!
//! The stored text is a line of JSON for the heading, then one for each game. The click that ends
//! a game reads only the heading and adds a line, however long the notebook is. The heading has
//! the table after the latest game, and earlier tables follow by undoing each game's changes.
//!
//! # Format, version 1
//!
//! ```json
//! {"version":1,"latest":1,"table":[0,0,-1,0,-1,0,0,-1,0]}
//! {"number":1,"first":"you","takes":[1,1,2,1,1,1,2],"reasons":[["tie",[0,0]]],"changes":[[7,0,-1,"lost"]]}
//! ```
//!
//! `takes` has both sides' takes. `reasons` has, for each of the computer's moves, why and the
//! numbers of its options. Each of `changes` is a place in `table`, its value before and after, and
//! the cause. `previousTable` is the table after the game before, where practice has changed it since.

mod entry;

use matchwits::matches::{Change, Game};
use serde::{Deserialize, Serialize};

use self::entry::Entry;
pub use self::entry::NotebookGame;
use super::save::Save;
use crate::site::format::{self, FormatError};
use crate::site::host::Host;
use crate::site::storage::Format;

const VERSION: u32 = 1;
const MOST_GAMES: usize = 50;

/// A notebook as it is stored. Its games are parsed only to be shown or exported.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct NotebookText(String);

/// A notebook as an export holds it.
#[derive(Serialize, Deserialize)]
pub struct StoredNotebook {
    heading: Heading,
    /// Oldest first.
    games: Vec<Entry>,
}

#[derive(Serialize, Deserialize)]
struct Heading {
    version: u32,
    /// The number of the latest game.
    latest: u32,
    /// The memory after that game.
    table: Vec<f64>,
}

impl Format for NotebookText {
    /// A text that was cut short lacks its latest game, so the first and the last line tell.
    fn read(host: &impl Host, text: &str) -> Result<Self, FormatError> {
        let mut lines = text.lines();
        let heading: Heading = format::read_versioned(host, lines.next().unwrap_or(""), VERSION)?;
        let last = lines.next_back().and_then(|line| format::try_read::<Entry>(host, line));
        last.filter(|entry| entry.number == heading.latest).ok_or(FormatError::NotJson)?;
        Ok(Self(text.into()))
    }

    fn to_text(&self, _: &impl Host) -> String {
        self.0.clone()
    }
}

impl NotebookText {
    /// The notebook with one more game, whose `changes` turned `before` into `after`.
    pub fn with_game(
        &self,
        host: &impl Host,
        game: &Game,
        changes: &[Change],
        before: &Save,
        after: &Save,
    ) -> Self {
        let latest = after.games_played();
        let mut entry = Entry::new(latest, game, changes, after);
        let mut lines = Vec::new();
        if let Some((heading, earlier)) = self.split(host, before) {
            lines = earlier;
            entry.previous_table = Some(heading.table).filter(|table| *table != before.values());
        }
        let heading = host.to_json(&Heading { version: VERSION, latest, table: after.values() });
        let kept = &lines[lines.len().saturating_sub(MOST_GAMES - 1)..];
        Self([&[heading.as_str()], kept, &[host.to_json(&entry).as_str()]].concat().join("\n"))
    }

    /// The notebook as far back as its games can be read and could have been played against `save`.
    pub fn parse(&self, host: &impl Host, save: &Save) -> Option<StoredNotebook> {
        let (heading, lines) = self.split(host, save)?;
        let latest = lines.iter().rev().take(MOST_GAMES);
        let mut games: Vec<_> = latest.map_while(|line| format::try_read(host, line)).collect();
        games.reverse();
        let mut notebook = StoredNotebook { heading, games };
        notebook.games.drain(..notebook.games.len() - notebook.open(save).len());
        (!notebook.games.is_empty()).then_some(notebook)
    }

    pub fn fits(&self, host: &impl Host, save: &Save) -> bool {
        self.split(host, save).is_some()
    }

    /// The heading and the games' lines, unless this could not be a notebook of `save`.
    fn split(&self, host: &impl Host, save: &Save) -> Option<(Heading, Vec<&str>)> {
        let mut lines = self.0.lines();
        let heading: Heading = format::try_read(host, lines.next()?)?;
        (heading.latest <= save.games_played()).then(|| (heading, lines.collect()))
    }
}

impl StoredNotebook {
    /// The games in full, newest first, as far back as they could have been played against `save`.
    pub fn open(&self, save: &Save) -> Vec<NotebookGame> {
        let mut table = self.heading.table.clone();
        self.games.iter().rev().map_while(|entry| entry.open(save, &mut table)).collect()
    }

    /// The text to store, if every game could have been played against `save`.
    pub fn into_text(self, host: &impl Host, save: &Save) -> Result<NotebookText, FormatError> {
        format::check_version(self.heading.version, VERSION)?;
        let is_possible = self.games.len() <= MOST_GAMES
            && self.games.last().is_some_and(|last| last.number == self.heading.latest)
            && self.heading.latest <= save.games_played()
            && self.open(save).len() == self.games.len();
        if !is_possible {
            return Err(FormatError::bad_field("notebooks"));
        }
        let heading = host.to_json(&self.heading);
        let lines = self.games.iter().map(|entry| host.to_json(entry));
        Ok(NotebookText(lines.fold(heading, |text, line| text + "\n" + &line)))
    }
}
