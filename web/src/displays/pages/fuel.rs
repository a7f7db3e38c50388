//! The FUEL page: five tanks in the outline of the wing, their pumps, and the lines to the engines.

use sim_core::unstable::displays::pages::fuel::{FlightLog, FuelPage, FuelSide};
use sim_core::unstable::displays::{Pump, Valve};

use crate::displays::half::Half;
use crate::displays::picture::{Ink, LARGE, Picture, SMALL, Style};
use crate::displays::symbols::{Direction, PUMP_RADIUS, Pipe};

const ENGINE_COLUMN: i32 = 160;
const CROSSFEED_ROW: i32 = 146;
const PUMP_ROW: i32 = 240;
const QUANTITY_ROW: i32 = 326;
const TANK_FLOOR: i32 = 346;

pub fn draw(picture: &mut Picture, page: &FuelPage) {
    picture.title((42, 28), "FUEL");
    picture.label((300, 26), "F.USED").size(SMALL);
    picture.label((300, 46), "1+2").size(SMALL);
    picture.number((300, 72), page.used).size(22);
    picture.unit((300, 93), "KG");
    for (half, side) in Half::with(&page.sides) {
        tanks(picture, side, half);
        engine_feed(picture, side, half);
        pumps(picture, side, half);
    }
    picture.number((300, QUANTITY_ROW), page.centre).size(22);
    crossfeed(picture, page.crossfeed);
    apu_feed(picture, page.apu_valve);
    totals(picture, page);
    flight_log(picture, page.log);
}

fn tanks(picture: &mut Picture, side: &FuelSide, half: Half) {
    let x = |from_edge| half.x(from_edge);
    let outline =
        [(300, PUMP_ROW), (x(236), PUMP_ROW), (x(10), 276), (x(10), TANK_FLOOR), (300, TANK_FLOOR)];
    picture.line(Ink::White, &outline);
    picture.line(Ink::White, &[(x(236), PUMP_ROW), (x(236), TANK_FLOOR)]);
    picture.line(Ink::White, &[(x(84), 264), (x(84), TANK_FLOOR)]);
    if let Some(valve) = side.transfer_valve {
        let inward = half.pick(Direction::Right, Direction::Left);
        picture.arrow((x(102), 290), inward, Ink::normal_if(valve.is_normal), false);
        picture.describe(half.pick("Left outer tank", "Right outer tank"), "transferring");
    }
    for (from_edge, quantity, temperature) in
        [(47, side.outer, side.outer_temperature), (160, side.inner, side.inner_temperature)]
    {
        picture.number((x(from_edge), QUANTITY_ROW), quantity).size(22);
        picture.measure((x(from_edge) + 4, TANK_FLOOR + 28), temperature);
    }
}

fn engine_feed(picture: &mut Picture, side: &FuelSide, half: Half) {
    let x = half.x(ENGINE_COLUMN);
    picture.state((x, 28), Ink::label_if(side.is_engine_running), half.number).size(LARGE);
    picture.number((x, 58), side.used).size(22);
    picture.duct(side.engine_valve.is_open(), &[(x, 68), (x, 84)]);
    picture.line(Ink::Green, &[(x, 113), (x, PUMP_ROW)]);
    picture.valve(&half.name("Engine # fuel valve"), (x, 98), Pipe::Vertical, side.engine_valve);
}

fn pumps(picture: &mut Picture, side: &FuelSide, half: Half) {
    let (outer, inner, centre) = (half.x(ENGINE_COLUMN), half.x(204), half.x(268));
    let top = PUMP_ROW - PUMP_RADIUS;
    picture.line(Ink::Green, &[(inner, top + 6), (inner, 206), (outer, 206)]);
    // Pump 1 is on the left in both wings.
    let columns = half.pick([outer, inner], [inner, outer]);
    for (index, x) in columns.into_iter().enumerate() {
        let name = format!("{} tank pump {}", half.pick("Left", "Right"), index + 1);
        picture.pump(&name, (x, PUMP_ROW + 6), side.pumps[index]);
    }
    picture.pump(&half.name("Centre tank pump #"), (centre, PUMP_ROW), side.centre_pump);
    picture.flow(side.centre_pump == Pump::Running, &[(centre, top), (centre, 184), (outer, 184)]);
}

fn crossfeed(picture: &mut Picture, valve: Valve) {
    for half in Half::BOTH {
        let end = if valve.is_open() { 300 } else { half.x(ENGINE_COLUMN + 24) };
        picture.line(Ink::Green, &[(half.x(ENGINE_COLUMN), CROSSFEED_ROW), (end, CROSSFEED_ROW)]);
    }
    picture.valve("Crossfeed valve", (300, CROSSFEED_ROW), Pipe::Horizontal, valve);
}

fn apu_feed(picture: &mut Picture, valve: Valve) {
    let label = Ink::label_if(valve.is_normal);
    picture.state((96, CROSSFEED_ROW + 7), label, "APU").end();
    picture.flow(valve.is_open(), &[(ENGINE_COLUMN, CROSSFEED_ROW), (120, CROSSFEED_ROW)]);
    let ink = if valve.is_open() { Ink::normal_if(valve.is_normal) } else { label };
    picture.arrow((106, CROSSFEED_ROW), Direction::Left, ink, false);
    picture.describe("APU fuel valve", &valve.to_string());
}

fn totals(picture: &mut Picture, page: &FuelPage) {
    picture.label((18, 440), "F.FLOW").size(SMALL).start();
    picture.label((34, 460), "1+2").size(SMALL).start();
    picture.measure((196, 452), page.flow).size(22);
    picture.rectangle(Ink::White, (10, 480), (246, 522));
    picture.label((18, 510), "FOB:").size(22).start();
    picture.measure((196, 510), page.on_board).size(LARGE);
}

/// The aircraft's page has no such corner. A crew has these figures on paper.
fn flight_log(picture: &mut Picture, log: FlightLog) {
    picture.rectangle(Ink::Grey, (312, 430), (592, 522)).style(Style::Dashed);
    for (name, reading, y) in [
        ("DEPARTURE", log.departure_fuel, 456),
        ("APU USED", log.used_by_apu, 483),
        ("ABOVE FL300", log.time_above_fl300, 510),
    ] {
        picture.label((322, y), name).size(SMALL).start();
        picture.measure((542, y), reading);
    }
}
