//! What the match page may call. A refused call throws an `Error` and changes nothing.

use matchwits::host::Refusal;
use matchwits::matches::page::{MAX_FILE_BYTES, Session};
use wasm_bindgen::prelude::*;

use crate::glue::{Answer, Browser, Number, Text, to_js};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("match_types.d.ts");

/// One tab's game, saved learning and lab.
#[wasm_bindgen]
pub struct MatchSession(Session<Browser>);

#[wasm_bindgen]
impl MatchSession {
    /// Opens the game that a link's query asks for.
    #[wasm_bindgen(constructor)]
    pub fn new(query: Text) -> Answer<Self> {
        Ok(Self(Session::open(Browser, &query.read("query")?)))
    }

    #[wasm_bindgen(unchecked_return_type = "Snapshot")]
    pub fn snapshot(&self) -> JsValue {
        to_js(&self.0.snapshot())
    }

    /// Makes the person's move.
    pub fn take(&mut self, take: Number) -> Answer<()> {
        Ok(self.0.take(take.read("take", 1..=9)? as u8)?)
    }

    /// Makes the computer's move.
    pub fn reply(&mut self) -> Answer<()> {
        Ok(self.0.reply()?)
    }

    #[wasm_bindgen(js_name = playAgain)]
    pub fn play_again(&mut self) -> Answer<()> {
        Ok(self.0.play_again()?)
    }

    /// Changes the settings to those of a link's query.
    pub fn configure(&mut self, query: Text) -> Answer<()> {
        Ok(self.0.configure(&query.read("query")?)?)
    }

    pub fn forget(&mut self) -> Answer<()> {
        Ok(self.0.forget()?)
    }

    pub fn undo(&mut self) -> Answer<()> {
        Ok(self.0.undo()?)
    }

    #[wasm_bindgen(js_name = storedText)]
    pub fn stored_text(&self) -> String {
        self.0.stored_text()
    }

    #[wasm_bindgen(js_name = startAfresh)]
    pub fn start_afresh(&mut self) -> Answer<()> {
        Ok(self.0.start_afresh()?)
    }

    #[wasm_bindgen(js_name = labReport, unchecked_return_type = "LabReport")]
    pub fn lab_report(&self) -> JsValue {
        to_js(&self.0.lab_report())
    }

    #[wasm_bindgen(js_name = useWinningSide)]
    pub fn use_winning_side(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "boolean")] on: JsValue,
    ) -> Answer<()> {
        self.0.use_winning_side(
            on.as_bool().ok_or_else(|| Refusal::new("“on” must be true or false."))?,
        );
        Ok(())
    }

    /// `teacher` is random, perfect or itself. `games` is text as a person typed it.
    #[wasm_bindgen(js_name = startPractice)]
    pub fn start_practice(&mut self, teacher: Text, games: Text) -> Answer<()> {
        Ok(self.0.start_practice(&teacher.read("teacher")?, &games.read("games")?)?)
    }

    #[wasm_bindgen(js_name = advancePractice, unchecked_return_type = "PracticeReport")]
    pub fn advance_practice(&mut self, budget: Number) -> Answer {
        Ok(to_js(&self.0.advance_practice(budget.read("budget", 1..=u32::MAX)?)?))
    }

    #[wasm_bindgen(js_name = previewPractice, unchecked_return_type = "PracticeGame")]
    pub fn preview_practice(&self) -> Answer {
        Ok(to_js(&self.0.preview_practice()?))
    }

    #[wasm_bindgen(js_name = finishPractice, unchecked_return_type = "PracticeReport")]
    pub fn finish_practice(&mut self) -> Answer {
        Ok(to_js(&self.0.finish_practice()?))
    }

    #[wasm_bindgen(js_name = startComparison)]
    pub fn start_comparison(&mut self, teacher: Text, copies: Text, games: Text) -> Answer<()> {
        let (copies, games) = (copies.read("copies")?, games.read("games")?);
        Ok(self.0.start_comparison(&teacher.read("teacher")?, &copies, &games)?)
    }

    #[wasm_bindgen(js_name = advanceComparison, unchecked_return_type = "ComparisonReport")]
    pub fn advance_comparison(&mut self, budget: Number) -> Answer {
        Ok(to_js(&self.0.advance_comparison(budget.read("budget", 1..=u32::MAX)?)?))
    }

    #[wasm_bindgen(js_name = exportLearning, unchecked_return_type = "Export")]
    pub fn export_learning(&self) -> Answer {
        Ok(to_js(&self.0.export()?))
    }

    /// The size of the largest file that `previewImport` reads.
    #[wasm_bindgen(getter, js_name = maxFileBytes)]
    pub fn max_file_bytes(&self) -> u32 {
        MAX_FILE_BYTES
    }

    #[wasm_bindgen(js_name = previewImport, unchecked_return_type = "ImportPreview")]
    pub fn preview_import(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Uint8Array")] file: JsValue,
    ) -> Answer {
        let bytes = file.dyn_ref::<js_sys::Uint8Array>();
        let bytes = bytes.ok_or_else(|| Refusal::new("“file” must be a Uint8Array."))?;
        // One byte past the limit is enough to be refused, however large the rest is.
        Ok(to_js(&self.0.preview_import(&bytes.subarray(0, MAX_FILE_BYTES + 1).to_vec())?))
    }

    /// Adopts the previewed file, and returns how many of its saves storage would not take.
    #[wasm_bindgen(js_name = confirmImport)]
    pub fn confirm_import(&mut self) -> Answer<u32> {
        Ok(self.0.confirm_import()?)
    }
}
