//! A peg game as it is stored among the [kept games](crate::site::kept_games).
//!
//! # Format, version 4
//!
//! | Field | Meaning |
//! |---|---|
//! | `start` | A position, as the query of its link |
//! | `jumps`, `made` | The jumps' names, and how many of them stand. The others can be redone |
//! | `authors` | Who chose each jump: `person`, `helped`, `pasted` or `computer` |
//! | `helped` | Whether the attempt has had help |
//! | `course` | Whether it is the course or one of its packages |
//! | `puzzle` | The `par`, `difficulty` and `date` of a game that was chosen as a puzzle |
//! | `drafts` | While the editor is open: its first position, and the one after each edit |
//! | `aid` | Its `kind` is `hint` (with `jump`), `following` (with the line as `guide`), `counting`, `proof` or `learner` (with the query of its run as `settings`) |
//!
//! # Earlier versions
//!
//! They stood under `matchwits:peg-game`, and in a list under `matchwits:peg-earlier-games`, in both
//! storage areas. [`migrate`] moves them to the kept games. Version 3 has the authors `hint` and
//! `solver`, and may have a `stage`: an `activity` in the form of `aid`, with a second `game`. Its
//! other kinds are `course`, and `editing` with the `previous` positions. Version 2 has a `line` in
//! the place of `aid` and no `helped`. Version 1 has no `authors` either.

use matchwits::pegs::Position;
use serde::{Deserialize, Serialize};

use super::game::{Aid, Author, Game, MAX_EDITS};
use super::line::{Guide, Line, legal_jump};
use super::run::Run;
use crate::site::format::{self, FormatError};
use crate::site::host::Host;
use crate::site::kept_games::{Kept, TableGame};
use crate::site::peg_records::{PuzzleFacts, Records};
use crate::site::storage::{Format, Key, Storage};

const VERSION: u32 = 4;

#[derive(Serialize, Deserialize)]
struct StoredGame {
    version: u32,
    start: Position,
    jumps: Vec<String>,
    made: u8,
    authors: Option<Vec<Author>>,
    #[serde(default)]
    helped: bool,
    #[serde(default)]
    course: bool,
    puzzle: Option<PuzzleFacts>,
    #[serde(default)]
    drafts: Vec<Position>,
    aid: Option<StoredAid>,
    #[serde(skip_serializing)]
    stage: Option<Box<StoredStage>>,
    #[serde(skip_serializing)]
    line: Option<Guide>,
}

/// A struct, because serde reads a tagged enum by buffering any JSON value, which would add a tenth
/// to the module that the first screen waits for.
#[derive(Default, Serialize, Deserialize)]
struct StoredAid {
    kind: String,
    jump: Option<String>,
    guide: Option<Guide>,
    settings: Option<String>,
    #[serde(default, skip_serializing)]
    previous: Vec<Position>,
}

#[derive(Deserialize)]
struct StoredStage {
    activity: StoredAid,
    game: StoredGame,
}

impl TableGame for Game {
    const PAGE: &str = "pegs";

    fn slot(&self) -> String {
        format!("{}{}", if self.is_course { "course" } else { "" }, self.start().link())
    }

    fn is_unfinished(&self) -> bool {
        self.holds_work() && !self.is_over()
    }

    fn is_pinned(&self) -> bool {
        self.is_course
    }
}

impl Format for Game {
    fn read(host: &impl Host, text: &str) -> Result<Self, FormatError> {
        format::read_versioned::<StoredGame>(host, text, VERSION)?.to_game()
    }

    fn to_text(&self, host: &impl Host) -> String {
        host.to_json(&StoredGame {
            version: VERSION,
            start: self.start().clone(),
            jumps: self.history().names(),
            made: self.made() as u8,
            authors: Some(self.authors().into()),
            helped: self.is_helped(),
            course: self.is_course,
            puzzle: self.puzzle.clone(),
            drafts: self.drafts.clone(),
            aid: self.aid().map(StoredAid::from),
            stage: None,
            line: None,
        })
    }
}

