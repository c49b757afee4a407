//! The wasm module that holds the match page's session.

mod browser;
mod js_values;

use matchwits::site::matches::Session;
use wasm_bindgen::prelude::*;

use crate::browser::Browser;
use crate::js_values::{JsResult, answer, from_js, to_js};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("match_types.d.ts");

/// One browser tab's state. Only `dispatch` changes it.
#[wasm_bindgen]
struct MatchSession(Session<Browser>);

#[wasm_bindgen]
impl MatchSession {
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

    #[wasm_bindgen(unchecked_return_type = "NotebookGame[]")]
    pub fn notebook(&self) -> JsValue {
        to_js(&self.0.notebook())
    }

    #[wasm_bindgen(js_name = trainingReport, unchecked_return_type = "TrainingReport | null")]
    pub fn training_report(&self) -> JsValue {
        to_js(&self.0.training_report())
    }

    #[wasm_bindgen(js_name = practicePlan, unchecked_return_type = "PracticePlan")]
    pub fn practice_plan(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Teacher")] teacher: JsValue,
        games: &str,
    ) -> JsResult {
        answer(self.0.practice_plan(from_js(teacher)?, games))
    }

    #[wasm_bindgen(unchecked_return_type = "[ChallengeReport[], StorageProblem | null]")]
    pub fn challenges(&self) -> JsValue {
        to_js(&self.0.challenges())
    }

    #[wasm_bindgen(js_name = dataReport, unchecked_return_type = "DataReport")]
    pub fn data_report(&self) -> JsValue {
        to_js(&self.0.data_report())
    }

    #[wasm_bindgen(js_name = unreadableText, unchecked_return_type = "string")]
    pub fn unreadable_text(&self, id: &str) -> JsResult {
        answer(self.0.unreadable_text(id))
    }

    #[wasm_bindgen(js_name = exportLearning, unchecked_return_type = "Export")]
    pub fn export_learning(&self) -> JsResult {
        answer(self.0.export())
    }
}

/// Trunk builds programs, and the page calls only the exports above.
fn main() {}
