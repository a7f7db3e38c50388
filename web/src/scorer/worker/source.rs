//! A dropped file, which the browser holds and hands over when asked.

use js_sys::{Array, Uint8Array};
use sim_core::FileError;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::Blob;

use crate::scorer::unreadable;

pub struct Source {
    pub name: String,
    pub content: Blob,
}

impl Source {
    pub fn size(&self) -> usize {
        self.content.size() as usize
    }

    pub async fn read(&self) -> Result<Vec<u8>, FileError> {
        read(&self.content).await.map_err(|cause| unreadable(&self.name, &cause))
    }
}

/// Their bytes end to end, since each read costs the browser more than a small file's bytes do.
/// `None` if any of them has changed or gone.
pub async fn read_joined(sources: &[Source]) -> Option<Vec<u8>> {
    let parts: Array = sources.iter().map(|source| &source.content).collect();
    let bytes = read(&Blob::new_with_blob_sequence(&parts).ok()?).await.ok()?;
    (bytes.len() == sources.iter().map(Source::size).sum::<usize>()).then_some(bytes)
}

async fn read(content: &Blob) -> Result<Vec<u8>, JsValue> {
    Ok(Uint8Array::new(&JsFuture::from(content.array_buffer()).await?).to_vec())
}
