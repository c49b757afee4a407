//! A game as a start plus jumps, and its format in the tab's storage.

use serde::Serialize;

use crate::host::{Area, Field, Host};
use crate::pegs::{Jump, Position, PositionError};

const KEY: &str = "matchwits:peg-game";
const VERSION: u32 = 1;

#[derive(Clone)]
pub struct History {
    pub start: Position,
    /// Those from `made` on were undone or are yet to be replayed.
    pub jumps: Vec<Jump>,
    pub made: usize,
}

#[derive(Serialize)]
struct Written {
    version: u32,
    start: String,
    jumps: Vec<String>,
    made: u32,
}

impl History {
    pub fn new(start: Position) -> Self {
        Self { start, jumps: Vec::new(), made: 0 }
    }

    pub fn after(&self, jumps: usize) -> Position {
        let pegs =
            self.jumps.iter().take(jumps).fold(self.start.pegs, |pegs, jump| pegs ^ jump.holes());
        self.start.with_pegs(pegs)
    }

    pub fn position(&self) -> Position {
        self.after(self.made)
    }

    /// Makes the jump of this name. What was undone stays, if it begins with that very jump.
    pub fn jump(&mut self, name: &str) -> Result<(), PositionError> {
        let jump = self.position().jumps().find(|jump| jump.to_string() == name);
        let jump = jump.ok_or(PositionError::IllegalJump)?;
        if self.jumps.get(self.made) != Some(&jump) {
            self.jumps.truncate(self.made);
            self.jumps.push(jump);
        }
        self.made += 1;
        Ok(())
    }

    /// Makes each of the jumps named between spaces.
    pub fn jump_all(&mut self, names: &str) -> Result<(), PositionError> {
        names.split(' ').filter(|name| !name.is_empty()).try_for_each(|name| self.jump(name))
    }

    /// The tab's earlier game, if it stands at `position`.
    pub fn resume(host: &impl Host, position: &Position) -> Option<Self> {
        let json = host.parse_json(&host.get(Area::Tab, KEY).ok()??)?;
        let fields = json.root();
        (fields.get("version").count() == Ok(VERSION)).then_some(())?;
        let mut history = Self::new(Position::from_link(fields.get("start").text().ok()?).ok()?);
        for name in fields.get("jumps").list(Field::text).ok()? {
            history.jump(name).ok()?;
        }
        history.made = history.made.min(fields.get("made").byte().ok()?.into());
        (history.position() == *position).then_some(history)
    }

    pub fn keep(&self, host: &impl Host) {
        let jumps = self.jumps.iter().map(Jump::to_string).collect();
        let written =
            Written { version: VERSION, start: self.start.link(), jumps, made: self.made as u32 };
        // The address holds the position, so a failure here costs no more than Undo after a reload.
        host.set(Area::Tab, KEY, Some(&host.write_json(&written))).ok();
    }
}
