//! The wasm module for the match page's long work. It has no session.

mod browser;
mod js_values;

use matchwits::matches;
use matchwits::site::matches as site;
use wasm_bindgen::prelude::*;

use crate::browser::Browser;
use crate::js_values::{JsResult, answer, from_js, refused, to_js};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("match_types.d.ts");

#[wasm_bindgen]
struct PracticeRun(site::PracticeRun);

#[wasm_bindgen]
impl PracticeRun {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "PracticePlan")] plan: JsValue,
    ) -> JsResult<Self> {
        site::PracticeRun::new(from_js(plan)?).map(Self).map_err(refused)
    }

    #[wasm_bindgen(unchecked_return_type = "PracticeProgress")]
    pub fn advance(&mut self, budget: u32) -> JsValue {
        to_js(&self.0.advance(budget))
    }
}

#[wasm_bindgen]
struct ComparisonRun(site::ComparisonRun);

#[wasm_bindgen]
impl ComparisonRun {
    #[wasm_bindgen(constructor)]
    pub fn new(query: &str) -> Self {
        Self(site::ComparisonRun::new(query))
    }

    #[wasm_bindgen(unchecked_return_type = "ComparisonReport")]
    pub fn advance(&mut self, budget: u32) -> JsValue {
        to_js(&self.0.advance(budget))
    }
}

/// Null for a slide that has no experiment.
#[wasm_bindgen(js_name = runSlideExperiment, unchecked_return_type = "SlideExperiment | null")]
pub fn run_slide_experiment(slide: u8) -> JsValue {
    to_js(&site::SlideExperiment::run(slide))
}

/// Checks the text of an export file, whose size was `bytes`.
#[wasm_bindgen(js_name = readExport, unchecked_return_type = "ExportPreview")]
pub fn read_export(text: &str, bytes: u32) -> JsResult {
    answer(site::read_export(&Browser, text, bytes))
}

/// Judges what a student's program printed.
#[wasm_bindgen(js_name = checkProgramOutput, unchecked_return_type = "OutputReport")]
pub fn check_program_output(text: &str) -> JsResult {
    answer(matches::check_program_output(text))
}

/// Trunk builds programs, and the page calls only the exports above.
fn main() {}
