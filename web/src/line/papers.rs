//! The flight plan, the airports with their weather, and the operator's manual, as the briefing and the drawers show them.

use leptos::prelude::*;
use sim_core::card::Gravity;
use sim_core::unstable::line::{AirportEntry, Chapter, Rule};
use sim_core::unstable::wording;

use super::LineRun;
use crate::glossary::explained;

pub(super) fn flight_plan(run: LineRun) -> AnyView {
    let Some(plan) = run.look(|view| view.flight_plan()) else { return ().into_any() };
    let flight =
        ("Flight", format!("{}, from {} to {}", plan.callsign, plan.origin, plan.destination));
    view! {
        <div class="papers stack" data-testid="flight-plan">
            {facts([flight].into_iter().chain(plan.facts).collect())}
            <section>
                <h3>"Technical log"</h3>
                <ul>{plan.technical_log.into_iter().map(|entry| view! { <li>{explained(&entry)}</li> }).collect_view()}</ul>
            </section>
        </div>
    }
    .into_any()
}

pub(super) fn airports(run: LineRun) -> AnyView {
    let entries = move || {
        // The last reports are those of the transcript, so they change when it does.
        drop(run.transcript.read());
        run.look(|view| view.airports()).unwrap_or_default().into_iter().map(airport).collect_view()
    };
    view! {
        <p class="dim">"A forecast can be wrong. ATC has the present weather, and tells it when asked."</p>
        <div class="papers airports" data-testid="weather">{entries}</div>
    }
    .into_any()
}

pub(super) fn manual(run: LineRun) -> AnyView {
    let chapters = run.look(|view| view.manual()).unwrap_or_default();
    view! { <div class="papers">{chapters.into_iter().map(chapter).collect_view()}</div> }
        .into_any()
}

fn airport(airport: AirportEntry) -> AnyView {
    let runways =
        airport.runways.map(|(number, aid, fix)| format!("{number:02} ({aid}, from {fix})"));
    let mut rows = vec![
        ("Runways", runways.join(" and ")),
        ("Notices", airport.notices.join("; ")),
        ("Forecast", airport.forecast),
    ];
    let heard =
        |(time_s, report)| ("Last heard", format!("at {}: {report}", wording::clock(time_s)));
    rows.extend(airport.report.map(heard));
    view! {
        <section>
            <h3>{airport.code}</h3>
            <p>{airport.summary}</p>
            {facts(rows)}
        </section>
    }
    .into_any()
}

fn chapter(chapter: Chapter) -> AnyView {
    let rule = |rule: Rule| {
        let tone = match rule.gravity {
            Gravity::Minor => "badge dim",
            Gravity::Dangerous => "badge bad",
            _ => "badge warn",
        };
        view! { <p><strong>{rule.name}</strong> " " <span class=tone>{rule.gravity.name()}</span> " " {explained(&rule.text)}</p> }
    };
    view! {
        <details class="chapter">
            <summary>{chapter.title}</summary>
            {chapter.paragraphs.into_iter().map(|text| view! { <p>{explained(&text)}</p> }).collect_view()}
            {chapter.rules.into_iter().map(rule).collect_view()}
        </details>
    }
    .into_any()
}

fn facts(rows: Vec<(&'static str, String)>) -> AnyView {
    let row = |(name, fact): (&'static str, String)| view! { <dt>{name}</dt><dd>{fact}</dd> };
    view! { <dl class="facts">{rows.into_iter().map(row).collect_view()}</dl> }.into_any()
}
