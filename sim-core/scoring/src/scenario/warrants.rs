//! What a situation warrants beyond the switches: a diversion, a call to ATC and a call to the cabin.

use a320_names::named_enum;
use serde::Deserialize;

use super::Step;

/// The cue that marks a landing and a stop, which counts as a diversion.
pub const LANDED: &str = "landed";
/// The positions of `flight_decision` from this one up end the flight early.
pub const DIVERT: f64 = 2.0;
const LAND_AT_ONCE: f64 = 3.0;

/// What the situation warrants, if the crew handles it well.
#[derive(Debug, Clone, PartialEq, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Warrants {
    /// DIVERT or LAND AT ONCE as the last decision, or a landing.
    pub diversion: Warrant,
    /// PAN or MAYDAY.
    pub atc_call: Warrant,
    pub cabin_call: Warrant,
    /// Why; shown on the ScoreCard of a crew that judged otherwise.
    pub rationale: Option<String>,
}

impl Warrants {
    pub fn of(&self, what: Announcement) -> Warrant {
        match what {
            Announcement::AtcCall => self.atc_call,
            Announcement::CabinCall => self.cabin_call,
            Announcement::Diversion => self.diversion,
        }
    }
}

named_enum! {
    /// `required` is a step, `reasonable` never costs, and `unwarranted` costs the pass.
    /// A diversion is `irrelevant` if the aircraft is on the ground, or about to land anyway.
    #[cfg_attr(test, derive(schemars::JsonSchema))]
    pub enum Warrant as "warrant": serde {
        Required = "required",
        Reasonable = "reasonable",
        Unwarranted = "unwarranted",
        Irrelevant = "irrelevant",
    }
}

named_enum! {
    /// One of the three things that `warrants` judges, by the name of its field.
    pub enum Announcement as "announcement" {
        AtcCall = "atc_call",
        CabinCall = "cabin_call",
        Diversion = "diversion",
    }
}

impl Announcement {
    pub fn control(self) -> &'static str {
        match self {
            Self::AtcCall | Self::CabinCall => self.name(),
            Self::Diversion => "flight_decision",
        }
    }

    /// The one that `control` makes.
    pub fn on(control: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|what| what.control() == control)
    }

    /// Whether this position of its control makes it. NONE and CONTINUE do not.
    pub fn is_made_by(self, value: f64) -> bool {
        if self == Self::Diversion { value >= DIVERT } else { value > 0.0 }
    }
}

impl Step {
    /// Whether DIVERT or LAND AT ONCE does this step.
    pub(crate) fn accepts_a_diversion(&self) -> bool {
        let control = Announcement::Diversion.control();
        self.accepts(control, DIVERT) || self.accepts(control, LAND_AT_ONCE)
    }
}

/// Something that may happen in any flight, after which both calls and a diversion are reasonable, and going on is wrong.
#[derive(Debug, Clone, PartialEq, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Emergency {
    /// The cue that marks it.
    pub cue: String,
    /// Whether going on is right again if the cue no longer holds at the end.
    #[serde(default)]
    pub can_pass: bool,
    pub rationale: Option<String>,
}
