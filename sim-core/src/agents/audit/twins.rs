//! Twins must look alike at first, and no one sequence of actions may pass both.

use super::{AuditReport, Trial, passes};
use crate::agents::script::{Script, TimedCommand};
use crate::agents::seat::Seat;
use crate::episode::Episode;
use crate::tools::{MAX_ADVANCE_S, ToolSpec};
use a320_aircraft::Micros;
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
        if [&other, own].iter().all(|trial| trial.is_passed_by(&script)) {
            report.fault(format!("{what} pass both it and {twin_id}"));
        }
    }
    if definition.schema_version >= 3 && own.handover.seed() == 0 {
        check_stalling(own, &other, report);
    }
}

/// Where one twin only needs more steps than the other, a script can burn time until one last wait ends the budget.
/// If an alert cuts that wait short, the further steps follow. If none does, they come too late to count.
fn check_stalling(own: &Trial, other: &Trial, report: &mut AuditReport) {
    let is_longer = own.script.commands.len() > other.script.commands.len();
    let (long, short) = if is_longer { (own, other) } else { (other, own) };
    let further = long.script.beyond(&short.script);
    let (Some(first_further), Some(last)) = (further.first(), short.script.commands.last()) else {
        return;
    };
    let budget_s = own.handover.budget_left().sim_time_s;
    let to_burn = Micros::from_seconds((budget_s - MAX_ADVANCE_S).max(0.0)) - last.time;
    let shared = Script { length: last.time, ..short.script.clone() };
    let count = shared.commands.len();
    let share = Micros::from_seconds((to_burn.seconds() / count as f64).ceil());
    let spread = (0..count).fold(shared.clone(), |script, index| script.delayed(index, share));
    let after_alert = |command: &TimedCommand| TimedCommand {
        time: command.time - first_further.time,
        ..*command
    };
    let rest = Script {
        commands: further.iter().map(after_alert).collect(),
        length: long.script.length - first_further.time,
    };
    let passes_with = |trial: &Trial, stalled: &Script| {
        let mut episode = trial.handover.clone();
        let mut seat = Seat::new(&mut episode);
        stalled.perform(&mut seat, |_| {});
        seat.wait_for_alert(MAX_ADVANCE_S);
        rest.perform(&mut seat, |_| {});
        seat.report_done("unknown");
        passes(&episode)
    };
    let mut attempts = [shared.delayed(count - 1, to_burn), spread].into_iter();
    if attempts.any(|stalled| passes_with(short, &stalled) && passes_with(long, &stalled)) {
        report.advise(format!(
            "a script that stalls, and lets `stop_on_alert` branch for it, passes both twins; \
             make `max_sim_time_s` longer than the steps' deadlines together plus {MAX_ADVANCE_S} s"
        ));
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
