//! One ADIRU: its two halves, and the supplies that they share.

use super::inertial::InertialConditions;
use super::{AirDataReference, InertialReference, Inputs};
use crate::catalog::Control;
use crate::catalog::Position::Off;
use crate::systems::electrical::Bus;
use crate::systems::parts::{Seed, Settling, Tick, Timer};

#[derive(Debug, Clone)]
pub(super) struct Unit {
    adiru: Adiru,
    pub air_data: AirDataReference,
    pub inertial: Settling<InertialReference>,
    without_main_supply: Timer,
    is_running: bool,
}

/// 1 serves the captain, 2 the first officer, and 3 is the spare.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Adiru {
    One,
    Two,
    Three,
}

/// The published time after which units 2 and 3 leave the batteries.
const BATTERY_LIMIT_S: f64 = 300.0;
/// An ADR needs its AC bus. We let it run on for this long without, which covers a transfer to the emergency
/// generator.
const AIR_DATA_RIDE_THROUGH_S: f64 = 10.0;

impl Adiru {
    pub(crate) const ALL: [Self; 3] = [Self::One, Self::Two, Self::Three];

    pub(crate) fn pick<T>(self, one: T, two: T, three: T) -> T {
        match self {
            Self::One => one,
            Self::Two => two,
            Self::Three => three,
        }
    }

    pub(crate) fn number(self) -> u8 {
        self.pick(1, 2, 3)
    }

    pub(super) fn mode_selector(self) -> Control {
        self.pick(Control::IR_1_MODE, Control::IR_2_MODE, Control::IR_3_MODE)
    }

    pub(crate) fn air_data_button(self) -> Control {
        self.pick(Control::ADR_1, Control::ADR_2, Control::ADR_3)
    }

    pub(crate) fn inertial_button(self) -> Control {
        self.pick(Control::IR_1, Control::IR_2, Control::IR_3)
    }

    pub(super) fn main_bus(self) -> Bus {
        self.pick(Bus::AcEss, Bus::Ac2, Bus::Ac1)
    }
}

impl Unit {
    pub(super) fn new(adiru: Adiru, seed: Seed) -> Self {
        Self {
            adiru,
            air_data: AirDataReference::new(adiru, seed),
            inertial: Settling::new(InertialReference::new(adiru)),
            without_main_supply: Timer::default(),
            is_running: false,
        }
    }

    /// The unit that supplies the captain's attitude stays on the battery for as long as the battery lasts.
    pub(super) fn update(&mut self, tick: &Tick, inputs: &Inputs, serves_captain: bool) {
        let adiru = self.adiru;
        let is_selected = !tick.is_at(adiru.mode_selector(), Off);
        let has_main = inputs.buses.has(adiru.main_bus());
        let outage = self.without_main_supply.update(tick, is_selected && !has_main);
        let has_battery = inputs.buses.has(adiru.pick(Bus::DcHot2, Bus::DcHot2, Bus::DcHot1))
            && (adiru == Adiru::One || serves_captain || !outage.has_reached(BATTERY_LIMIT_S));
        self.is_running = is_selected && (has_main || has_battery);

        let has_air_data_supply = self.is_running && !outage.has_reached(AIR_DATA_RIDE_THROUGH_S);
        self.air_data.update(tick, inputs, has_air_data_supply);
        self.inertial.update(tick, &InertialConditions::of(inputs, self.is_running));
    }

    pub(super) fn is_on_battery(&self) -> bool {
        self.is_running && self.without_main_supply.seconds() > 0.0
    }
}
