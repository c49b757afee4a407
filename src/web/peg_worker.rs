//! The peg page's wasm module for long work and heavy queries. It has no session. Positions and runs
//! travel as the queries of their links. Natively it is an empty program.

#[cfg(target_arch = "wasm32")]
mod js_values;

fn main() {}

#[cfg(target_arch = "wasm32")]
mod exports {
    use matchwits::pegs::Position;
    use matchwits::site::pegs::{
        Advice, BacktrackingRun, Course, Experiment, Learning, PagodaView, PastedBoard,
        PastedMoves, PuzzleRequest, Search,
    };
    use wasm_bindgen::prelude::*;

    use crate::js_values::{JsResult, answer, from_js, refused, to_js};

    #[wasm_bindgen(typescript_custom_section)]
    const TYPES: &str = include_str!("peg_types.d.ts");

    /// A long search.
    #[wasm_bindgen]
    pub struct PegSearch(Search);

    #[wasm_bindgen]
    impl PegSearch {
        #[wasm_bindgen(constructor)]
        pub fn new(
            #[wasm_bindgen(unchecked_param_type = "SearchRequest")] request: JsValue,
        ) -> JsResult<Self> {
            Search::new(from_js(request)?).map(Self).map_err(refused)
        }

        /// Looks at about `budget` more positions.
        #[wasm_bindgen(unchecked_return_type = "SearchReport")]
        pub fn advance(&mut self, budget: u32) -> JsResult {
            answer(self.0.advance(budget))
        }

        /// After a count: the solutions once `jumps` have been made.
        #[wasm_bindgen(unchecked_return_type = "Counts")]
        pub fn counts(&self, jumps: Vec<String>) -> JsResult {
            answer(self.0.counts(&jumps))
        }
    }

    /// Many games by luck or by a rule.
    #[wasm_bindgen]
    pub struct PegExperiment(Experiment);

    #[wasm_bindgen]
    impl PegExperiment {
        #[wasm_bindgen(constructor)]
        pub fn new(query: &str) -> JsResult<Self> {
            Experiment::new(query).map(Self).map_err(refused)
        }

        #[wasm_bindgen(unchecked_return_type = "Endings")]
        pub fn play(&mut self, part: u32) -> JsResult {
            answer(self.0.play(part))
        }

        #[wasm_bindgen(unchecked_return_type = "LineView")]
        pub fn replay(&mut self, game: u32) -> JsResult {
            answer(self.0.replay(game))
        }
    }

    /// The learner's practice.
    #[wasm_bindgen]
    pub struct PegLearning(Learning);

    #[wasm_bindgen]
    impl PegLearning {
        #[wasm_bindgen(constructor)]
        pub fn new(query: &str) -> JsResult<Self> {
            Learning::new(query).map(Self).map_err(refused)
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

    /// Plain backtracking, to be watched.
    #[wasm_bindgen]
    pub struct PegBacktracking(BacktrackingRun);

    #[wasm_bindgen]
    impl PegBacktracking {
        #[wasm_bindgen(constructor)]
        pub fn new(link: &str) -> JsResult<Self> {
            BacktrackingRun::new(link).map(Self).map_err(refused)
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
        answer(Advice::new(&from_js(learner)?, link))
    }

    /// Null for a position that is no puzzle.
    #[wasm_bindgen(js_name = makePuzzle, unchecked_return_type = "NewPuzzle | null")]
    pub fn make_puzzle(
        #[wasm_bindgen(unchecked_param_type = "PuzzleRequest")] request: JsValue,
    ) -> JsResult {
        answer(from_js::<PuzzleRequest>(request)?.make())
    }

    /// The packages and stages of the English centre game.
    #[wasm_bindgen(unchecked_return_type = "Course")]
    pub fn course() -> JsResult {
        answer(Course::english())
    }

    /// Weights which prove that a position cannot be won, where the colour argument does not.
    #[wasm_bindgen(js_name = pagodaProof, unchecked_return_type = "PagodaView | null")]
    pub fn pagoda_proof(link: &str) -> JsResult {
        answer(Position::from_link(link).map(|position| PagodaView::of(&position)))
    }

    /// Moves in any notation, from the position `here` or else from `start`.
    #[wasm_bindgen(js_name = readMoves, unchecked_return_type = "PastedMoves")]
    pub fn read_moves(text: &str, here: &str, start: &str) -> JsResult {
        answer(PastedMoves::read(text, here, start))
    }

    /// The positions that a text could mean.
    #[wasm_bindgen(js_name = readBoard, unchecked_return_type = "PastedBoard")]
    pub fn read_board(text: &str) -> JsValue {
        to_js(&PastedBoard::read(text))
    }
}
