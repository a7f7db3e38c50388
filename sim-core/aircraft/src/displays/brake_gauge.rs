//! The triple gauge beside the gear lever. It shows the yellow side only, so normal braking leaves it at zero.

use super::entries::Entries;
use super::{Cockpit, Limits, Reading, Scale};
use crate::systems::electrical::Bus;

const PRESSURE: Scale = Scale::new(100.0, "PSI");
/// The foot of the accumulator's green band. Our estimate.
const ACCUMULATOR: Scale = PRESSURE.amber_unless(Limits::at_least(2500.0));

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct BrakeGauge {
    pub accumulator: Reading,
    /// Left and right.
    pub brakes: [Reading; 2],
}

impl Cockpit<'_> {
    pub fn brake_gauge(self) -> Option<BrakeGauge> {
        self.has(Bus::DcEss).then(|| BrakeGauge {
            accumulator: ACCUMULATOR.read(self.aircraft.hydraulic.brake_accumulator_psi()),
            brakes: [PRESSURE.read(self.aircraft.brakes.draw().alternate_psi); 2],
        })
    }
}

impl BrakeGauge {
    pub(super) fn read_out(self, entries: &mut Entries) {
        let [left, right] = self.brakes;
        entries.put("Accumulator", self.accumulator);
        entries.put("Alternate or parking brake", format_args!("left {left}, right {right}"));
    }
}
