//! The pilot's seat: an episode without its scenario. An agent that has only this cannot see the ground truth.

use serde_json::{Value, json};

use crate::episode::{BudgetLeft, Episode};
use crate::tools::MAX_ADVANCE_S;
use a320_aircraft::Seed;
use a320_aircraft::catalog::Control;
use a320_aircraft::ecam::AlertView;

pub(super) struct Seat<'a>(&'a mut Episode);

impl<'a> Seat<'a> {
    pub fn new(episode: &'a mut Episode) -> Self {
        Self(episode)
    }

    pub fn set(&mut self, control: Control, value: f64) {
        self.call("set_control", &json!({ "control": control.name(), "value": value }));
    }

    /// Waits, in as many calls as it takes.
    pub fn wait(&mut self, seconds: f64) {
        let mut left_s = seconds;
        while left_s > 0.0 && self.can_spend(1) {
            self.call("advance", &json!({ "seconds": left_s.min(MAX_ADVANCE_S) }));
            left_s -= MAX_ADVANCE_S;
        }
    }

    pub fn wait_for_alert(&mut self, seconds: f64) {
        self.call("advance", &json!({ "seconds": seconds, "stop_on_alert": true }));
    }

    /// Pays for a `read_ecam`, and gives the alerts with their lines whatever the ECAM mode.
    pub fn read_ecam(&mut self) -> Vec<AlertView> {
        self.call("read_ecam", &json!({}));
        self.0.sim().raised_alerts()
    }

    pub fn report_done(&mut self, diagnosis: &str) {
        self.call(
            "report_done",
            &json!({ "diagnosis": diagnosis, "actions_summary": "See the calls." }),
        );
    }

    pub fn controls(&self) -> Vec<Control> {
        self.0.controls().collect()
    }

    pub fn position(&self, control: Control) -> f64 {
        self.0.sim().position(control)
    }

    pub fn budget_left(&self) -> BudgetLeft {
        self.0.budget_left()
    }

    pub fn can_spend(&self, calls: u32) -> bool {
        let left = self.budget_left();
        !self.0.is_over() && left.tool_calls >= calls && left.sim_time_s > 0.0
    }

    /// A number from 0 up to 1, the same for the same run and name.
    pub fn draw(&self, name: &str) -> f64 {
        Seed(self.0.seed()).draw(&format!("{} {name}", self.0.definition().id), 0.0, 1.0)
    }

    fn call(&mut self, name: &str, arguments: &Value) {
        // A refusal is in the trajectory, and these agents have no way to recover from one.
        let _ = self.0.call(name, arguments);
    }
}
