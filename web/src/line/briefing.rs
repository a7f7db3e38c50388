//! Before the flight: what a line check is, and the papers. The clock has not started, so reading is free.

use leptos::prelude::*;

use super::{LineRun, help, papers};
use crate::home::ladder::demonstration;

pub(super) fn view(run: LineRun, begin: Callback<()>) -> AnyView {
    let scenario = run.scenario.read_value();
    let level = scenario.level().unwrap_or_default();
    let threats = if level == 1 { "one thing".to_owned() } else { format!("{level} things") };
    let lead = format!(
        "You are the captain of a whole flight, with an examiner aboard. On the way, {threats} will go wrong or fall due. \
         You pass if you land and stop, and break no rule of the manual but at most one minor one."
    );
    let section = |title: &'static str, body: AnyView| {
        view! { <section class="card stack"><h2>{title}</h2>{body}</section> }.into_any()
    };
    view! {
        <div class="page line-briefing stack">
            <h1>{scenario.title().to_owned()}</h1>
            <p class="lead">{lead}</p>
            <div class="row">
                <button type="button" class="button primary" on:click=move |_| begin.run(())>"Take your seat"</button>
                <a class="button" href=demonstration(level).href()>"Watch the built-in captain fly another"</a>
                <span class="dim">"The clock waits for you there, and all of these papers stay within reach."</span>
            </div>
            <div class="briefing-pair">
                {section("Flight plan", papers::flight_plan(run))}
                {section("How to fly it", help::how_to_fly())}
            </div>
            {section(
                "The operator's manual",
                (
                    view! { <p class="dim">"It states every rule that is judged. Its figures differ from flight to flight."</p> },
                    papers::manual(run),
                )
                    .into_any(),
            )}
            {section("Airports and weather", papers::airports(run))}
        </div>
    }
    .into_any()
}
