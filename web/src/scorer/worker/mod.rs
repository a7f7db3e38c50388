//! The worker's side of the desk. It keeps the files and the ScoreCards, so the page stays light.

mod contrast;
mod examples;
mod listing;
mod overview;
mod source;
mod store;
mod verifier;

use gloo::file::Blob;
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::scorer::protocol::Request;
use store::FileStore;

/// Serves the page's own `desk-worker.js`. It is no part of the JavaScript API.
/// @internal
#[wasm_bindgen]
#[derive(Default)]
pub struct DeskWorker {
    store: FileStore,
}

#[wasm_bindgen]
impl DeskWorker {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Answers one request. Wait for the answer before giving it the next.
    #[wasm_bindgen(unchecked_return_type = "string | Blob")]
    pub async fn answer(
        &mut self,
        request: String,
        files: Vec<web_sys::Blob>,
    ) -> Result<JsValue, JsError> {
        let store = &mut self.store;
        match serde_json::from_str(&request)? {
            Request::Add(names) => json(&store.add_files(names.into_iter().zip(files)).await),
            Request::Refuse(error) => json(&store.refuse(error)),
            Request::PassOver(files) => json(&store.pass_over(files)),
            Request::PlanExamples => json(&examples::plan(store.scenarios())),
            Request::Fly(scenario) => json(&examples::fly(store, &scenario)),
            Request::Summarize => json(&store.summarize()),
            Request::Cancel => json(&store.cancel()),
            Request::List(query) => json(&listing::list(store, &query)),
            Request::Open(run) => json(&store.open_afresh(run)),
            Request::Records { run, from } => json(&store.records(run, from).await?),
            Request::Story(run) => json(&store.story(run).await?),
            Request::Verify(run) => json(&store.verify(run).await?),
            Request::VerifyAll => json(&store.begin_verifying()),
            Request::VerifyMore => json(&store.verify_more().await),
            Request::Export(format) => Ok(Blob::new(store.report().render(format).as_str()).into()),
            Request::Contrast(sides) => {
                let comparison = contrast::comparison(&store.report().scorecards, &sides)?;
                json(&contrast::for_the_page(comparison))
            }
            Request::ExportContrast(sides, format) => {
                let comparison = contrast::comparison(&store.report().scorecards, &sides)?;
                Ok(Blob::new(comparison.render(format).as_str()).into())
            }
            Request::Price(model, prices) => {
                store.set_prices(model, prices);
                json(&store.summarize().costs)
            }
        }
    }
}

fn json(answer: &impl Serialize) -> Result<JsValue, JsError> {
    Ok(serde_json::to_string(answer)?.into())
}
