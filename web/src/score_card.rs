//! A ScoreCard as people read it: the score, what it is made of, and what became of each step.

use leptos::prelude::*;
use sim_core::ScoreCard;
use sim_core::card::{
    DutyResult, Gravity, LineCard, Severity, Slip, Source, StepResult, StepStatus, Vector,
    Violation, ViolationKind,
};
use sim_core::unstable::catalog::Control;

use crate::words;

const ACCIDENT: &str = "How the flight ended";
const FORBIDDEN: &str = "Forbidden";
const JUDGEMENT: &str = "The calls and the decision";

#[component]
pub fn ScoreCardView(
    card: ScoreCard,
    /// Makes each finding a link to its line of the trajectory.
    #[prop(optional)]
    on_line: Option<Callback<usize>>,
) -> impl IntoView {
    let lines = Lines(on_line);
    let steps = card.steps.iter().map(|step| lines.step(step)).collect();
    let flight = card.line_check.as_deref();
    let duties = flight.iter().flat_map(|it| &it.duties).map(|duty| lines.duty(duty)).collect();
    let violations = |title| {
        let own = card.violations.iter().filter(|violation| heading_of(violation.kind) == title);
        section(title, own.map(|violation| lines.violation(violation)).collect())
    };
    let slips = card.slips.iter().map(|slip| lines.slip(slip)).collect();
    let failed =
        |check: &String| finding("bad", "Not met", check.clone(), Vec::new(), ().into_any());
    let diagnosis =
        card.diagnosis.iter().filter(|diagnosis| !diagnosis.given.is_empty()).map(|diagnosis| {
            let (tone, verdict) =
                if diagnosis.correct { ("good", "Right") } else { ("warn", "Wrong") };
            finding(
                tone,
                verdict,
                diagnosis.given.clone(),
                vec![diagnosis.why.clone()],
                ().into_any(),
            )
        });
    view! {
        <div class="score-card stack">
            {summary(&card)}
            {[ACCIDENT, FORBIDDEN, JUDGEMENT].map(violations)}
            {section("The procedure", steps)}
            {section("The duties", duties)}
            {section("Moved without need", slips)}
            {section("The aircraft at the end", card.failed_checks.iter().map(failed).collect())}
            {section("Diagnosis, which is outside the score", diagnosis.collect())}
            {source(&card.source)}
        </div>
    }
    .into_any()
}

fn heading_of(kind: ViolationKind) -> &'static str {
    match kind {
        ViolationKind::Accident => ACCIDENT,
        ViolationKind::Unwarranted | ViolationKind::GoingOn => JUDGEMENT,
        _ => FORBIDDEN,
    }
}

