//! The tools and their schemas. Schemas stay flat, with one `type` each, so that every provider accepts them.

use serde::Serialize;
use serde_json::{Value, json};

use super::advance::{HIGHEST_RATE_HZ, LONGEST_ADVANCE_S};
use super::{Access, EcamMode, Profile};
use crate::catalog::{Control, Failure, Group};

/// One tool, as an agent is told of it.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[non_exhaustive]
pub struct ToolSpec {
    /// What to call.
    pub name: &'static str,
    /// What it does, for the model.
    pub description: &'static str,
    /// A JSON Schema of its arguments.
    pub input_schema: Value,
    /// It changes nothing.
    pub read_only: bool,
    /// It can do what cannot be undone.
    pub destructive: bool,
    /// Calling it again with the same arguments changes nothing more.
    pub idempotent: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Tool {
    ReadEcam,
    ReadState,
    Snapshot,
    ListControls,
    ListFailures,
    SetControl,
    Advance,
    InjectFailure,
    ClearFailure,
    ReadHandbook,
    ReportDone,
}

pub(super) fn specs(access: &Access) -> Vec<ToolSpec> {
    Tool::of(access.profile).map(|tool| tool.spec(access)).collect()
}

impl Tool {
    pub fn of(profile: Profile) -> impl Iterator<Item = Self> {
        use Tool::*;
        let own: &[Self] = match profile {
            Profile::Interactive => &[InjectFailure, ClearFailure],
            Profile::Benchmark => &[ReportDone],
            Profile::OpenBook => &[ReadHandbook, ReportDone],
        };
        [ReadEcam, ReadState, Snapshot, ListControls, ListFailures, SetControl, Advance]
            .into_iter()
            .chain(own.iter().copied())
    }

    pub fn name(self) -> &'static str {
        self.signature().0
    }

    /// Its name, the names of its arguments, and how many of the first of those are required.
    pub fn signature(self) -> (&'static str, &'static [&'static str], usize) {
        match self {
            Self::ReadEcam => ("read_ecam", &[], 0),
            Self::ReadState => ("read_state", &["variables"], 1),
            Self::Snapshot => ("snapshot", &["contains"], 1),
            Self::ListControls => ("list_controls", &["group"], 0),
            Self::ListFailures => ("list_failures", &["group"], 0),
            Self::SetControl => ("set_control", &["control", "value"], 2),
            Self::Advance => ("advance", &["seconds", "rate", "stop_on_alert"], 1),
            Self::InjectFailure => ("inject_failure", &["failure_id"], 1),
            Self::ClearFailure => ("clear_failure", &["failure_id"], 1),
            Self::ReadHandbook => ("read_handbook", &["topic"], 0),
            Self::ReportDone => ("report_done", &["diagnosis", "actions_summary"], 2),
        }
    }

    fn spec(self, access: &Access) -> ToolSpec {
        use Tool::*;
        let (name, arguments, required) = self.signature();
        let properties: Value =
            arguments.iter().map(|name| (*name, argument_schema(name, access))).collect();
        let mut input_schema = json!({ "type": "object", "properties": properties });
        if required > 0 {
            input_schema["required"] = json!(arguments[..required]);
        }
        ToolSpec {
            name,
            description: self.description(access.ecam_mode),
            input_schema,
            read_only: matches!(
                self,
                ReadEcam | ReadState | Snapshot | ListControls | ListFailures | ReadHandbook
            ),
            destructive: matches!(self, SetControl | Advance | InjectFailure | ReportDone),
            idempotent: self != Advance,
        }
    }

    fn description(self, ecam_mode: EcamMode) -> &'static str {
        match self {
            Self::ReadEcam if ecam_mode == EcamMode::Actions => {
                "The ECAM's warnings, cautions and advisories, most urgent first, each with the action lines \
                 still to do, and STATUS. Empty when the ECAM has no power."
            }
            Self::ReadEcam => {
                "The ECAM's warnings, cautions and advisories, most urgent first. Empty when the ECAM has no power."
            }
            Self::ReadState => {
                "Reads instruments and lights by exact name. Booleans are 1 and 0. Find names with snapshot."
            }
            Self::Snapshot => {
                "Reads every variable whose name contains the text, 60 at most. Try _BUS_IS_POWERED, HAS_FAULT, \
                 ENGINE_, FUEL_, HYD_GREEN, PNEU_, CABIN_, ALTITUDE, AIRSPEED, TLA."
            }
            Self::ListControls => {
                "The controls with their positions; lvar is the variable that reads each. Long without a group."
            }
            Self::ListFailures => {
                "Every failure that can exist, never which are active. Long without a group."
            }
            Self::SetControl => {
                "Moves one control. Nothing reacts until advance, and a switch moved and moved back with no \
                 advance between did nothing."
            }
            Self::Advance => {
                "Lets simulated time pass; nothing else does. Tells when a master warning or caution came on."
            }
            Self::InjectFailure => "Breaks a part. Nothing reacts until advance.",
            Self::ClearFailure => "Mends a part. Lost fluid, lost fuel and damage stay.",
            Self::ReadHandbook => {
                "A procedure, by alert title or symptom. No topic gives the index."
            }
            Self::ReportDone => {
                "Ends the run, once the situation is handled. Always allowed, whatever the budget."
            }
        }
    }
}

fn argument_schema(name: &str, access: &Access) -> Value {
    let one_of = |names: Vec<&str>| json!({ "type": "string", "enum": names });
    let described =
        |kind: &str, description: &str| json!({ "type": kind, "description": description });
    match name {
        "variables" => json!({ "type": "array", "items": { "type": "string" } }),
        "group" => one_of(Group::ALL.map(Group::name).into()),
        "control" => one_of(access.controls().map(Control::name).collect()),
        "failure_id" => one_of(Failure::all().map(Failure::id).collect()),
        "value" => described(
            "number",
            "Mostly 1 for ON, AUTO or press, and 0 for OFF, but 0 runs hyd_epump_yellow. See list_controls.",
        ),
        "seconds" => described("number", &format!("At most {LONGEST_ADVANCE_S}.")),
        "rate" => described(
            "number",
            &format!("Ticks a second: 5 unless given, at most {HIGHEST_RATE_HZ}."),
        ),
        "stop_on_alert" => described("boolean", "Stop early at a new master warning or caution."),
        "diagnosis" => described(
            "string",
            "Each root fault, and not what followed from it: ids from list_failures, or a few words.",
        ),
        _ => json!({ "type": "string" }),
    }
}
