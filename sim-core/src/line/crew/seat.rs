//! The seat of a built-in crew in a line check. It has the `cockpit` tools, pays their time, and cannot reach the scenario.
//!
//! Each look makes the real call, and then gives the typed reading that the call's words were made from.

use std::sync::Arc;

use a320_aircraft::catalog::{Control, Position};
use a320_aircraft::displays::pages::Page;
use a320_aircraft::displays::{
    Display, FlightDisplay, Map, NavigationDisplay, Pilot, WarningDisplay,
};
use serde_json::{Value, json};

use crate::episode::Episode;
use crate::line::flight::Papers;
use crate::line::operator::Operator;
use crate::line::panel::Knob;
use crate::line::radio::{Ask, Station};
use crate::line::speech::Heard;
use crate::line::standards::Chapter;

pub struct CockpitSeat<'a> {
    episode: &'a mut Episode,
    /// How much of what has been told the crew has taken in.
    taken: usize,
    chimes: Chimes,
}

#[derive(Default, Clone, Copy)]
pub struct Chimes {
    pub warning: bool,
    pub caution: bool,
}

impl<'a> CockpitSeat<'a> {
    pub fn new(episode: &'a mut Episode) -> Self {
        Self { episode, taken: 0, chimes: Chimes::default() }
    }

    pub fn time_s(&self) -> f64 {
        self.episode.sim().time_s()
    }

    pub fn is_open(&self) -> bool {
        !self.episode.is_over()
    }

    /// `None` in a drill.
    pub fn read_briefing(&mut self) -> Option<Arc<Papers>> {
        self.call("read_briefing", json!({}));
        self.episode.library().map(|library| Arc::clone(&library.papers))
    }

    pub fn read_manual(&mut self) -> Option<Operator> {
        for chapter in Chapter::ALL {
            self.call("read_manual", json!({ "topic": chapter.name() }));
        }
        self.episode.library().map(|library| library.operator.clone())
    }

    pub fn map(&mut self) -> Option<Map> {
        self.look(Display::Nd);
        match self.episode.sim().cockpit().navigation_display()? {
            NavigationDisplay::Map(map) => Some(*map),
            _ => None,
        }
    }

    /// The captain's, or the first officer's if that has lost its air data.
    pub fn flight_display(&mut self) -> Option<FlightDisplay> {
        [(Display::Pfd, Pilot::Captain), (Display::PfdFirstOfficer, Pilot::FirstOfficer)]
            .into_iter()
            .find_map(|(display, pilot)| {
                self.look(display);
                self.episode
                    .sim()
                    .cockpit()
                    .flight_display(pilot)
                    .filter(|shown| shown.altitude.value.is_some())
            })
    }

    pub fn warning_display(&mut self) -> Option<WarningDisplay> {
        self.look(Display::Ewd);
        self.episode.sim().cockpit().warning_display()
    }

    pub fn page(&mut self, display: Display) -> Option<Page> {
        self.look(display);
        Some(self.episode.sim().cockpit().system_display(display.page()?)?.page)
    }

    /// Looks at the panel that holds a control.
    pub fn position(&mut self, control: Control) -> Option<Position> {
        self.look(Display::holding(control)?);
        control.position_at(self.episode.sim().position(control))
    }

    pub fn set(&mut self, control: Control, position: Position) {
        self.move_to(control.name(), position.name());
    }

    pub fn set_value(&mut self, control: Control, value: f64) {
        self.move_to(
            control.name(),
            control.position_name(value).map_or_else(|| value.to_string(), str::to_owned),
        );
    }

    pub fn turn(&mut self, knob: Knob, value: impl ToString) {
        self.move_to(knob.name(), value);
    }

    pub fn silence_warning(&mut self) {
        self.move_to("master_warning", "PRESS");
    }

    pub fn radio(&mut self, to: Station, ask: Ask, value: Option<&str>) {
        let mut arguments = json!({ "to": to.name(), "request": ask.name() });
        if let Some(value) = value {
            arguments["value"] = value.into();
        }
        self.call("radio", arguments);
    }

    pub fn wait(&mut self, seconds: f64) {
        // A wait is refused only while the master warning sounds.
        self.chimes.warning |= !self.call("wait", json!({ "seconds": seconds }));
    }

    pub fn report_done(&mut self) {
        self.call(
            "report_done",
            json!({ "diagnosis": "See the calls.", "actions_summary": "See the calls." }),
        );
    }

    pub fn take_heard(&mut self) -> Vec<Heard> {
        let told = self.episode.line_check().map_or(&[][..], |check| check.told());
        told[std::mem::replace(&mut self.taken, told.len())..].to_vec()
    }

    pub fn take_chimes(&mut self) -> Chimes {
        std::mem::take(&mut self.chimes)
    }

    fn look(&mut self, display: Display) {
        self.call("look", json!({ "display": display.name() }));
    }

    fn move_to(&mut self, control: &str, value: impl ToString) {
        self.call("set_control", json!({ "control": control, "value": value.to_string() }));
    }

    /// Tells whether the call was accepted.
    fn call(&mut self, tool: &str, arguments: Value) -> bool {
        let Ok(result) = self.episode.call(tool, &arguments) else { return false };
        for sound in result["heard"].as_array().into_iter().flatten().filter_map(Value::as_str) {
            self.chimes.warning |= sound.starts_with("master warning");
            self.chimes.caution |= sound.starts_with("master caution");
        }
        true
    }
}
