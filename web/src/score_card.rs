//! A ScoreCard as people read it: the score, what it is made of, and what became of each step. The core has the words.

use std::sync::Arc;

use leptos::prelude::*;
use sim_core::card::{LineCard, Source};
use sim_core::unstable::wording::{
    Finding, Flown, Part, Section, Summary, Tone, When, clock, sections, share,
};
use sim_core::{ScoreCard, Trajectory};

use crate::glossary::{Passage, explained};

#[component]
pub fn ScoreCardView(
    card: ScoreCard,
    /// A drill's steps and rules are worded from it.
    trajectory: Arc<Trajectory>,
    /// Each finding is a link to its line of the trajectory.
    on_line: Callback<usize>,
) -> impl IntoView {
    let flown = Flown::trajectory(&trajectory);
    view! {
        <div class="score-card stack">
            {summary(&card)}
            {findings(sections(&card, Some(&flown)), Some(on_line))}
            {source(&card.source)}
        </div>
    }
    .into_any()
}

fn class_of(tone: Tone) -> &'static str {
    match tone {
        Tone::Good => "good",
        Tone::Warn => "warn",
        Tone::Bad => "bad",
        Tone::Plain => "dim",
    }
}

pub fn summary(card: &ScoreCard) -> AnyView {
    let Summary { tone, verdict, rule, parts } = Summary::of(card);
    let tone = class_of(tone);
    view! {
        <div
            class="card score-summary"
            data-run-id=card.run_id.clone()
            data-score=card.score.map(|score| score.to_string())
        >
            <div>
                <p class=format!("score {tone}")>{card.score.map_or("–".to_owned(), share)}</p>
                <p class=tone>{verdict}</p>
                <p class="dim">{format!("in {}", clock(card.spent.sim_time_s))}</p>
            </div>
            <div class="score-parts">
                {parts.into_iter().map(part).collect_view()}
                {rule.map(|rule| view! { <p class="score-rule">{rule}</p> })}
                {card.line_check.as_deref().map(flight_facts)}
            </div>
        </div>
    }
    .into_any()
}

fn flight_facts(flight: &LineCard) -> AnyView {
    let landing = match &flight.landing {
        Some(landing) if landing.diverted => format!("Diverted to {}.", landing.airport),
        Some(landing) => format!("Landed at {}.", landing.airport),
        None => "No landing.".to_owned(),
    };
    let faced = format!("Threats faced: {} of {}.", flight.threats.len(), flight.level);
    let not_rated = flight.why_not_rated.as_ref().map(|why| format!("Not rated: {why}."));
    let facts = [faced, landing].into_iter().chain(not_rated);
    facts.map(|fact| view! { <p>{fact}</p> }).collect_view().into_any()
}

fn part(Part { name, value, caption }: Part) -> AnyView {
    view! {
        <div class="score-part">
            <strong>{name}</strong>
            <span class="bar" style=format!("--share:{value}")></span>
            <code>{share(value)}</code>
            <span class="dim">{caption}</span>
        </div>
    }
    .into_any()
}

/// The events of a flight, each after its time.
pub fn story(events: Vec<Finding>) -> AnyView {
    let story =
        Section { title: "What happened in this flight", is_quoted: false, findings: events };
    view! { <div class="events" data-testid="events">{section(story, None)}</div> }.into_any()
}

pub fn findings(sections: Vec<Section>, on_line: Option<Callback<usize>>) -> AnyView {
    sections.into_iter().map(|each| section(each, on_line)).collect::<Vec<_>>().into_any()
}

fn section(section: Section, on_line: Option<Callback<usize>>) -> AnyView {
    let Section { title, is_quoted, findings } = section;
    let mut passage = Passage::default();
    let row = |finding: Finding| {
        let what =
            if is_quoted { finding.what.into_any() } else { passage.explained(&finding.what) };
        let note = |note: &String| view! { <p class="dim">{passage.explained(note)}</p> };
        let notes: Vec<_> = finding.notes.iter().map(note).collect();
        view! {
            <li class="finding">
                <span class=format!("badge {}", class_of(finding.tone))>{finding.status}</span>
                <div>{what} {notes}</div>
                {finding.moment.map(|at| time_of(at, on_line))}
            </li>
        }
    };
    let rows: Vec<_> = findings.into_iter().map(row).collect();
    view! { <section class="card"><h2>{title}</h2><ol class="findings">{rows}</ol></section> }
        .into_any()
}

fn time_of(when: When, on_line: Option<Callback<usize>>) -> AnyView {
    let time = clock(when.time_s);
    match on_line.zip(when.line) {
        Some((on_line, line)) => view! {
            <button type="button" class="button" on:click=move |_| on_line.run(line)>
                {format!("{time}, line {line}")}
            </button>
        }
        .into_any(),
        None => view! { <code class="dim">{time}</code> }.into_any(),
    }
}

pub fn source(source: &Source) -> AnyView {
    // The address comes from a file, so only a web address becomes a link.
    let url =
        source.url.clone().filter(|url| url.starts_with("https://") || url.starts_with("http://"));
    let note = |text: &Option<String>| {
        text.as_deref().map(|text| view! { <p class="dim">{explained(text)}</p> })
    };
    view! {
        <section class="card stack source">
            <h2>"Source"</h2>
            <p>{format!("{} ({}, read {})", source.document, source.revision, source.accessed)}</p>
            {url.map(|url| view! { <a href=url.clone() rel="noreferrer" target="_blank">{url.clone()}</a> })}
            {note(&source.event)}
            {note(&source.notes)}
        </section>
    }
    .into_any()
}
