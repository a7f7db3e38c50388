//! Moves each airport's weather on, and hands the aircraft the weather that it flies in.

use a320_aircraft::catalog::Control;
use a320_aircraft::world::{Weather, Wind};

use super::scene::Scene;

impl Scene<'_> {
    /// The aircraft feels the weather, and has the runway, of the airport that it is really making for.
    pub(super) fn update_weather(&mut self) {
        let (flight, flown_s) = (self.flight(), self.check.director.flown_s);
        let state = self.state();
        for (index, outlook) in flight.weather.iter().enumerate() {
            let is_left_alone =
                index != state.clearance.airport && !state.changed_airports.contains(&index);
            if is_left_alone && flown_s == outlook.changes_after_s.round() {
                state.reports[index].conditions = outlook.later;
            }
        }
        let now = self.now();
        if !now.is_airborne() {
            return;
        }
        let (index, _) = now.making_for();
        let (papers, conditions) = (&flight.papers, now.state.reports[index].conditions);
        let airport = &papers.airports[index];
        let weather = Weather {
            aloft: Wind { from_deg: papers.wind_aloft_deg, speed_kt: papers.wind_aloft_kt },
            surface: conditions.wind(),
            runway: conditions.surface.state(),
            storm: now.state.storm,
        };
        self.sim.set_weather(weather);
        self.set_value(Control::RUNWAY_LENGTH, airport.usable_m());
    }
}
