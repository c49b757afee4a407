//! The peg page's wasm module for long work and heavy queries. It has no session. Positions, games
//! and runs travel as the queries of their links.

mod js_values;

use js_sys::Date;
use matchwits::pegs::Position;
use matchwits::site::pegs::{
    Advice, BacktrackingRun, Course, Learning, PastedBoard, PastedMoves, ProofView, PuzzleRequest,
    Run, Search,
};
use wasm_bindgen::prelude::*;

use crate::js_values::{JsResult, answer, from_js, refused, to_js};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("peg_types.d.ts");

/// How many positions a search looks at between two looks at the clock.
const SEARCH_BUDGET: u32 = 10_000;

#[wasm_bindgen]
struct PegSearch(Search);

#[wasm_bindgen]
impl PegSearch {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "SearchKind")] kind: JsValue,
        game: &str,
    ) -> JsResult<Self> {
        Search::new(from_js(kind)?, game).map(Self).map_err(refused)
    }

    /// Searches for this long, or until it has a result.
    #[wasm_bindgen(unchecked_return_type = "SearchReport")]
    pub fn advance(&mut self, milliseconds: f64) -> JsResult {
        let start = Date::now();
        loop {
            let report = self.0.advance(SEARCH_BUDGET).map_err(refused)?;
            let is_in_time = (start..start + milliseconds).contains(&Date::now());
            if report.done || report.proof.is_some() || !is_in_time {
                return Ok(to_js(report));
            }
        }
    }

    /// After a count: the solutions at the end of `game`, if it knows them.
    #[wasm_bindgen(unchecked_return_type = "Counts | null")]
    pub fn counts(&self, game: &str) -> JsValue {
        to_js(&self.0.counts(game))
    }
}

/// Plays one part of a run by luck or by a rule.
#[wasm_bindgen(js_name = playPart, unchecked_return_type = "Endings")]
pub fn play_part(run: &str, part: u32) -> JsResult {
    answer(Run::from_query(run).map(|run| run.play_part(part)))
}

/// One game of such a run.
#[wasm_bindgen(js_name = replayGame, unchecked_return_type = "LineView")]
pub fn replay_game(run: &str, game: u32) -> JsResult {
    answer(Run::from_query(run).and_then(|run| run.replay(game)))
}

#[wasm_bindgen]
struct PegLearning(Learning);

#[wasm_bindgen]
impl PegLearning {
    #[wasm_bindgen(constructor)]
    pub fn new(run: &str) -> JsResult<Self> {
        Ok(Self(Learning::new(Run::from_query(run).map_err(refused)?)))
    }

    /// Plays up to this many more games, and stops early at its first win.
    #[wasm_bindgen(unchecked_return_type = "LearningReport")]
    pub fn advance(&mut self, games: u32) -> JsResult {
        answer(self.0.advance(games))
    }

    #[wasm_bindgen(unchecked_return_type = "Learned")]
    pub fn learned(&self) -> JsResult {
        answer(self.0.learned())
    }
}

#[wasm_bindgen]
struct PegBacktracking(BacktrackingRun);

#[wasm_bindgen]
impl PegBacktracking {
    #[wasm_bindgen(constructor)]
    pub fn new(link: &str) -> JsResult<Self> {
        Ok(Self(BacktrackingRun::new(&position(link)?)))
    }

    #[wasm_bindgen(unchecked_return_type = "Frame")]
    pub fn advance(&mut self, steps: u32) -> JsValue {
        to_js(&self.0.advance(steps))
    }
}

/// The value of each jump from a position, to the `learner` of a `Learned`.
#[wasm_bindgen(js_name = learnerAdvice, unchecked_return_type = "Advice")]
pub fn learner_advice(
    #[wasm_bindgen(unchecked_param_type = "object")] learner: JsValue,
    link: &str,
) -> JsResult {
    answer(Advice::new(&from_js(learner)?, &position(link)?))
}

/// Null for a position that is no puzzle.
#[wasm_bindgen(js_name = makePuzzle, unchecked_return_type = "NewPuzzle | null")]
pub fn make_puzzle(
    #[wasm_bindgen(unchecked_param_type = "PuzzleRequest")] request: JsValue,
) -> JsResult {
    Ok(to_js(&from_js::<PuzzleRequest>(request)?.make()))
}

/// The packages and the stages that teach the English centre game.
#[wasm_bindgen(unchecked_return_type = "Course")]
pub fn course() -> JsValue {
    to_js(&Course::english())
}

/// What colours and weights prove of a position.
#[wasm_bindgen(js_name = proofOf, unchecked_return_type = "ProofView")]
pub fn proof_of(link: &str) -> JsResult {
    Ok(to_js(&ProofView::from(&position(link)?)))
}

/// Moves in any notation, from the end of `game` or else from its start.
#[wasm_bindgen(js_name = readMoves, unchecked_return_type = "PastedMoves")]
pub fn read_moves(text: &str, game: &str) -> JsResult {
    answer(PastedMoves::read(text, game))
}

/// The fair readings of a pasted board, the likeliest first.
#[wasm_bindgen(js_name = readBoard, unchecked_return_type = "PastedBoard")]
pub fn read_board(text: &str) -> JsValue {
    to_js(&PastedBoard::read(text))
}

fn position(link: &str) -> JsResult<Position> {
    Position::from_link(link).map_err(refused)
}

/// Trunk builds programs, and the page calls only the exports above.
fn main() {}