impl StoredGame {
    fn to_game(&self) -> Result<Game, FormatError> {
        format::check_version(self.version, VERSION)?;
        let history = Line::named(&self.start, &self.jumps);
        let history = history.map_err(|_| FormatError::bad_field("jumps"))?;
        let authors = self.authors.clone().unwrap_or(vec![Author::Person; self.jumps.len()]);
        if authors.len() != self.jumps.len() || self.drafts.len() > MAX_EDITS + 1 {
            return Err(FormatError::bad_field("the data"));
        }
        let game = Game::played(history, authors).at(self.made.into());
        let mut game = game.ok_or_else(|| FormatError::bad_field("made"))?;
        game.is_course = self.course;
        game.puzzle.clone_from(&self.puzzle);
        game.drafts.clone_from(&self.drafts);
        if self.helped || game.authors()[..game.made()].contains(&Author::Helped) {
            game.note_help();
        }
        let aid = self.aid.as_ref().and_then(|aid| aid.to_aid(&game));
        if let Some(aid) = aid.or_else(|| line_aid(self.line.as_ref()?, &game)) {
            game.show(aid);
        }
        Ok(game)
    }

    /// The game, and then that of the activity for which version 3 had set it aside.
    fn to_games(&self) -> Result<Vec<Game>, FormatError> {
        let mut own = self.to_game()?;
        let Some(StoredStage { activity, game }) = self.stage.as_deref() else {
            return Ok(vec![own]);
        };
        let mut game = game.to_game()?;
        if activity.kind == "editing" {
            activity.previous.iter().for_each(|position| own.edit(position.clone()));
            own.edit(game.position().clone());
            return Ok(vec![own]);
        }
        game.is_course = activity.kind == "course";
        if let Some(aid) = activity.to_aid(&game) {
            game.show(aid);
        }
        Ok(vec![own, game])
    }
}

impl StoredAid {
    /// An aid holds nothing of the person's, so one that does not fit its game is simply left out.
    fn to_aid(&self, game: &Game) -> Option<Aid> {
        match self.kind.as_str() {
            "hint" => legal_jump(game.position(), self.jump.as_ref()?).ok().map(Aid::Hint),
            "following" => line_aid(self.guide.as_ref()?, game),
            "counting" => Some(Aid::Count),
            "proof" => Some(Aid::Proof),
            "learner" => {
                let run = Run::from_query(self.settings.as_ref()?).ok()?;
                (run.position.filled() == game.start().filled()).then_some(Aid::Values(run))
            }
            _ => None,
        }
    }
}

fn line_aid(guide: &Guide, game: &Game) -> Option<Aid> {
    game.history().place_of(guide.line.start()).map(|_| Aid::Line(guide.clone()))
}

impl From<&Aid> for StoredAid {
    fn from(aid: &Aid) -> Self {
        let of_kind = |kind: &str| Self { kind: kind.into(), ..Self::default() };
        match aid {
            Aid::Hint(jump) => Self { jump: Some(jump.to_string()), ..of_kind("hint") },
            Aid::Line(guide) => Self { guide: Some(guide.clone()), ..of_kind("following") },
            Aid::Count => of_kind("counting"),
            Aid::Proof => of_kind("proof"),
            Aid::Values(run) => Self { settings: Some(run.query()), ..of_kind("learner") },
        }
    }
}

/// Moves the games under the keys of versions 1 to 3 to the kept games, and returns the one that
/// this tab was playing. A key stays if it cannot be read, or until its games are safely stored.
pub fn migrate(storage: &Storage<impl Host>) -> Option<Kept<Game>> {
    let puzzle_key = Key::session("peg-puzzle");
    let latest_puzzle: Records = storage.load(&puzzle_key).value.unwrap_or_default();
    let keys = [
        Key::local("peg-earlier-games"),
        Key::session("peg-earlier-games"),
        Key::local("peg-game"),
        Key::session("peg-game"),
    ];
    let mut latest = None;
    for key in keys {
        latest = None;
        let Some(games) = old_games(storage, &key) else { continue };
        for mut game in games {
            let record = latest_puzzle.get(&game.start().link());
            game.puzzle = record.and_then(|record| record.puzzle.clone());
            latest = Some(Kept::migrate(storage, game));
        }
        if storage.problem().is_none() {
            storage.put_text(&key, None).ok();
        }
    }
    if storage.problem().is_none() {
        storage.put_text(&puzzle_key, None).ok();
    }
    latest
}

/// The games under one old key, the oldest first.
fn old_games(storage: &Storage<impl Host>, key: &Key) -> Option<Vec<Game>> {
    let (host, text) = (storage.host(), storage.stored_text(key)?);
    let stored: Vec<StoredGame> = match key.name.as_str() {
        "peg-game" => vec![format::try_read(host, &text)?],
        _ => format::try_read(host, &text)?,
    };
    let mut games = Vec::new();
    for each in stored.iter().rev() {
        games.extend(each.to_games().ok()?);
    }
    Some(games)
}
