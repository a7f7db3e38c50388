//! An aircraft with no scenario, driven by the same inputs as an episode.

use a320_aircraft::Micros;
use a320_aircraft::catalog::Control;
use a320_aircraft::sim::{Sim, TICK};
use serde_json::Value;

use crate::input::{Action, Input, key_named};
use crate::tools::{EcamMode, Profile, ToolError, Toolbox};

/// A day, which bounds what one input can cost.
const MAX_COST: Micros = Micros::from_seconds(86_400.0);

/// An aircraft that the crew may break and mend at will. There is no budget and no score.
#[derive(Debug, Clone)]
pub struct Sandbox {
    tools: Toolbox,
    inputs: Vec<Input>,
}

impl Sandbox {
    /// Takes the aircraft as it stands.
    pub fn new(sim: Sim) -> Self {
        Self {
            tools: Toolbox::new(sim, Profile::Interactive, EcamMode::Titles),
            inputs: Vec::new(),
        }
    }

    /// A refused input changes nothing, and costs nothing.
    pub fn apply(&mut self, input: &Input) -> Result<Value, ToolError> {
        input.check_actor()?;
        let reply = match &input.action {
            Action::Call { tool, arguments } => self.tools.call(tool, arguments)?,
            Action::Press(key) => {
                self.tools.sim_mut().press(key_named(key)?);
                Value::Null
            }
            Action::Wait => Value::Null,
            Action::End(_) => return Err(ToolError::Refused("a sandbox has no end".to_owned())),
        };
        let ticks = input.ticks_within(MAX_COST);
        (0..ticks).for_each(|_| self.tools.sim_mut().tick(TICK));

        // A wait only adds to the cost of the input before it, which keeps the list short while a clock runs.
        let cost = Input::TICK * ticks as u32;
        match self.inputs.last_mut() {
            Some(last)
                if input.action == Action::Wait
                    && last.ticks_within(MAX_COST) + ticks <= MAX_COST.0 / TICK.0 =>
            {
                last.cost += cost;
            }
            _ => self.inputs.push(input.clone().costing(cost)),
        }
        Ok(reply)
    }

    /// Inputs that bring a new sandbox to where this one is.
    pub fn inputs(&self) -> &[Input] {
        &self.inputs
    }

    /// The aircraft, to look at.
    pub fn sim(&self) -> &Sim {
        self.tools.sim()
    }
}

/// What a world control's amount is now, and for a tank its fuel in kg too.
///
/// A tank's control keeps the amount last loaded, while the fuel is burnt, moved and lost.
pub fn world_reading(sim: &Sim, control: Control) -> (f64, Option<f64>) {
    let gauge = match control {
        Control::FUEL_TANK_CENTER => "FUEL_CENTER_KG",
        Control::FUEL_TANK_LEFT_MAIN => "FUEL_LEFT_INNER_KG",
        Control::FUEL_TANK_RIGHT_MAIN => "FUEL_RIGHT_INNER_KG",
        Control::FUEL_TANK_LEFT_AUX => "FUEL_LEFT_OUTER_KG",
        Control::FUEL_TANK_RIGHT_AUX => "FUEL_RIGHT_OUTER_KG",
        _ => return (sim.position(control), None),
    };
    let [kg, total_kg, total_gallons] = [gauge, "TOTAL_FUEL_QUANTITY", "TOTAL_FUEL_VOLUME"]
        .map(|name| sim.read(name).unwrap_or_default());
    let gallons = if total_kg > 0.0 { total_gallons * kg / total_kg } else { 0.0 };
    (gallons.round(), Some(kg.round()))
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use serde_json::json;

    use super::*;
    use crate::StartState;
    use crate::testing::sim_at;

    #[test]
    fn every_tank_reads_what_it_holds() {
        let mut sim = sim_at(StartState::Cruise);
        let tanks = Control::all().filter(|control| control.name().starts_with("fuel_tank"));
        for (tank, gallons) in tanks.zip([0.0, 900.0, 800.0, 200.0, 100.0]) {
            sim.set(tank, gallons).unwrap();
            sim.tick(TICK);
            assert_eq!(world_reading(&sim, tank).0, gallons, "{tank:?}");
        }
        sim.advance(60.0).unwrap();
        assert!(world_reading(&sim, Control::FUEL_TANK_LEFT_MAIN).0 < 899.0);
    }

    #[test]
    fn its_inputs_bring_another_sandbox_to_the_same_state() {
        let mut sandbox = Sandbox::new(sim_at(StartState::Cruise));
        let fail = Input::call("inject_failure", json!({ "failure_id": "elec.gen.1" }));
        sandbox.apply(&fail.costing(Input::TICK)).unwrap();
        for _ in 0..20 {
            sandbox.apply(&Input::wait(Duration::from_millis(150))).unwrap();
        }
        assert!(sandbox.apply(&Input::press("EJECT")).is_err());
        sandbox.apply(&Input::press("CLR")).unwrap();
        assert_eq!(sandbox.sim().alerts(), ["ENG 1 GEN FAULT"]);
        assert_eq!(sandbox.inputs().len(), 2);

        let mut other = Sandbox::new(sim_at(StartState::Cruise));
        sandbox.inputs().iter().for_each(|input| _ = other.apply(input).unwrap());
        assert_eq!(other.sim().state_hash(), sandbox.sim().state_hash());
        assert!(other.sim().display().alerts.is_empty());
    }
}
