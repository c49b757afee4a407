//! One tab's play and editing.

use serde::Serialize;

use super::history::History;
use crate::host::{Host, Refusal};
use crate::pegs::Position;
use crate::pegs::text::{self, Basis};

/// The state behind the peg page.
pub struct Session<H> {
    host: H,
    pub(super) history: History,
    /// What was wrong with the link that opened the page.
    pub(super) link_problem: Option<String>,
}

/// How a pasted board was understood.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TextReading {
    peg: Option<String>,
    hole: Option<String>,
    basis: Basis,
}

impl<H: Host> Session<H> {
    /// Opens the position of a link's query, with the tab's history if that ends there.
    pub fn open(host: H, query: &str) -> Result<Self, Refusal> {
        let (position, link_problem) = match Position::from_link(query) {
            Ok(position) => (position, None),
            Err(problem) => (Position::from_link("")?, Some(problem.to_string())),
        };
        let history = History::resume(&host, &position).unwrap_or(History::new(position));
        Ok(Self { host, history, link_problem })
    }

    /// Makes a jump such as `d2-d4`.
    pub fn jump(&mut self, name: &str) -> Result<(), Refusal> {
        let mut history = self.history.clone();
        history.jump(name)?;
        self.adopt(history);
        Ok(())
    }

    /// Goes to the position after this many jumps. That is undo, redo and restart.
    pub fn go_to(&mut self, made: usize) -> Result<(), Refusal> {
        if made > self.history.jumps.len() {
            return Err(Refusal::new("The game does not have that many jumps."));
        }
        self.adopt(History { made, ..self.history.clone() });
        Ok(())
    }

    /// Goes to a link's position, with `jumps` (names between spaces) lined up to be redone. The
    /// jumps that led there are kept, if this game has been there.
    pub fn line_up(&mut self, link: &str, jumps: &str) -> Result<(), Refusal> {
        let start = Position::from_link(link)?;
        let known = (0..=self.history.jumps.len()).find(|&made| self.history.after(made) == start);
        let made = known.unwrap_or(0);
        let mut history =
            known.map_or(History::new(start), |_| History { made, ..self.history.clone() });
        history.jumps.truncate(made);
        jumps.split(' ').filter(|name| !name.is_empty()).try_for_each(|name| history.jump(name))?;
        self.adopt(History { made, ..history });
        Ok(())
    }

    /// Starts a new game from a link's position.
    pub fn load(&mut self, link: &str) -> Result<(), Refusal> {
        self.adopt(History::new(Position::from_link(link)?));
        Ok(())
    }

    /// Starts a new game from a board as a person typed it. On the same board, the goal stays.
    pub fn load_text(&mut self, typed: &str) -> Result<TextReading, Refusal> {
        let text::Reading { position, peg, hole, basis } = text::read(typed)?;
        let present = &self.history.start;
        let finish = present.finish.filter(|_| present.board == position.board);
        self.adopt(History::new(Position { finish, ..position }));
        Ok(TextReading { peg, hole, basis })
    }

    /// Names the hole where the last peg must stand. No name means anywhere.
    pub fn set_finish(&mut self, hole: &str) -> Result<(), Refusal> {
        let start = &self.history.start;
        let start = if hole.is_empty() {
            Position { finish: None, ..start.clone() }
        } else {
            start.finishing_at(hole)?
        };
        self.adopt(History { start, ..self.history.clone() });
        Ok(())
    }

    /// Starts a new game with one peg added or removed.
    pub fn toggle(&mut self, hole: &str) -> Result<(), Refusal> {
        self.flip(self.history.start.board.hole_named(hole)?.bit());
        Ok(())
    }

    /// Starts a new game with pegs and empty holes swapped.
    pub fn swap(&mut self) {
        self.flip(self.history.start.board.full());
    }

    fn flip(&mut self, holes: u64) {
        let position = self.history.position();
        self.adopt(History::new(position.with_pegs(position.pegs ^ holes)));
    }

    fn adopt(&mut self, history: History) {
        history.keep(&self.host);
        self.history = history;
        self.link_problem = None;
    }
}
