//! Where files come in, and how far the worker has got with them.

use gloo::events::EventListener;
use leptos::ev;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{DragEvent, HtmlInputElement};

use super::RESULTS_HASH;
use super::intake::Dropped;
use super::session::{Progress, session};
use super::widgets::thousands;

#[component]
pub fn DropZone() -> impl IntoView {
    let is_hovered = accept_drops_anywhere();
    let has_results = move || session().overview.read().is_some();
    let is_in_use = move || has_results() || session().progress.read().is_some();
    let has_examples = move || session().overview.read().as_ref().is_some_and(|it| it.has_examples);
    view! {
        <div class="drop-zone" class:hovered=is_hovered class:compact=has_results data-testid="drop-zone">
            <div>
                <p class="invitation">
                    {move || if has_results() { "Drop more runs here" } else { "Drop a results folder here" }}
                </p>
                <p class="dim">
                    "Files, folders, .zip or .gz. They are scored in this browser, and none leaves it."
                </p>
            </div>
            <div class="row">
                <label class="button primary">
                    "Choose files"
                    <input
                        type="file"
                        multiple
                        class="visually-hidden"
                        on:change=|event| take_picked(&event_target(&event))
                    />
                </label>
                <button class="button" on:click=|_| pick_folder()>"Choose a folder"</button>
                <button
                    class="button"
                    disabled=move || has_examples() || session().progress.read().is_some()
                    on:click=|_| add_examples()
                >
                    "Load the examples"
                </button>
                <button class="button" hidden=move || !is_in_use() on:click=|_| session().clear()>
                    "Clear"
                </button>
            </div>
        </div>
        <ProgressBar />
        <p class="bad" role="alert">{move || session().trouble.get()}</p>
    }
}

/// It floats, since a job can be started from anywhere on the desk.
#[component]
fn ProgressBar() -> impl IntoView {
    let progress = Memo::new(|_| session().progress.get());
    let counts = move || match progress.get()? {
        Progress { done: 0, total: 0, .. } => None,
        Progress { done, total: 0, .. } => Some(thousands(done)),
        Progress { done, total, .. } => {
            Some(format!("{} of {}", thousands(done), thousands(total)))
        }
    };
    let fraction = move || {
        let progress = progress.get().filter(|progress| progress.total > 0)?;
        Some(progress.done as f64 / progress.total as f64)
    };
    view! {
        <div class="desk-progress card" hidden=move || progress.get().is_none() data-testid="progress">
            <span role="status">{move || progress.get().map(|progress| progress.doing)}</span>
            <span class="dim">{counts}</span>
            {move || match fraction() {
                Some(fraction) => view! { <progress aria-label="Progress" value=fraction /> }.into_any(),
                None => view! { <progress aria-label="Progress" /> }.into_any(),
            }}
            <button
                class="button"
                disabled=move || !progress.get().is_some_and(Progress::can_be_cancelled)
                on:click=|_| session().cancel()
            >
                "Cancel"
            </button>
        </div>
    }
}

/// A drop beside the zone would otherwise make the browser leave the page, and lose the results.
fn accept_drops_anywhere() -> RwSignal<bool> {
    let is_hovered = RwSignal::new(false);
    let listeners = [
        window_event_listener(ev::dragover, move |event| {
            event.prevent_default();
            is_hovered.set(true);
        }),
        window_event_listener(ev::dragleave, move |_| is_hovered.set(false)),
        window_event_listener(ev::drop, move |event: DragEvent| {
            event.prevent_default();
            is_hovered.set(false);
            let dropped = event.data_transfer().map(|transfer| Dropped::from_transfer(&transfer));
            if let Some(dropped) = dropped.filter(|dropped| !dropped.is_empty()) {
                leave_run();
                session().add(dropped);
            }
        }),
    ];
    on_cleanup(move || listeners.into_iter().for_each(WindowListenerHandle::remove));
    is_hovered
}

fn pick_folder() {
    let Ok(input) = document().create_element("input") else { return };
    let input: HtmlInputElement = input.unchecked_into();
    input.set_type("file");
    input.set_webkitdirectory(true);
    let picker = input.clone();
    EventListener::once(&input, "change", move |_| take_picked(&picker)).forget();
    input.click();
}

fn take_picked(input: &HtmlInputElement) {
    if let Some(files) = input.files() {
        leave_run();
        session().add(Dropped::from_picker(&files));
    }
    // Otherwise picking the same files again would be no change.
    input.set_value("");
}

fn add_examples() {
    leave_run();
    session().add_examples();
}

/// New runs renumber the old ones, so the address must stop naming one.
fn leave_run() {
    _ = window().location().set_hash(RESULTS_HASH);
}
