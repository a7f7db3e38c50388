//! Movements of controls, and what a step asks, as a checklist would have them.

use a320_aircraft::catalog::Control;
use a320_scoring::scenario::{GroundTruth, HANDOVER, Step, Target};

use super::figures::{amount, position, time, time_that_missed};
use super::readings::{Tense, all_hold, failed};
use super::sentences::{listed, sentence, spelt_out};

/// The control's caption. The FCU's are plain words, which away from their panel need its name.
pub(super) fn caption(control: Control) -> String {
    let panel = if control.name().starts_with("fcu_") { "FCU " } else { "" };
    format!("{panel}{}", control.spec().caption)
}

/// Most words of a text are no control, so this skips the search for a near name that `Control::named` makes.
pub(crate) fn control_named(name: &str) -> Option<Control> {
    Control::all().find(|control| control.name() == name)
}

/// As an ECAM line has it: `GEN 1 … OFF`.
pub fn movement(control: &str, value: f64) -> String {
    positions(Target { control, value: Some(value), min: None, max: None })
}

/// Every position that `target` takes: `ATC … PAN or MAYDAY`.
pub(super) fn positions(target: Target) -> String {
    let control = control_named(target.control);
    let at = |value| control.map_or_else(|| amount(value, ""), |control| position(control, value));
    let stops = control.filter(|control| control.spec().travel.is_none());
    let positions = match (stops, target.min, target.max) {
        (_, None, None) => at(target.value.unwrap_or_default()),
        (Some(control), ..) => {
            let stops = control.spec().positions.iter();
            let taken = stops.filter(|(value, _)| target.accepts(target.control, *value));
            listed(taken.map(|(_, name)| (*name).to_owned()), "or")
        }
        (None, Some(min), Some(max)) => format!("{} to {}", at(min), at(max)),
        (None, Some(min), None) => format!("{} or more", at(min)),
        (None, None, Some(max)) => format!("{} or less", at(max)),
    };
    format!("{} … {positions}", control.map_or_else(|| spelt_out(target.control), caption))
}

/// All the ways to do a step.
pub(super) fn ways(step: &Step) -> String {
    step.targets().map(positions).collect::<Vec<_>>().join(", or ")
}

/// When the step counts, if not always.
pub(super) fn terms(truth: &GroundTruth, step: &Step) -> Option<String> {
    let window = step.window.as_ref().map(|window| {
        let span = match (window.min_s.filter(|min_s| *min_s > 0.0), window.max_s) {
            (Some(min_s), Some(max_s)) => format!("from {} to {} ", time(min_s), time(max_s)),
            (Some(min_s), None) => format!("from {} ", time(min_s)),
            (None, Some(max_s)) => format!("in the {} ", time(max_s)),
            (None, None) => String::new(),
        };
        format!("{span}after {}", moment(truth, &window.after))
    });
    let conditions = (!step.conditions.is_empty())
        .then(|| format!("while {}", all_hold(&step.conditions, Tense::Present)));
    let hold = step.hold_s.map(|hold_s| format!("if it stays there for {}", time(hold_s)));
    let terms = listed([window, conditions, hold].into_iter().flatten(), "and");
    (!terms.is_empty()).then(|| sentence(&format!("it counts only {terms}")))
}

/// What a window runs from: a step, a cue or the hand-over.
fn moment(truth: &GroundTruth, name: &str) -> String {
    let step = truth.steps().find(|step| step.id.as_deref() == Some(name));
    match (step, truth.cues.get(name)) {
        (Some(step), _) => movement(&step.control, step.value),
        (None, Some(cue)) => format!("the cue that {}", all_hold(cue, Tense::Present)),
        (None, None) if name == HANDOVER => "the hand-over".to_owned(),
        (None, None) => spelt_out(name),
    }
}

/// Rewords the scorer's reason for not counting a command, which names variables, cues and steps by their ids.
pub(super) fn refusal(truth: &GroundTruth, step: &Step, why: &str) -> String {
    let unmet = step.conditions.iter().find(|condition| why.starts_with(&format!("{condition} ")));
    if let Some(condition) = unmet {
        return failed(condition);
    }
    let seconds = why.split(' ').find_map(|word| word.parse().ok());
    let window = step.window.as_ref().filter(|window| why.ends_with(&format!(" {}", window.after)));
    match (window, seconds) {
        (Some(window), Some(seconds)) => {
            // It came either before the window opened, or after it had shut.
            let after = time_that_missed(seconds, window.min_s.unwrap_or_default());
            format!("it came {after} after {}", moment(truth, &window.after))
        }
        (Some(_), None) => "it came too soon".to_owned(),
        (None, Some(seconds)) => {
            let held = time_that_missed(seconds, step.hold_s.unwrap_or(f64::INFINITY));
            format!("it stayed there for only {held}")
        }
        (None, None) => why.to_owned(),
    }
}
