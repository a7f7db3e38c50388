//! The BLEED page: from each engine's ports at the bottom, through its pack, to the cabin on top.

use sim_core::unstable::catalog::{Control, Position};

use crate::displays::dial::Dial;
use crate::displays::picture::{Ink, LARGE, Picture, SMALL};
use crate::displays::sensors::{Half, Sensors};
use crate::displays::symbols::{Direction, Pipe, Valve};

const COLUMN: i32 = 132;
const MIXER_ROW: i32 = 62;
const PACK_VALVE_ROW: i32 = 254;
const CROSSBLEED_ROW: i32 = 298;
const BLEED_VALVE_ROW: i32 = 416;
const NORMAL_DUCT_PSI: std::ops::RangeInclusive<f64> = 4.0..=57.0;
const HOT_COMPRESSOR_C: f64 = 230.0;
const HOT_OUTLET_C: f64 = 90.0;

pub fn draw(picture: &mut Picture, sensors: Sensors) {
    picture.title((50, 28), "BLEED");
    mixer(picture, sensors);
    crossbleed(picture, sensors);
    for half in Half::BOTH {
        let side = sensors.of(half.number);
        pack(picture, side, half);
        duct(picture, side, half);
        engine_ports(picture, side, half);
        wing_anti_ice(picture, side, half);
    }
    if sensors.flag("IS_ON_GROUND") {
        picture.arrow((250, 312), Direction::Up, Ink::White, false);
        picture.label((250, 348), "GND").size(SMALL);
    }
}

fn mixer(picture: &mut Picture, sensors: Sensors) {
    let is_ram_open = sensors.flag("COND_RAM_AIR_VALVE_IS_OPEN");
    let is_running = |half: &Half| sensors.of(half.number).flag("COND_PACK_FLOW_VALVE_#_IS_OPEN");
    let is_supplied = is_ram_open || Half::BOTH.iter().any(is_running);
    let (left, right) = (COLUMN, 600 - COLUMN);
    picture.duct(is_supplied, &[(left, 82), (left, MIXER_ROW), (right, MIXER_ROW), (right, 82)]);
    for x in [210, 300, 390] {
        picture.arrow((x, MIXER_ROW - 24), Direction::Up, Ink::normal_if(is_supplied), false);
    }
    picture.flow(is_ram_open, &[(300, MIXER_ROW), (300, 100)]);
    picture.line(Ink::Green, &[(300, 115), (300, 134)]);
    let is_as_selected = is_ram_open == sensors.is_on(Control::RAM_AIR);
    picture.valve(
        "Ram air valve",
        (300, 100),
        Pipe::Vertical,
        Valve::open_if(is_ram_open),
        is_as_selected,
    );
    picture.label((300, 156), "RAM");
    picture.label((300, 178), "AIR");
}

fn pack(picture: &mut Picture, side: Sensors, half: Half) {
    let x = half.x(COLUMN);
    let outline = format!("M{} 226V112q0 -30 30 -30h76q30 0 30 30V226", x - 68);
    picture.path(Ink::Grey, outline);
    let (outlet, compressor) = (
        side.number("COND_PACK_#_OUTLET_TEMPERATURE"),
        side.number("COND_PACK_#_COMPRESSOR_TEMPERATURE"),
    );
    picture.measure((x + 12, 108), Ink::normal_if(outlet <= HOT_OUTLET_C), outlet, 5.0, "°C");
    picture.measure(
        (x + 12, 194),
        Ink::normal_if(compressor <= HOT_COMPRESSOR_C),
        compressor,
        5.0,
        "°C",
    );

    let is_open = side.flag("COND_PACK_FLOW_VALVE_#_IS_OPEN");
    let temperature =
        Dial { centre: (x, 168), radius: 44, range: (-20.0, 80.0), sweep: (-60.0, 60.0) };
    let flow = Dial {
        centre: (x, PACK_VALVE_ROW),
        radius: 44,
        range: (80.0, 120.0),
        sweep: (-60.0, 60.0),
    };
    for (dial, low, high) in [(temperature, "C", "H"), (flow, "LO", "HI")] {
        dial.scale(picture, &[((dial.range.0 + dial.range.1) / 2.0, "")]);
        picture.label((x - 42, dial.centre.1 - 6), low).size(SMALL).end();
        picture.label((x + 42, dial.centre.1 - 6), high).size(SMALL).start();
    }
    temperature.needle(picture, Ink::Green, outlet);
    flow.short_needle(picture, Ink::normal_if(is_open), side.number("COND_PACK_FLOW_#"), 29);
    picture.valve(
        &side.name("Pack # valve"),
        flow.centre,
        Pipe::Vertical,
        Valve::open_if(is_open),
        is_open,
    );
}

