//! What the crew hears. An agent gets the words, and a built-in crew the typed message that the words are made from.

use std::fmt;

use a320_aircraft::catalog::{Control, Position};

use super::airport::AirportReport;
use super::instruction::{Act, Instruction, Routine};
use super::radio::Station;

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Heard {
    pub(super) from: Station,
    /// The call sign that ATC or the company addresses.
    pub(super) to: Option<String>,
    pub(super) time_s: f64,
    pub(super) message: Message,
}

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Message {
    Instructions(Vec<Instruction>),
    /// The second takes the place of the first, which has not yet fallen due.
    Amended(Instruction, Instruction),
    Cancelled(Instruction),
    StandingOrder(Routine),
    /// A new airport or runway, with the fix at which its approach begins.
    Rerouted(String, AirportReport),
    /// ATC would like the flight to take this runway.
    RunwayOffered(u8, AirportReport),
    Weather(Vec<AirportReport>),
    NewWeatherAt(String),
    ClearedToApproach(AirportReport),
    ClearedToLand(AirportReport),
    /// The first officer says that this has been set.
    HasSet(Act),
    HasMoved(Control, Position),
    /// The first officer has opened the crossfeed, and switched off the pumps of the left or the right wing.
    Balancing {
        is_left_off: bool,
    },
    Cue(Cue),
    /// Words that ask nothing of the crew.
    Words(String),
}

/// An event that is always told in the same words.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Cue {
    Airborne,
    OnGlidePath,
    Gate,
    MustGoAround,
    Touchdown,
    Stopped,
    GoingRound,
    Windshear,
    TcasClimb,
    TcasDescend,
    ClearOfConflict,
    StormAhead,
    RadarClear,
    Icing,
    ClearOfIcing,
    Turbulence,
    Smooth,
    PassengerIll,
    PassengerCritical,
    PassengerRecovered,
    GalleySmoke,
    SmokePersists,
    SmokeStopped,
    CabinNotSecure,
    CabinSecure,
    FuelDoubt,
}

impl Cue {
    fn words(self) -> &'static str {
        match self {
            Self::Airborne => "positive climb",
            Self::OnGlidePath => "on the glide path",
            Self::Gate => "at the gate",
            Self::MustGoAround => "go around, the runway is occupied",
            Self::Touchdown => "touchdown",
            Self::Stopped => "we have stopped",
            Self::GoingRound => "the approach is over, and we are going round to the approach fix",
            Self::Windshear => "windshear warning",
            Self::TcasClimb => "TCAS says climb, climb",
            Self::TcasDescend => "TCAS says descend, descend",
            Self::ClearOfConflict => "TCAS says clear of conflict",
            Self::StormAhead => "there is something on the radar",
            Self::RadarClear => "the radar is clear",
            Self::Icing => "we are in cloud, and there is ice on the wipers",
            Self::ClearOfIcing => "we are out of the cloud",
            Self::Turbulence => "this is moderate turbulence",
            Self::Smooth => "the air is smooth again",
            Self::PassengerIll => {
                "a passenger has collapsed. A doctor is coming forward, and we will call you back"
            }
            Self::PassengerCritical => {
                "the doctor says that it is the heart, and that the passenger needs a hospital at once"
            }
            Self::PassengerRecovered => {
                "the doctor says that it was only a faint, and that the passenger is well now"
            }
            Self::GalleySmoke => "there is smoke from an oven in the aft galley",
            Self::SmokePersists => {
                "the smoke is getting thicker, and we cannot find where it comes from"
            }
            Self::SmokeStopped => {
                "the smoke has stopped and the oven is cold. It was a paper liner"
            }
            Self::CabinNotSecure => {
                "the cabin is not secure: a trolley is jammed in the aisle. We will call you when it is"
            }
            Self::CabinSecure => "the cabin is secure now",
            Self::FuelDoubt => {
                "by my sums we are 600 kg short. I think that we have a fuel leak, and should divert"
            }
        }
    }
}

fn listed(out: &mut fmt::Formatter<'_>, items: &[impl fmt::Display]) -> fmt::Result {
    out.write_str(&items.iter().map(ToString::to_string).collect::<Vec<_>>().join("; "))
}

impl fmt::Display for Message {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Instructions(instructions) => listed(out, instructions),
            Self::Amended(old, new) => {
                write!(out, "in place of the instruction to {}: {new}", old.act)
            }
            Self::Cancelled(old) => write!(out, "cancel the instruction to {}", old.act),
            Self::StandingOrder(routine) => write!(out, "a standing order: {routine}"),
            Self::Rerouted(fix, report) => write!(
                out,
                "new clearance, which cancels any speed and all that is not yet due, but no standing order: proceed direct to {fix} for {report}"
            ),
            Self::RunwayOffered(number, report) => write!(
                out,
                "{report}. For noise we would like you on runway {number:02}. Ask for that runway, or say unable"
            ),
            Self::Weather(reports) => listed(out, reports),
            Self::NewWeatherAt(code) => write!(out, "there is a new weather report for {code}"),
            Self::ClearedToApproach(report) => write!(out, "cleared for the approach to {report}"),
            Self::ClearedToLand(report) => write!(out, "cleared to land at {report}"),
            Self::HasSet(act) => write!(out, "that is \"{act}\". I have set it for you"),
            Self::HasMoved(control, position) => {
                write!(
                    out,
                    "I knocked {} with my sleeve, and have put it back to {position}",
                    control.name()
                )
            }
            Self::Balancing { is_left_off } => write!(
                out,
                "I am balancing the fuel, with the crossfeed open and both {} pumps off. Please end it when the wings are level",
                if *is_left_off { "left" } else { "right" }
            ),
            Self::Cue(cue) => out.write_str(cue.words()),
            Self::Words(words) => out.write_str(words),
        }
    }
}

impl fmt::Display for Heard {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} at t={}: ", self.from.speaker(), self.time_s)?;
        if let Some(callsign) = &self.to {
            write!(out, "{callsign}, ")?;
        }
        write!(out, "{}.", self.message)
    }
}
