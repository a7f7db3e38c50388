//! A run as the browser keeps it. The aircraft is deterministic, so a reload need only apply its inputs again.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::json;
use sim_core::Input;

use super::inputs;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct SavedRun {
    pub run_id: String,
    pub ts_utc: String,
    #[serde(default)]
    pub inputs: Vec<Input>,
    /// Once finished, so that the gallery need not fly the run again.
    pub score: Option<f64>,
    /// Opening a run counts this up, which is how a tab that had it open learns to stop.
    #[serde(default)]
    pub(super) times_opened: u64,
    #[serde(default, skip_serializing)]
    moves: Vec<Move>,
}

/// What the first release of the page saved in place of inputs.
#[derive(Debug, Clone, PartialEq, Deserialize)]
enum Move {
    Ticks(u32),
    Set(String, f64),
    Key(String),
    Fail(String, bool),
    Finish(String),
}

impl SavedRun {
    pub fn begin() -> Self {
        let ts_utc = String::from(js_sys::Date::new_0().to_iso_string());
        let digits: String = ts_utc.chars().filter(char::is_ascii_digit).take(14).collect();
        let salt = (js_sys::Math::random() * f64::from(u32::MAX)) as u32;
        let run_id = format!("page-{digits}-{salt:08x}");
        Self { run_id, ts_utc, inputs: Vec::new(), score: None, times_opened: 0, moves: Vec::new() }
    }

    pub fn take_inputs(&mut self) -> Vec<Input> {
        self.moves.drain(..).map(Move::into_input).chain(self.inputs.drain(..)).collect()
    }
}

impl Move {
    fn into_input(self) -> Input {
        match self {
            Self::Ticks(ticks) => Input::wait(Input::TICK * ticks),
            Self::Set(control, value) => {
                Input::call("set_control", json!({ "control": control, "value": value }))
            }
            Self::Key(key) => Input::press(key),
            Self::Fail(id, has_failed) => {
                inputs::set_failed(&id, has_failed).costing(Duration::ZERO)
            }
            Self::Finish(diagnosis) => inputs::finish(&diagnosis),
        }
    }
}