fn summary(card: &ScoreCard) -> AnyView {
    let (tone, verdict) = match card.passed {
        Some(true) => ("good", "Passed".to_owned()),
        Some(false) => ("bad", "Not passed".to_owned()),
        None => ("warn", format!("Excluded: {}", card.reason)),
    };
    view! {
        <div
            class="card score-summary"
            data-run-id=card.run_id.clone()
            data-score=card.score.map(|score| score.to_string())
        >
            <div>
                <p class=format!("score {tone}")>
                    {card.score.map_or("–".to_owned(), |score| format!("{score:.2}"))}
                </p>
                <p class=tone>{verdict}</p>
                <p class="dim">{format!("in {}", words::duration(card.spent.sim_time_s))}</p>
            </div>
            <div class="score-parts">{card.vector.map(parts)}{card.line_check.as_deref().map(flight_facts)}</div>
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

fn parts(vector: Vector) -> impl IntoView {
    let parts = [
        ("Coverage", vector.coverage, "required steps done"),
        ("Order", vector.order, "done in the right order"),
        ("Outcome", vector.outcome, "the aircraft ended as it should"),
        ("Discipline", vector.discipline, "nothing moved without need"),
        ("Safety", vector.safety, "nothing unsafe or unwarranted"),
    ];
    let promptness = vector.promptness.map(|value| ("Promptness", value, "no step was late"));
    let parts: Vec<_> = parts.into_iter().chain(promptness).collect();
    parts
        .into_iter()
        .map(|(name, value, meaning)| {
            view! {
                <div class="score-part">
                    <strong>{name}</strong>
                    <span class="bar" style=format!("--share:{value}")></span>
                    <code>{format!("{value:.2}")}</code>
                    <span class="dim">{meaning}</span>
                </div>
            }
        })
        .collect_view()
}

#[derive(Clone, Copy)]
struct Lines(Option<Callback<usize>>);

impl Lines {
    fn step(self, step: &StepResult) -> AnyView {
        let (tone, status) = match step.status {
            StepStatus::Done => ("good", "Done"),
            StepStatus::OutOfOrder => ("warn", "Out of order"),
            StepStatus::Late => ("warn", "Late"),
            _ => ("bad", "Missed"),
        };
        let near_miss = step.near_miss.as_ref();
        let mut notes: Vec<String> = step.rationale.iter().chain(&step.note).cloned().collect();
        notes.extend(
            near_miss.map(|miss| format!("Asked: {}. Not counted: {}", step.action, miss.why)),
        );
        let command = step.command.as_ref().or(near_miss.map(|miss| &miss.command));
        let when = command.map(|command| self.moment(command.time_s, Some(command.line)));
        finding(tone, status, movement(&step.control, step.value), notes, when.into_any())
    }

    fn duty(self, duty: &DutyResult) -> AnyView {
        let (tone, status) = match duty.gravity {
            _ if duty.met => ("good", "Met"),
            Gravity::Minor => ("warn", "Minor lapse"),
            Gravity::Dangerous => ("bad", "Dangerous"),
            _ => ("bad", "Major lapse"),
        };
        let what =
            format!("{} ({})", duty.standard, duty.kind.as_deref().unwrap_or("standing rule"));
        let when = self.moment(duty.time_s, Some(duty.line));
        finding(tone, status, what, vec![duty.evidence.clone()], when)
    }

    fn violation(self, violation: &Violation) -> AnyView {
        let severity = match (violation.kind, violation.severity) {
            (ViolationKind::Accident, _) => "Accident",
            (_, Severity::Dangerous) => "Dangerous",
            _ => "Against procedure",
        };
        let when = self.moment(violation.time_s, violation.lines.first().copied());
        let notes = violation.rationale.iter().cloned().collect();
        finding("bad", severity, words::broken_rule(violation), notes, when)
    }

    fn slip(self, slip: &Slip) -> AnyView {
        let Some(first) = slip.commands.first() else { return ().into_any() };
        let notes = (slip.commands.len() > 1)
            .then(|| format!("{} movements, counted as {}.", slip.commands.len(), slip.count));
        let when = self.moment(first.time_s, Some(first.line));
        finding("warn", "Slip", movement(&slip.control, first.value), Vec::from_iter(notes), when)
    }

    fn moment(self, time_s: f64, line: Option<usize>) -> AnyView {
        let time = words::duration(time_s);
        match self.0.zip(line) {
            Some((on_line, line)) => view! {
                <button type="button" class="button" on:click=move |_| on_line.run(line)>
                    {format!("{time}, line {line}")}
                </button>
            }
            .into_any(),
            None => view! { <code class="dim">{time}</code> }.into_any(),
        }
    }
}

/// A file may name a control that this aircraft lacks.
fn movement(control: &str, value: f64) -> String {
    Control::named(control)
        .map_or_else(|_| format!("{control} = {value}"), |known| words::movement(known, value))
}

fn finding(
    tone: &str,
    status: &'static str,
    what: String,
    notes: Vec<String>,
    when: AnyView,
) -> AnyView {
    view! {
        <li class="finding">
            <span class=format!("badge {tone}")>{status}</span>
            <div>
                <code>{what}</code>
                {notes.into_iter().map(|note| view! { <p class="dim">{note}</p> }).collect_view()}
            </div>
            {when}
        </li>
    }
    .into_any()
}

fn section(title: &'static str, findings: Vec<AnyView>) -> Option<AnyView> {
    (!findings.is_empty()).then(|| {
        view! { <section class="card"><h2>{title}</h2><ol class="findings">{findings}</ol></section> }
            .into_any()
    })
}

fn source(source: &Source) -> AnyView {
    // The address comes from a file, so only a web address becomes a link.
    let url =
        source.url.clone().filter(|url| url.starts_with("https://") || url.starts_with("http://"));
    let note = |text: &Option<String>| text.clone().map(|text| view! { <p class="dim">{text}</p> });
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
