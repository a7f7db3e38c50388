//! The list of runs, a page at a time. The worker filters and sorts it.

use leptos::prelude::*;
use leptos::task::spawn_local;
use sim_core::Verdict;
use sim_core::card::Counted;
use sim_core::unstable::wording::share;

use super::{model_names, scenario_ids};
use crate::desk::link::ask;
use crate::desk::run_href;
use crate::desk::session::session;
use crate::desk::widgets::{
    self, button, cell, choice, counted, group, span, text_cell, thousands, verdict_badge,
};
use crate::scorer::protocol::{
    Column, Listing, Overview, PAGE_SIZE, Query, Request, RunKind, RunRow,
};

const SECTION_ID: &str = "runs";
const KINDS: [(RunKind, &str); 10] = [
    (RunKind::All, "Any result"),
    (RunKind::Passed, "Passed"),
    (RunKind::Failed, "Not passed"),
    (RunKind::Unsafe, "Forbidden action or limit"),
    (RunKind::Excluded, "Excluded"),
    (RunKind::Uncounted, "Not counted"),
    (RunKind::Edited, "Scenario edited"),
    (RunKind::NotRated, "Not rated"),
    (RunKind::Differing, "Does not verify"),
    (RunKind::Gone, "File changed or gone"),
];
const COLUMNS: [(Column, &str); 6] = [
    (Column::File, "Run"),
    (Column::Scenario, "Scenario"),
    (Column::Model, "Model"),
    (Column::Score, "Score"),
    (Column::Calls, "Calls"),
    (Column::Ending, "Ended by"),
];
/// A drop-down list longer than this is no use; the search finds the rest.
const MAX_OPTIONS: usize = 300;

pub fn section(overview: &Overview) -> AnyView {
    let listing = follow_query();
    let rows = move || listing.read().rows.iter().map(row).collect_view();
    let list = view! {
        <div class="scrolls" tabindex="0">
            <table class="runs">
                <thead>
                    <tr>{COLUMNS.map(sortable_heading).into_iter().collect_view()}<th scope="col">"Notes"</th></tr>
                </thead>
                <tbody>{rows}</tbody>
            </table>
        </div>
    };
    let body = group("stack", vec![filters(overview), pager(listing), list.into_any()]);
    widgets::section(
        SECTION_ID,
        "Runs",
        "Open a run to see the procedure beside what the agent did.",
        body,
    )
}

/// Lists only the runs that `narrow` asks for, and brings the list into view.
pub fn show(narrow: impl FnOnce(&mut Query)) {
    session().refine(|query| {
        query.unfilter();
        narrow(query);
    });
    if let Some(section) = document().get_element_by_id(SECTION_ID) {
        section.scroll_into_view();
    }
}

pub fn link(run: &RunRow) -> AnyView {
    let name = if run.run_id.is_empty() { &run.file } else { &run.run_id };
    let link = view! { <a href=run_href(run.index)>{name.clone()}</a> };
    // The runner names each file after its run, and then the path says nothing new.
    let file = (!run.file.contains(name.as_str())).then(|| span("dim file", &run.file));
    cell("name", (link, file).into_any())
}

/// The worker answers in order, so the last answer is always to the last query.
fn follow_query() -> RwSignal<Listing> {
    let listing = RwSignal::new(Listing::default());
    Effect::new(move || {
        session().rows_changed.track();
        let answer = ask(&Request::List(session().query.get()));
        spawn_local(async move {
            match answer.parsed().await {
                Ok(rows) => _ = listing.try_set(rows),
                Err(why) => session().trouble.set(Some(why)),
            }
        });
    });
    listing
}

fn filters(overview: &Overview) -> AnyView {
    let search = view! {
        <input
            type="search"
            class="field"
            placeholder="Search files and names"
            aria-label="Search the runs"
            prop:value=move || session().query.read().text.clone()
            on:input=|event| session().refine(|query| query.text = event_target_value(&event))
        />
    };
    let (models, scenarios) = (model_names(overview), scenario_ids(overview));
    let kind = Signal::derive(|| {
        let kind = session().query.read().kind;
        KINDS.iter().position(|(listed, _)| *listed == kind).unwrap_or(0)
    });
    let set_kind =
        Callback::new(|place: usize| session().refine(|query| query.kind = KINDS[place].0));
    let controls = vec![
        search.into_any(),
        name_filter("Model", "Any model", models, |query| &mut query.model),
        name_filter(
            "Scenario",
            "Any scenario",
            scenarios.iter().map(String::as_str).collect(),
            |query| &mut query.scenario,
        ),
        choice("Result", KINDS.map(|(_, words)| words.to_owned()).into(), kind, set_kind),
        missed_step_filter.into_any(),
    ];
    group("row filters", controls)
}

