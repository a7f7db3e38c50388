//! A [`Sim`] on a map. It is no part of the public API.

use super::Sim;
use crate::world::{Navigator, Setting, Weather};

#[doc(hidden)]
impl Sim {
    /// Puts the aircraft on the navigator's map, as it is. From then on it lands only from an approach.
    pub fn enter(&mut self, navigator: Navigator) {
        self.aircraft.flight.enter(navigator);
        self.aircraft.read_safe_altitude();
    }

    /// The true position and route, for the harness. A crew has the navigation display.
    pub fn navigator(&self) -> Option<&Navigator> {
        self.aircraft.flight.navigator.as_ref()
    }

    pub fn select(&mut self, setting: Setting) {
        if let Some(navigator) = &mut self.aircraft.flight.navigator {
            navigator.set(setting);
        }
    }

    pub fn set_weather(&mut self, weather: Weather) {
        if let Some(navigator) = &mut self.aircraft.flight.navigator {
            navigator.weather = weather;
        }
    }
}
