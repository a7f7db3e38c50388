//! The two cabin pressure controllers: which is in command, and what each one reads.

use super::{Cabin, Inputs};
use crate::catalog::Position::Auto;
use crate::catalog::markings::CABIN_EXCESS_FT;
use crate::catalog::{Control, Failure};
use crate::systems::electrical::Bus;
use crate::systems::parts::{Hysteresis, Pair, Side, Tick, Timer};

#[derive(Debug, Clone)]
pub(crate) struct Controllers {
    units: Pair<Controller>,
    /// The readings of the manual mode's own sensor.
    backup: Readings,
    active: Side,
    is_automatic: bool,
    in_manual: Timer,
    has_flown: bool,
    on_ground: Timer,
    excess_altitude: Hysteresis,
}

#[derive(Debug, Clone, Copy, Default)]
struct Controller {
    has_fault: bool,
    is_working: bool,
    is_frozen: bool,
    readings: Readings,
}

/// What one channel sends to the PRESS page.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Readings {
    pub altitude_ft: f64,
    pub vertical_speed_fpm: f64,
    pub differential_psi: f64,
    pub outflow_valve_percent: f64,
}

/// A published figure.
const SWAP_AFTER_MANUAL_S: f64 = 10.0;

/// Our estimate.
const SWAP_AFTER_LANDING_S: f64 = 70.0;
/// Our estimate.
const EXCESS_ENDS_FT: f64 = 9450.0;

impl Readings {
    pub(super) fn of(cabin: &Cabin, outflow_opening: f64) -> Self {
        Self {
            altitude_ft: cabin.altitude_ft(),
            vertical_speed_fpm: cabin.vertical_speed_fpm(),
            differential_psi: cabin.differential_psi(),
            outflow_valve_percent: outflow_opening * 100.0,
        }
    }
}

impl Controllers {
    pub(super) fn new() -> Self {
        Self {
            units: Pair::default(),
            backup: Readings::default(),
            active: Side::Left,
            is_automatic: true,
            in_manual: Timer::default(),
            has_flown: false,
            on_ground: Timer::default(),
            excess_altitude: Hysteresis::default(),
        }
    }

    pub(super) fn update(&mut self, tick: &Tick, inputs: &Inputs, actual: Readings) {
        self.backup = actual;
        for side in Side::BOTH {
            let is_powered = inputs.buses.has(side.pick(Bus::DcEss, Bus::Dc2));
            let unit = &mut self.units[side];
            unit.has_fault =
                is_powered && tick.has_failed(side.pick(Failure::CPC_1, Failure::CPC_2));
            unit.is_working =
                is_powered && !unit.has_fault && (inputs.has_air_data || !inputs.is_airborne);
            unit.is_frozen =
                tick.has_failed(side.pick(Failure::CPC_1_FROZEN, Failure::CPC_2_FROZEN));
            if !unit.is_frozen {
                unit.readings = actual;
            }
        }
        self.change_over(tick, inputs.is_airborne);

        // Any channel may raise the warning, so a frozen one cannot hide it.
        self.excess_altitude.update(actual.altitude_ft, EXCESS_ENDS_FT, CABIN_EXCESS_FT);
    }

    fn change_over(&mut self, tick: &Tick, is_airborne: bool) {
        self.is_automatic = tick.is_at(Control::CABIN_PRESS_MODE, Auto);
        let is_asked = self.is_automatic && self.in_manual.has_reached(SWAP_AFTER_MANUAL_S);
        self.in_manual.update(tick, !self.is_automatic);

        let is_down = self.on_ground.update(tick, !is_airborne).has_reached(SWAP_AFTER_LANDING_S);
        let has_landed = self.has_flown && is_down;
        self.has_flown = is_airborne || (self.has_flown && !is_down);

        let is_due = is_asked || has_landed || !self.units[self.active].is_working;
        if is_due && self.units[self.active.other()].is_working {
            self.active = self.active.other();
        }
    }

    /// `None` in manual mode, or with neither working.
    pub(crate) fn in_command(&self) -> Option<Side> {
        (self.is_automatic && self.units[self.active].is_working).then_some(self.active)
    }

    pub(super) fn is_active_one_frozen(&self) -> bool {
        self.units[self.active].is_frozen
    }

    pub(crate) fn is_working(&self, side: Side) -> bool {
        self.units[side].is_working
    }

    pub(crate) fn has_fault(&self, side: Side) -> bool {
        self.units[side].has_fault
    }

    pub(crate) fn are_both_lost(&self) -> bool {
        !self.units.0.iter().any(|unit| unit.is_working)
    }

    /// What the PRESS page shows.
    pub(crate) fn shown(&self) -> Readings {
        self.in_command().map_or(self.backup, |side| self.units[side].readings)
    }

    /// All zero from a controller that is not working.
    pub(crate) fn readings(&self, side: Side) -> Readings {
        if self.is_working(side) { self.units[side].readings } else { Readings::default() }
    }

    pub(crate) fn backup_readings(&self) -> Readings {
        self.backup
    }

    pub(crate) fn is_altitude_excessive(&self) -> bool {
        self.excess_altitude.is_closed()
    }
}
