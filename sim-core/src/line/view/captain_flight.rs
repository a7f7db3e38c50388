//! The captain's flight, flown again a tick at a time so that it can be watched.

use std::sync::Arc;

use a320_aircraft::catalog::Control;
use a320_scoring::scenario::Scenario;
use a320_scoring::trajectory::{Record, ToolCall};

use crate::agents::BuiltinAgent;
use crate::episode::{Episode, EpisodeError};
use crate::input::Input;
use crate::line::panel::Knob;
use crate::wording::control_named;

/// The calls that change something. The time of the captain's looks and waits passes in ticks.
const ACTIONS: [&str; 3] = ["set_control", "radio", "report_done"];

#[derive(Debug, Clone)]
pub struct CaptainFlight {
    whole: Arc<Episode>,
    shown: Episode,
    /// The place among the captain's records from which the next action is sought.
    next: usize,
    last: Option<usize>,
}

impl CaptainFlight {
    pub fn new(flight: &Scenario, seed: u64) -> Result<Self, EpisodeError> {
        let shown = Episode::new(flight, BuiltinAgent::Captain.options(seed))?;
        let mut whole = shown.clone();
        BuiltinAgent::Captain.fly(&mut whole);
        Ok(Self { whole: Arc::new(whole), shown, next: 0, last: None })
    }

    /// The captain's own run, to its end.
    pub fn whole(&self) -> &Episode {
        &self.whole
    }

    /// The flight as far as it has been watched.
    pub fn shown(&self) -> &Episode {
        &self.shown
    }

    /// Does the captain's next action if it is due, and otherwise lets one tick pass.
    pub fn step(&mut self) {
        let mut ahead = self.whole.records().iter().enumerate().skip(self.next);
        let next = ahead.find_map(|(at, record)| Some((at, action_in(record)?)));
        self.next = next.map_or(self.next, |(at, _)| at);
        match next.filter(|(_, call)| call.sim_time_before <= self.shown.sim().time_s()) {
            Some((at, call)) => {
                self.shown.apply(&Input::call(&call.name, call.args.clone()));
                (self.next, self.last) = (at + 1, Some(at));
            }
            None => _ = self.shown.apply(&Input::wait(Input::TICK)),
        }
    }

    /// The last switch or selection, unless a call on the radio has followed it: the control if it is on the deck, and the words.
    pub fn last_movement(&self) -> Option<(Option<Control>, String)> {
        let call = action_in(self.whole.records().get(self.last?)?)?;
        let (name, value) = (call.args["control"].as_str()?, call.args["value"].as_str()?);
        let control = control_named(name);
        let caption = match (control, Knob::named(name)) {
            (Some(control), _) => control.spec().caption,
            (_, Ok(knob)) => knob.caption(),
            _ => "MASTER WARN",
        };
        Some((control, format!("{caption} … {value}")))
    }
}

fn action_in(record: &Record) -> Option<&ToolCall> {
    match record {
        Record::ToolCall(call) if !call.is_error && ACTIONS.contains(&call.name.as_str()) => {
            Some(call)
        }
        _ => None,
    }
}
