//! The BLEED page: from each engine's ports at the bottom, through its pack, to the cabin on top.

use sim_core::unstable::displays::Valve;
use sim_core::unstable::displays::pages::bleed::{BleedPage, BleedSide};

use crate::displays::dial::Dial;
use crate::displays::half::Half;
use crate::displays::picture::{Ink, LARGE, Picture, SMALL};
use crate::displays::symbols::{Direction, Pipe};

const COLUMN: i32 = 132;
const MIXER_ROW: i32 = 62;
const PACK_VALVE_ROW: i32 = 254;
const CROSSBLEED_ROW: i32 = 298;
const BLEED_VALVE_ROW: i32 = 416;

pub fn draw(picture: &mut Picture, page: &BleedPage) {
    picture.title((50, 28), "BLEED");
    mixer(picture, page);
    crossbleed(picture, page);
    for (half, side) in Half::with(&page.sides) {
        pack(picture, side, half);
        duct(picture, side, half);
        engine_ports(picture, side, half);
        if let Some(valve) = side.wing_anti_ice {
            wing_anti_ice(picture, valve, half);
        }
    }
    if page.is_on_ground {
        picture.arrow((250, 312), Direction::Up, Ink::White, false);
        picture.label((250, 348), "GND").size(SMALL);
    }
}

fn mixer(picture: &mut Picture, page: &BleedPage) {
    let (left, right, is_supplied) = (COLUMN, 600 - COLUMN, page.is_cabin_supplied);
    picture.duct(is_supplied, &[(left, 82), (left, MIXER_ROW), (right, MIXER_ROW), (right, 82)]);
    for x in [210, 300, 390] {
        picture.arrow((x, MIXER_ROW - 24), Direction::Up, Ink::normal_if(is_supplied), false);
    }
    picture.flow(page.ram_air.is_open(), &[(300, MIXER_ROW), (300, 100)]);
    picture.line(Ink::Green, &[(300, 115), (300, 134)]);
    picture.valve("Ram air valve", (300, 100), Pipe::Vertical, page.ram_air);
    picture.label((300, 156), "RAM");
    picture.label((300, 178), "AIR");
}

fn pack(picture: &mut Picture, side: &BleedSide, half: Half) {
    let x = half.x(COLUMN);
    let outline = format!("M{} 226V112q0 -30 30 -30h76q30 0 30 30V226", x - 68);
    picture.path(Ink::Grey, outline);
    picture.measure((x + 12, 108), side.outlet);
    picture.measure((x + 12, 194), side.compressor);

    let temperature =
        Dial { centre: (x, 168), radius: 44, range: (-20.0, 80.0), sweep: (-60.0, 60.0) };
    let flow = Dial { centre: (x, PACK_VALVE_ROW), range: (80.0, 120.0), ..temperature };
    for (dial, low, high) in [(temperature, "C", "H"), (flow, "LO", "HI")] {
        dial.scale(picture, &[((dial.range.0 + dial.range.1) / 2.0, "")]);
        picture.label((x - 42, dial.centre.1 - 6), low).size(SMALL).end();
        picture.label((x + 42, dial.centre.1 - 6), high).size(SMALL).start();
    }
    temperature.needle(picture, side.outlet);
    flow.short_needle(picture, side.pack_flow, 29);
    picture.valve(&half.name("Pack # valve"), flow.centre, Pipe::Vertical, side.pack_valve);
}

fn duct(picture: &mut Picture, side: &BleedSide, half: Half) {
    let x = half.x(COLUMN);
    picture.duct(side.is_duct_supplied, &[(x, PACK_VALVE_ROW + 15), (x, 324)]);
    picture.rectangle(Ink::Grey, (x - 48, 324), (x + 48, 380));
    picture.measure((x + 4, 347), side.pressure);
    picture.measure((x + 4, 372), side.temperature);
}

fn engine_ports(picture: &mut Picture, side: &BleedSide, half: Half) {
    let (x, high_stage, port) = (half.x(COLUMN), half.x(COLUMN + 56), half.x(COLUMN + 100));
    let is_running = side.is_engine_running;
    picture.flow(side.bleed_valve.is_open(), &[(x, 380), (x, BLEED_VALVE_ROW)]);
    picture.duct(is_running, &[(x, BLEED_VALVE_ROW + 15), (x, 504)]);
    picture.flow(side.high_stage_valve.is_open(), &[(x, 468), (high_stage, 468)]);
    picture.duct(is_running, &[(half.x(COLUMN + 71), 468), (port, 468), (port, 504)]);
    let name = half.name("Engine # bleed valve");
    picture.valve(&name, (x, BLEED_VALVE_ROW), Pipe::Vertical, side.bleed_valve);
    let name = half.name("Engine # HP valve");
    picture.valve(&name, (high_stage, 468), Pipe::Horizontal, side.high_stage_valve);
    picture.label((x, 526), "IP");
    picture.label((port, 526), "HP");
    picture.state((half.x(50), 440), Ink::label_if(is_running), half.number).size(LARGE);
}

fn crossbleed(picture: &mut Picture, page: &BleedPage) {
    let left = (COLUMN, CROSSBLEED_ROW);
    picture.flow(page.crossbleed.is_open(), &[left, (600 - COLUMN, CROSSBLEED_ROW)]);
    picture.valve("Crossbleed valve", (366, CROSSBLEED_ROW), Pipe::Horizontal, page.crossbleed);
    if let Some(valve) = page.apu_valve {
        picture.flow(valve.is_open(), &[left, (300, CROSSBLEED_ROW), (300, 372)]);
        picture.line(Ink::Green, &[(300, 387), (300, 410)]);
        picture.valve("APU bleed valve", (300, 372), Pipe::Vertical, valve);
        picture.label((300, 432), "APU");
    }
}

fn wing_anti_ice(picture: &mut Picture, valve: Valve, half: Half) {
    let ink = Ink::label_if(valve.is_normal);
    picture.state((half.x(36), 294), ink, "ANTI").size(SMALL);
    picture.state((half.x(36), 314), ink, "ICE").size(SMALL);
    if valve.is_open() {
        let outward = half.pick(Direction::Left, Direction::Right);
        picture.arrow(
            (half.x(74), CROSSBLEED_ROW),
            outward,
            Ink::normal_if(valve.is_normal),
            false,
        );
    }
}
