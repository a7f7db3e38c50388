//! After a line check: the verdict and why, the flight beside the captain's, and the trajectory to take away.

use leptos::prelude::*;
use sim_core::ScoreCard;
use sim_core::agents::BuiltinAgent;
use sim_core::card::{Effort, Gravity, LineCard};
use sim_core::unstable::story::{Journey, Story};
use sim_core::unstable::wording::{clock, share};

use super::LineRun;
use crate::app::problem;
use crate::confirm;
use crate::flight::ending;
use crate::home::ladder;
use crate::progress::unflown_link;
use crate::route::{FlightLink, Mode};
use crate::story::StoryView;

pub(super) fn view(run: LineRun) -> AnyView {
    let flown = run.seat.flown.read_untracked();
    let card = match flown.run().score() {
        Ok(card) => card,
        Err(error) => return problem("This run cannot be scored", error.to_string()),
    };
    let accident = flown.run().sim().accident().map(|accident| accident.describe().to_owned());
    let beside = RwSignal::new(None::<Journey>);
    let flown_by = if run.is_watching() {
        "the built-in captain, a script that flies by the manual"
    } else {
        "you"
    };
    view! {
        <div class="page debrief line-debrief stack" data-testid="debrief">
            {ending::heading(&card)}
            <p class="dim">{format!("Flown by {flown_by}. Seed {}.", flown.run().seed())}</p>
            {verdict(&card, accident, run.is_watching())}
            {actions(run, &card, beside)}
            {Story::of_episode(flown.run()).map(|story| view! { <StoryView story beside/> })}
        </div>
    }
    .into_any()
}

fn verdict(card: &ScoreCard, accident: Option<String>, is_captain: bool) -> Option<AnyView> {
    let flight = card.line_check.as_deref()?;
    let (tone, verdict) =
        if card.passed == Some(true) { ("good", "Passed") } else { ("bad", "Not passed") };
    let ending = match (&flight.landing, accident) {
        (_, Some(accident)) => {
            format!("The flight ended in an accident, and so scores 0. {accident}")
        }
        (None, _) => "The aircraft did not land and stop, and so the flight scores 0.".to_owned(),
        (Some(landing), _) => {
            let how = if landing.diverted { "Diverted, and landed at" } else { "Landed at" };
            format!("{how} {} after {}.", landing.airport, clock(landing.time_s))
        }
    };
    let efforts = flight.effort.zip(flight.captain).filter(|_| !is_captain);
    let not_rated = flight.why_not_rated.as_ref().map(|why| format!("Not rated: {why}."));
    let sentences = [Some(ending), Some(duties(flight)), efforts.map(against_captain), not_rated];
    let summary = view! {
        <div class="card score-summary" data-run-id=card.run_id.clone() data-score=card.score.map(|it| it.to_string())>
            <div>
                <p class=format!("score {tone}")>{card.score.map(share)}</p>
                <p class=tone>{verdict}</p>
            </div>
            <div class="score-parts">{sentences.into_iter().flatten().map(|text| view! { <p>{text}</p> }).collect_view()}</div>
        </div>
    };
    Some(summary.into_any())
}

fn duties(flight: &LineCard) -> String {
    let brought = || flight.duties.iter().filter(|duty| duty.threat.is_some());
    let count = |gravity: &Gravity| {
        let count = flight.lapses().filter(|duty| duty.gravity == *gravity).count();
        (count > 0).then(|| format!("{count} {gravity}"))
    };
    let lapses: Vec<String> = Gravity::ALL.iter().rev().filter_map(count).collect();
    let lapses = match lapses.is_empty() {
        true => "No rule was broken.".to_owned(),
        false => {
            format!("Lapses: {}. A pass allows one minor lapse, and no other.", lapses.join(", "))
        }
    };
    format!(
        "Threats faced: {} of {}. Their duties met: {} of {}. {lapses}",
        flight.threats.len(),
        flight.level,
        brought().filter(|duty| duty.met).count(),
        brought().count()
    )
}

fn against_captain((own, captain): (Effort, Effort)) -> String {
    let spent = |effort: Effort| {
        let reaction =
            effort.react_s.map(|seconds| format!(", reacting in {seconds:.0} s on average"));
        let time = clock(effort.flight_s);
        format!(
            "took {time} and used {:.0} kg of fuel{}",
            effort.fuel_kg,
            reaction.unwrap_or_default()
        )
    };
    format!("You {}. The built-in captain {}.", spent(own), spent(captain))
}

fn actions(run: LineRun, card: &ScoreCard, beside: RwSignal<Option<Journey>>) -> AnyView {
    let link = run.link.get_value();
    let download = ending::download_button(card, move || run.seat.flown.read().run().to_jsonl());
    let unflown = |link| unflown_link(run.scenario.read_value().hash(), link);
    let level =
        card.line_check.as_ref().filter(|_| card.passed == Some(true)).map(|flight| flight.level);
    let above = level.and_then(ladder::level_above).and_then(|it| Some((ladder::link_to(it)?, it)));
    let (next, words) = match above {
        _ if run.is_watching() => (link.in_mode(Mode::Solo), "Fly it yourself".to_owned()),
        Some((link, level)) => (link, format!("Climb to level {level}")),
        None if link.id.is_none() => {
            (ladder::link_to(1).unwrap_or(link.clone()), "Fly a new flight".to_owned())
        }
        None => (
            unflown(FlightLink { seed: link.seed.wrapping_add(1), ..link.clone() }),
            "Fly another at this level".to_owned(),
        ),
    };
    let compare = move |_| {
        let captains = || {
            let flown = BuiltinAgent::Captain.run(&run.flight.read_value(), link.seed).ok()?;
            Story::of_episode(&flown)?.journey
        };
        beside.set(if beside.read().is_some() { None } else { captains() });
    };
    let own = view! {
        <button type="button" class="button" aria-pressed=move || beside.read().is_some().to_string() on:click=compare>
            "Show the captain's track"
        </button>
        <a class="button" href=link.in_mode(Mode::Watch).href()>"Watch the captain fly it"</a>
        {confirm::button("Discard and start over", "Discard this flight and its score? Download it first to keep it.", move || run.restart())}
    };
    let again = view! { <button type="button" class="button" on:click=move |_| run.restart()>"Watch again"</button> };
    view! {
        <div class="row">
            <a class="button primary" href=next.href()>{words}</a>
            {download}
            {if run.is_watching() { again.into_any() } else { own.into_any() }}
        </div>
    }
    .into_any()
}
