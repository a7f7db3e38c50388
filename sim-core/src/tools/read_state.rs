//! `read_state` and `snapshot`: instruments and lights, by exact name or by part of one.

use a320_aircraft::sim::{ADDED_GAUGES, Sim, Variable};
use a320_names::UnknownName;
use serde_json::{Value, json};

use super::arguments::{Argument, NAMES, TEXT, any_text};
use super::effect::Effect;
use super::error::{ToolError, excerpt};
use super::facts;
use super::profile::Profile;
use super::tool::{Impact, Time, Tool};

const MAX_IN_SNAPSHOT: usize = 60;
/// How many unknown variables one error explains.
const MAX_UNKNOWN_NAMES: usize = 5;

const VARIABLES: Argument<Vec<String>> = Argument::new(
    "variables",
    NAMES,
    |_| json!({ "type": "array", "items": { "type": "string" } }),
);
const CONTAINS: Argument<String> = Argument::new("contains", TEXT, any_text);

pub(super) const READ_STATE: Tool = Tool {
    name: "read_state",
    profiles: Profile::WITH_VARIABLES,
    description: |_| "Reads instruments and lights by exact name. Booleans are 1 and 0. Find names with snapshot.",
    parameters: &[VARIABLES.required()],
    impact: Impact::None,
    time: Time::Moment,
    facts: facts::readings,
    interpret: |arguments, sim, _| {
        Ok(Effect::Answer(readings(sim, &variables(&arguments.required(&VARIABLES)?)?)))
    },
};

pub(super) const SNAPSHOT: Tool = Tool {
    name: "snapshot",
    profiles: Profile::WITH_VARIABLES,
    description: |_| {
        "Reads every variable whose name contains the text, 60 at most. Try _BUS_IS_POWERED, HAS_FAULT, \
         ENGINE_, FUEL_, HYD_GREEN, PNEU_, CABIN_, ALTITUDE, AIRSPEED, TLA."
    },
    parameters: &[CONTAINS.required()],
    impact: Impact::None,
    time: Time::Moment,
    facts: facts::readings,
    interpret: |arguments, sim, _| {
        snapshot(sim, &arguments.required(&CONTAINS)?).map(Effect::Answer)
    },
};

fn variables(names: &[String]) -> Result<Vec<Variable>, ToolError> {
    if names.is_empty() {
        return Err(ToolError::Refused(
            "variables is empty; name at least one, or find names with snapshot".to_owned(),
        ));
    }
    let found = names.iter().map(|name| Variable::named(name));
    found.clone().collect::<Result<_, _>>().map_err(|_| {
        let problems: Vec<String> =
            found.filter_map(Result::err).take(MAX_UNKNOWN_NAMES).map(|e| e.to_string()).collect();
        ToolError::Refused(problems.join("\n"))
    })
}

fn readings(sim: &Sim, variables: &[Variable]) -> Value {
    // No instrument shows more than two decimals.
    let shown = |variable: Variable| (sim.value(variable) * 100.0).round() / 100.0 + 0.0;
    variables.iter().map(|variable| (variable.name(), shown(*variable))).collect()
}

fn snapshot(sim: &Sim, contains: &str) -> Result<Value, ToolError> {
    let matches = Variable::containing(contains);
    // A text that was narrow enough when a run was flown must stay so when gauges are added.
    let counted = matches.iter().filter(|variable| !ADDED_GAUGES.contains(&variable.name()));
    match counted.count() {
        _ if matches.is_empty() => {
            let nearest =
                UnknownName::new("part of a name", contains, Variable::all().map(Variable::name));
            Err(ToolError::Refused(format!("no variable matches: {nearest}. Try a shorter text")))
        }
        ..=MAX_IN_SNAPSHOT => Ok(readings(sim, &matches)),
        count => Err(ToolError::Refused(format!(
            "{count} variables match {}, and the limit is {MAX_IN_SNAPSHOT}. Narrow it, for example to one of: {}",
            excerpt(&contains.into()),
            narrower_texts(&matches, 1).join(", "),
        ))),
    }
}

/// Beginnings of names, each as short as will bring its matches under the limit.
fn narrower_texts(variables: &[Variable], words: usize) -> Vec<&'static str> {
    let beginning = |variable: &Variable| {
        let name = variable.name();
        name.match_indices('_').nth(words - 1).map_or(name, |(end, _)| &name[..=end])
    };
    let narrow = |run: &[Variable]| match beginning(&run[0]) {
        text if text.ends_with('_') && Variable::containing(text).len() > MAX_IN_SNAPSHOT => {
            narrower_texts(run, words + 1)
        }
        text => vec![text],
    };
    variables.chunk_by(|a, b| beginning(a) == beginning(b)).flat_map(narrow).collect()
}
