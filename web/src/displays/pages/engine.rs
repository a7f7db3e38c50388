//! The ENG page: fuel used, oil and vibration for each engine, and the starters during a start.

use sim_core::unstable::catalog::markings::{OIL_ADVISORY_C, OIL_HOT_C, OIL_LOW_PSI};
use sim_core::unstable::catalog::{Control, Position};

use crate::displays::dial::Dial;
use crate::displays::picture::{Ink, LARGE, Picture, Point, SMALL};
use crate::displays::sensors::{Half, Sensors};
use crate::displays::symbols::{Pipe, Valve};

const COLUMN: i32 = 150;
const OIL_LOW_QT: f64 = 3.0;
const NORMAL_OIL_PSI: std::ops::RangeInclusive<f64> = 16.0..=90.0;
/// Each spool, with the vibration from which its reading pulses.
const VIBRATION_ADVISORIES: [(&str, f64); 2] = [("N1", 6.0), ("N2", 4.3)];
const STARTER_LEAST_PSI: f64 = 18.0;

pub fn draw(picture: &mut Picture, sensors: Sensors) {
    picture.title((58, 28), "ENGINE");
    fuel_used(picture, sensors, 62);
    picture.label((300, 146), "OIL");
    for (unit, y) in [("QT", 178), ("PSI", 262), ("°C", 316)] {
        picture.unit((300, y), unit);
    }
    vibration(picture, sensors, 366);
    for half in Half::BOTH {
        let (engine, x) = (sensors.of(half.number), half.x(COLUMN));
        oil(picture, engine, x);
        for y in [172, 256, 310] {
            leader(picture, half, y);
        }
        for (filter, y) in [("FUEL", 92), ("OIL", 288)] {
            if engine.flag(&format!("ENGINE_{filter}_FILTER_IS_CLOGGED:#")) {
                picture.text((half.x(50), y), Ink::Amber, "CLOG");
            }
        }
        if !sensors.is_at(Control::ENG_MODE, Position::Norm)
            || engine.flag("PNEU_ENG_#_STARTER_VALVE_OPEN")
        {
            starter(picture, engine, half);
        }
    }
}

/// The CRUISE page has these two rows as well.
pub fn fuel_used(picture: &mut Picture, sensors: Sensors, y: i32) {
    picture.label((300, y), "F.USED");
    picture.unit((300, y + 22), "KG");
    for half in Half::BOTH {
        let used = sensors.of(half.number).number("FUEL_USED:#");
        picture.number((half.x(COLUMN), y + 10), Ink::Green, used, 10.0).size(LARGE);
        leader(picture, half, y);
    }
}

pub fn vibration(picture: &mut Picture, sensors: Sensors, top: i32) {
    picture.label((276, top), "VIB");
    for ((spool, advisory), y) in VIBRATION_ADVISORIES.into_iter().zip([top, top + 32]) {
        picture.label((328, y), spool);
        for half in Half::BOTH {
            let units = reading(sensors.of(half.number), &format!("ENGINE_VIBRATION_{spool}:#"));
            picture
                .number((half.x(COLUMN), y + 2), Ink::Green, units, 0.1)
                .size(LARGE)
                .pulse_if(units >= advisory);
            leader(picture, half, y - 6);
        }
    }
}

pub fn oil_quantity(picture: &mut Picture, engine: Sensors, at: Point) -> f64 {
    let quarts = reading(engine, "ENGINE_OIL_QTY:#");
    picture.number(at, Ink::Green, quarts, 0.5).size(LARGE).pulse_if(quarts < OIL_LOW_QT);
    quarts
}

/// The short stroke from a name in the middle towards its value.
pub fn leader(picture: &mut Picture, half: Half, y: i32) {
    picture.line(Ink::Grey, &[(half.x(216), y + 2), (half.x(246), y - 3)]);
}

fn reading(engine: Sensors, pattern: &str) -> f64 {
    engine.number_if(engine.flag("FADEC_POWERED_ENG#"), pattern)
}

fn oil(picture: &mut Picture, engine: Sensors, x: i32) {
    let quantity = Dial { centre: (x, 166), radius: 52, range: (0.0, 22.0), sweep: (-90.0, 90.0) };
    quantity.scale(picture, &[(0.0, ""), (11.0, ""), (22.0, "")]);
    quantity.index(picture, Ink::Amber, OIL_LOW_QT);
    let quarts = oil_quantity(picture, engine, (x, 182));
    quantity.short_needle(picture, Ink::Green, quarts, 20);

    let pressure = Dial { centre: (x, 252), range: (0.0, 100.0), ..quantity };
    pressure.scale(picture, &[(50.0, ""), (100.0, "")]);
    pressure.arc(picture, Ink::Red, 0.0, OIL_LOW_PSI);
    let psi = reading(engine, "ENGINE_OIL_PRESSURE:#");
    let ink = if psi < OIL_LOW_PSI { Ink::Red } else { Ink::Green };
    picture
        .number((x, 268), ink, psi, 2.0)
        .size(LARGE)
        .pulse_if(!NORMAL_OIL_PSI.contains(&psi) && !psi.is_nan());
    pressure.short_needle(picture, ink, psi, 20);

    let celsius = reading(engine, "ENGINE_OIL_TEMPERATURE:#");
    picture
        .number((x, 320), Ink::normal_if(celsius < OIL_HOT_C), celsius, 5.0)
        .size(LARGE)
        .pulse_if(celsius >= OIL_ADVISORY_C);
}

fn starter(picture: &mut Picture, engine: Sensors, half: Half) {
    let x = half.x(COLUMN);
    let igniters = ["A", "B"]
        .into_iter()
        .filter(|igniter| engine.flag(&format!("FADEC_IGNITER_{igniter}_ACTIVE_ENG#")));
    let igniters: String = igniters.collect();
    if !igniters.is_empty() {
        picture.label((half.x(90), 442), "IGN").size(SMALL);
        picture.text((x, 442), Ink::Green, &igniters);
    }
    let is_open = engine.flag("PNEU_ENG_#_STARTER_VALVE_OPEN");
    picture.line(Ink::Green, &[(x, if is_open { 448 } else { 474 }), (x, 504)]);
    picture.valve(
        &engine.name("Engine # start valve"),
        (x, 474),
        Pipe::Vertical,
        Valve::open_if(is_open),
        true,
    );
    let psi = engine.number("PNEU_ENG_#_REGULATED_TRANSDUCER_PRESSURE");
    picture.measure(
        (x + 12, 528),
        Ink::normal_if(psi >= STARTER_LEAST_PSI || !is_open),
        psi,
        1.0,
        "PSI",
    );
}
