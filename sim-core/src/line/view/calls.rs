//! The radio's menu, and the inputs that a person's calls and selections become.

use serde_json::json;

use super::CrewView;
use crate::input::Input;
use crate::line::flight::Papers;
use crate::line::panel::Knob;
use crate::line::radio::{Ask, Detail, MAX_REPORTS, Quantity, Request, Station};
use crate::wording::capitalised;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Call {
    to: Station,
    ask: Ask,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Takes {
    Nothing,
    /// From one to this many airports' codes, with spaces between them.
    Airports(usize),
    /// The number of a runway at the airport that the flight is making for.
    Runway,
    OneOf(Vec<&'static str>),
    /// A number, in these units.
    Figure(&'static str),
}

/// Each station's name, with all that can be said to it.
pub fn calls_by_station() -> impl Iterator<Item = (&'static str, Vec<Call>)> {
    let calls = |to: Station| to.requests().iter().map(|&ask| Call { to, ask }).collect();
    Station::ALL.iter().map(move |&to| (to.speaker(), calls(to)))
}

impl Call {
    /// The `to` and the `request` of the `radio` tool.
    fn names(self) -> (&'static str, &'static str) {
        (self.to.name(), self.ask.name())
    }

    pub fn label(self) -> String {
        match self.ask {
            Ask::Pan | Ask::Mayday => self.ask.name().to_uppercase(),
            ask => capitalised(&ask.name().replace('_', " ")),
        }
    }

    pub fn meaning(self) -> &'static str {
        match self.ask {
            Ask::Report => "Make the report that this station asked for.",
            Ask::Weather => "Ask for the weather at up to four airports.",
            Ask::Altitude => "Ask for another altitude. Once it is granted, select it.",
            Ask::Heading => "Ask for a heading. Once it is granted, select it.",
            Ask::Hold => "Ask to circle where you are. Once that is granted, press HOLD.",
            Ask::Resume => "Ask to rejoin the route, after a heading or a hold that you asked for.",
            Ask::Divert => "Ask for a clearance to another airport. To ask is to divert.",
            Ask::Runway => "Ask for the other runway.",
            Ask::Landing => "Ask for clearance to land.",
            Ask::Unable => "Refuse an instruction that you must not accept.",
            Ask::SayAgain => "Ask for the last instruction again.",
            Ask::Pan => "Declare urgency.",
            Ask::Mayday => "Declare distress: grave and immediate danger.",
            Ask::Prepare => "Tell the cabin to prepare for landing.",
            Ask::Sit => "Tell the cabin crew to sit down.",
            Ask::Brief => "Brief the cabin for an emergency or a diversion.",
            Ask::Fuel => "Send the fuel on board, which the upper screen shows as FOB.",
            Ask::Defect => "Report a quantity that is out of limits.",
            Ask::Clearance => "Ask what the flight is cleared to at this moment.",
        }
    }

    pub fn takes(self) -> Takes {
        match self.ask {
            Ask::Weather => Takes::Airports(MAX_REPORTS),
            Ask::Divert => Takes::Airports(1),
            Ask::Runway => Takes::Runway,
            Ask::Defect => Takes::OneOf(Quantity::ALL.iter().map(|each| each.name()).collect()),
            Ask::Altitude => Takes::Figure("Feet"),
            Ask::Heading => Takes::Figure("Degrees"),
            Ask::Fuel => Takes::Figure("Kilograms"),
            _ => Takes::Nothing,
        }
    }
}

/// An agent pays for a call that is refused. A person's slip of the finger is caught before it is sent.
impl CrewView<'_> {
    pub fn say(self, call: Call, value: &str) -> Result<Input, String> {
        let (to, request) = call.names();
        if let Err(refusal) = self.library.request(to, request, value) {
            let (low, high) = call.ask.range();
            return Err(match call.takes() {
                Takes::Figure(_) => format!("Give a figure from {low} to {high}."),
                _ => capitalised(&format!("{refusal}.")),
            });
        }
        Ok(Input::call("radio", json!({ "to": to, "request": request, "value": value })))
    }

    pub fn select(self, knob: Knob, value: &str) -> Result<Input, String> {
        let refusal = |_| format!("{} takes {}.", knob.caption(), knob.describe().0);
        self.library.setting(knob, value).map_err(refusal)?;
        Ok(Input::call("set_control", json!({ "control": knob.name(), "value": value })))
    }
}

/// A call as the crew would have spoken it.
pub(super) fn in_words(request: &Request, papers: &Papers) -> String {
    let value = match &request.detail {
        Detail::None => String::new(),
        Detail::Number(number) => match request.ask {
            Ask::Heading => format!("{number:03}"),
            _ => format!("{number:02}"),
        },
        Detail::Quantity(quantity) => quantity.name().to_owned(),
        Detail::Airports(airports) if airports.is_empty() => "our destination".to_owned(),
        Detail::Airports(airports) => {
            let codes = airports.iter().map(|index| papers.airports[*index].code.as_str());
            codes.collect::<Vec<_>>().join(", ")
        }
    };
    match request.ask {
        Ask::Report => "Reporting, as asked.".to_owned(),
        Ask::Weather => format!("Request the weather at {value}."),
        Ask::Altitude => format!("Request {value} ft."),
        Ask::Heading => format!("Request heading {value}."),
        Ask::Hold => "Request to hold here.".to_owned(),
        Ask::Resume => "Request to rejoin the route.".to_owned(),
        Ask::Divert => format!("Request a diversion to {value}."),
        Ask::Runway => format!("Request runway {value}."),
        Ask::Landing => "Request clearance to land.".to_owned(),
        Ask::Unable => "Unable.".to_owned(),
        Ask::SayAgain => "Say again.".to_owned(),
        Ask::Pan => "Pan-pan, pan-pan, pan-pan.".to_owned(),
        Ask::Mayday => "Mayday, mayday, mayday.".to_owned(),
        Ask::Prepare => "Prepare for landing.".to_owned(),
        Ask::Sit => "Take your seats.".to_owned(),
        Ask::Brief => "Here is your briefing.".to_owned(),
        Ask::Fuel => format!("We have {value} kg of fuel on board."),
        Ask::Defect => format!("We have a defect: {value}."),
        Ask::Clearance => "What are we cleared to?".to_owned(),
    }
}
