//! A dropped file, which the browser holds and hands over when asked.

use std::hash::{DefaultHasher, Hasher};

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

/// A source that has been scored.
pub struct KeptSource {
    source: Source,
    digest: u64,
}

impl KeptSource {
    pub fn new(source: Source, scored_bytes: &[u8]) -> Self {
        Self { source, digest: digest(scored_bytes) }
    }

    pub fn name(&self) -> &str {
        &self.source.name
    }

    /// Some browsers hand over a changed file without a word, and its verdict must not go on the old one's score.
    pub async fn read_again(&self) -> Result<Vec<u8>, FileError> {
        let why = "it has changed or gone since it was scored. Press Clear, and drop it again";
        let bytes = self.source.read().await.ok().filter(|bytes| digest(bytes) == self.digest);
        bytes.ok_or_else(|| FileError::new(self.name(), None, why))
    }
}

fn digest(bytes: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(bytes);
    hasher.finish()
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
