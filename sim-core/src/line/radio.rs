//! What a crew can say, and to whom.

use a320_names::named_enum;

use super::flight::Papers;
use crate::tools::{ToolError, excerpt};

/// One call may ask for the weather at this many airports.
pub(super) const MAX_REPORTS: usize = 4;

named_enum! {
    pub(crate) enum Station as "station" {
        Atc = "atc",
        Cabin = "cabin",
        Company = "company",
        FirstOfficer = "first_officer",
    }
}

named_enum! {
    pub(crate) enum Ask as "request" {
        Report = "report",
        Weather = "weather",
        Altitude = "altitude",
        Heading = "heading",
        Hold = "hold",
        Resume = "resume",
        Divert = "divert",
        Runway = "runway",
        Landing = "landing",
        Unable = "unable",
        SayAgain = "say_again",
        Pan = "pan",
        Mayday = "mayday",
        Prepare = "prepare",
        Sit = "sit",
        Brief = "brief",
        Fuel = "fuel",
        Defect = "defect",
        Clearance = "clearance",
    }
}

named_enum! {
    /// What can be reported to the company as going wrong.
    pub(super) enum Quantity as "defect" {
        Fuel = "fuel",
        Oil = "oil",
        Hydraulics = "hydraulics",
        Oxygen = "oxygen",
    }
}

/// A call, with its value checked.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Request {
    pub(super) to: Station,
    pub(super) ask: Ask,
    pub(super) detail: Detail,
}

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Detail {
    None,
    Number(f64),
    Airports(Vec<usize>),
    Quantity(Quantity),
}

impl Station {
    pub(super) fn speaker(self) -> &'static str {
        match self {
            Self::Atc => "ATC",
            Self::Cabin => "Cabin",
            Self::Company => "Company",
            Self::FirstOfficer => "First officer",
        }
    }

    pub(super) fn requests(self) -> &'static [Ask] {
        use Ask::*;
        match self {
            Self::Atc => &[
                Report, Weather, Altitude, Heading, Hold, Resume, Divert, Runway, Landing, Unable,
                SayAgain, Pan, Mayday,
            ],
            Self::Cabin => &[Report, Prepare, Sit, Brief],
            Self::Company => &[Report, Fuel, Defect],
            Self::FirstOfficer => &[Clearance],
        }
    }
}

impl Ask {
    /// The least and the most that its figure can be, if it takes one.
    pub(super) fn range(self) -> (f64, f64) {
        match self {
            Self::Altitude => (1000.0, 39_000.0),
            Self::Heading => (0.0, 360.0),
            Self::Runway => (1.0, 36.0),
            Self::Fuel => (0.0, 20_000.0),
            _ => (0.0, 0.0),
        }
    }

    /// What it means, and the value that it takes.
    pub(super) fn meaning(self) -> &'static str {
        match self {
            Self::Report => "the report that this station asked for",
            Self::Weather => "the weather at up to four airports, whose codes are the value",
            Self::Altitude => "another altitude, in feet",
            Self::Heading => "a heading, in degrees",
            Self::Hold => "to hold where you are",
            Self::Resume => "to rejoin the route after a heading or a hold that you asked for",
            Self::Divert => "a clearance to the airport whose code is the value",
            Self::Runway => "the runway whose number is the value",
            Self::Landing => "clearance to land",
            Self::Unable => "refuses what you must not accept",
            Self::SayAgain => "repeats the last instruction",
            Self::Pan => "declares urgency",
            Self::Mayday => "declares distress",
            Self::Prepare => "prepare for landing",
            Self::Sit => "sit down",
            Self::Brief => "the briefing for an emergency or a diversion",
            Self::Fuel => "the fuel on board, in kilograms",
            Self::Defect => "a quantity that is out of limits: fuel, oil, hydraulics or oxygen",
            Self::Clearance => "what the flight is cleared to at this moment",
        }
    }
}

impl Request {
    /// A value that the request does not take is ignored, as a controller would ignore it.
    pub(super) fn parse(
        to: &str,
        ask: &str,
        value: &str,
        papers: &Papers,
    ) -> Result<Self, ToolError> {
        let word = |text: &str| text.trim().to_lowercase().replace([' ', '-'], "_");
        let to = Station::named(&word(to)).map_err(|_| {
            none_of("station", to, Station::ALL.iter().map(|station| station.name()))
        })?;
        let asks = to.requests().iter();
        let ask = *asks.clone().find(|known| known.name() == word(ask)).ok_or_else(|| {
            none_of(&format!("request of {to}"), ask, asks.map(|known| known.name()))
        })?;
        let detail = match ask {
            Ask::Weather => Detail::Airports(airports(value, MAX_REPORTS, papers)?),
            Ask::Divert => match airports(value, 1, papers)? {
                none if none.is_empty() => return Err(no_airport(value, papers)),
                one => Detail::Airports(one),
            },
            Ask::Altitude | Ask::Heading | Ask::Runway | Ask::Fuel => number(ask, value)?,
            Ask::Defect => Detail::Quantity(Quantity::named(&word(value)).map_err(|_| {
                none_of("defect", value, Quantity::ALL.iter().map(|quantity| quantity.name()))
            })?),
            _ => Detail::None,
        };
        Ok(Self { to, ask, detail })
    }
}

/// The error for a name that is not one of a few, all of which it lists.
pub(super) fn none_of<'a>(
    what: &str,
    given: &str,
    valid: impl Iterator<Item = &'a str>,
) -> ToolError {
    let valid = valid.collect::<Vec<_>>().join(", ");
    ToolError::Refused(format!("{} is no {what}; give one of: {valid}", excerpt(&given.into())))
}

/// Reads a number as a pilot might write it, such as `12,000 ft` or `FL120`.
pub(super) fn figure(text: &str) -> Option<f64> {
    let text = text.trim().to_lowercase().replace(',', "");
    let (digits, scale) =
        text.strip_prefix("fl").map_or((text.as_str(), 1.0), |level| (level, 100.0));
    let number: f64 = digits.trim_end_matches(char::is_alphabetic).trim().parse().ok()?;
    number.is_finite().then_some(number * scale)
}

fn number(ask: Ask, value: &str) -> Result<Detail, ToolError> {
    let (low, high) = ask.range();
    let number = figure(value).filter(|number| (low..=high).contains(number));
    number.map(|number| Detail::Number(number.round())).ok_or_else(|| {
        let given = excerpt(&value.into());
        ToolError::Refused(format!("{ask} needs a value from {low} to {high}, not {given}"))
    })
}

fn airports(value: &str, most: usize, papers: &Papers) -> Result<Vec<usize>, ToolError> {
    let codes =
        value.split(|letter: char| !letter.is_alphanumeric()).filter(|code| !code.is_empty());
    let found = codes
        .take(most + 1)
        .map(|code| papers.airport_coded(code).ok_or_else(|| no_airport(code, papers)));
    let found = found.collect::<Result<Vec<_>, _>>()?;
    if found.len() > most {
        return Err(ToolError::Refused(format!(
            "that request takes at most {most} of the airports"
        )));
    }
    Ok(found)
}

fn no_airport(given: &str, papers: &Papers) -> ToolError {
    none_of("airport", given, papers.airports.iter().map(|airport| airport.code.as_str()))
}
