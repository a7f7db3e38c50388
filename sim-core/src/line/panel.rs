//! The controls that only a line check has: those of the navigation and the radios.

use a320_aircraft::catalog::Control;
use a320_aircraft::world::{Chart, Setting};
use a320_names::named_enum;

use super::radio::{figure, none_of};
use crate::tools::{ToolError, excerpt};

/// In a line check these are said over the radio, and cannot be set.
pub(crate) const SPOKEN: [Control; 3] =
    [Control::ATC_CALL, Control::CABIN_CALL, Control::FLIGHT_DECISION];

named_enum! {
    #[doc(hidden)]
    pub enum Knob as "control" {
        DirectTo = "direct_to",
        Heading = "fcu_heading",
        Hold = "hold",
        Approach = "approach",
        Squawk = "squawk",
        Frequency = "frequency",
    }
}

impl Knob {
    /// What is written beside it on the page.
    pub fn caption(self) -> &'static str {
        match self {
            Self::DirectTo => "DIR TO",
            Self::Heading => "HDG",
            Self::Hold => "HOLD",
            Self::Approach => "APPR",
            Self::Squawk => "SQUAWK",
            Self::Frequency => "VHF",
        }
    }

    /// The values that it takes, and what it does.
    pub(crate) fn describe(self) -> (&'static str, &'static str) {
        match self {
            Self::DirectTo => (
                "a fix's name",
                "Flies straight to the fix, and then along the route. An approach fix replaces the route.",
            ),
            Self::Heading => ("1 to 360 deg", "Leaves the route on this heading, until direct_to."),
            Self::Hold => ("OFF, ON", "Circles where the aircraft is. OFF rejoins the route."),
            Self::Approach => (
                "OFF, ARM",
                "Lets the aircraft capture the glide path of the runway at the end of the route.",
            ),
            Self::Squawk => ("four digits from 0 to 7", "The transponder's code."),
            Self::Frequency => ("118 to 137 MHz", "The radio's frequency."),
        }
    }

    pub(crate) fn setting(self, value: &str, chart: &Chart) -> Result<Setting, ToolError> {
        let word = value.trim().to_uppercase();
        let switch = || match word.as_str() {
            "ON" | "ARM" | "1" => Some(true),
            "OFF" | "DISARM" | "0" => Some(false),
            _ => None,
        };
        let within =
            |low: f64, high: f64| figure(&word).filter(|number| (low..=high).contains(number));
        let is_octal = word.len() <= 4 && word.bytes().all(|digit| (b'0'..=b'7').contains(&digit));
        let setting = match self {
            Self::DirectTo => {
                let names = chart.fixes.iter().map(|fix| fix.name.as_str());
                return chart
                    .fix_named(&word)
                    .map(Setting::DirectTo)
                    .ok_or_else(|| none_of("fix", value, names));
            }
            Self::Heading => {
                within(0.0, 360.0).map(|degrees| Setting::Heading(degrees.round() % 360.0))
            }
            Self::Hold => switch().map(Setting::Hold),
            Self::Approach => switch().map(Setting::ArmApproach),
            Self::Squawk => word.parse().ok().filter(|_| is_octal).map(Setting::Squawk),
            Self::Frequency => {
                within(118.0, 137.0).map(|mhz| Setting::FrequencyKhz((mhz * 1000.0).round() as u32))
            }
        };
        setting.ok_or_else(|| {
            ToolError::Refused(format!(
                "{self} takes {}, not {}",
                self.describe().0,
                excerpt(&value.into())
            ))
        })
    }
}
