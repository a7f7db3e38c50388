//! A dropped file, which the browser holds and hands over when asked.

use js_sys::Uint8Array;
use sim_core::FileError;
use wasm_bindgen_futures::JsFuture;
use web_sys::Blob;

use crate::scorer::unreadable;

pub struct Source {
    pub name: String,
    pub content: Blob,
}

impl Source {
    /// The browser starts on it at once, whether or not the answer is awaited.
    pub fn read(&self) -> impl Future<Output = Result<Vec<u8>, FileError>> + use<> {
        let (name, bytes) = (self.name.clone(), JsFuture::from(self.content.array_buffer()));
        async move {
            let bytes = bytes.await.map_err(|cause| unreadable(&name, &cause))?;
            Ok(Uint8Array::new(&bytes).to_vec())
        }
    }
}
