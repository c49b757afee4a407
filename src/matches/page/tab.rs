//! The game that belongs to one tab, kept so that a reload resumes it.

use serde::Serialize;

use super::link::{Link, Setup};
use super::save::expect_version;
use crate::host::{Area, Field, Host, Misread};
use crate::matches::memory::{Cause, Cell, Change};
use crate::matches::named::Named;
use crate::matches::strategy::{Rated, Thought, Why};
use crate::matches::{Game, Move};

const KEY: &str = "matchwits:match-game";
const VERSION: u32 = 1;

pub struct TabGame {
    pub id: u32,
    pub seed: u32,
    pub game: Game,
    /// What the computer learned from it. `None` if another tab had counted it already.
    pub lesson: Option<Vec<Change>>,
}

#[derive(Serialize)]
struct Written<'a> {
    version: u32,
    id: u32,
    link: String,
    moves: &'a [Move],
    lesson: Option<&'a [Change]>,
}

impl TabGame {
    pub fn new(host: &impl Host, setup: Setup, seed: u32) -> Self {
        Self { id: host.entropy(), seed, game: Game::new(setup.rules), lesson: None }
    }

    /// The tab's earlier game, if it is the one that `link` asks for.
    pub fn resume(host: &impl Host, link: Link) -> Option<Self> {
        let json = host.parse_json(&host.get(Area::Tab, KEY).ok()??)?;
        let fields = json.root();
        expect_version(fields, VERSION).ok()?;
        let (stored, _) = Link::read(fields.get("link").text().ok()?);
        if stored.setup != link.setup || (link.seed.is_some() && link.seed != stored.seed) {
            return None;
        }
        let mut game = Game::new(link.setup.rules);
        for (take, thought) in fields.get("moves").list(read_move).ok()? {
            game.record(take, thought).ok()?;
        }
        let lesson = fields.get("lesson").list(read_change).ok();
        Some(Self { id: fields.get("id").count().ok()?, seed: stored.seed?, game, lesson })
    }

    /// A lesson that did not reach lasting storage is left out, so a reload learns it again.
    pub fn keep(&self, host: &impl Host, setup: Setup, lesson_is_saved: bool) {
        let written = Written {
            version: VERSION,
            id: self.id,
            link: Link { setup, seed: Some(self.seed) }.query(),
            moves: self.game.moves(),
            lesson: self.lesson.as_deref().filter(|_| lesson_is_saved),
        };
        if host.set(Area::Tab, KEY, Some(&host.write_json(&written))).is_err() {
            // Better to start afresh after a reload than to resume an earlier position.
            host.set(Area::Tab, KEY, None).ok();
        }
    }
}

fn read_move(fields: Field) -> Result<(u8, Option<Thought>), Misread> {
    let thought = Some(fields.get("thought")).filter(|thought| thought.is_present());
    Ok((fields.get("take").byte()?, thought.map(read_thought).transpose()?))
}

fn read_thought(fields: Field) -> Result<Thought, Misread> {
    let read_option = |option: Field| -> Result<_, Misread> {
        Ok(Rated { take: option.get("take").byte()?, rating: option.get("rating").number()? })
    };
    let why = fields.get("why").named(Why::from_name)?;
    Ok(Thought { why, options: fields.get("options").list(read_option)? })
}

fn read_change(fields: Field) -> Result<Change, Misread> {
    let cell = fields.get("cell");
    Ok(Change {
        cell: Cell {
            pile: cell.get("pile").byte()?,
            take: cell.get("take").byte().ok(),
            value: cell.get("value").number()?,
        },
        before: fields.get("before").number()?,
        cause: fields.get("cause").named(Cause::from_name)?,
    })
}
