//! One fire zone: the fire itself, with what detects it and what fights it.

use super::bottle::Bottle;
use super::detection::Detection;
use super::wiring::ZoneWiring;
use crate::catalog::Position::Push;
use crate::systems::electrical::PoweredBuses;
use crate::systems::parts::Tick;

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct FireZone {
    wiring: &'static ZoneWiring,
    /// Bottles that have reached this fire with its fuel shut off.
    doses: u8,
    pub is_burning: bool,
    pub detection: Detection,
    /// The APU has only the first of these bottles.
    pub bottles: [Bottle; 2],
}

impl FireZone {
    pub(super) fn new(wiring: &'static ZoneWiring) -> Self {
        Self {
            wiring,
            doses: 0,
            is_burning: false,
            detection: Detection::default(),
            bottles: Default::default(),
        }
    }

    pub(super) fn fire_bottles(&mut self, tick: &Tick, buses: PoweredBuses, is_automatic: bool) {
        let is_armed = tick.is_at(self.wiring.pushbutton, Push);
        for (bottle, wiring) in self.bottles.iter_mut().zip(self.wiring.bottles) {
            bottle.update(tick, wiring, buses, is_armed, is_automatic);
        }
    }

    pub(super) fn update(&mut self, tick: &Tick, buses: PoweredBuses, is_fuel_shut_off: bool) {
        let fires = self.wiring.fires.iter().filter(|(failure, _)| tick.has_failed(*failure));
        let doses_needed = fires.map(|(_, bottles)| *bottles).max().unwrap_or(0);
        if doses_needed == 0 {
            self.doses = 0;
        } else if is_fuel_shut_off {
            self.doses +=
                self.bottles.iter().map(|bottle| u8::from(bottle.has_just_flooded)).sum::<u8>();
        }
        self.is_burning = self.doses < doses_needed;
        self.detection.update(tick, self.wiring, buses, self.is_burning);
    }
}
