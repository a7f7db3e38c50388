//! The WHEEL page: the three legs with their doors, the brakes' temperatures, and what braking is left.

use std::fmt;

use super::flight_controls::{self, Spoiler, Supplies};
use crate::catalog::Position;
use crate::catalog::markings::BRAKE_HOT_C;
use crate::displays::entries::{Entries, named, when};
use crate::displays::{Limits, Message, Reading, Scale};
use crate::ecam::Colour;
use crate::systems::brakes::BrakingMode;
use crate::systems::parts::Side;
use crate::systems::{Aircraft, gear};

const BRAKE: Scale = Scale::new(5.0, "°C").amber_unless(Limits::at_most(BRAKE_HOT_C));
/// The hottest brake is marked above this temperature.
const WARM_BRAKE_C: f64 = 100.0;

#[derive(Debug, Clone, PartialEq)]
pub struct WheelsPage {
    /// Left, nose and right.
    pub legs: [Leg; 3],
    /// L/G CTL: a leg is not where the lever asks.
    pub does_gear_disagree: bool,
    pub brakes: [Reading; 4],
    /// The index of the hottest brake, once it is warm.
    pub hottest_brake: Option<usize>,
    pub steering: Option<Message>,
    pub anti_skid: Option<Message>,
    pub normal_braking: Option<Message>,
    pub alternate_braking: Option<Message>,
    pub accumulator: Option<Message>,
    pub is_autobrake_lost: bool,
    pub autobrake_mode: Option<&'static str>,
    pub spoilers: [Spoiler; 5],
    pub supplies: Supplies,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Leg {
    pub name: &'static str,
    /// What each of the two gear computers says.
    pub states: [LegState; 2],
    /// `None` with both computers lost.
    pub is_door_shut: Option<bool>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum LegState {
    LockedUp,
    LockedDown,
    Unlocked,
    NoData,
}

impl LegState {
    pub(in crate::displays) fn sense(aircraft: &Aircraft, computer: Side, leg: gear::Leg) -> Self {
        match &aircraft.gear {
            gear if !gear.is_lgciu_working(computer) => Self::NoData,
            gear if gear.is_downlocked(leg) => Self::LockedDown,
            gear if gear.is_uplocked(leg) => Self::LockedUp,
            _ => Self::Unlocked,
        }
    }

    /// Whether the leg is known not to be locked where the lever asks.
    pub(in crate::displays) fn disagrees(self, aircraft: &Aircraft) -> bool {
        let selected =
            if aircraft.gear.is_selected_down() { Self::LockedDown } else { Self::LockedUp };
        self != Self::NoData && self != selected
    }
}

impl Leg {
    /// What either working computer says.
    pub fn state(self) -> LegState {
        self.states.into_iter().find(|state| *state != LegState::NoData).unwrap_or(LegState::NoData)
    }
}

pub(super) fn sense(aircraft: &Aircraft) -> WheelsPage {
    let brakes = &aircraft.brakes;
    let legs = [("Left", gear::Leg::Left), ("Nose", gear::Leg::Nose), ("Right", gear::Leg::Right)];
    let legs = legs.map(|(name, leg)| {
        let states = Side::BOTH.map(|computer| LegState::sense(aircraft, computer, leg));
        let has_data = states != [LegState::NoData; 2];
        Leg { name, states, is_door_shut: has_data.then(|| aircraft.gear.door_position() <= 0.0) }
    });
    let temperatures = brakes.wheels.temperatures_c();
    let hottest = (0..4).max_by(|a, b| temperatures[*a].total_cmp(&temperatures[*b]));
    // With the engines stopped, all of these are lost as a matter of course.
    let has_engine = aircraft.engines.running().either();
    let message = |applies, text, colour| Message::when(applies && has_engine, text, colour);
    let is_normal = brakes.mode() == BrakingMode::Normal;
    let is_on_accumulator = brakes.mode() == BrakingMode::Accumulator;
    let alternate_colour = if is_on_accumulator { Colour::Amber } else { Colour::Green };
    let mode = brakes.autobrake.armed_mode();
    let surfaces = flight_controls::sense(aircraft);
    WheelsPage {
        legs,
        does_gear_disagree: legs.iter().any(|leg| leg.state().disagrees(aircraft)),
        brakes: std::array::from_fn(|wheel| BRAKE.read(temperatures[wheel])),
        hottest_brake: hottest.filter(|wheel| temperatures[*wheel] > WARM_BRAKE_C),
        steering: message(!brakes.has_steering(), "N/W STEERING", Colour::Amber),
        anti_skid: message(!brakes.has_anti_skid(), "ANTI SKID", Colour::Amber),
        normal_braking: message(!is_normal, "NORM BRK", Colour::Amber),
        alternate_braking: message(!is_normal, "ALTN BRK", alternate_colour),
        accumulator: message(is_on_accumulator, "ACCU ONLY", Colour::Green),
        is_autobrake_lost: has_engine && !brakes.autobrake.is_available(),
        autobrake_mode: (mode != Position::Off).then(|| mode.name()),
        spoilers: surfaces.spoilers,
        supplies: surfaces.supplies,
    }
}

impl WheelsPage {
    pub(super) fn read_out(&self, entries: &mut Entries) {
        for leg in self.legs {
            let door = match leg.is_door_shut {
                Some(true) => "shut",
                Some(false) => "open (amber)",
                None => "XX",
            };
            entries.put(
                format_args!("{} gear", leg.name),
                format_args!("{}, door {door}", leg.state()),
            );
        }
        for (computer, state) in (1..).zip(self.legs[0].states) {
            entries.put(format_args!("LGCIU {computer}"), when(state == LegState::NoData, "XX"));
        }
        entries.put("L/G CTL", when(self.does_gear_disagree, "gear not as selected (amber)"));
        entries.list("Brakes 1 to 4", self.brakes);
        let messages = [
            self.steering,
            self.anti_skid,
            self.normal_braking,
            self.alternate_braking,
            self.accumulator,
        ];
        let (lost, in_use): (Vec<_>, Vec<_>) =
            messages.into_iter().flatten().partition(|message| message.colour == Colour::Amber);
        let autobrake = when(self.is_autobrake_lost, "AUTO BRK (amber)");
        entries.list("Lost", lost.iter().map(Message::to_string).chain([autobrake]));
        entries.list("Braking on", in_use);
        entries.put("Autobrake", named("armed at", self.autobrake_mode));
        flight_controls::read_out_spoilers(&self.spoilers, entries);
    }
}

impl fmt::Display for LegState {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::LockedUp => "locked up",
            Self::LockedDown => "locked down",
            Self::Unlocked => "not locked (red)",
            Self::NoData => "XX",
        })
    }
}
