//! Twins must look alike at first, and no one sequence of actions may pass both.

use super::{AuditReport, Trial, passes};
use crate::episode::Episode;
use crate::tools::ToolSpec;
use a320_aircraft::ecam::{AlertView, Status};
use a320_scoring::scenario::Scenario;

pub(super) fn check(own: &Trial, twin: Option<&Scenario>, report: &mut AuditReport) {
    let definition = own.handover.definition();
    let (Some(twin_id), Some(twin)) = (&definition.twin, twin) else { return };
    let Some(other) = Trial::of(twin, own.handover.seed(), report) else { return };

    let theirs = other.handover.definition();
    if theirs.twin.as_ref() != Some(&definition.id) || theirs.family() != definition.family() {
        report.fault(format!("{twin_id} must name it as twin, and share its family"));
    }
    if first_sight(&own.handover) != first_sight(&other.handover) {
        report.fault(format!("{twin_id} can be told from it by the prompt, the clock, the budget, the tools or the first ECAM"));
    }
    let attempts = [
        ("its reference's actions", own.script.clone()),
        ("its own and its twin's actions, merged,", own.script.merged_with(&other.script)),
        ("its own actions and then its twin's", own.script.followed_by(&other.script)),
    ];
    for (what, script) in attempts {
        if [&other, own].iter().all(|trial| passes(&script.play(&trial.handover, |_| {}))) {
            report.fault(format!("{what} pass both it and {twin_id}"));
        }
    }
}

/// All that an agent is shown before it looks at an instrument.
fn first_sight(episode: &Episode) -> (&str, &str, &[ToolSpec], Vec<AlertView>, Status) {
    (
        episode.instructions(),
        episode.prompt(),
        episode.tools(),
        episode.sim().raised_alerts(),
        episode.sim().status(),
    )
}
