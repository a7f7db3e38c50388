//! Every record of a run in order. It is built a stretch at a time, as each comes near the view.

use std::ops::Range;
use std::sync::Arc;

use leptos::html::Div;
use leptos::prelude::*;
use sim_core::unstable::playback::Moment;
use sim_core::unstable::record::Record;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition};

use super::OpenRun;
use super::entry::{Entry, clock_time};
use crate::desk::widgets::{button, paragraph, span};

const STRETCH: usize = 50;
/// The room kept for a record that is not built yet.
const GUESSED_HEIGHT_PX: usize = 64;
/// A stretch is built when it comes this near.
const MARGIN_PX: i32 = 1200;
/// A longer text is folded.
const FOLD_AFTER_CHARS: usize = 420;

#[component]
pub fn Timeline(run: Arc<OpenRun>, cursor: RwSignal<Moment>) -> impl IntoView {
    let selected = Memo::new(move |_| cursor.get().record);
    let pane = NodeRef::<Div>::new();
    let count = run.records().len();
    let built: Vec<_> =
        (0..count.div_ceil(STRETCH)).map(|stretch| RwSignal::new(stretch == 0)).collect();
    let is_selected = Selector::new(move || selected.get());
    let stretches = built.iter().enumerate().map(|(number, &is_built)| {
        let records = number * STRETCH..count.min((number + 1) * STRETCH);
        stretch(run.clone(), records, is_built, is_selected.clone(), cursor)
    });
    let stretches = stretches.collect_view();
    let built = StoredValue::new(built);
    let build = move |stretch: usize| {
        let is_built = built.read_value().get(stretch).copied();
        is_built
            .filter(|is_built| !is_built.get_untracked())
            .inspect(|is_built| is_built.set(true));
    };
    Effect::new(move || {
        let index = selected.get();
        (index.saturating_sub(STRETCH / 2) / STRETCH..=(index + STRETCH / 2) / STRETCH)
            .for_each(build);
        request_animation_frame(move || {
            _ = pane.try_get_untracked().flatten().map(|pane| reveal(&pane, index))
        });
    });
    let on_scroll =
        move |_| pane.get_untracked().iter().flat_map(|pane| near_view(pane)).for_each(build);
    view! {
        <div class="card timeline-pane">
            {missed_links(&run, cursor)}
            <div class="timeline" node_ref=pane on:scroll=on_scroll tabindex="0" role="list" aria-label="Timeline">
                {stretches}
            </div>
        </div>
    }
}

/// A step that was never done has no line of its own to look for, so each has a link to its place.
fn missed_links(run: &OpenRun, cursor: RwSignal<Moment>) -> Option<AnyView> {
    let links = run.missed.iter().map(|miss| {
        let moment = run.moment_of_line(miss.line);
        button("link", &format!("step {}", miss.step + 1), move || cursor.set(moment))
    });
    let parts = [span("bad", "Missed:")].into_iter().chain(links);
    (!run.missed.is_empty()).then(|| paragraph("row missed", parts.collect()))
}

/// On a narrow screen the timeline and the ScoreCard are not in sight together.
pub fn bring_into_view() {
    if let Ok(Some(pane)) = document().query_selector(".timeline") {
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Nearest);
        pane.scroll_into_view_with_scroll_into_view_options(&options);
    }
}

fn stretch(
    run: Arc<OpenRun>,
    records: Range<usize>,
    is_built: RwSignal<bool>,
    is_selected: Selector<usize>,
    cursor: RwSignal<Moment>,
) -> impl IntoView {
    let room = format!("--room:{}px", records.len() * GUESSED_HEIGHT_PX);
    let rows = move || {
        let rows = records.clone().map(|index| row(&run, index, is_selected.clone(), cursor));
        is_built.get().then(|| rows.collect_view())
    };
    view! { <div class="stretch" style=room role="none">{rows}</div> }
}

fn row(
    run: &OpenRun,
    index: usize,
    is_selected: Selector<usize>,
    cursor: RwSignal<Moment>,
) -> impl IntoView + use<> {
    let (line, record) = (run.trajectory.line_of(index), &run.records()[index]);
    let Entry { voice, headline, body } = Entry::of(record);
    let moment = run.moments.of_record(index);
    // The ScoreCard times a command from the start of its call.
    let began = match record {
        Record::ToolCall(call) if call.sim_time_before < call.sim_time_after => {
            Some(format!("from {}", clock_time(call.sim_time_before - run.moments.handover_s())))
        }
        _ => None,
    };
    let marks =
        run.marks.get(&line).into_iter().flatten().map(|mark| span(mark.class, &mark.words));
    view! {
        <div
            class="entry"
            role="listitem"
            data-voice=voice
            data-record=index
            data-line=line
            aria-current=move || is_selected.selected(&index).then_some("true")
            on:click=move |_| cursor.set(moment)
        >
            <button class="when">
                <time>{clock_time(moment.time_s)}</time>
                <small>{began}</small>
                <small>{format!("line {line}")}</small>
            </button>
            <div>
                <p class="headline">{headline}</p>
                {folded(body)}
                <p class="marks">{marks.collect_view()}</p>
            </div>
        </div>
    }
}

fn folded(body: String) -> AnyView {
    let Some((cut, _)) = body.char_indices().nth(FOLD_AFTER_CHARS) else {
        return span("body", &body);
    };
    let is_open = RwSignal::new(false);
    view! {
        <span class="body">{move || if is_open.get() { body.clone() } else { format!("{}…", &body[..cut]) }}</span>
        <button class="link" on:click=move |_| is_open.set(!is_open.get())>
            {move || if is_open.get() { "Show less" } else { "Show all" }}
        </button>
    }
    .into_any()
}

/// The numbers of the stretches that are in view or near it.
fn near_view(pane: &HtmlElement) -> Vec<usize> {
    let (top, bottom) =
        (pane.scroll_top() - MARGIN_PX, pane.scroll_top() + pane.client_height() + MARGIN_PX);
    let stretches =
        std::iter::successors(pane.first_element_child(), |stretch| stretch.next_element_sibling());
    let stretches = stretches.map(JsCast::unchecked_into::<HtmlElement>).enumerate();
    stretches
        .skip_while(|(_, stretch)| stretch.offset_top() + stretch.offset_height() < top)
        .take_while(|(_, stretch)| stretch.offset_top() <= bottom)
        .map(|(number, _)| number)
        .collect()
}

/// Scrolls the pane, and not the page, unless the record is in view already.
fn reveal(pane: &HtmlElement, index: usize) {
    let Ok(Some(row)) = pane.query_selector(&format!("[data-record='{index}']")) else { return };
    let row: HtmlElement = row.unchecked_into();
    let (top, view_top) = (row.offset_top(), pane.scroll_top());
    let bottom = top + row.offset_height();
    let fills_view = row.offset_height() > pane.client_height()
        && top < view_top + pane.client_height()
        && bottom > view_top;
    if !fills_view && (top < view_top || bottom > view_top + pane.client_height()) {
        pane.set_scroll_top(top - pane.client_height() / 3);
    }
}
