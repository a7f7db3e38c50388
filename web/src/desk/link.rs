//! The page's end of the line to the worker, which starts with the first request.

use std::cell::RefCell;
use std::collections::VecDeque;

use gloo::events::EventListener;
use js_sys::{Array, Function, Promise};
use serde::de::DeserializeOwned;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{ErrorEvent, Event, MessageEvent, Worker, WorkerOptions, WorkerType};

use super::session::session;
use crate::scorer::describe;
use crate::scorer::protocol::Request;

const WORKER_SCRIPT: &str = "desk-worker.js";

thread_local! {
    static LINK: RefCell<Option<Link>> = const { RefCell::new(None) };
    /// The `resolve` function of each request that has no answer yet, oldest first.
    static WAITING: RefCell<VecDeque<Function>> = const { RefCell::new(VecDeque::new()) };
}

struct Link {
    worker: Worker,
    _listeners: [EventListener; 2],
}

/// An answer on its way.
pub struct Answer(JsFuture);

pub fn ask(request: &Request) -> Answer {
    ask_with_files(request, &Array::new())
}

/// The request leaves at once, whether or not the answer is awaited.
pub fn ask_with_files(request: &Request, files: &Array) -> Answer {
    let promise = Promise::new(&mut |resolve, reject| match post(request, files) {
        Ok(()) => WAITING.with_borrow_mut(|waiting| waiting.push_back(resolve)),
        Err(error) => _ = reject.call1(&JsValue::NULL, &error),
    });
    Answer(promise.into())
}

/// Ends the worker, and with it all that it holds. What was asked of it is never answered.
pub fn stop_worker() {
    if let Some(link) = LINK.take() {
        link.worker.terminate();
    }
    WAITING.take();
}

impl Answer {
    pub async fn value(self) -> Result<JsValue, String> {
        match self.0.await {
            // Safari cannot post an `Error`, so the worker sends a failure as a list that holds its message.
            Ok(failure) if failure.is_array() => Err(Array::from(&failure).join("").into()),
            Ok(answer) => Ok(answer),
            Err(error) => Err(describe(&error)),
        }
    }

    pub async fn parsed<T: DeserializeOwned>(self) -> Result<T, String> {
        let json = self.value().await?.as_string().unwrap_or_default();
        serde_json::from_str(&json).map_err(|error| error.to_string())
    }
}

fn post(request: &Request, files: &Array) -> Result<(), JsValue> {
    let request = serde_json::to_string(request).map_err(|error| error.to_string())?;
    let link = LINK.take().map_or_else(Link::open, Ok)?;
    let posted = link.worker.post_message(&Array::of2(&request.into(), files));
    LINK.set(Some(link));
    posted
}

impl Link {
    fn open() -> Result<Self, JsValue> {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let worker = Worker::new_with_options(WORKER_SCRIPT, &options)?;
        let _listeners = [
            EventListener::new(&worker, "message", on_message),
            EventListener::new(&worker, "error", on_worker_error),
        ];
        Ok(Self { worker, _listeners })
    }
}

/// It answers the oldest request.
fn on_message(event: &Event) {
    let data = event.unchecked_ref::<MessageEvent>().data();
    if let Some(resolve) = WAITING.with_borrow_mut(VecDeque::pop_front) {
        _ = resolve.call1(&JsValue::NULL, &data);
    }
}

/// The script did not load, or the worker ran out of memory.
fn on_worker_error(event: &Event) {
    session().report_worker_failure(match event.dyn_ref::<ErrorEvent>() {
        Some(error) => format!(
            "The scorer has stopped: {}. Drop the files again, or fewer of them.",
            error.message()
        ),
        None => "The scorer could not be downloaded. Check the connection, and try again.".into(),
    });
}
