//! The wasm module of the peg page's first screen: its session.

mod browser;
mod js_values;

use matchwits::site::pegs::{Session, ladder_pictures};
use wasm_bindgen::prelude::*;

use crate::browser::Browser;
use crate::js_values::{JsResult, answer, from_js, to_js};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("peg_types.d.ts");

#[wasm_bindgen]
struct PegSession(Session<Browser>);

#[wasm_bindgen]
impl PegSession {
    #[wasm_bindgen(constructor)]
    pub fn new(query: &str, came_by_link: bool) -> Self {
        Self(Session::open(Browser, query, came_by_link))
    }

    #[wasm_bindgen(unchecked_return_type = "Snapshot")]
    pub fn dispatch(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Action")] action: JsValue,
    ) -> JsResult {
        answer(self.0.dispatch(from_js(action)?))
    }

    #[wasm_bindgen(js_name = keptGames, unchecked_return_type = "KeptGameView[]")]
    pub fn kept_games(&self) -> JsValue {
        to_js(&self.0.kept_games())
    }

    #[wasm_bindgen(js_name = keptFields, unchecked_return_type = "KeptFields")]
    pub fn kept_fields(&self) -> JsValue {
        to_js(&self.0.kept_fields())
    }

    #[wasm_bindgen(unchecked_return_type = "Presets")]
    pub fn presets(&self) -> JsValue {
        to_js(&self.0.presets())
    }

    #[wasm_bindgen(js_name = recordBook, unchecked_return_type = "RecordBook")]
    pub fn record_book(&self) -> JsValue {
        to_js(&self.0.record_book())
    }
}

/// The start of each puzzle on the ladder.
#[wasm_bindgen(js_name = ladderPictures, unchecked_return_type = "Picture[]")]
pub fn pictures_of_ladder() -> JsValue {
    to_js(&ladder_pictures())
}

/// Trunk builds programs, and the page calls only the exports above.
fn main() {}
