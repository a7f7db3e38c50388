//! Tokens and cost for each model, and a form for the prices that the runs do not carry.

use std::sync::Arc;

use leptos::prelude::*;
use sim_core::card::Prices;
use sim_core::report::{Spending, dollars};

use super::{charts, failed};
use crate::desk::session::session;
use crate::desk::widgets::{
    self, cell, counted, group, headings, picker, span, table, text_cell, thousands_u64,
};
use crate::scorer::protocol::Overview;

const FIRST_ROWS: usize = 30;
const COLUMNS: [&str; 8] =
    ["Model", "On", "Runs", "Input tokens", "Output tokens", "Cost", "Per run", "Per pass"];
/// The first two must be given.
const FIELDS: [&str; 4] = ["Input", "Output", "Cached input", "Cache write"];

pub fn section(overview: &Arc<Overview>) -> Option<AnyView> {
    overview.report.spending.first()?;
    let figures = || {
        let costs = session().costs.get();
        let (count, chart) = (costs.spending.len(), costs.chart.as_ref().map(charts::figure));
        let rows = table(headings(&COLUMNS), count, FIRST_ROWS, move |at| row(&costs.spending[at]));
        (rows, chart)
    };
    let mut parts = vec![figures.into_any()];
    parts.extend((!overview.unpriced.is_empty()).then(|| price_form(overview.unpriced.clone())));
    let note =
        "As the providers counted them. Excluded runs and repeats count, since they were paid for.";
    Some(widgets::section("spending", "Tokens and cost", note, group("stack", parts)))
}

fn row(entry: &Spending) -> Vec<AnyView> {
    let tokens = entry.tokens;
    let with_part = |whole: u64, part: u64, name: &str| {
        let part =
            (part > 0).then(|| span("dim figure", &format!("{} {name}", thousands_u64(part))));
        cell(
            "",
            group("row", [span("figure", &thousands_u64(whole))].into_iter().chain(part).collect()),
        )
    };
    let money = |usd: Option<f64>| usd.map_or("–".to_owned(), dollars);
    let mut cost = vec![span("figure", &money(entry.cost_usd))];
    let unpriced = entry.runs.saturating_sub(entry.priced_runs);
    let lack = format!("{} without prices", counted(unpriced, "run"));
    cost.extend((unpriced > 0).then(|| span("warn", &lack)));
    vec![
        failed::name_cell(&entry.label, entry.unverified),
        text_cell("figure", if entry.is_line_check { "line checks" } else { "drills" }),
        with_part(entry.runs as u64, entry.runs_without_tokens as u64, "more with no count"),
        with_part(tokens.input_tokens, tokens.cached_tokens, "cached"),
        with_part(tokens.output_tokens, tokens.reasoning_tokens, "reasoning"),
        cell("", group("row", cost)),
        text_cell("figure", &money(entry.cost_per_run_usd)),
        text_cell("figure", &money(entry.cost_per_pass_usd)),
    ]
}

fn price_form(models: Vec<String>) -> AnyView {
    let (chosen, texts) = (RwSignal::new(0), FIELDS.map(|_| RwSignal::new(String::new())));
    let picker = picker("Model to price", models.clone(), chosen);
    let model = Memo::new(move |_| models[chosen.get()].clone());
    let mistake = RwSignal::new(None);
    Effect::new(move || {
        let given = session().costs.read_untracked().given.get(&*model.read()).copied();
        let all =
            given.map(|it| [Some(it.input), Some(it.output), it.cached_input, it.cache_write]);
        for (text, price) in texts.iter().zip(all.unwrap_or_default()) {
            text.set(price.map(|price| price.to_string()).unwrap_or_default());
        }
        mistake.set(None);
    });
    let apply = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        let read = read_prices(texts.map(|text| text.get_untracked()));
        mistake.set(read.as_ref().err().cloned());
        if let Ok(prices) = read {
            session().set_prices(model.get_untracked(), prices);
        }
    };
    let fields = FIELDS.into_iter().zip(texts).map(|(name, text)| {
        view! {
            <label>
                {name}
                <input class="field" inputmode="decimal" prop:value=text on:input=move |event| text.set(event_target_value(&event)) />
            </label>
        }
    });
    view! {
        <form class="prices stack" on:submit=apply>
            <p class="dim">
                "Some runs carry no prices. Give them in US dollars for a million tokens, and the exports will have the cost too."
            </p>
            <div class="row">{picker}{fields.collect_view()}<button class="button">"Apply prices"</button></div>
            <p class="bad" role="status">{mistake}</p>
        </form>
    }
    .into_any()
}

/// `None` if every field is empty, which takes the prices off again.
fn read_prices(texts: [String; 4]) -> Result<Option<Prices>, String> {
    let mut numbers = [None; 4];
    for ((number, text), name) in numbers.iter_mut().zip(&texts).zip(FIELDS) {
        let text = text.trim().trim_start_matches('$');
        if !text.is_empty() {
            let price = text.parse().ok().filter(|price| Prices::new(*price, 0.0).is_valid());
            let wrong =
                || format!("{name} must be a number from 0 to {}, such as 2.50.", Prices::MAX);
            *number = Some(price.ok_or_else(wrong)?);
        }
    }
    match numbers {
        [None, None, None, None] => Ok(None),
        [Some(input), Some(output), cached_input, cache_write] => {
            let mut prices = Prices::new(input, output);
            (prices.cached_input, prices.cache_write) = (cached_input, cache_write);
            Ok(Some(prices))
        }
        _ => Err("Give a price for both input and output.".to_owned()),
    }
}
