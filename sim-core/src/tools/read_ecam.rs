//! `read_ecam`: the alerts, and in the `actions` mode their lines and STATUS.

use a320_aircraft::ecam::{AlertView, Colour, Status};
use a320_aircraft::sim::Sim;
use serde_json::{Value, json};

use super::effect::Effect;
use super::facts;
use super::profile::{EcamMode, Profile};
use super::tool::{Impact, Time, Tool};

pub(super) const READ_ECAM: Tool = Tool {
    name: "read_ecam",
    profiles: Profile::WITH_VARIABLES,
    description: |access| match access.ecam_mode {
        EcamMode::Titles => {
            "The ECAM's warnings, cautions and advisories, most urgent first. Empty when the ECAM has no power."
        }
        EcamMode::Actions => {
            "The ECAM's warnings, cautions and advisories, most urgent first, each with the action lines \
             still to do, and STATUS. Empty when the ECAM has no power."
        }
    },
    parameters: &[],
    impact: Impact::None,
    time: Time::Moment,
    facts: facts::all,
    interpret: |_, sim, access| Ok(Effect::Answer(ecam(sim, access.ecam_mode))),
};

fn ecam(sim: &Sim, mode: EcamMode) -> Value {
    let alerts: Vec<Value> = sim.raised_alerts().iter().map(|view| alert(view, mode)).collect();
    match mode {
        EcamMode::Titles => json!({ "result": alerts }),
        EcamMode::Actions => json!({ "result": alerts, "status": status(&sim.status()) }),
    }
}

fn alert(view: &AlertView, mode: EcamMode) -> Value {
    let spec = view.alert.spec();
    let mut entry = json!({
        "id": spec.id,
        "message": spec.title,
        "severity": view.level.severity(),
        "system": spec.system,
        "source": spec.source.name(),
    });
    if mode == EcamMode::Actions {
        entry["actions"] = view.lines.iter().map(|line| indented(&line.text, line.depth)).collect();
    }
    entry
}

/// Indentation shows which lines a condition governs.
fn indented(text: &str, depth: usize) -> String {
    " ".repeat(2 * depth) + &short_leader(text)
}

/// Rows of dots cost tokens and tell a model nothing.
fn short_leader(text: &str) -> String {
    match text.split_once("..") {
        Some((label, value)) => format!("{label} ... {}", value.trim_start_matches('.')),
        None => text.to_owned(),
    }
}

fn status(status: &Status) -> Value {
    let lines = |lines: &[String]| lines.iter().map(|line| short_leader(line)).collect::<Vec<_>>();
    json!({
        "land_asap": status.land_asap.map(|colour| if colour == Colour::Red { "red" } else { "amber" }),
        "limits": lines(&status.limits),
        "approach": lines(&status.approach),
        "information": status.information,
        "inoperative": status.inoperative,
    })
}
