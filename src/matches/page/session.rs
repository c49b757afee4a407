//! One tab's play: its moves and settings, and the changes to learning that can be undone.

use serde::Serialize;

use super::lab::Lab;
use super::link::Link;
use super::save::Save;
use super::shelf::{Shelf, key_of};
use super::tab::TabGame;
use crate::Random;
use crate::host::{Host, Refusal};
use crate::matches::{Game, PlayError, Player};

/// The first step of the path to a random stream, so that no two purposes share one.
pub(super) enum Stream {
    Reply,
    Practice,
}

/// The state behind the match page.
pub struct Session<H> {
    pub(super) shelf: Shelf<H>,
    pub(super) link: Link,
    /// What was wrong with the link that opened the page.
    pub(super) link_problems: Vec<String>,
    pub(super) tab: TabGame,
    pub(super) lab: Lab,
    undo: Option<Undo>,
    /// The saves of a file whose preview is showing.
    pub(super) import: Vec<Save>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Undoable {
    Forget,
    Practice,
    Import,
}

struct Undo {
    what: Undoable,
    /// Each save as it was, with the revision of the one that replaced it.
    replaced: Vec<(Save, u32)>,
}

impl<H: Host> Session<H> {
    /// Opens the game that a link's query asks for, resuming the tab's own if it is that one.
    pub fn open(host: H, query: &str) -> Self {
        let (link, link_problems) = Link::read(query);
        let fresh = || TabGame::new(&host, link.setup, link.seed.unwrap_or_else(|| host.entropy()));
        let tab = TabGame::resume(&host, link).unwrap_or_else(fresh);
        let (shelf, lab) = (Shelf::new(host), Lab::default());
        let mut session =
            Self { shelf, link, link_problems, tab, lab, undo: None, import: Vec::new() };
        session.settle();
        session.rehearse_ending();
        session
    }

    /// Makes the person's move.
    pub fn take(&mut self, take: u8) -> Result<(), Refusal> {
        self.tab.game.expect_turn(Player::You)?;
        self.tab.game.take(take)?;
        self.settle();
        Ok(())
    }

    /// Makes the computer's move. It depends on nothing but the seed, the save and the moves so
    /// far, so a reload cannot change it and a class that shares a link sees the same one.
    pub fn reply(&mut self) -> Result<(), Refusal> {
        let save = self.save();
        let path = [Stream::Reply as u32, save.games(), self.tab.game.moves().len() as u32];
        save.computer.play(&mut self.tab.game, &mut Random::stream(self.tab.seed, &path))?;
        self.settle();
        Ok(())
    }

    /// Starts the next game, once this one is over.
    pub fn play_again(&mut self) -> Result<(), Refusal> {
        self.tab.game.winner().ok_or(PlayError::Unfinished)?;
        self.start_game(self.tab.seed);
        Ok(())
    }

    /// Changes the settings to those of a link's query, or refuses them all.
    pub fn configure(&mut self, query: &str) -> Result<(), Refusal> {
        let (link, problems) = Link::read(query);
        if let Some(problem) = problems.into_iter().next() {
            return Err(Refusal(problem));
        }
        let seed = link.seed.unwrap_or(self.tab.seed);
        let is_another_game = link.setup != self.link.setup || seed != self.tab.seed;
        self.link = link;
        self.link_problems.clear();
        if is_another_game {
            self.lab = Lab::default();
            self.start_game(seed);
        }
        Ok(())
    }

    /// Resets the present opponent's memory, tallies and curves, and starts a new game.
    pub fn forget(&mut self) -> Result<(), Refusal> {
        // A second press must not replace the Undo that still holds the learning.
        if self.save().games() == 0 {
            return Err(Refusal::new("It has nothing to forget yet."));
        }
        self.replace(Undoable::Forget, vec![Save::new(self.link.setup)]);
        self.start_game(self.next_seed());
        Ok(())
    }

    /// Puts back what the latest forgetting, practice or import replaced.
    pub fn undo(&mut self) -> Result<(), Refusal> {
        let undo = self.undoable().and_then(|_| self.undo.take()).ok_or_else(|| {
            Refusal::new("There is nothing to undo, or the computer has learned more since.")
        })?;
        for (save, _) in undo.replaced {
            self.shelf.store(save);
        }
        self.tab.seed = self.next_seed();
        self.after_memory_was_replaced();
        Ok(())
    }

    /// The stored text of the present save, for downloading one that cannot be read.
    pub fn stored_text(&self) -> String {
        self.shelf.text(&key_of(self.link.setup)).unwrap_or_default()
    }

    /// Moves a save that cannot be read to a backup key, so that saving can go on.
    pub fn start_afresh(&mut self) -> Result<(), Refusal> {
        if !self.shelf.set_aside(self.link.setup)? {
            return Err(Refusal::new("The save can be read, so it was left alone."));
        }
        self.settle();
        Ok(())
    }

    pub(super) fn save(&self) -> Save {
        self.shelf.load(self.link.setup)
    }

    /// The link's seed if it has one. Otherwise a new one, so that trying again is a new try.
    pub(super) fn next_seed(&self) -> u32 {
        self.link.seed.unwrap_or_else(|| self.shelf.host.entropy())
    }

    pub(super) fn replace(&mut self, what: Undoable, saves: Vec<Save>) {
        let mut replaced = Vec::new();
        for save in saves {
            replaced.push((self.shelf.load(save.setup()), self.shelf.store(save)));
        }
        self.undo = Some(Undo { what, replaced });
    }

    pub(super) fn undoable(&self) -> Option<Undoable> {
        let undo = self.undo.as_ref()?;
        let untouched =
            |(save, revision): &(Save, u32)| self.shelf.load(save.setup()).revision == *revision;
        undo.replaced.iter().all(untouched).then_some(undo.what)
    }

    /// A finished game's lesson speaks of numbers that are gone, so the next game starts.
    pub(super) fn after_memory_was_replaced(&mut self) {
        match self.tab.game.winner() {
            Some(_) => self.start_game(self.tab.seed),
            None => self.settle(),
        }
    }

    fn start_game(&mut self, seed: u32) {
        self.tab = TabGame::new(&self.shelf.host, self.link.setup, seed);
        self.settle();
    }

    /// Browsers compile a function when it is first called, which would slow the click that ends
    /// the first game. So a scrap save learns from a scrap game now. Nothing is stored.
    fn rehearse_ending(&self) {
        let (mut save, mut game) = (Save::new(self.link.setup), Game::new(self.link.setup.rules));
        while game.take(1).is_ok() {}
        let (host, lesson) = (&self.shelf.host, save.learn(0, &game));
        let json = host.parse_json(&host.write_json(&save.written()));
        std::hint::black_box((lesson.ok(), json.map(|json| Save::read(json.root()).ok())));
    }

    /// Learns from the game if it has just ended, then keeps it. Reading the save, applying the
    /// game and writing it back are one step, so no other tab's game can slip in between.
    fn settle(&mut self) {
        let mut lesson_is_saved = false;
        if self.tab.game.winner().is_some() {
            let mut save = self.save();
            if self.tab.lesson.is_none() && !save.recent.contains(&self.tab.id) {
                self.tab.lesson = save.learn(self.tab.id, &self.tab.game).ok();
                self.shelf.store(save);
            }
            lesson_is_saved = self.shelf.inspect(self.link.setup).1.is_none();
        }
        self.tab.keep(&self.shelf.host, self.link.setup, lesson_is_saved);
    }
}
