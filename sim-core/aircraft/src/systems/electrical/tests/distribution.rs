//! The sixteen configurations of FlyByWire's power distribution table, on the network alone.

use super::super::{Bus, Electrical, Inputs, NOMINAL_HZ, Source};
use crate::catalog::Position::{self, Auto, Off, On, PluggedIn};
use crate::catalog::{Control, Failure};
use crate::systems::parts::{Pair, Rig};

/// What feeds each bus, then what drives TR 1, TR 2, the essential TR and the inverter.
const TABLE: &str = "
                AC1 AC2 ESS SHD INV SVC   DC1 DC2 ESS SHD BAT HT1 HT2 SVC   TR1 TR2 TRE INV
    flat        -   -   -   -   -   -     -   -   -   -   -   -   -   -     -   -   -   -
    off         -   -   -   -   -   -     -   -   -   -   -   B1  B2  -     -   -   -   -
    normal      G1  G2  G1  G1  -   G2    T1  T2  T1  T1  T1  B1  B2  T2    G1  G2  -   -
    gen_1       G1  G1  G1  G1  -   G1    T1  T2  T1  T1  T1  B1  B2  T2    G1  G1  -   -
    gen_2       G2  G2  G2  G2  -   G2    T1  T2  T1  T1  T1  B1  B2  T2    G2  G2  -   -
    apu         APU APU APU APU -   APU   T1  T2  T1  T1  T1  B1  B2  T2    APU APU -   -
    external    EXT EXT EXT EXT -   EXT   T1  T2  T1  T1  T1  B1  B2  T2    EXT EXT -   -
    before_rat  -   -   INV -   INV -     -   -   B2  -   -   B1  B2  -     -   -   -   B1
    on_rat      -   -   EG  EG  -   -     -   -   TE  TE  -   B1  B2  -     -   -   EG  -
    no_tr_1     G1  G2  G1  G1  -   G2    T2  T2  TE  TE  T2  B1  B2  T2    G1  G2  G1  -
    no_tr_2     G1  G2  G1  G1  -   -     T1  T1  TE  TE  T1  B1  B2  -     G1  -   G1  -
    no_tr       G1  G2  G1  G1  -   -     -   -   TE  TE  -   B1  B2  -     G1  -   G1  -
    roll_101_kt -   -   EG  EG  -   -     -   -   TE  TE  -   B1  B2  -     -   -   EG  -
    roll_51_kt  -   -   INV -   INV -     -   -   BB  -   BB  BB  BB  -     -   -   -   BB
    roll_49_kt  -   -   -   -   INV -     -   -   BB  -   BB  BB  BB  -     -   -   -   BB
    plugged_in  -   -   -   -   INV EXT   -   -   BB  -   BB  BB  BB  T2    -   EXT -   BB";

/// In the order of `Source`.
const ABBREVIATIONS: [&str; Source::COUNT] =
    ["G1", "G2", "APU", "EXT", "EG", "INV", "T1", "T2", "TE", "B1", "B2", "BB"];
/// Time for the limiters to wake, check their batteries and let go of them, even in flight.
const SETTLING_S: f64 = 1900.0;

#[test]
fn every_configuration_feeds_each_bus_from_the_right_source() {
    let rows: Vec<Vec<&str>> =
        TABLE.lines().skip(2).map(|row| row.split_whitespace().collect()).collect();
    assert_eq!(rows.len(), 16);
    for row in rows {
        let electrical = configuration(row[0]).electrical;
        let converters = [
            Source::Rectifier1,
            Source::Rectifier2,
            Source::EssentialRectifier,
            Source::StaticInverter,
        ];
        let feeds = Bus::all().map(|bus| electrical.network.feed(bus));
        let found: Vec<&str> = feeds
            .chain(converters.map(|converter| electrical.network.input_of(converter)))
            .map(|source| source.map_or("-", |source| ABBREVIATIONS[source as usize]))
            .collect();
        assert_eq!(found, row[1..], "{}", row[0]);
        assert_eq!(electrical.buses_live_without_source(), 0, "{}", row[0]);
    }
}

fn configuration(name: &str) -> Bench {
    let bench = Bench::new();
    let normal = || Bench::new().flying([80.0, 80.0]);
    let on_rat = || Bench::new().flying([0.0, 0.0]).run(100.0);
    let plugged_in = || Bench::new().set(Control::EXT_PWR_AVAIL, PluggedIn);
    match name {
        "flat" => bench.with_flat_batteries().with_batteries_off().run(1.0),
        "off" => bench.with_batteries_off().run(1.0),
        "normal" => normal().run(SETTLING_S),
        "gen_1" => bench.flying([80.0, 0.0]).run(SETTLING_S),
        "gen_2" => bench.flying([0.0, 80.0]).run(SETTLING_S),
        "apu" => bench.flying([0.0, 0.0]).with_apu().run(SETTLING_S),
        "external" => plugged_in().set(Control::EXT_PWR, On).run(15.0),
        "before_rat" => bench.flying([0.0, 0.0]).run(2.0),
        "on_rat" => on_rat(),
        "no_tr_1" => normal().fail(Failure::TR_1).run(SETTLING_S),
        "no_tr_2" => normal().fail(Failure::TR_2).run(SETTLING_S),
        "no_tr" => normal().fail(Failure::TR_1).fail(Failure::TR_2).run(2.0),
        "roll_101_kt" => on_rat().rolling(101.0).run(1.0),
        "roll_51_kt" => on_rat().rolling(51.0).run(1.0),
        "roll_49_kt" => on_rat().rolling(49.9).run(1.0),
        "plugged_in" => plugged_in().run(2.0),
        _ => panic!("no set-up for {name}"),
    }
}

struct Bench {
    electrical: Electrical,
    rig: Rig,
    inputs: Inputs,
}

impl Bench {
    fn new() -> Self {
        let bench = Self {
            electrical: Electrical::new(),
            rig: Rig::new(),
            inputs: Inputs { blue_pressure_psi: 2500.0, ..Inputs::default() },
        };
        bench.set(Control::BAT_1, Auto).set(Control::BAT_2, Auto)
    }

    fn set(mut self, control: Control, position: Position) -> Self {
        self.rig.set(control, position);
        self
    }

    fn fail(mut self, failure: Failure) -> Self {
        self.rig.fail(failure);
        self
    }

    fn with_batteries_off(self) -> Self {
        self.set(Control::BAT_1, Off).set(Control::BAT_2, Off)
    }

    fn with_flat_batteries(mut self) -> Self {
        self.electrical.batteries.0.iter_mut().for_each(|battery| battery.flatten());
        self
    }

    fn with_apu(mut self) -> Self {
        (self.inputs.is_apu_available, self.inputs.apu_generator_hz) = (true, NOMINAL_HZ);
        self
    }

    fn flying(mut self, n2_percent: [f64; 2]) -> Self {
        (self.inputs.is_airborne, self.inputs.airspeed_kt) = (true, 250.0);
        self.inputs.n2_percent = Pair(n2_percent);
        self
    }

    fn rolling(mut self, airspeed_kt: f64) -> Self {
        (self.inputs.is_airborne, self.inputs.airspeed_kt) = (false, airspeed_kt);
        self
    }

    fn run(mut self, seconds: f64) -> Self {
        self.rig.run(seconds, |tick| self.electrical.update(tick, &self.inputs));
        self
    }
}
