//! The crew's bottle, the passengers' generators, and how long anyone went without.

use crate::catalog::{Control, Failure};
use crate::systems::electrical::{Bus, PoweredBuses};
use crate::systems::parts::{Curve, Seed, Tick};

#[derive(Debug, Clone)]
pub(crate) struct Oxygen {
    bottle_psi: f64,
    is_supply_open: bool,
    are_passenger_masks_down: bool,
    generators_left_s: f64,
    crew_hypoxic_s: f64,
    /// From 0, alert, to 1, unconscious.
    crew_impairment: f64,
    passengers_hypoxic_s: f64,
}

/// The range from which the bottle's pressure is drawn. A full bottle has 1,850 psi. From FlightGear.
const DISPATCH_PSI: (f64, f64) = (1700.0, 1850.0);
/// The bottle holds 2,183 litres at 1,850 psi, and a mask takes about 36 a minute. From FlightGear.
const TWO_MASKS_PSI_S: f64 = 2.0 * 36.0 / 60.0 * 1850.0 / 2183.0;
/// The cabin altitude at which the passenger masks drop. A published figure.
const MASKS_DROP_FT: f64 = 14_000.0;

/// Our estimate.
const GENERATORS_LAST_S: f64 = 15.0 * 60.0;
/// Our estimate.
const LEAK_PSI_S: f64 = 8.0;
/// Our estimate.
const HYPOXIC_ABOVE_FT: f64 = 14_000.0;
/// How long the pilots stay conscious without oxygen, by cabin altitude. Our estimates, which err on the long side.
const CONSCIOUS_S_BY_FT: Curve = Curve(&[
    (HYPOXIC_ABOVE_FT, 7200.0),
    (18_000.0, 1800.0),
    (22_000.0, 600.0),
    (25_000.0, 300.0),
    (30_000.0, 150.0),
    (35_000.0, 90.0),
    (40_000.0, 60.0),
]);
/// How long oxygen takes to undo the worst impairment. Our estimate.
const RECOVERY_S: f64 = 30.0;

impl Oxygen {
    pub(super) fn new(seed: Seed) -> Self {
        Self {
            bottle_psi: seed.draw("oxygen.bottle", DISPATCH_PSI.0, DISPATCH_PSI.1),
            is_supply_open: true,
            are_passenger_masks_down: false,
            generators_left_s: GENERATORS_LAST_S,
            crew_hypoxic_s: 0.0,
            crew_impairment: 0.0,
            passengers_hypoxic_s: 0.0,
        }
    }

    pub(super) fn update(&mut self, tick: &Tick, buses: PoweredBuses, cabin_altitude_ft: f64) {
        let has_crew_oxygen = self.supply_crew(tick, buses);
        let has_passenger_oxygen = self.supply_passengers(tick, buses, cabin_altitude_ft);
        if cabin_altitude_ft > HYPOXIC_ABOVE_FT {
            self.crew_hypoxic_s += tick.dt_s * f64::from(!has_crew_oxygen);
            self.passengers_hypoxic_s += tick.dt_s * f64::from(!has_passenger_oxygen);
        }
        self.crew_impairment = if cabin_altitude_ft > HYPOXIC_ABOVE_FT && !has_crew_oxygen {
            tick.ramp(self.crew_impairment, 1.0, 1.0 / CONSCIOUS_S_BY_FT.at(cabin_altitude_ft))
        } else {
            tick.ramp(self.crew_impairment, 0.0, 1.0 / RECOVERY_S)
        };
    }

    fn supply_crew(&mut self, tick: &Tick, buses: PoweredBuses) -> bool {
        if buses.has(Bus::DcEssShed) {
            self.is_supply_open = tick.is_on(Control::CREW_OXYGEN_SUPPLY);
        }
        let is_breathed = self.is_supply_open && tick.is_on(Control::CREW_OXYGEN_MASKS);
        let loss_psi_s = TWO_MASKS_PSI_S * f64::from(is_breathed)
            + LEAK_PSI_S * f64::from(tick.has_failed(Failure::CREW_OXYGEN_LEAK));
        self.bottle_psi = tick.ramp(self.bottle_psi, 0.0, loss_psi_s);
        is_breathed && self.bottle_psi > 0.0
    }

    fn supply_passengers(&mut self, tick: &Tick, buses: PoweredBuses, altitude_ft: f64) -> bool {
        let is_switch_closed = altitude_ft > MASKS_DROP_FT
            && buses.has(Bus::DcEss)
            && !tick.has_failed(Failure::PASSENGER_MASK_SWITCH);
        let is_released = is_switch_closed || tick.is_pressed(Control::PAX_OXYGEN_MASKS);
        self.are_passenger_masks_down |= is_released && buses.has(Bus::AcEssShed);
        if self.are_passenger_masks_down {
            self.generators_left_s = tick.ramp(self.generators_left_s, 0.0, 1.0);
        }
        self.are_passenger_masks_down && self.generators_left_s > 0.0
    }

    pub(crate) fn bottle_psi(&self) -> f64 {
        self.bottle_psi
    }

    pub(crate) fn are_passenger_masks_down(&self) -> bool {
        self.are_passenger_masks_down
    }

    pub(crate) fn has_crew_passed_out(&self) -> bool {
        self.crew_impairment >= 1.0
    }

    pub(crate) fn crew_hypoxic_s(&self) -> f64 {
        self.crew_hypoxic_s
    }

    pub(crate) fn passengers_hypoxic_s(&self) -> f64 {
        self.passengers_hypoxic_s
    }
}
