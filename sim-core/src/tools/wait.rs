//! `wait`, with which a crew in the `cockpit` profile lets time pass.

use a320_aircraft::Micros;
use a320_aircraft::sim::Sim;

use super::advance::{SECONDS, checked_seconds};
use super::arguments::Arguments;
use super::effect::Effect;
use super::error::ToolError;
use super::facts;
use super::profile::Profile;
use super::tool::{Impact, Time, Tool};

pub(super) const WAIT: Tool = Tool {
    name: "wait",
    profiles: &[Profile::Cockpit],
    description: |access| match access.library {
        Some(_) => {
            "Lets time pass, and ends early at a chime or when someone speaks. It does not begin while the master \
             warning is lit: press master_warning first."
        }
        None => {
            "Lets time pass, and ends early at a chime. It does not begin while the master warning is lit: press \
             master_warning first."
        }
    },
    parameters: &[SECONDS.required()],
    impact: Impact::Cumulative,
    time: Time::None,
    facts: facts::figures_in_message,
    interpret: |arguments, sim, _| wait(arguments, sim).map(Effect::Wait),
};

fn wait(arguments: &Arguments, sim: &Sim) -> Result<Micros, ToolError> {
    let duration = checked_seconds(arguments.required(&SECONDS)?)?;
    if sim.display().master_warning {
        let refusal =
            "the master warning is sounding; silence it with set_control(master_warning, PRESS)";
        return Err(ToolError::Refused(refusal.to_owned()));
    }
    Ok(duration)
}
