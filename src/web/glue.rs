//! What both pages' modules share: the browser as a host, and the crossing between JavaScript
//! and Rust values.
//!
//! Exports take arguments unconverted, and check them here. Left to itself, wasm-bindgen would
//! hand Rust a 1 for 257 or 1.9, and a 0 for NaN.

use std::ops::RangeInclusive;

use js_sys::{Array, JSON, Object, Reflect};
use matchwits::host::{Area, Host, Json, Refusal, StorageError};
use serde::Serialize;
use wasm_bindgen::prelude::*;

/// What an export returns: a value, or an `Error` whose message can be shown to the person.
pub type Answer<T = JsValue> = Result<T, Thrown>;

pub struct Thrown(Refusal);

impl From<Refusal> for Thrown {
    fn from(refusal: Refusal) -> Self {
        Self(refusal)
    }
}

impl From<Thrown> for JsValue {
    fn from(Thrown(Refusal(reason)): Thrown) -> Self {
        JsError::new(&reason).into()
    }
}

pub fn to_js(value: &impl Serialize) -> JsValue {
    // This fails only for integers above 2^53, which every snapshot carries as text instead.
    value.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).unwrap_or(JsValue::NULL)
}

#[wasm_bindgen]
extern "C" {
    /// An argument that should be a string.
    #[wasm_bindgen(typescript_type = "string")]
    pub type Text;

    /// An argument that should be a whole number.
    #[wasm_bindgen(typescript_type = "number")]
    pub type Number;
}

impl Text {
    pub fn read(&self, name: &str) -> Result<String, Refusal> {
        self.as_string().ok_or_else(|| Refusal(format!("“{name}” must be text.")))
    }
}

impl Number {
    pub fn read(&self, name: &str, allowed: RangeInclusive<u32>) -> Result<u32, Refusal> {
        let whole = self.as_f64().filter(|&number| f64::from(number as u32) == number);
        whole.map(|number| number as u32).filter(|number| allowed.contains(number)).ok_or_else(
            || {
                let (least, most) = allowed.into_inner();
                Refusal(format!("“{name}” must be a whole number from {least} to {most}."))
            },
        )
    }
}

pub struct Browser;

/// Looked up on every use, because the mere look throws while site data is blocked.
fn storage(area: Area) -> Result<web_sys::Storage, StorageError> {
    let window = web_sys::window().ok_or(StorageError::Blocked)?;
    let storage = match area {
        Area::Lasting => window.local_storage(),
        Area::Tab => window.session_storage(),
    };
    storage.ok().flatten().ok_or(StorageError::Blocked)
}

impl Host for Browser {
    fn get(&self, area: Area, key: &str) -> Result<Option<String>, StorageError> {
        storage(area)?.get_item(key).map_err(|_| StorageError::Blocked)
    }

    fn set(&self, area: Area, key: &str, text: Option<&str>) -> Result<(), StorageError> {
        let written = match text {
            Some(text) => storage(area)?.set_item(key, text),
            None => storage(area)?.remove_item(key),
        };
        written.map_err(|_| StorageError::Full)
    }

    fn keys(&self) -> Vec<String> {
        let Ok(storage) = storage(Area::Lasting) else { return Vec::new() };
        (0..).map_while(|index| storage.key(index).ok().flatten()).collect()
    }

    fn parse_json(&self, text: &str) -> Option<Json> {
        JSON::parse(text).ok().map(|value| to_json(&value, Json::MAX_DEPTH))
    }

    fn write_json(&self, value: &impl Serialize) -> String {
        JSON::stringify(&to_js(value)).ok().and_then(|text| text.as_string()).unwrap_or_default()
    }

    fn entropy(&self) -> u32 {
        getrandom::u32().unwrap_or_else(|_| (js_sys::Math::random() * f64::from(u32::MAX)) as u32)
    }
}

fn to_json(value: &JsValue, depth: u8) -> Json {
    if let Some(number) = value.as_f64() {
        Json::Number(number)
    } else if let Some(text) = value.as_string() {
        Json::Text(text)
    } else if depth == 0 || !value.is_object() {
        Json::Other
    } else if let Some(items) = value.dyn_ref::<Array>() {
        Json::List(items.iter().map(|item| to_json(&item, depth - 1)).collect())
    } else {
        let entry = |key: JsValue| {
            let member = Reflect::get(value, &key).unwrap_or(JsValue::NULL);
            (key.as_string().unwrap_or_default(), to_json(&member, depth - 1))
        };
        Json::Object(Object::keys(value.unchecked_ref::<Object>()).iter().map(entry).collect())
    }
}
