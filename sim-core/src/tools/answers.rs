//! The tools that only look.

use serde_json::{Value, json};

use super::arguments::excerpt;
use super::{Access, EcamMode, ToolError};
use crate::catalog::{Failure, Group, UnknownName};
use crate::ecam::handbook;
use crate::ecam::{AlertView, Colour, Status};
use crate::sim::{Sim, Variable};

const MOST_IN_SNAPSHOT: usize = 60;
const RELATED_TOPICS: usize = 6;

pub(super) fn ecam(sim: &Sim, mode: EcamMode) -> Value {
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

pub(super) fn readings(sim: &Sim, variables: &[Variable]) -> Value {
    // No instrument shows more than two decimals.
    let shown = |variable: Variable| (sim.value(variable) * 100.0).round() / 100.0 + 0.0;
    variables.iter().map(|variable| (variable.name(), shown(*variable))).collect()
}

pub(super) fn snapshot(sim: &Sim, contains: &str) -> Result<Value, ToolError> {
    let matches = Variable::containing(contains);
    match matches.len() {
        0 => {
            let nearest =
                UnknownName::new("part of a name", contains, Variable::all().map(Variable::name));
            Err(ToolError::Refused(format!("no variable matches: {nearest}. Try a shorter text")))
        }
        1..=MOST_IN_SNAPSHOT => Ok(readings(sim, &matches)),
        count => Err(ToolError::Refused(format!(
            "{count} variables match {}, and the limit is {MOST_IN_SNAPSHOT}. Narrow it, for example to one of: {}",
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
        text if text.ends_with('_') && Variable::containing(text).len() > MOST_IN_SNAPSHOT => {
            narrower_texts(run, words + 1)
        }
        text => vec![text],
    };
    variables.chunk_by(|a, b| beginning(a) == beginning(b)).flat_map(narrow).collect()
}

pub(super) fn controls(access: &Access, group: Option<Group>) -> Value {
    let listed =
        access.controls().filter(|control| group.is_none_or(|group| control.group() == group));
    let rows = listed.map(|control| {
        let spec = control.spec();
        json!({
            "name": spec.name,
            "lvar": spec.lvar,
            "kind": spec.kind.name(),
            "valid_values": control.valid_values(),
            "description": spec.description,
            "group": control.group().name(),
            "domain": spec.domain.name(),
        })
    });
    json!({ "result": rows.collect::<Value>() })
}

pub(super) fn failures(group: Option<Group>) -> Value {
    let listed =
        Failure::all().filter(|failure| group.is_none_or(|group| failure.group() == group));
    let rows = listed.map(|failure| {
        let spec = failure.spec();
        json!({ "id": spec.id, "description": spec.description, "group": failure.group().name(), "ata": spec.ata })
    });
    json!({ "result": rows.collect::<Value>() })
}

pub(super) fn handbook(topic: Option<&str>) -> Result<Value, ToolError> {
    let Some(topic) = topic else {
        let titles = |is_paper: bool| {
            let entries =
                handbook::entries().iter().filter(|entry| entry.alert.is_none() == is_paper);
            entries.map(|entry| entry.title).collect::<Vec<_>>()
        };
        return Ok(
            json!({ "result": { "paper_procedures": titles(true), "alerts": titles(false) } }),
        );
    };
    let found = handbook::search(topic);
    let Some(entry) = handbook::look_up(topic).or(found.first().copied()) else {
        let topic = excerpt(&topic.into());
        return Err(ToolError::Refused(format!(
            "the handbook has nothing on {topic}; give no topic for its index"
        )));
    };
    let related = found
        .iter()
        .map(|other| other.title)
        .filter(|title| *title != entry.title)
        .take(RELATED_TOPICS);
    Ok(
        json!({ "result": { "title": entry.title, "procedure": entry.text, "see_also": related.collect::<Value>() } }),
    )
}