/// The table of missed steps sets this filter, so here it can only be taken off.
fn missed_step_filter() -> Option<AnyView> {
    let label = format!("Missed step {} ✕", session().query.read().missed_step?);
    Some(button("button", &label, || session().refine(|query| query.missed_step = None)))
}

fn name_filter(
    label: &'static str,
    any: &str,
    names: Vec<&str>,
    field: fn(&mut Query) -> &mut String,
) -> AnyView {
    let listed = |first: &str| -> Vec<String> {
        [first]
            .into_iter()
            .chain(names.iter().copied().take(MAX_OPTIONS))
            .map(str::to_owned)
            .collect()
    };
    let values = StoredValue::new(listed(""));
    let chosen = Memo::new(move |_| {
        let mut query = session().query.get();
        values.read_value().iter().position(|value| value == field(&mut query)).unwrap_or(0)
    });
    let choose = move |place: usize| {
        session().refine(|query| field(query).clone_from(&values.read_value()[place]))
    };
    choice(label, listed(any), chosen.into(), Callback::new(choose))
}

fn sortable_heading((column, name): (Column, &'static str)) -> impl IntoView {
    let order = move || {
        let query = session().query.read();
        (query.sort == column).then_some(if query.is_descending {
            "descending"
        } else {
            "ascending"
        })
    };
    let sort = move |_| {
        session().refine(|query| {
            query.is_descending = query.sort == column && !query.is_descending;
            query.sort = column;
        });
    };
    view! { <th scope="col" aria-sort=order><button on:click=sort>{name}</button></th> }
}

fn pager(listing: RwSignal<Listing>) -> AnyView {
    let page = move || listing.read().page;
    let is_last = move || (page() + 1) * PAGE_SIZE >= listing.read().matches;
    let turn_to = move |page: usize| session().query.update(|query| query.page = page);
    let range = move || {
        let Listing { matches, page, rows } = &*listing.read();
        let first = page * PAGE_SIZE;
        match matches {
            0 => "No run matches.".to_owned(),
            1..=PAGE_SIZE => counted(*matches, "run"),
            _ => format!(
                "{} to {} of {}",
                thousands(first + 1),
                thousands(first + rows.len()),
                counted(*matches, "run")
            ),
        }
    };
    view! {
        <div class="toolbar">
            <span class="dim" role="status" data-testid="listed">{range}</span>
            <div class="row" hidden=move || page() == 0 && is_last()>
                <button class="button" disabled=move || page() == 0 on:click=move |_| turn_to(page().saturating_sub(1))>
                    "Previous"
                </button>
                <button class="button" disabled=is_last on:click=move |_| turn_to(page() + 1)>"Next"</button>
            </div>
        </div>
    }
    .into_any()
}

fn row(run: &RunRow) -> impl IntoView + use<> {
    let has_failed = run.verdict.as_ref().is_some_and(Verdict::is_failure);
    let mut notes = Vec::new();
    if !has_failed {
        notes.extend(run.passed.then(|| span("badge good", "passed")));
        notes.extend(run.score.is_none().then(|| span("badge warn", "excluded")));
        let is_counted = run.counted == Counted::Counted;
        notes.extend((!is_counted).then(|| span("badge dim", run.counted.name())));
    }
    notes.extend(run.is_gone.then(|| span("badge bad", "file changed or gone")));
    notes.extend(run.scenario_edited.then(|| span("badge warn", "scenario edited")));
    notes.extend(run.verdict.as_ref().map(verdict_badge));
    let cells = vec![
        link(run),
        text_cell("name", &run.scenario),
        text_cell("name", &run.model),
        text_cell("figure claimed", &run.score.map_or("–".to_owned(), share)),
        text_cell("figure", &thousands(run.tool_calls)),
        text_cell("dim", &run.reason),
        cell("", group("row", notes)),
    ];
    view! {
        <tr class:failed=has_failed data-run-id=run.run_id.clone() data-score=run.score data-file=run.file.clone()>
            {cells}
        </tr>
    }
}
