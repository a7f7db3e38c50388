//! The pilot's seat: an episode without its scenario. An agent that has only this cannot see the ground truth.

use a320_aircraft::catalog::Control;
use a320_aircraft::sim::Sim;
use a320_aircraft::{Micros, Seed};
use serde_json::{Value, json};

use crate::episode::{BudgetLeft, Episode};
use crate::tools::{MAX_ADVANCE_S, MIN_ADVANCE_S, MOMENT, Profile};

const MIN_WAIT: Micros = Micros::from_seconds(MIN_ADVANCE_S);

pub(super) struct Seat<'a>(&'a mut Episode);

impl<'a> Seat<'a> {
    pub fn new(episode: &'a mut Episode) -> Self {
        Self(episode)
    }

    pub fn set(&mut self, control: Control, value: f64) {
        self.call("set_control", &json!({ "control": control.name(), "value": value }));
    }

    /// How long a call that moves a control takes.
    pub fn time_to_move(&self) -> Micros {
        if self.0.times_calls() { MOMENT } else { Micros::ZERO }
    }

    /// Waits, in as many calls as it takes.
    pub fn wait(&mut self, seconds: f64) {
        let end = self.0.sim().time() + Micros::from_seconds(seconds);
        while self.0.sim().time() + MIN_WAIT <= end && self.can_spend(1) {
            if !self.silence_warning() {
                self.let_time_pass((end - self.0.sim().time()).seconds().min(MAX_ADVANCE_S), false);
            }
        }
    }

    pub fn wait_for_alert(&mut self, seconds: f64) {
        self.silence_warning();
        self.let_time_pass(seconds, true);
    }

    /// Pays for a look at the ECAM.
    pub fn read_ecam(&mut self) {
        if self.is_in_the_cockpit() {
            self.call("look", &json!({ "display": "ewd" }));
        } else {
            self.call("read_ecam", &json!({}));
        }
    }

    pub fn report_done(&mut self, diagnosis: &str) {
        self.call(
            "report_done",
            &json!({ "diagnosis": diagnosis, "actions_summary": "See the calls." }),
        );
    }

    pub fn prompt(&self) -> &str {
        self.0.prompt()
    }

    pub fn seed(&self) -> u64 {
        self.0.seed()
    }

    /// The aircraft, for its clock, its ECAM and the audit.
    pub fn sim(&self) -> &Sim {
        self.0.sim()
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

    fn is_in_the_cockpit(&self) -> bool {
        self.0.profile() == Profile::Cockpit
    }

    /// Presses the master warning if it would hold up a wait, and tells whether it did.
    fn silence_warning(&mut self) -> bool {
        let is_sounding = self.is_in_the_cockpit() && self.0.sim().display().master_warning;
        if is_sounding {
            self.call("set_control", &json!({ "control": "master_warning", "value": "PRESS" }));
        }
        is_sounding
    }

    /// In the cockpit every wait stops at an alert.
    fn let_time_pass(&mut self, seconds: f64, stops_on_alert: bool) {
        match (self.is_in_the_cockpit(), stops_on_alert) {
            (true, _) => self.call("wait", &json!({ "seconds": seconds })),
            (false, true) => {
                self.call("advance", &json!({ "seconds": seconds, "stop_on_alert": true }))
            }
            (false, false) => self.call("advance", &json!({ "seconds": seconds })),
        }
    }

    fn call(&mut self, name: &str, arguments: &Value) {
        // A refusal is in the trajectory, and these agents have no way to recover from one.
        let _ = self.0.call(name, arguments);
    }
}
