//! Values on their way in and out. Plain JavaScript can pass anything, and `null` must not become 0.

use serde::Serialize;
use serde_json::Value;
use wasm_bindgen::prelude::*;

/// `Number.MAX_SAFE_INTEGER`.
const MAX_SEED: f64 = 9_007_199_254_740_991.0;

pub fn text(what: &str, value: &JsValue) -> Result<String, JsError> {
    value.as_string().ok_or_else(|| JsError::new(&format!("{what} must be a string")))
}

pub fn optional_text(what: &str, value: &JsValue) -> Result<Option<String>, JsError> {
    (!value.is_undefined()).then(|| text(what, value)).transpose()
}

pub fn number(what: &str, value: &JsValue) -> Result<f64, JsError> {
    value.as_f64().ok_or_else(|| JsError::new(&format!("{what} must be a number")))
}

/// 0 if it is left out.
pub fn seed(value: &JsValue) -> Result<u64, JsError> {
    let seed = if value.is_undefined() { 0.0 } else { number("seed", value)? };
    if seed.fract() != 0.0 || !(0.0..=MAX_SEED).contains(&seed) {
        return Err(JsError::new(&format!("seed must be a whole number from 0 to {MAX_SEED}")));
    }
    Ok(seed as u64)
}

/// The value goes through its JSON text, so an object that contains itself is an error and not an endless loop.
pub fn from_js(what: &str, value: &JsValue) -> Result<Value, JsError> {
    let json = js_sys::JSON::stringify(value).ok().and_then(|json| json.as_string());
    let parsed = json.and_then(|json| serde_json::from_str(&json).ok());
    parsed.ok_or_else(|| JsError::new(&format!("{what} must be plain JSON data")))
}

/// Plain objects and `null`, exactly as the JSON of the command line would parse.
pub fn to_js(value: &impl Serialize) -> Result<JsValue, JsError> {
    Ok(value.serialize(&serde_wasm_bindgen::Serializer::json_compatible())?)
}