fn duct(picture: &mut Picture, side: Sensors, half: Half) {
    let x = half.x(COLUMN);
    let psi = side.number("PNEU_ENG_#_REGULATED_TRANSDUCER_PRESSURE");
    let celsius = side.number("PNEU_ENG_#_BLEED_TEMPERATURE_SENSOR_TEMPERATURE");
    let is_temperature_normal =
        !side.flag("PNEU_ENG_#_OVERHEAT") && !side.flag("PNEU_ENG_#_LOW_TEMPERATURE");
    picture.duct(psi >= *NORMAL_DUCT_PSI.start(), &[(x, PACK_VALVE_ROW + 15), (x, 324)]);
    picture.rectangle(Ink::Grey, (x - 48, 324), (x + 48, 380));
    picture.measure((x + 4, 347), Ink::normal_if(NORMAL_DUCT_PSI.contains(&psi)), psi, 2.0, "PSI");
    picture.measure((x + 4, 372), Ink::normal_if(is_temperature_normal), celsius, 5.0, "°C");
}

fn engine_ports(picture: &mut Picture, side: Sensors, half: Half) {
    let (x, high_stage) = (half.x(COLUMN), half.x(COLUMN + 56));
    let (is_open, is_running) = (side.flag("PNEU_ENG_#_PR_VALVE_OPEN"), side.is_engine_running());
    let is_on_high_stage = side.flag("PNEU_ENG_#_HP_VALVE_OPEN");
    picture.flow(is_open, &[(x, 380), (x, BLEED_VALVE_ROW)]);
    picture.duct(is_running, &[(x, BLEED_VALVE_ROW + 15), (x, 504)]);
    picture.flow(is_on_high_stage, &[(x, 468), (high_stage, 468)]);
    picture.duct(
        is_running,
        &[(half.x(COLUMN + 71), 468), (half.x(COLUMN + 100), 468), (half.x(COLUMN + 100), 504)],
    );
    // With APU bleed the engine's valve is meant to be shut.
    let is_normal = is_open || !is_running || side.flag("APU_BLEED_AIR_VALVE_OPEN");
    picture.valve(
        &side.name("Engine # bleed valve"),
        (x, BLEED_VALVE_ROW),
        Pipe::Vertical,
        Valve::open_if(is_open),
        is_normal,
    );
    picture.valve(
        &side.name("Engine # HP valve"),
        (high_stage, 468),
        Pipe::Horizontal,
        Valve::open_if(is_on_high_stage),
        true,
    );
    picture.label((x, 526), "IP");
    picture.label((half.x(COLUMN + 100), 526), "HP");
    picture.state((half.x(50), 440), Ink::label_if(is_running), half.number).size(LARGE);
}

fn crossbleed(picture: &mut Picture, sensors: Sensors) {
    const VALVE_COLUMN: i32 = 366;
    let valve = Valve::between(
        sensors.flag("PNEU_XBLEED_VALVE_FULLY_OPEN"),
        sensors.flag("PNEU_XBLEED_VALVE_FULLY_CLOSED"),
    );
    let is_apu_open = sensors.flag("APU_BLEED_AIR_VALVE_OPEN");
    picture.flow(valve == Valve::Open, &[(COLUMN, CROSSBLEED_ROW), (600 - COLUMN, CROSSBLEED_ROW)]);
    picture.flow(is_apu_open, &[(COLUMN, CROSSBLEED_ROW), (300, CROSSBLEED_ROW), (300, 372)]);
    let is_as_selected = match Control::XBLEED.position_at(sensors.position(Control::XBLEED)) {
        Some(Position::Shut) => valve == Valve::Shut,
        Some(Position::Open) => valve == Valve::Open,
        _ => true,
    };
    picture.valve(
        "Crossbleed valve",
        (VALVE_COLUMN, CROSSBLEED_ROW),
        Pipe::Horizontal,
        valve,
        is_as_selected,
    );
    if sensors.is_on(Control::APU_MASTER) {
        picture.line(Ink::Green, &[(300, 387), (300, 410)]);
        picture.valve(
            "APU bleed valve",
            (300, 372),
            Pipe::Vertical,
            Valve::open_if(is_apu_open),
            true,
        );
        picture.label((300, 432), "APU");
    }
}

fn wing_anti_ice(picture: &mut Picture, side: Sensors, half: Half) {
    let (is_open, is_selected) =
        (side.flag("PNEU_WING_ANTI_ICE_#_VALVE_OPEN"), side.is_on(Control::WING_ANTI_ICE));
    if is_open || is_selected {
        let ink = Ink::label_if(is_open == is_selected);
        picture.state((half.x(36), 294), ink, "ANTI").size(SMALL);
        picture.state((half.x(36), 314), ink, "ICE").size(SMALL);
    }
    if is_open {
        let outward = half.pick(Direction::Left, Direction::Right);
        picture.arrow((half.x(74), CROSSBLEED_ROW), outward, Ink::normal_if(is_selected), false);
    }
}
