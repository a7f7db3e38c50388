//! The three air data and inertial reference units, and the radios that depend on them.

mod air_data;
mod inertial;
mod radios;
#[cfg(test)]
mod tests;
mod unit;
mod voting;

pub(crate) use air_data::AirDataReference;
pub(crate) use inertial::InertialReference;
pub(crate) use radios::{Radio, Radios};
pub(crate) use unit::Adiru;

use super::Aircraft;
use super::electrical::{Bus, PoweredBuses};
use super::parts::{Pair, Seed, Settling, Side, Tick};
use crate::catalog::Control;
use crate::catalog::Position::{Captain3, FirstOfficer3};
use unit::Unit;
use voting::Voting;

#[derive(Debug, Clone)]
pub(crate) struct Adirs {
    units: [Unit; 3],
    pub radios: Settling<Radios>,
    voting: Voting,
    air_data_source: Pair<Adiru>,
    attitude_source: Pair<Adiru>,
    is_standby_powered: bool,
}

pub(crate) struct Inputs {
    buses: PoweredBuses,
    is_airborne: bool,
    is_engine_running: bool,
    altitude_ft: f64,
    airspeed_kt: f64,
    ground_speed_kt: f64,
    mach: f64,
}

impl Inputs {
    pub(crate) fn sense(aircraft: &Aircraft) -> Self {
        let flight = &aircraft.flight;
        Self {
            buses: aircraft.electrical.buses(),
            is_airborne: flight.is_airborne(),
            is_engine_running: aircraft.engines.running().either(),
            altitude_ft: flight.altitude_ft(),
            airspeed_kt: flight.airspeed_kt(),
            ground_speed_kt: flight.ground_speed_kt(),
            mach: flight.mach(),
        }
    }
}

impl Adirs {
    pub(crate) fn new(seed: Seed) -> Self {
        let own_side = Pair([Adiru::One, Adiru::Two]);
        Self {
            units: Adiru::ALL.map(|adiru| Unit::new(adiru, seed)),
            radios: Settling::default(),
            voting: Voting::default(),
            air_data_source: own_side,
            attitude_source: own_side,
            is_standby_powered: false,
        }
    }

    pub(crate) fn update(&mut self, tick: &Tick, inputs: &Inputs) {
        self.air_data_source = sources(tick, Control::AIR_DATA_SWITCHING);
        self.attitude_source = sources(tick, Control::ATT_HDG_SWITCHING);
        for (adiru, unit) in Adiru::ALL.into_iter().zip(&mut self.units) {
            unit.update(tick, inputs, self.attitude_source[Side::Left] == adiru);
        }
        self.voting.update(inputs, self.units.each_ref().map(|unit| &unit.air_data));
        let supplies = radios::RadioSupplies {
            buses: inputs.buses,
            has_ir_1: self.is_inertial_valid(Adiru::One),
            has_adr_1: self.is_air_data_valid(Adiru::One),
        };
        self.radios.update(tick, &supplies);
        self.is_standby_powered = inputs.buses.has(Bus::DcEss) || inputs.is_airborne;
    }

    pub(crate) fn air_data(&self, unit: Adiru) -> &AirDataReference {
        &self.units[unit as usize].air_data
    }

    pub(crate) fn inertial(&self, unit: Adiru) -> &InertialReference {
        &self.units[unit as usize].inertial
    }

    pub(crate) fn is_air_data_valid(&self, unit: Adiru) -> bool {
        self.air_data(unit).is_valid()
    }

    pub(crate) fn is_inertial_valid(&self, unit: Adiru) -> bool {
        self.inertial(unit).is_valid()
    }

    /// All three units have finished aligning.
    pub(crate) fn is_aligned(&self) -> bool {
        self.units.iter().all(|unit| unit.inertial.is_aligned())
    }

    /// Two or three ADRs are left, and no two of them agree.
    pub(crate) fn does_air_data_disagree(&self) -> bool {
        self.voting.disagrees()
    }

    /// Whether two ADRs agree on an angle of attack so high that normal law lowers the nose.
    pub(crate) fn is_stall_protection_triggered(&self) -> bool {
        self.voting.is_stall_protection_triggered()
    }

    /// Whether the autopilot and the autothrust have what they need: two ADRs that agree, and two IRs.
    pub(crate) fn can_guide(&self) -> bool {
        self.voting.agreed_error_ratio.is_some()
            && self.units.iter().filter(|unit| unit.inertial.is_valid()).count() >= 2
    }

    /// The speed that is flown by, over the real one. It comes from two ADRs that agree, or else from the captain's
    /// display, the first officer's, the back-up scale or the standby instrument, in that order.
    pub(crate) fn speed_error_ratio(&self) -> f64 {
        self.voting.agreed_error_ratio.unwrap_or_else(|| {
            let displayed = Side::BOTH.map(|pilot| self.displayed_air_data(pilot));
            match displayed.into_iter().find(|reference| reference.is_valid()) {
                Some(reference) => reference.error_ratio(),
                None if self.has_backup_scale() => 1.0,
                None => self.air_data(Adiru::Three).error_ratio(),
            }
        })
    }

    /// The angle of attack also comes through the IRs, so it outlasts the ADRs.
    pub(crate) fn has_angle_of_attack(&self) -> bool {
        self.units.iter().any(|unit| unit.air_data.is_valid() || unit.inertial.is_valid())
    }

    pub(crate) fn has_backup_scale(&self) -> bool {
        self.units.iter().all(|unit| unit.air_data.is_switched_off()) && self.has_angle_of_attack()
    }

    pub(crate) fn has_radio_altimeter(&self) -> bool {
        self.radios.altimeters.0.iter().any(|altimeter| altimeter.is_working())
    }

    pub(crate) fn is_on_battery(&self) -> bool {
        self.units.iter().any(Unit::is_on_battery)
    }

    /// The ADR that supplies one pilot's display. The captain sits on the left.
    pub(crate) fn displayed_air_data(&self, pilot: Side) -> &AirDataReference {
        self.air_data(self.air_data_source[pilot])
    }

    pub(crate) fn has_attitude(&self, pilot: Side) -> bool {
        self.is_inertial_valid(self.attitude_source[pilot])
    }

    /// An IR that has only its attitude does not know its speed.
    pub(crate) fn has_ground_speed(&self, pilot: Side) -> bool {
        self.has_attitude(pilot) && self.inertial(self.attitude_source[pilot]).is_aligned()
    }

    pub(crate) fn is_standby_powered(&self) -> bool {
        self.is_standby_powered
    }

    /// The two pilots' displays show different speeds.
    pub(crate) fn has_airspeed_discrepancy(&self) -> bool {
        let [captain, first_officer] = Side::BOTH.map(|pilot| self.displayed_air_data(pilot));
        captain.is_valid()
            && first_officer.is_valid()
            && !voting::speeds_agree(captain, first_officer)
    }

    /// The standby instrument shares pitot 3, but needs no ADR. In flight a battery backs it up.
    pub(crate) fn standby_airspeed_kt(&self) -> f64 {
        if self.is_standby_powered { self.air_data(Adiru::Three).pitot_airspeed_kt() } else { 0.0 }
    }
}

/// The unit that a switching selector gives to each pilot.
fn sources(tick: &Tick, selector: Control) -> Pair<Adiru> {
    Pair([
        if tick.is_at(selector, Captain3) { Adiru::Three } else { Adiru::One },
        if tick.is_at(selector, FirstOfficer3) { Adiru::Three } else { Adiru::Two },
    ])
}
