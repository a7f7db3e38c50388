//! The small pieces that the desk's sections are built from. Whatever they are given is set as text.

use leptos::prelude::*;
use sim_core::Verdict;
use sim_core::report::Estimate;

/// More rows than this at one go would be felt.
const MAX_ROWS_ADDED: usize = 100;

pub fn section(id: &'static str, title: &'static str, note: &str, body: AnyView) -> AnyView {
    view! {
        <section class="card stack" id=id aria-label=title>
            <header>
                <h2>{title}</h2>
                <p class="dim">{note.to_owned()}</p>
            </header>
            {body}
        </section>
    }
    .into_any()
}

/// A table that shows its `first` rows, and more on request. `row` gives the cells of one.
pub fn table(
    headings: Vec<String>,
    count: usize,
    first: usize,
    row: impl Fn(usize) -> Vec<AnyView> + Send + Sync + 'static,
) -> AnyView {
    growing_table(headings, count, first, std::sync::Arc::new(row))
}

/// Not generic, so that every table shares its code.
fn growing_table(
    headings: Vec<String>,
    count: usize,
    first: usize,
    row: std::sync::Arc<dyn Fn(usize) -> Vec<AnyView> + Send + Sync>,
) -> AnyView {
    let shown = RwSignal::new(first.min(count));
    let headings = headings.into_iter().map(|heading| view! { <th scope="col">{heading}</th> });
    view! {
        <div class="scrolls" tabindex="0">
            <table>
                <thead><tr>{headings.collect_view()}</tr></thead>
                <tbody>
                    <For each=move || 0..shown.get() key=|index| *index let:index>
                        <tr>{row(index)}</tr>
                    </For>
                </tbody>
            </table>
        </div>
        <button
            class="button more"
            hidden=move || shown.get() == count
            on:click=move |_| shown.set(count.min(shown.get() + MAX_ROWS_ADDED))
        >
            {move || format!("Show more ({} left)", thousands(count - shown.get()))}
        </button>
    }
    .into_any()
}

pub fn headings(names: &[&str]) -> Vec<String> {
    names.iter().map(|name| (*name).to_owned()).collect()
}

pub fn cell(class: &'static str, content: AnyView) -> AnyView {
    view! { <td class=class>{content}</td> }.into_any()
}

pub fn text_cell(class: &'static str, text: &str) -> AnyView {
    cell(class, text.to_owned().into_any())
}

pub fn span(class: &'static str, text: &str) -> AnyView {
    view! { <span class=class>{text.to_owned()}</span> }.into_any()
}

pub fn paragraph(class: &'static str, content: Vec<AnyView>) -> AnyView {
    view! { <p class=class>{content}</p> }.into_any()
}

pub fn group(class: &'static str, content: Vec<AnyView>) -> AnyView {
    view! { <div class=class>{content}</div> }.into_any()
}

pub fn button(class: &'static str, label: &str, on_click: impl Fn() + 'static) -> AnyView {
    let on_click: Box<dyn Fn()> = Box::new(on_click);
    plain_button(class, label.to_owned(), on_click)
}

fn plain_button(class: &'static str, label: String, on_click: Box<dyn Fn()>) -> AnyView {
    view! { <button class=class on:click=move |_| on_click()>{label}</button> }.into_any()
}

/// A drop-down list of `options`, of which `chosen` is the one at that place.
pub fn choice(
    label: &'static str,
    options: Vec<String>,
    chosen: Signal<usize>,
    on_choose: Callback<usize>,
) -> AnyView {
    let options = options.into_iter().enumerate().map(move |(place, words)| {
        view! { <option value=place prop:selected=move || chosen.get() == place>{words}</option> }
    });
    let choose = move |event| on_choose.run(event_target_value(&event).parse().unwrap_or(0));
    view! { <select class="field" aria-label=label on:change=choose>{options.collect_view()}</select> }
        .into_any()
}

/// The same list, which keeps the place of its choice in `chosen`.
pub fn picker(label: &'static str, options: Vec<String>, chosen: RwSignal<usize>) -> AnyView {
    choice(label, options, chosen.into(), Callback::new(move |place| chosen.set(place)))
}

/// A mean and its interval, drawn on a scale from 0 to 1 and written out beside it.
pub fn estimate_bar(estimate: Estimate) -> AnyView {
    let (low, high) =
        estimate.interval.map_or((estimate.mean, estimate.mean), |it| (it.low, it.high));
    let style = format!("--low:{low:.3};--mean:{:.3};--high:{high:.3}", estimate.mean);
    let bar = view! { <span class="estimate-bar" style=style aria-hidden="true"></span> };
    group("estimate", vec![bar.into_any(), estimate_words(Some(estimate))])
}

pub fn estimate_words(estimate: Option<Estimate>) -> AnyView {
    let Some(estimate) = estimate else { return span("dim", "–") };
    let interval = estimate.interval.map(|it| format!(" [{:.2}, {:.2}]", it.low, it.high));
    group(
        "figure",
        vec![
            span("", &format!("{:.2}", estimate.mean)),
            span("dim", &interval.unwrap_or_default()),
        ],
    )
}

pub fn verdict_badge(verdict: &Verdict) -> AnyView {
    match verdict {
        Verdict::Verified => span("badge good", "✓ verified"),
        Verdict::Incomplete => span("badge warn", "replays, unfinished"),
        Verdict::NotReplayable { .. } => span("badge dim", "not replayable"),
        Verdict::TooLong { .. } => span("badge failed", "✗ too long to verify"),
        _ => span("badge failed", "✗ does not verify"),
    }
}

pub fn thousands(number: usize) -> String {
    thousands_u64(number as u64)
}

/// A count of tokens can be too large for the browser's `usize`.
pub fn thousands_u64(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", thousands_u64(number / 1000), number % 1000),
    }
}

/// `1 run`, `2,000 runs`.
pub fn counted(number: usize, noun: &str) -> String {
    format!("{} {noun}{}", thousands(number), if number == 1 { "" } else { "s" })
}
