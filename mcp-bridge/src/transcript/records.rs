//! What a transcript says of each kind of record. What the agent could not see is in square brackets.

use sim_core::Turn;
use sim_core::unstable::record::{Final, Meta, Record, Setup, ToolCall};

use super::sheet::Sheet;
use super::values;

pub(super) fn write(sheet: &mut Sheet, record: &Record) {
    let event = match record {
        Record::Meta(meta) => return briefing(sheet, meta),
        Record::Setup(setup) => return handover(sheet, setup),
        Record::Assistant(said) => return turn(sheet, said),
        Record::ToolCall(made) => return call(sheet, made),
        Record::Final(last) => return ending(sheet, last),
        Record::Nudge(nudge) => format!("Reminder: {}", nudge.text),
        Record::Clock(it) => format!("{:.1} s pass", it.sim_time_after - it.sim_time_before),
        Record::Key(press) => format!("Key pressed: {}", press.key),
        Record::Failure(failure) => format!("[failure strikes: {}]", failure.id),
        Record::Cue(cue) => format!("[cue: {}]", cue.name),
        Record::LimitBreach(_) => "[a limit is breached]".to_owned(),
        Record::Threat(threat) => {
            format!("[threat begins: {}, of class {}]", threat.kind, threat.class)
        }
        Record::Duty(duty) => {
            let result = if duty.met { "met" } else { "broken" };
            format!("[duty {result}: {}] {}", duty.standard, duty.evidence)
        }
        Record::Landed(landed) => {
            let which = if landed.diverted { "a diversion" } else { "the destination" };
            format!("Stopped on the runway at {}, {which}", landed.airport)
        }
        Record::Retry(retry) => format!("[retry {}: {}]", retry.attempt, retry.error),
        Record::ProviderError(fault) => format!("[the provider failed: {}]", fault.error),
        Record::HarnessError(fault) => format!("[the harness failed: {}]", fault.error),
    };
    sheet.event(&event);
}

fn briefing(sheet: &mut Sheet, meta: &Meta) {
    if let Some(instructions) = meta.instructions.as_ref().filter(|_| sheet.is_full()) {
        sheet.event("Instructions");
        sheet.passage(&instructions.text);
    }
    sheet.event("Task");
    // Version 1 does not record the prompt apart from its scenario.
    sheet.passage(meta.prompt.as_deref().or(meta.scenario["task_prompt"].as_str()).unwrap_or(""));
}

fn handover(sheet: &mut Sheet, setup: &Setup) {
    sheet.event("Hand-over");
    if !setup.active_failures.is_empty() {
        sheet.detail(&format!("[already failed: {}]", setup.active_failures.join(", ")));
    }
}

fn turn(sheet: &mut Sheet, turn: &Turn) {
    let tokens = turn.usage.map(|usage| format!(", tokens: {}", values::tokens(usage)));
    sheet.event(&format!("Turn {}{}", turn.step, tokens.unwrap_or_default()));
    for (what, text) in [("thinks", &turn.reasoning), ("says", &turn.text)] {
        if !text.trim().is_empty() {
            sheet.passage(&format!("{what}: {}", text.trim()));
        }
    }
}

fn call(sheet: &mut Sheet, call: &ToolCall) {
    sheet.event(&format!("> {}{}", call.name, values::arguments(&call.args)));
    let refused = if call.is_error { "refused: " } else { "" };
    sheet.passage(&format!("{refused}{}", values::result(&call.result)));
    values::notices(&call.result).iter().for_each(|notice| sheet.detail(notice));
}

fn ending(sheet: &mut Sheet, ending: &Final) {
    sheet.event(&format!("The run ends as {}", ending.reason));
    if let Some(report) = &ending.done_payload {
        sheet.passage(&format!("diagnosis: {}", report.diagnosis));
    }
    if !ending.ecam.is_empty() {
        sheet.detail(&format!("ECAM: {}", ending.ecam.join(", ")));
    }
}
