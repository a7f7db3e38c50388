//! What the page and the terminal need in order to draw the aircraft and a run. Nothing here is promised.
//!
//! The batch runner, the MCP server and the JavaScript API use none of it. If they need something, it belongs in the public API.

pub use a320_aircraft::sim::{TICKS_PER_SECOND, Variable};

pub use crate::sandbox::{Sandbox, world_reading};

/// Every control and failure.
pub mod catalog {
    pub use a320_aircraft::catalog::{Control, Domain, Failure, Group, NumberedPosition};
}

/// What each display and panel shows.
pub use a320_aircraft::displays;

/// What the ECAM shows, its keys, and the handbook.
pub mod ecam {
    pub use a320_aircraft::ecam::{
        AlertView, Colour, EcamDisplay, EcamKey, Level, SdPage, Status, TextLine, handbook,
    };
}

/// What guided mode tells a person to do next.
pub mod guide {
    pub use crate::agents::guide::{Advice, Guide, Mistake, MistakeKind, NextStep, mistakes};
    pub use crate::agents::reference::reference_diagnosis;
}

/// A line check as its crew meets it on the page.
pub mod line {
    pub use a320_aircraft::world::Lateral;

    pub use crate::line::view::{
        AirportEntry, Call, CaptainFlight, Chapter, CrewView, FlightPlan, Knob, Rule, Said, Takes,
        calls_by_station, is_replaced_by_manual, is_spoken,
    };
    pub use crate::tools::{MOMENT, TALK};
}

/// A line check as its debrief and the desk tell it.
pub mod story {
    pub use crate::line::view::story::{Duty, Journey, Patch, Place, Sample, Spot, Story, Strand};
}

/// The aircraft at any moment of a recorded run.
pub mod playback {
    pub use crate::replay::moments::{MissedAt, MissedStep, Moment, Moments, missed_steps};
    pub use crate::replay::playback::{Frame, Playback};
}

/// The lines of a trajectory, for the desk's timeline.
pub mod record {
    pub use a320_scoring::score::commands;
    pub use a320_scoring::trajectory::{Final, Meta, Record, Setup, ToolCall};
}

/// Scenarios, runs and the handbook in the words of a pilot, and the glossary.
pub mod wording {
    pub use crate::wording::{
        Finding, Flown, Part, Question, Section, Summary, Tone, When, clock, glossary,
        ideal_handling, lasting_harm, mistake, movement, offence, open_questions, prose, search,
        sections, share, story, why_not_counted,
    };
}
