//! `advance`, with which an agent outside the `cockpit` profile lets time pass.

use a320_aircraft::Micros;
use a320_aircraft::sim::TICK;
use serde_json::Value;

use super::arguments::{Argument, Arguments, FLAG, NUMBER, described, is_blank};
use super::effect::{Advance, Effect};
use super::error::ToolError;
use super::facts;
use super::profile::Profile;
use super::tool::{Impact, Time, Tool};

pub(crate) const MAX_ADVANCE_S: f64 = 600.0;
pub(crate) const MIN_ADVANCE_S: f64 = 0.001;
pub(crate) const MAX_RATE_HZ: f64 = 200.0;

pub(super) const SECONDS: Argument<f64> =
    Argument::new("seconds", NUMBER, |_| described("number", &format!("At most {MAX_ADVANCE_S}.")));
const RATE: Argument<f64> = Argument::new("rate", NUMBER, |_| {
    described("number", &format!("Ticks a second: 5 unless given, at most {MAX_RATE_HZ}."))
})
// A model that must fill every field sends 0, which no clock could mean.
.left_out_if(|value| is_blank(value) || value.as_f64() == Some(0.0) || value == "0");
const STOP_ON_ALERT: Argument<bool> = Argument::new("stop_on_alert", FLAG, |_| {
    described("boolean", "Stop early at a new master warning or caution.")
});

pub(super) const ADVANCE: Tool = Tool {
    name: "advance",
    profiles: Profile::WITH_VARIABLES,
    description: |_| "Lets simulated time pass. Tells when a master warning or caution came on.",
    parameters: &[SECONDS.required(), RATE.optional(), STOP_ON_ALERT.optional()],
    impact: Impact::Cumulative,
    time: Time::None,
    facts: facts::figures_in_message,
    interpret: |arguments, _, _| advance(arguments).map(Effect::Advance),
};

/// The length of the ticks in which a call with these arguments lets time pass.
pub(crate) fn tick_of(arguments: &Value) -> Micros {
    let asked = Arguments::new(ADVANCE.name, ADVANCE.parameters, arguments)
        .and_then(|given| advance(&given));
    asked.map_or(TICK, |advance| advance.tick)
}

fn advance(arguments: &Arguments) -> Result<Advance, ToolError> {
    let seconds = arguments.required(&SECONDS)?;
    let rate_hz = arguments.optional(&RATE)?;
    let stops_on_alert = arguments.optional(&STOP_ON_ALERT)?.unwrap_or(false);
    let duration = checked_seconds(seconds)?;
    let tick = match rate_hz {
        None => TICK,
        // A slower rate is subdivided, so that none skips physics.
        Some(rate) if rate > 0.0 && rate <= MAX_RATE_HZ => {
            TICK.min(Micros::from_seconds(1.0 / rate))
        }
        Some(rate) => {
            return Err(ToolError::Refused(format!(
                "rate must be above 0 and at most {MAX_RATE_HZ}, not {rate:?}"
            )));
        }
    };
    Ok(Advance { duration, tick, stops_on_alert })
}

pub(super) fn checked_seconds(seconds: f64) -> Result<Micros, ToolError> {
    if !(MIN_ADVANCE_S..=MAX_ADVANCE_S).contains(&seconds) {
        return Err(ToolError::Refused(format!(
            "seconds must be from {MIN_ADVANCE_S} to {MAX_ADVANCE_S}, not {seconds:?}; for longer, call again"
        )));
    }
    Ok(Micros::from_seconds(seconds))
}
