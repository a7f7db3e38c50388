//! How far the rudder may move. It follows the airspeed, so it stands apart from the flight controls, which can rest.

use crate::catalog::Control;
use crate::catalog::Position::Flaps0;
use crate::systems::Aircraft;
use crate::systems::parts::{Curve, Tick};

#[derive(Debug, Clone)]
pub(crate) struct RudderTravel {
    pub limit_deg: f64,
}

pub(crate) struct Inputs {
    has_limiter: bool,
    airspeed_kt: f64,
}

const FULL_TRAVEL_DEG: f64 = 25.0;
/// The limit closes in from 160 kt. The points beyond are estimates.
const TRAVEL_DEG_BY_AIRSPEED_KT: Curve =
    Curve(&[(160.0, FULL_TRAVEL_DEG), (200.0, 14.5), (250.0, 8.5), (380.0, 3.4)]);

impl Inputs {
    pub(crate) fn sense(aircraft: &Aircraft) -> Self {
        Self {
            has_limiter: aircraft.flight_controls.rudder.limiters.either(),
            airspeed_kt: aircraft.flight.airspeed_kt(),
        }
    }
}

impl RudderTravel {
    pub(crate) fn full() -> Self {
        Self { limit_deg: FULL_TRAVEL_DEG }
    }

    /// With both channels lost the limit stays where it was, until the slats are selected.
    pub(crate) fn update(&mut self, tick: &Tick, inputs: &Inputs) {
        if inputs.has_limiter {
            self.limit_deg = TRAVEL_DEG_BY_AIRSPEED_KT.at(inputs.airspeed_kt);
        } else if !tick.is_at(Control::FLAPS_LEVER, Flaps0) {
            self.limit_deg = FULL_TRAVEL_DEG;
        }
    }
}
