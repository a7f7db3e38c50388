//! Builds a typed record from the fields of one object, in full or only as far as scoring needs.

use std::cell::Cell;
use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde::de::value::MapDeserializer;
use serde_json::value::RawValue;

use super::repair::normalize_field;
use super::split::{Fields, without_position};
use super::{Final, Meta, Record, ToolCall};

/// How much of each record to build. Both accept and refuse the same files.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Detail {
    /// Leaves the bulk (the first snapshot, results, text, tool schemas) at its defaults.
    Scoring,
    Full,
}

/// The fields that can hold any JSON at all, and that skimming leaves out.
pub(super) const BULK_FIELDS: [&str; 5] = ["args", "result", "provider_raw", "tools", "scenario"];

/// The record, or `None` for a type that this version does not know.
pub(super) fn decode(
    kind: &str,
    fields: &Fields,
    detail: Detail,
) -> Result<Option<Record>, String> {
    let from = Decoder { kind, fields, detail };
    Ok(Some(match kind {
        "meta" => Record::Meta(Box::new(from.meta()?)),
        "setup" => Record::Setup(from.build(&["sim_time"], &[])?),
        "assistant" => Record::Assistant(from.build(&[], &[])?),
        "tool_call" => Record::ToolCall(from.tool_call()?),
        "nudge" => Record::Nudge(from.build(&[], &[])?),
        "clock" => Record::Clock(from.build(&["sim_time_after"], &[])?),
        "key" => Record::Key(from.build(&[], &[])?),
        "failure" => Record::Failure(from.build(&[], &[])?),
        "cue" => Record::Cue(from.build(&["name", "sim_time"], &[])?),
        "limit_breach" => Record::LimitBreach(from.build(&["index", "sim_time"], &["observed"])?),
        "threat" => Record::Threat(from.build(&["index", "kind", "class", "sim_time"], &[])?),
        "duty" => Record::Duty(from.build(
            &["standard", "gravity", "met", "sim_time"],
            &["threat", "taken_s", "allowed_s", "evidence"],
        )?),
        "landed" => {
            Record::Landed(from.build(&["airport", "diverted", "fuel_kg", "sim_time"], &[])?)
        }
        "retry" => Record::Retry(from.build(&[], &[])?),
        "provider_error" => Record::ProviderError(from.build(&[], &[])?),
        "harness_error" => Record::HarnessError(from.build(&[], &[])?),
        "final" => Record::Final(Box::new(from.ending()?)),
        _ => return Ok(None),
    }))
}

/// Builds `T` from some fields. The error is the field at fault, and the cause.
pub(super) fn build<'a, T: DeserializeOwned>(
    fields: &mut dyn Iterator<Item = (&'a str, &'a RawValue)>,
) -> Result<T, (String, String)> {
    let current = Cell::new("");
    let fields = fields.inspect(|(key, _)| current.set(key));
    T::deserialize(MapDeserializer::new(fields)).map_err(|error| {
        let cause = without_position(&error)
            .replace("recursion limit exceeded", "nested deeper than the limit of 128 levels");
        (current.get().to_owned(), cause)
    })
}

struct Decoder<'a> {
    kind: &'a str,
    fields: &'a Fields<'a>,
    detail: Detail,
}

impl Decoder<'_> {
    /// Scoring reads the `required` and `optional` fields, so they must be sound. Any other is
    /// built in a full read only, and left at its default if it is not as expected.
    fn build<T: DeserializeOwned>(
        &self,
        required: &[&str],
        optional: &[&str],
    ) -> Result<T, String> {
        self.require(required)?;
        let is_scored = |key: &str| required.contains(&key) || optional.contains(&key);
        // Tokens are reported, but an odd count is no reason to refuse a run.
        // Nor are the fields that only version 3 is scored on, which older files never had to get right.
        let is_wanted = |key: &str| {
            let is_read = matches!(
                (self.kind, key),
                (_, "usage")
                    | ("setup", "active_failures")
                    | ("failure", "sim_time")
                    | ("final", "snapshot")
            );
            is_read || self.detail == Detail::Full
        };
        // A field that fails to parse is normalized and tried again. If it fails again it is left out (`None`).
        let mut retried: BTreeMap<String, Option<Box<RawValue>>> = BTreeMap::new();
        loop {
            let wanted = self.fields.iter().filter(|(key, _)| is_scored(key) || is_wanted(key));
            let built = build(&mut wanted.filter_map(|(key, value)| {
                Some((key, retried.get(key).map_or(Some(value), Option::as_deref)?))
            }));
            let (key, cause) = match built {
                Ok(body) => return Ok(body),
                Err(fault) => fault,
            };
            let untried = self.fields.get(&key).filter(|_| !retried.contains_key(&key));
            let normalized = untried.and_then(|value| normalize_field(&key, value));
            let is_given_up = retried.get(&key).is_some_and(Option::is_none);
            if normalized.is_none() && (is_scored(&key) || is_given_up) {
                return Err(format!("`{key}` of the `{}` record: {cause}", self.kind));
            }
            retried.insert(key, normalized);
        }
    }

    fn require(&self, names: &[&str]) -> Result<(), String> {
        match names.iter().find(|name| self.fields.get(name).is_none()) {
            Some(name) => Err(format!("the `{}` record has no `{name}`", self.kind)),
            None => Ok(()),
        }
    }

    fn meta(&self) -> Result<Meta, String> {
        const SCORED: &[&str] = &[
            "run_id",
            "ts_utc",
            "adapter",
            "instructions_profile",
            "seed",
            "variation",
            "environment",
            "vendor_pin",
            "frontend",
            "profile",
            "ecam_mode",
            "timed_calls",
            "instructions",
        ];
        self.build(&[], SCORED)
    }

    fn tool_call(&self) -> Result<ToolCall, String> {
        // Version 1 has no `command`, so there the arguments say what was commanded.
        let needs_args = self.fields.get("command").is_none()
            && self.fields.get("is_error").is_some_and(|is_error| is_error.get() == "false")
            && self.fields.text("name").is_some_and(|name| name == "set_control");
        let optional = ["sim_time_after", if needs_args { "args" } else { "command" }];
        self.build(&["name", "is_error", "sim_time_before"], &optional)
    }

    fn ending(&self) -> Result<Final, String> {
        let scored = ["done_payload", "sim_time", "success_eval", "stopped_at", "accident"];
        let ending: Final = self.build(&["reason"], &scored)?;
        if !ending.reason.is_beyond_the_agent() {
            self.require(&["success_eval"])?;
        }
        Ok(ending)
    }
}
