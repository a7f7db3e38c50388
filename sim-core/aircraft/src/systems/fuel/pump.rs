//! The six electric tank pumps.

use super::Inputs;
use super::centre_control::CentreControl;
use super::tanks::{Tank, Tanks};
use crate::catalog::{Control, Failure};
use crate::systems::electrical::{Bus, PoweredBuses};
use crate::systems::parts::{Pair, Settles, Side, Tick};

/// A pump draws air below this, so that its pressure does not flicker while an outer tank trickles in.
const UNCOVERED_KG: f64 = 2.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum PumpId {
    WingFirst(Side),
    WingSecond(Side),
    /// The centre tank's pump into this side's line.
    Centre(Side),
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct TankPump {
    id: PumpId,
    pub is_powered: bool,
    pub is_delivering: bool,
    /// Asked to run and powered, yet giving no pressure: the FAULT light.
    pub has_low_pressure: bool,
    /// Whether it had low pressure when it was last asked to run.
    pub failed_when_last_run: bool,
}

/// All six, in the order of [`PumpId::ALL`].
#[derive(Debug, Clone, PartialEq)]
pub(super) struct Pumps(pub [TankPump; PumpId::ALL.len()]);

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct PumpConditions {
    buses: PoweredBuses,
    is_generator_1_excited: bool,
    is_covered: [bool; PumpId::ALL.len()],
    is_centre_allowed: Pair<bool>,
    is_scavenging: bool,
}

impl PumpConditions {
    pub(super) fn of(inputs: &Inputs, tanks: &Tanks, centre: &CentreControl) -> Self {
        Self {
            buses: inputs.buses,
            is_generator_1_excited: inputs.is_generator_1_excited,
            is_covered: PumpId::ALL.map(|id| tanks.kg(id.tank()) > UNCOVERED_KG),
            is_centre_allowed: centre.allows,
            is_scavenging: centre.is_scavenging,
        }
    }
}

impl Settles for Pumps {
    type Inputs = PumpConditions;

    fn update(&mut self, tick: &Tick, conditions: &PumpConditions) {
        for pump in &mut self.0 {
            pump.update(tick, conditions);
        }
    }
}

impl PumpId {
    pub(crate) const ALL: [Self; 6] = [
        Self::WingFirst(Side::Left),
        Self::WingFirst(Side::Right),
        Self::WingSecond(Side::Left),
        Self::WingSecond(Side::Right),
        Self::Centre(Side::Left),
        Self::Centre(Side::Right),
    ];

    pub(crate) fn of_wing(side: Side) -> [Self; 2] {
        [Self::WingFirst(side), Self::WingSecond(side)]
    }

    /// 1 or 2, as on its pushbutton.
    pub(crate) fn number(self) -> u8 {
        match self {
            Self::WingFirst(_) => 1,
            Self::WingSecond(_) => 2,
            Self::Centre(side) => side.number(),
        }
    }

    pub(crate) fn control(self) -> Control {
        match self {
            Self::WingFirst(side) => {
                side.pick(Control::FUEL_PUMP_LEFT_1, Control::FUEL_PUMP_RIGHT_1)
            }
            Self::WingSecond(side) => {
                side.pick(Control::FUEL_PUMP_LEFT_2, Control::FUEL_PUMP_RIGHT_2)
            }
            Self::Centre(side) => {
                side.pick(Control::FUEL_PUMP_CENTER_1, Control::FUEL_PUMP_CENTER_2)
            }
        }
    }

    pub(crate) fn failure(self) -> Failure {
        match self {
            Self::WingFirst(side) => {
                side.pick(Failure::FUEL_PUMP_LEFT_1, Failure::FUEL_PUMP_RIGHT_1)
            }
            Self::WingSecond(side) => {
                side.pick(Failure::FUEL_PUMP_LEFT_2, Failure::FUEL_PUMP_RIGHT_2)
            }
            Self::Centre(side) => {
                side.pick(Failure::FUEL_PUMP_CENTER_1, Failure::FUEL_PUMP_CENTER_2)
            }
        }
    }

    pub(crate) fn tank(self) -> Tank {
        match self {
            Self::WingFirst(side) | Self::WingSecond(side) => Tank::Inner(side),
            Self::Centre(_) => Tank::Centre,
        }
    }

    pub(super) fn index(self) -> usize {
        match self {
            Self::WingFirst(side) => side as usize,
            Self::WingSecond(side) => 2 + side as usize,
            Self::Centre(side) => 4 + side as usize,
        }
    }

    /// Each pump needs AC for its motor and DC for its relay.
    fn is_powered(self, tick: &Tick, conditions: &PumpConditions) -> bool {
        let buses = conditions.buses;
        match self {
            // The smoke drill opens GEN 1 LINE, and leaves these two on the generator itself.
            Self::WingFirst(_)
                if !tick.is_on(Control::GEN_1_LINE) && conditions.is_generator_1_excited =>
            {
                buses.has(Bus::DcEss)
            }
            Self::WingFirst(_) => {
                buses.has(Bus::Ac1) && (buses.has(Bus::Dc1) || buses.has(Bus::DcEss))
            }
            Self::Centre(Side::Left) => buses.has(Bus::Ac1) && buses.has(Bus::Dc1),
            Self::WingSecond(_) | Self::Centre(Side::Right) => {
                buses.has(Bus::Ac2) && buses.has(Bus::Dc2)
            }
        }
    }
}

impl TankPump {
    pub(super) fn new(id: PumpId) -> Self {
        Self {
            id,
            is_powered: false,
            is_delivering: false,
            has_low_pressure: false,
            failed_when_last_run: false,
        }
    }

    fn update(&mut self, tick: &Tick, conditions: &PumpConditions) {
        let id = self.id;
        let (is_allowed, may_run_dry) = match id {
            PumpId::Centre(side) => (conditions.is_centre_allowed[side], conditions.is_scavenging),
            _ => (true, false),
        };
        self.is_powered = id.is_powered(tick, conditions);
        let is_running = self.is_powered && is_allowed && tick.is_on(id.control());
        self.is_delivering =
            is_running && conditions.is_covered[id.index()] && !tick.has_failed(id.failure());
        self.has_low_pressure = is_running && !self.is_delivering && !may_run_dry;
        self.failed_when_last_run =
            self.has_low_pressure || (self.failed_when_last_run && !self.is_delivering);
    }
}
