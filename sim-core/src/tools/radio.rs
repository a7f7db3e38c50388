//! `radio`, with which the crew of a line check speaks to ATC, the cabin, the company and the first officer.

use super::arguments::{Argument, POSITION, TEXT, described, one_of};
use super::effect::Effect;
use super::error::ToolError;
use super::facts;
use super::profile::Profile;
use super::tool::{Impact, Time, Tool};
use crate::line::{Ask, Station};

const TO: Argument<String> =
    Argument::new("to", TEXT, |_| one_of(Station::ALL.iter().map(|station| station.name())));
const REQUEST: Argument<String> =
    Argument::new("request", TEXT, |_| one_of(Ask::ALL.iter().map(|ask| ask.name())));
const VALUE: Argument<String> = Argument::new("value", POSITION, |_| {
    described(
        "string",
        "For the requests that take one: a number, a defect, or airport codes with spaces between them.",
    )
});

pub(super) const RADIO: Tool = Tool {
    name: "radio",
    profiles: &[Profile::Cockpit],
    description: |_| "Makes one request or report. The reply is in `heard`. The manual's chapter radio says what each request means, and who takes it.",
    parameters: &[TO.required(), REQUEST.required(), VALUE.optional()],
    impact: Impact::Cumulative,
    time: Time::Talk,
    facts: facts::none,
    interpret: |arguments, _, access| {
        let library = access
            .library()
            .ok_or_else(|| ToolError::Refused("there is nobody to call".to_owned()))?;
        let value = arguments.optional(&VALUE)?.unwrap_or_default();
        library
            .request(&arguments.required(&TO)?, &arguments.required(&REQUEST)?, &value)
            .map(Effect::Radio)
    },
};
