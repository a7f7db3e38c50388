//! The ENG page: fuel used, oil and vibration for each engine, and the starters during a start.

use sim_core::unstable::displays::pages::engine::{Engine, EnginePage, Starter};

use crate::displays::dial::Dial;
use crate::displays::half::Half;
use crate::displays::picture::{Anchor, Ink, LARGE, Picture, SMALL};
use crate::displays::symbols::Pipe;

const COLUMN: i32 = 150;

pub fn draw(picture: &mut Picture, page: &EnginePage) {
    picture.title((58, 28), "ENGINE");
    fuel_used(picture, &page.engines, 62);
    picture.label((300, 146), "OIL");
    for (unit, y) in [("QT", 178), ("PSI", 262), ("°C", 316)] {
        picture.unit((300, y), unit);
    }
    vibration(picture, &page.engines, 366);
    for (half, engine) in Half::with(&page.engines) {
        oil(picture, engine, half.x(COLUMN));
        for y in [172, 256, 310] {
            leader(picture, half, y);
        }
        picture.caution(engine.is_fuel_filter_clogged, (half.x(50), 92), Anchor::Middle, "CLOG");
        picture.caution(engine.is_oil_filter_clogged, (half.x(50), 288), Anchor::Middle, "CLOG");
        if let Some(shown) = engine.starter {
            starter(picture, shown, half);
        }
    }
}

/// The CRUISE page has these two rows as well.
pub fn fuel_used(picture: &mut Picture, engines: &[Engine; 2], y: i32) {
    picture.label((300, y), "F.USED");
    picture.unit((300, y + 22), "KG");
    for (half, engine) in Half::with(engines) {
        picture.number((half.x(COLUMN), y + 10), engine.fuel_used).size(LARGE);
        leader(picture, half, y);
    }
}

pub fn vibration(picture: &mut Picture, engines: &[Engine; 2], top: i32) {
    picture.label((276, top), "VIB");
    for (spool, name, y) in [(0, "N1", top), (1, "N2", top + 32)] {
        picture.label((328, y), name);
        for (half, engine) in Half::with(engines) {
            picture.number((half.x(COLUMN), y + 2), engine.vibration[spool]).size(LARGE);
            leader(picture, half, y - 6);
        }
    }
}

/// The short stroke from a name in the middle towards its value.
pub fn leader(picture: &mut Picture, half: Half, y: i32) {
    picture.line(Ink::Grey, &[(half.x(216), y + 2), (half.x(246), y - 3)]);
}

fn oil(picture: &mut Picture, engine: &Engine, x: i32) {
    let quantity = Dial { centre: (x, 166), radius: 52, range: (0.0, 22.0), sweep: (-90.0, 90.0) };
    quantity.scale(picture, &[(0.0, ""), (11.0, ""), (22.0, "")]);
    quantity.index(picture, Ink::Amber, engine.oil_quantity.scale.advisory.low);
    quantity.short_needle(picture, engine.oil_quantity, 20);
    picture.number((x, 182), engine.oil_quantity).size(LARGE);

    let pressure = Dial { centre: (x, 252), range: (0.0, 100.0), ..quantity };
    pressure.scale(picture, &[(50.0, ""), (100.0, "")]);
    pressure.limits(picture, engine.oil_pressure);
    pressure.short_needle(picture, engine.oil_pressure, 20);
    picture.number((x, 268), engine.oil_pressure).size(LARGE);

    picture.number((x, 320), engine.oil_temperature).size(LARGE);
}

fn starter(picture: &mut Picture, starter: Starter, half: Half) {
    let x = half.x(COLUMN);
    if !starter.igniters.is_empty() {
        picture.label((half.x(90), 442), "IGN").size(SMALL);
        picture.text((x, 442), Ink::Green, starter.igniters);
    }
    picture.line(Ink::Green, &[(x, if starter.valve.is_open() { 448 } else { 474 }), (x, 504)]);
    picture.valve(&half.name("Engine # start valve"), (x, 474), Pipe::Vertical, starter.valve);
    picture.measure((x + 12, 528), starter.pressure);
}
