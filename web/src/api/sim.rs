//! `Sim` for JavaScript.

use sim_core::StartState;
use wasm_bindgen::prelude::*;

use super::convert::{self, number, optional_text, text};

/// One A320. Given the same seed and calls, it does the same on every platform, bit for bit.
#[wasm_bindgen]
pub struct Sim(pub(super) sim_core::Sim);

#[wasm_bindgen]
impl Sim {
    /// Flies a cold aircraft to `start`. The seed decides how its parts differ from another's.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_optional_param_type = "StartState")] start: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "number")] seed: JsValue,
    ) -> Result<Self, JsError> {
        let start: Option<StartState> =
            optional_text("start", &start)?.map(|name| name.parse()).transpose()?;
        Ok(Self(sim_core::Sim::new(start.unwrap_or_default(), convert::seed(&seed)?)?))
    }

    /// Moves a control. Nothing reacts until time passes.
    #[wasm_bindgen(js_name = setControl)]
    pub fn set_control(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] control: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] value: JsValue,
    ) -> Result<(), JsError> {
        Ok(self.0.set_control(&text("control", &control)?, number("value", &value)?)?)
    }

    /// Lets time pass, in ticks of 0.2 s: at most a day in one call.
    pub fn advance(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] seconds: JsValue,
    ) -> Result<(), JsError> {
        Ok(self.0.advance(number("seconds", &seconds)?)?)
    }

    /// Reads what an instrument or a light shows. Booleans are 1 and 0.
    pub fn read(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] variable: JsValue,
    ) -> Result<f64, JsError> {
        Ok(self.0.read(&text("variable", &variable)?)?)
    }

    /// The titles of the ECAM's warnings, cautions and advisories, most urgent first.
    pub fn alerts(&self) -> Vec<String> {
        self.0.alerts().into_iter().map(str::to_owned).collect()
    }

    /// Breaks a part.
    #[wasm_bindgen(js_name = injectFailure)]
    pub fn inject_failure(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] id: JsValue,
    ) -> Result<(), JsError> {
        Ok(self.0.inject_failure(&text("id", &id)?)?)
    }

    /// Mends a part. What the failure has cost (fluid, fuel, damage) is not given back.
    #[wasm_bindgen(js_name = clearFailure)]
    pub fn clear_failure(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] id: JsValue,
    ) -> Result<(), JsError> {
        Ok(self.0.clear_failure(&text("id", &id)?)?)
    }

    /// Simulated seconds since the aircraft was cold and dark.
    #[wasm_bindgen(getter = timeS)]
    pub fn time_s(&self) -> f64 {
        self.0.time_s()
    }

    /// A digest of the clock, the alerts and every variable's exact bits.
    #[wasm_bindgen(js_name = stateHash)]
    pub fn state_hash(&self) -> String {
        self.0.state_hash()
    }

    /// A copy that goes its own way.
    #[wasm_bindgen(js_name = clone)]
    pub fn fork(&self) -> Self {
        Self(self.0.clone())
    }
}
