//! The reviewer's desk: drop trajectories in, and see who did well and why.
//!
//! A worker reads, scores and keeps the runs, with the same code as `a320-bench score`. The page
//! asks it for a summary, a page of rows or one run, and only lays those out.

mod drop_zone;
mod intake;
mod link;
mod protocol;
mod results;
mod run;
mod session;
mod widgets;
mod worker;

use leptos::ev;
use leptos::prelude::*;

use drop_zone::DropZone;
use results::Results;
use run::RunPage;
use session::session;

const RESULTS_HASH: &str = "#/score";
const RUN_HASH: &str = "#/score/run/";

#[component]
pub fn Desk() -> impl IntoView {
    let in_address = RwSignal::new(run_in_address());
    let listener = window_event_listener(ev::hashchange, move |_| in_address.set(run_in_address()));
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

fn run_href(run: usize) -> String {
    format!("{RUN_HASH}{run}")
}
