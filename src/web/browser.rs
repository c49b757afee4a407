//! The browser as the site's host.

use js_sys::JSON;
use matchwits::site::host::{Area, Host, StorageError};
use serde::{Deserializer, Serialize};

use crate::js_values::to_js;

pub struct Browser;

/// Looked up on every use, because the mere look throws while site data is blocked.
fn storage(area: Area) -> Result<web_sys::Storage, StorageError> {
    let window = web_sys::window().ok_or(StorageError::Blocked)?;
    let storage = match area {
        Area::Local => window.local_storage(),
        Area::Session => window.session_storage(),
    };
    storage.ok().flatten().ok_or(StorageError::Blocked)
}

impl Host for Browser {
    fn get(&self, area: Area, key: &str) -> Result<Option<String>, StorageError> {
        storage(area)?.get_item(key).map_err(|_| StorageError::Blocked)
    }

    fn set(&self, area: Area, key: &str, text: &str) -> Result<(), StorageError> {
        storage(area)?.set_item(key, text).map_err(|_| StorageError::Full)
    }

    fn remove(&self, area: Area, key: &str) {
        if let Ok(storage) = storage(area) {
            storage.remove_item(key).ok();
        }
    }

    fn keys(&self, area: Area) -> Vec<String> {
        let Ok(storage) = storage(area) else { return Vec::new() };
        (0..).map_while(|index| storage.key(index).ok().flatten()).collect()
    }

    fn parse_json(&self, text: &str) -> Option<impl Deserializer<'static>> {
        JSON::parse(text).ok().map(serde_wasm_bindgen::Deserializer::from)
    }

    fn to_json(&self, value: &impl Serialize) -> String {
        JSON::stringify(&to_js(value)).ok().and_then(|text| text.as_string()).unwrap_or_default()
    }

    fn entropy(&self) -> u32 {
        getrandom::u32().unwrap_or_else(|_| (js_sys::Math::random() * f64::from(u32::MAX)) as u32)
    }
}
