//! The JavaScript API: `Sim`, `Episode` and `score`, as sim-core has them. Every error is thrown.

mod convert;
mod episode;
mod sim;
#[cfg(test)]
mod tests;

use js_sys::Uint8Array;
use sim_core::{ScoreCard, Trajectory};
use wasm_bindgen::prelude::*;

use convert::{optional_text, to_js};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("types.d.ts");

/// Scores every run in a trajectory file, which may be gzipped or a zip archive.
/// Throws, naming `name` and the line, if any of it cannot be read.
#[wasm_bindgen(unchecked_return_type = "ScoreCard[]")]
pub fn score(
    #[wasm_bindgen(unchecked_param_type = "string | Uint8Array")] file: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "string")] name: JsValue,
) -> Result<JsValue, JsError> {
    let name = optional_text("name", &name)?.unwrap_or_else(|| "trajectory".to_owned());
    let bytes = file.as_string().map(String::into_bytes);
    let bytes = bytes.or_else(|| file.dyn_ref().map(Uint8Array::to_vec));
    let bytes = bytes.ok_or_else(|| JsError::new("file must be a string or a Uint8Array"))?;
    let cards = Trajectory::read(&name, &bytes).into_iter().map(|run| sim_core::score(&run?));
    to_js(&cards.collect::<Result<Vec<ScoreCard>, _>>()?)
}

/// The ids of the shipped drills.
#[wasm_bindgen]
pub fn scenarios() -> Vec<String> {
    sim_core::suite().map(|scenario| scenario.id().to_owned()).collect()
}
