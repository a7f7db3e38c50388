//! The aircraft: one struct per system, and the order in which a tick updates them.
//!
//! Each system gathers what it needs from the others in its own `Inputs`. From a system that comes later in the order,
//! it gets the last tick's values.

pub(crate) mod adirs;
pub(crate) mod apu;
pub(crate) mod bleed;
pub(crate) mod brakes;
mod controls;
pub(crate) mod electrical;
pub(crate) mod engine;
pub(crate) mod fire;
pub(crate) mod flight;
pub(crate) mod flight_controls;
pub(crate) mod fuel;
pub(crate) mod gear;
pub(crate) mod hydraulic;
pub(crate) mod parts;
pub(crate) mod pressurization;
pub(crate) mod smoke;

pub(crate) use controls::Controls;
use flight_controls::rudder_travel;
use parts::{Micros, Seed, Settling, Tick};

use crate::catalog::{Control, FailureSet};

#[derive(Debug, Clone)]
pub(crate) struct Aircraft {
    pub controls: Controls,
    pub flight: flight::FlightPath,
    pub engines: engine::Engines,
    pub apu: apu::Apu,
    pub electrical: electrical::Electrical,
    pub adirs: adirs::Adirs,
    pub fuel: fuel::Fuel,
    pub hydraulic: hydraulic::Hydraulic,
    pub flight_controls: Settling<flight_controls::FlightControls>,
    pub rudder_travel: rudder_travel::RudderTravel,
    pub gear: Settling<gear::Gear>,
    pub brakes: brakes::Brakes,
    pub bleed: bleed::Bleed,
    pub pressurization: pressurization::Pressurization,
    pub fire: Settling<fire::Fire>,
    pub smoke: Settling<smoke::Smoke>,
}

impl Aircraft {
    /// Cold and dark. The seed decides how this airframe's parts differ from another's.
    pub(crate) fn parked(seed: Seed) -> Self {
        Self {
            controls: Controls::parked(),
            flight: flight::FlightPath::new(),
            engines: engine::Engines::new(seed),
            apu: apu::Apu::new(seed),
            electrical: electrical::Electrical::new(),
            adirs: adirs::Adirs::new(seed),
            fuel: fuel::Fuel::new(),
            hydraulic: hydraulic::Hydraulic::new(seed),
            flight_controls: Settling::new(flight_controls::FlightControls::new(seed)),
            rudder_travel: rudder_travel::RudderTravel::full(),
            gear: Settling::new(gear::Gear::new()),
            brakes: brakes::Brakes::new(),
            bleed: bleed::Bleed::new(seed),
            pressurization: pressurization::Pressurization::new(seed),
            fire: Settling::new(fire::Fire::new()),
            smoke: Settling::default(),
        }
    }

    /// One tick. The failures are lent for its length only, so nothing that reads an `Aircraft` can see them.
    ///
    /// `is_like_the_last` says that `dt` and `failures` are those of the tick before.
    pub(crate) fn update(&mut self, dt: Micros, failures: &FailureSet, is_like_the_last: bool) {
        let is_like_the_last = !self.controls.take_movement() && is_like_the_last;
        let tick = Tick::new(dt, &self.controls, failures, is_like_the_last);
        macro_rules! update_in_order {
            ($($system:ident: $module:ident),+) => {$(
                let inputs = $module::Inputs::sense(self);
                self.$system.update(&tick, &inputs);
            )+};
        }
        update_in_order!(
            flight: flight,
            engines: engine,
            apu: apu,
            electrical: electrical,
            adirs: adirs,
            fuel: fuel,
            hydraulic: hydraulic,
            flight_controls: flight_controls,
            rudder_travel: rudder_travel,
            gear: gear,
            brakes: brakes,
            bleed: bleed,
            pressurization: pressurization,
            fire: fire,
            smoke: smoke
        );
        self.stop_levers_at_idle();
        self.read_safe_altitude();
    }

    /// On a map, the safe altitude follows the ground below.
    pub(crate) fn read_safe_altitude(&mut self) {
        let Some(navigator) = &self.flight.navigator else { return };
        let safe_ft = navigator.chart.safe_altitude_ft(navigator.position);
        if safe_ft != self.controls.value(Control::MINIMUM_SAFE_ALTITUDE) {
            self.controls.set_value(Control::MINIMUM_SAFE_ALTITUDE, safe_ft);
        }
    }

    /// In flight a thrust lever cannot be pulled past idle into reverse.
    pub(crate) fn stop_levers_at_idle(&mut self) {
        for lever in [Control::THRUST_LEVER_1, Control::THRUST_LEVER_2] {
            if self.flight.is_airborne() && self.controls.value(lever) < 0.0 {
                self.controls.set_value(lever, 0.0);
            }
        }
    }
}
