//! The reviewer's desk: drop trajectories in, and see who did well and why.
//!
//! A worker reads, scores and keeps the runs, with the same code as `a320-bench score`. The page
//! asks it for a summary, a page of rows or one run, and only lays those out.

mod drop_zone;
mod intake;
mod link;
mod results;
mod run;
mod session;
mod widgets;

use leptos::ev;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use drop_zone::DropZone;
use results::Results;
use run::RunPage;
use session::session;

const RESULTS_HASH: &str = "#/score";
const RUN_HASH: &str = "#/score/run/";

#[component]
pub fn Desk() -> impl IntoView {
    let in_address = RwSignal::new(run_in_address());
    let results_scroll = StoredValue::new(0.0);
    let listener = window_event_listener(ev::hashchange, move |_| {
        match (in_address.get_untracked(), run_in_address()) {
            (None, Some(_)) => results_scroll.set_value(window().scroll_y().unwrap_or(0.0)),
            (Some(run), None)
                if window().location().hash().is_ok_and(|hash| hash == RESULTS_HASH) =>
            {
                let top = results_scroll.get_value();
                request_animation_frame(move || return_to(run, top));
            }
            _ => {}
        }
        in_address.set(run_in_address());
    });
    on_cleanup(move || listener.remove());
    // After a reload the address may name a run whose file is gone.
    let open_run = Memo::new(move |_| {
        let runs = session().overview.with(|overview| overview.as_ref().map_or(0, |all| all.runs));
        in_address.get().filter(|run| *run < runs)
    });
    view! {
        <div class="page desk stack" hidden=move || open_run.get().is_some()>
            <h1>"Score trajectories"</h1>
            <DropZone />
            {move || session().overview.get().map(|overview| view! { <Results overview /> })}
        </div>
        {move || open_run.get().map(|run| view! { <RunPage run /> })}
    }
}

fn run_in_address() -> Option<usize> {
    window().location().hash().ok()?.strip_prefix(RUN_HASH)?.parse().ok()
}

/// Puts the scroll and the focus back where they were when the run was opened.
fn return_to(run: usize, top: f64) {
    if let Ok(Some(link)) = document().query_selector(&format!("#runs a[href='{}']", run_href(run)))
    {
        _ = link.unchecked_into::<HtmlElement>().focus();
    }
    window().scroll_to_with_x_and_y(0.0, top);
}

fn run_href(run: usize) -> String {
    format!("{RUN_HASH}{run}")
}
