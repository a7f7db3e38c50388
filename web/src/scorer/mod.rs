//! The desk's scorer, which runs in a web worker, and what the page says to it.

pub mod protocol;
#[cfg(feature = "library")]
mod worker;

use sim_core::FileError;
use wasm_bindgen::{JsCast, JsValue};

/// A file that the browser would not hand over.
pub fn unreadable(file: &str, cause: &JsValue) -> FileError {
    FileError::new(file, None, format!("cannot read it: {}", describe(cause)))
}

/// What a JavaScript exception says.
pub fn describe(error: &JsValue) -> String {
    let message = error.dyn_ref::<js_sys::Error>().map(|error| error.message().into());
    message.or_else(|| error.as_string()).unwrap_or_else(|| "an unknown error".to_owned())
}
