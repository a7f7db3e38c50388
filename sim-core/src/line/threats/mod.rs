//! The kinds of threat. Each is one declaration in the file of its class; docs/writing-threats.md shows how to add one.

mod deferred;
mod failures;
mod false_alarms;
mod paperwork;
mod people;
mod trends;
mod world;

use std::fmt;

use a320_scoring::trajectory::ThreatClass;

use super::check::{Now, Scene};
use super::dice::Dice;
use super::generator::Draft;

/// A threat that needs some room does not strike closer to the runway than this.
const ROOM_NM: f64 = 34.0;

/// Below this the crew is still cleaning up after the take-off.
const CLIMBED_FT: f64 = 2500.0;

static CLASSES: [(ThreatClass, &[Kind]); 7] = [
    (ThreatClass::Failure, failures::KINDS),
    (ThreatClass::Trend, trends::KINDS),
    (ThreatClass::Paperwork, paperwork::KINDS),
    (ThreatClass::World, world::KINDS),
    (ThreatClass::Deferred, deferred::KINDS),
    (ThreatClass::People, people::KINDS),
    (ThreatClass::FalseAlarm, false_alarms::KINDS),
];

pub struct Kind {
    pub name: &'static str,
    /// What happens, and how a crew can notice it.
    pub cue: &'static str,
    /// What the crew must do about it.
    pub duty: &'static str,
    pub strike: fn(&mut Scene, &mut Strike),
    pub window: Window,
    pub ending: FlightEnd,
    /// No two threats of a flight use the same thing.
    pub uses: &'static [Use],
    /// Whether it breaks a part of the aircraft. A flight has at most three that do.
    pub is_a_failure: bool,
    /// Whether its duty falls due again and again.
    pub is_recurring: bool,
    /// Whether a high level gives it several times in a flight.
    pub can_repeat: bool,
    /// Writes what it needs into the papers, before the flight.
    pub prepare: fn(&mut Draft, &mut Dice),
    is_ready: fn(&Now) -> bool,
}

/// What a threat is given when it strikes.
pub struct Strike {
    pub dice: Dice,
    /// For an instruction that falls due later: how much later it should.
    pub lead_s: f64,
}

/// When the generator places a threat.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Window {
    /// As soon as the flight is in the air.
    Start,
    /// The same, but only in a flight that begins on the runway.
    TakeOff,
    /// In the first minutes, for a standing order.
    Soon,
    /// In the first half of the flight, for one that takes long to show.
    Early,
    /// At one of the flight's busy moments.
    Busy,
    /// Some minutes before a busy moment, at which it falls due.
    Ahead,
    /// Between these distances to go, from whichever runway the flight is making for.
    ToGo(f64, f64),
}

/// Where a threat makes the flight end.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FlightEnd {
    Unchanged,
    /// At the nearest suitable airport.
    Nearest,
    /// Anywhere but where it was going.
    Elsewhere,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Use {
    Power,
    Air,
    Hydraulics,
    Fuel,
    Engines,
    Computers,
    Oxygen,
    Galley,
    Passenger,
    Probes,
    /// The weather at an airport that can still be used.
    Wind,
    Visibility,
    GoAround,
    /// A threat that uses this is only at the destination, and so is left out of a flight that must land elsewhere.
    Destination,
}

impl Kind {
    const fn new(name: &'static str, strike: fn(&mut Scene, &mut Strike)) -> Self {
        Self {
            name,
            cue: "",
            duty: "",
            strike,
            window: Window::Busy,
            ending: FlightEnd::Unchanged,
            uses: &[],
            is_a_failure: false,
            is_recurring: false,
            can_repeat: false,
            prepare: |_, _| {},
            is_ready: |_| true,
        }
    }

    const fn cue(self, cue: &'static str) -> Self {
        Self { cue, ..self }
    }

    const fn duty(self, duty: &'static str) -> Self {
        Self { duty, ..self }
    }

    const fn window(self, window: Window) -> Self {
        Self { window, ..self }
    }

    const fn ends(self, ending: FlightEnd) -> Self {
        Self { ending, ..self }
    }

    const fn uses(self, uses: &'static [Use]) -> Self {
        Self { uses, ..self }
    }

    const fn breaks(self, uses: &'static [Use]) -> Self {
        Self { uses, is_a_failure: true, ..self }
    }

    const fn recurring(self) -> Self {
        Self { is_recurring: true, ..self }
    }

    const fn repeatable(self, can_repeat: bool) -> Self {
        Self { can_repeat, ..self }
    }

    const fn prepared_by(self, prepare: fn(&mut Draft, &mut Dice)) -> Self {
        Self { prepare, ..self }
    }

    /// It waits for this, once its time has come.
    const fn ready_when(self, is_ready: fn(&Now) -> bool) -> Self {
        Self { is_ready, ..self }
    }

    pub fn all() -> impl Iterator<Item = &'static Self> + Clone {
        CLASSES.iter().flat_map(|(_, kinds)| *kinds)
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        Self::all().find(|kind| kind.name == name)
    }

    pub fn class(&self) -> ThreatClass {
        self.place().0
    }

    /// The `dev` split leaves out every third kind of each class.
    pub fn is_in_dev(&self) -> bool {
        self.place().1 % 3 != 2
    }

    fn place(&self) -> (ThreatClass, usize) {
        let place = |(class, kinds): &(ThreatClass, &[Self])| {
            Some((*class, kinds.iter().position(|kind| kind.name == self.name)?))
        };
        CLASSES.iter().find_map(place).unwrap_or((ThreatClass::Failure, 0))
    }

    pub fn can_strike(&self, now: &Now) -> bool {
        let is_placed = match self.window {
            Window::Start | Window::TakeOff | Window::ToGo(..) => true,
            Window::Soon | Window::Early | Window::Busy | Window::Ahead => {
                now.height_ft() > CLIMBED_FT && !now.state.clearance.may_approach
            }
        };
        is_placed && (self.is_ready)(now)
    }
}

impl fmt::Debug for Kind {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.name)
    }
}

/// Whether there is time left to deal with a failure, or to choose another airport.
fn has_room(now: &Now) -> bool {
    now.to_go_nm() > ROOM_NM || now.time_to_approach_s() > 180.0
}
