//! The crossing between JavaScript and Rust values.

use js_sys::Reflect;
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

/// What an export returns. The error is thrown.
pub type JsResult<T = JsValue> = Result<T, JsValue>;

pub fn to_js(value: &impl Serialize) -> JsValue {
    // This fails only for integers above 2^53, which every snapshot carries as text instead.
    value.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).unwrap_or(JsValue::NULL)
}

/// An argument of the wrong shape is a bug in the page, so its error carries no refusal.
pub fn from_js<T: DeserializeOwned>(value: JsValue) -> JsResult<T> {
    Ok(serde_wasm_bindgen::from_value(value)?)
}

/// An `Error` whose `refusal` the page words in the person's language.
pub fn refused(refusal: impl Serialize) -> JsValue {
    let error = JsValue::from(JsError::new("refused"));
    Reflect::set(&error, &"refusal".into(), &to_js(&refusal)).ok();
    error
}

/// The value for JavaScript, or the refusal to throw.
pub fn answer(result: Result<impl Serialize, impl Serialize>) -> JsResult {
    result.map(|value| to_js(&value)).map_err(refused)
}
