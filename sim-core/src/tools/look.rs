//! `read_briefing` and `look`, with which a crew in the `cockpit` profile finds things out.

use a320_aircraft::displays::Display;
use serde_json::{Value, json};

use super::arguments::{Argument, TEXT, one_of};
use super::effect::Effect;
use super::facts;
use super::profile::Profile;
use super::tool::{Impact, Time, Tool};

const DISPLAY: Argument<String> =
    Argument::new("display", TEXT, |_| one_of(Display::ALL.iter().map(|display| display.name())));

pub(super) const READ_BRIEFING: Tool = Tool {
    name: "read_briefing",
    profiles: &[Profile::Cockpit],
    description: |_| "The task, the briefing and the budgets.",
    parameters: &[],
    impact: Impact::None,
    time: Time::Reference,
    facts: facts::figures_in_message,
    interpret: |_, _, access| Ok(Effect::Answer(json!({ "result": access.briefing }))),
};

pub(super) const LOOK: Tool = Tool {
    name: "look",
    profiles: &[Profile::Cockpit],
    description: |_| {
        "One display or panel, as the crew sees it. ewd has the engines, the alerts and their action lines. \
         XX means that a value has no data. A display without power is dark."
    },
    parameters: &[DISPLAY.required()],
    impact: Impact::None,
    time: Time::Moment,
    facts: facts::all,
    interpret: |arguments, sim, _| {
        let display = Display::named(&arguments.required(&DISPLAY)?.to_lowercase())?;
        let lines = sim.look(display).into_iter().map(|(label, text)| format!("{label}: {text}"));
        Ok(Effect::Answer(json!({ "result": lines.collect::<Value>() })))
    },
};
