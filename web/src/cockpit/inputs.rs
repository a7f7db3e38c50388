//! What a person does on the page, as inputs.

use std::time::Duration;

use serde_json::json;
use sim_core::Input;
use sim_core::unstable::catalog::Control;

/// A movement costs one tick, so that the aircraft sees it even while the clock is paused.
const MOVEMENT: Duration = Input::TICK;

pub fn set(control: Control, value: f64) -> Input {
    Input::call("set_control", json!({ "control": control.name(), "value": value }))
        .costing(MOVEMENT)
}

pub fn set_failed(id: &str, has_failed: bool) -> Input {
    let tool = if has_failed { "inject_failure" } else { "clear_failure" };
    Input::call(tool, json!({ "failure_id": id })).costing(MOVEMENT)
}

pub fn finish(diagnosis: &str) -> Input {
    Input::call(
        "report_done",
        json!({ "diagnosis": diagnosis, "actions_summary": "Flown on the page." }),
    )
}
