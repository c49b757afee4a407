//! What the peg page and its workers may call. A refused call throws an `Error` and changes
//! nothing. Positions travel as the queries of links, and jumps by their names.

use matchwits::pegs::page::{Experiment, Search, Session, Watching};
use wasm_bindgen::prelude::*;

use crate::glue::{Answer, Browser, Number, Text, to_js};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("peg_types.d.ts");

/// One tab's game.
#[wasm_bindgen]
pub struct PegSession(Session<Browser>);

#[wasm_bindgen]
impl PegSession {
    #[wasm_bindgen(constructor)]
    pub fn new(query: Text) -> Answer<Self> {
        Ok(Self(Session::open(Browser, &query.read("query")?)?))
    }

    #[wasm_bindgen(unchecked_return_type = "Snapshot")]
    pub fn snapshot(&self) -> JsValue {
        to_js(&self.0.snapshot())
    }

    #[wasm_bindgen(unchecked_return_type = "Presets")]
    pub fn presets(&self) -> JsValue {
        to_js(&self.0.presets())
    }

    pub fn jump(&mut self, name: Text) -> Answer<()> {
        Ok(self.0.jump(&name.read("name")?)?)
    }

    /// Goes to the position after this many of the game's jumps.
    #[wasm_bindgen(js_name = goTo)]
    pub fn go_to(&mut self, made: Number) -> Answer<()> {
        Ok(self.0.go_to(made.read("made", 0..=64)? as usize)?)
    }

    /// Goes to a position, with `jumps` (names between spaces) lined up to be redone.
    #[wasm_bindgen(js_name = lineUp)]
    pub fn line_up(&mut self, link: Text, jumps: Text) -> Answer<()> {
        Ok(self.0.line_up(&link.read("link")?, &jumps.read("jumps")?)?)
    }

    #[wasm_bindgen(js_name = returnToEarlier)]
    pub fn return_to_earlier(&mut self) -> Answer<()> {
        Ok(self.0.return_to_earlier()?)
    }

    pub fn load(&mut self, link: Text) -> Answer<()> {
        Ok(self.0.load(&link.read("link")?)?)
    }

    #[wasm_bindgen(js_name = loadText, unchecked_return_type = "TextReading")]
    pub fn load_text(&mut self, text: Text) -> Answer {
        Ok(to_js(&self.0.load_text(&text.read("text")?)?))
    }

    /// An empty name lets the last peg stand anywhere.
    #[wasm_bindgen(js_name = setFinish)]
    pub fn set_finish(&mut self, hole: Text) -> Answer<()> {
        Ok(self.0.set_finish(&hole.read("hole")?)?)
    }

    pub fn toggle(&mut self, hole: Text) -> Answer<()> {
        Ok(self.0.toggle(&hole.read("hole")?)?)
    }

    pub fn swap(&mut self) {
        self.0.swap();
    }
}

/// A long search. `kind` is solve, most-pegs or count.
#[wasm_bindgen]
pub struct PegSearch(Search);

#[wasm_bindgen]
impl PegSearch {
    #[wasm_bindgen(constructor)]
    pub fn new(kind: Text, link: Text) -> Answer<Self> {
        Ok(Self(Search::new(&kind.read("kind")?, &link.read("link")?)?))
    }

    /// Looks at about `budget` more positions.
    #[wasm_bindgen(unchecked_return_type = "SearchReport")]
    pub fn advance(&mut self, budget: Number) -> Answer {
        Ok(to_js(&self.0.advance(budget.read("budget", 1..=u32::MAX)?)?))
    }

    /// After a count: the solutions once `jumps` (names between spaces) have been made.
    #[wasm_bindgen(unchecked_return_type = "Counts")]
    pub fn counts(&self, jumps: Text) -> Answer {
        Ok(to_js(&self.0.counts(&jumps.read("jumps")?)?))
    }
}

/// Random games. `kind` is peg-first or any-jump, and the numbers are text as a person typed it.
#[wasm_bindgen]
pub struct PegExperiment(Experiment);

#[wasm_bindgen]
impl PegExperiment {
    #[wasm_bindgen(constructor)]
    pub fn new(link: Text, kind: Text, games: Text, seed: Text) -> Answer<Self> {
        let (games, seed) = (games.read("games")?, seed.read("seed")?);
        Ok(Self(Experiment::new(&link.read("link")?, &kind.read("kind")?, &games, &seed)?))
    }

    #[wasm_bindgen(unchecked_return_type = "Plan")]
    pub fn plan(&self) -> JsValue {
        to_js(&self.0.plan())
    }

    #[wasm_bindgen(unchecked_return_type = "Endings")]
    pub fn play(&mut self, part: Number) -> Answer {
        Ok(to_js(&self.0.play(part.read("part", 0..=u32::MAX)?)?))
    }

    #[wasm_bindgen(unchecked_return_type = "LineView")]
    pub fn replay(&mut self, game: Number) -> Answer {
        Ok(to_js(&self.0.replay(game.read("game", 0..=u32::MAX)?)?))
    }
}

/// Plain backtracking, to be watched.
#[wasm_bindgen]
pub struct PegBacktracking(Watching);

#[wasm_bindgen]
impl PegBacktracking {
    #[wasm_bindgen(constructor)]
    pub fn new(link: Text) -> Answer<Self> {
        Ok(Self(Watching::new(&link.read("link")?)?))
    }

    #[wasm_bindgen(unchecked_return_type = "Frame")]
    pub fn advance(&mut self, steps: Number) -> Answer {
        Ok(to_js(&self.0.advance(steps.read("steps", 0..=1_000_000)?)))
    }
}
