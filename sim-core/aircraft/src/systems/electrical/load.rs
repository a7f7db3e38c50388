//! What each bus draws, galley shedding, and the load that reaches each source.

use super::network::Network;
use super::{Bus, Contactor, Inputs, Source};
use crate::catalog::Position::Auto;
use crate::catalog::{Control, Failure};
use crate::systems::parts::{Side, Tick};

/// What each bus draws on the ground and in flight, without the cabin and the galleys. The figures are FlyByWire's,
/// except for the main AC buses. Theirs are ours, and put each generator at 30 to 40 % in the cruise.
const TECHNICAL_W: [(Bus, f64, f64); Bus::COUNT] = [
    (Bus::Ac1, 9000.0, 9000.0),
    (Bus::Ac2, 9000.0, 9000.0),
    (Bus::AcEss, 456.0, 876.0),
    (Bus::AcEssShed, 561.0, 824.0),
    (Bus::AcStatInv, 135.0, 135.0),
    (Bus::AcGndFltSvc, 4718.0, 2628.0),
    (Bus::Dc1, 252.0, 280.0),
    (Bus::Dc2, 532.0, 392.0),
    (Bus::DcEss, 168.0, 140.0),
    (Bus::DcEssShed, 224.0, 196.0),
    (Bus::DcBat, 0.0, 28.0),
    (Bus::DcHot1, 108.0, 15.0),
    (Bus::DcHot2, 24.0, 24.0),
    (Bus::DcGndFltSvc, 168.0, 84.0),
];
/// On each main AC bus. Our estimate.
const CABIN_W: f64 = 3500.0;
/// On the ground and in flight. Our estimate.
const MAIN_GALLEY_W: (f64, f64) = (4000.0, 9000.0);
/// On the ground and in flight. Our estimate.
const SECONDARY_GALLEY_W: (f64, f64) = (4000.0, 6000.0);
/// Enough to put a generator over its rating even with the galleys shed.
const FAULTY_LOAD_W: f64 = 64_000.0;

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(super) struct Loads {
    on_source_w: [f64; Source::COUNT],
    pub is_main_galley_shed: bool,
}

impl Loads {
    /// The loads that change only when something is switched.
    pub(super) fn standing(tick: &Tick, is_airborne: bool, network: &Network) -> Self {
        let mut loads = Self {
            is_main_galley_shed: sheds_main_galley(tick, is_airborne, network),
            ..Self::default()
        };
        // With the cockpit dark, nothing on the hot buses is switched on either.
        if network.is_live(Bus::DcEss) || network.is_live(Bus::AcGndFltSvc) || network.has_main_ac()
        {
            for (bus, on_ground_w, in_flight_w) in TECHNICAL_W {
                loads.add(network.feed(bus), if is_airborne { in_flight_w } else { on_ground_w });
            }
        }
        for side in Side::BOTH {
            loads
                .add(network.feed(Bus::main_ac(side)), loads.commercial_w(tick, is_airborne, side));
        }
        loads
    }

    /// Adds the pumps, the APU and `charging_w`, which the batteries take from DC BAT, and passes the converters' loads on.
    pub(super) fn with_varying(self, inputs: &Inputs, network: &Network, charging_w: f64) -> Self {
        let mut loads = self;
        loads.add(network.feed(Bus::Ac1), inputs.blue_pump_w);
        loads.add(network.feed(Bus::AcGndFltSvc), inputs.yellow_pump_w);
        loads.add(network.feed(Bus::DcBat), inputs.apu_control_w + charging_w);
        for converter in [
            Source::Rectifier1,
            Source::Rectifier2,
            Source::EssentialRectifier,
            Source::StaticInverter,
        ] {
            loads.add(network.input_of(converter), loads.on(converter));
        }
        if network.is_closed(Contactor::ApuStarter) {
            loads.add(Some(Source::BothBatteries), inputs.apu_starter_w);
        }
        loads
    }

    pub(super) fn on(&self, source: Source) -> f64 {
        self.on_source_w[source as usize]
    }

    pub(super) fn on_battery(&self, side: Side) -> f64 {
        self.on(Source::battery(side)) + self.on(Source::BothBatteries) / 2.0
    }

    fn add(&mut self, source: Option<Source>, watts: f64) {
        if let Some(source) = source {
            self.on_source_w[source as usize] += watts;
        }
    }

    /// The main galley hangs on AC 1, the secondary one on AC 2.
    fn commercial_w(&self, tick: &Tick, is_airborne: bool, side: Side) -> f64 {
        if !tick.is_on(Control::COMMERCIAL) {
            return 0.0;
        }
        let fault_w =
            |left, right| FAULTY_LOAD_W * f64::from(tick.has_failed(side.pick(left, right)));
        let cabin_w = CABIN_W + fault_w(Failure::CABIN_OVERLOAD_1, Failure::CABIN_OVERLOAD_2);
        if !side.pick(!self.is_main_galley_shed, tick.is_at(Control::GALY_AND_CAB, Auto)) {
            return cabin_w;
        }
        let (on_ground_w, in_flight_w) = side.pick(MAIN_GALLEY_W, SECONDARY_GALLEY_W);
        let galley_w = if is_airborne { in_flight_w } else { on_ground_w };
        cabin_w + galley_w + fault_w(Failure::GALLEY_OVERLOAD_1, Failure::GALLEY_OVERLOAD_2)
    }
}

/// One generator alone does not carry the main galley, unless it is the APU's on the ground.
fn sheds_main_galley(tick: &Tick, is_airborne: bool, network: &Network) -> bool {
    let count = |contactor| u8::from(network.is_closed(contactor));
    let generators = count(Contactor::GeneratorLine1)
        + count(Contactor::GeneratorLine2)
        + count(Contactor::ApuGeneratorLine);
    let has_enough = generators >= 2
        || network.is_closed(Contactor::ExternalPowerLine)
        || (network.is_closed(Contactor::ApuGeneratorLine) && !is_airborne);
    !(has_enough
        && network.has_main_ac()
        && tick.is_on(Control::COMMERCIAL)
        && tick.is_at(Control::GALY_AND_CAB, Auto))
}
