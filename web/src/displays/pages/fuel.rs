//! The FUEL page: five tanks in the outline of the wing, their pumps, and the lines to the engines.

use sim_core::unstable::catalog::markings::{FUEL_IMBALANCE_ADVISORY_KG, INNER_TANK_LOW_KG};
use sim_core::unstable::catalog::{Control, Position};

use crate::displays::picture::{Ink, LARGE, Picture, Point, SMALL};
use crate::displays::sensors::{Half, Sensors};
use crate::displays::symbols::{Direction, PUMP_RADIUS, Pipe, Pump, Valve};

const ENGINE_COLUMN: i32 = 160;
const CROSSFEED_ROW: i32 = 146;
const PUMP_ROW: i32 = 240;
const QUANTITY_ROW: i32 = 326;
const TANK_FLOOR: i32 = 346;
const NORMAL_TEMPERATURE_C: std::ops::RangeInclusive<f64> = -40.0..=45.0;

pub fn draw(picture: &mut Picture, sensors: Sensors) {
    picture.title((42, 28), "FUEL");
    picture.label((300, 26), "F.USED").size(SMALL);
    picture.label((300, 46), "1+2").size(SMALL);
    let used: f64 =
        Half::BOTH.iter().map(|half| sensors.of(half.number).number("FUEL_USED:#")).sum();
    picture.number((300, 72), Ink::Green, used, 10.0).size(22);
    picture.unit((300, 93), "KG");
    for half in Half::BOTH {
        tanks(picture, sensors.of(half.wing), half);
        engine_feed(picture, sensors.of(half.number), half);
        pumps(picture, sensors, half);
    }
    picture
        .number((300, QUANTITY_ROW), Ink::Green, sensors.number("FUEL_CENTER_KG"), 20.0)
        .size(22);
    crossfeed(picture, sensors);
    apu_feed(picture, sensors);
    totals(picture, sensors);
}

fn tanks(picture: &mut Picture, wing: Sensors, half: Half) {
    let x = |from_edge| half.x(from_edge);
    picture.line(
        Ink::White,
        &[
            (300, PUMP_ROW),
            (x(236), PUMP_ROW),
            (x(10), 276),
            (x(10), TANK_FLOOR),
            (300, TANK_FLOOR),
        ],
    );
    picture.line(Ink::White, &[(x(236), PUMP_ROW), (x(236), TANK_FLOOR)]);
    picture.line(Ink::White, &[(x(84), 264), (x(84), TANK_FLOOR)]);
    let transfer = wing.number("FUEL_#_TRANSFER_VALVE_POSITION");
    if transfer > 0.0 {
        picture.arrow(
            (x(102), 290),
            half.pick(Direction::Right, Direction::Left),
            Ink::normal_if(transfer >= 1.0),
            false,
        );
        picture.describe(&wing.name("# outer tank"), "transferring");
    }
    let inner = wing.number("FUEL_#_INNER_KG");
    let fuller_by =
        2.0 * wing.number("FUEL_#_KG") - wing.number("FUEL_LEFT_KG") - wing.number("FUEL_RIGHT_KG");
    let ink = Ink::normal_if(wing.number("FUEL_#_KG") >= INNER_TANK_LOW_KG);
    picture
        .number((x(160), QUANTITY_ROW), ink, inner, 20.0)
        .size(22)
        .pulse_if(fuller_by > FUEL_IMBALANCE_ADVISORY_KG);
    picture
        .number((x(47), QUANTITY_ROW), Ink::Green, wing.number("FUEL_#_OUTER_KG"), 20.0)
        .size(22);
    for (tank, from_edge) in [("OUTER", 47), ("INNER", 160)] {
        let celsius = wing.number(&format!("FUEL_#_{tank}_TEMPERATURE"));
        let reading =
            picture.measure((x(from_edge) + 4, TANK_FLOOR + 28), Ink::Green, celsius, 1.0, "°C");
        reading.pulse_if(!NORMAL_TEMPERATURE_C.contains(&celsius));
    }
}

fn engine_feed(picture: &mut Picture, engine: Sensors, half: Half) {
    let x = half.x(ENGINE_COLUMN);
    picture.state((x, 28), Ink::label_if(engine.is_engine_running()), half.number).size(LARGE);
    picture.number((x, 58), Ink::Green, engine.number("FUEL_USED:#"), 10.0).size(22);
    let valve = Valve::at(engine.number("FUEL_ENG_#_LP_VALVE_POSITION"));
    picture.duct(valve == Valve::Open, &[(x, 68), (x, 84)]);
    picture.line(Ink::Green, &[(x, 113), (x, PUMP_ROW)]);
    picture.valve(
        &engine.name("Engine # fuel valve"),
        (x, 98),
        Pipe::Vertical,
        valve,
        valve == Valve::Open,
    );
}

fn pumps(picture: &mut Picture, sensors: Sensors, half: Half) {
    let (outer, inner, centre) = (half.x(ENGINE_COLUMN), half.x(204), half.x(268));
    let top = PUMP_ROW - PUMP_RADIUS;
    picture.line(Ink::Green, &[(inner, top + 6), (inner, 206), (outer, 206)]);
    let controls = half.pick(
        [Control::FUEL_PUMP_LEFT_1, Control::FUEL_PUMP_LEFT_2, Control::FUEL_PUMP_CENTER_1],
        [Control::FUEL_PUMP_RIGHT_1, Control::FUEL_PUMP_RIGHT_2, Control::FUEL_PUMP_CENTER_2],
    );
    // Pump 1 is on the left in both wings.
    let (first, second) = half.pick((outer, inner), (inner, outer));
    pump(picture, sensors.of(&format!("{}_PUMP_1", half.wing)), (first, PUMP_ROW + 6), controls[0]);
    pump(
        picture,
        sensors.of(&format!("{}_PUMP_2", half.wing)),
        (second, PUMP_ROW + 6),
        controls[1],
    );
    let state = pump(
        picture,
        sensors.of(&format!("CENTER_PUMP_{}", half.number)),
        (centre, PUMP_ROW),
        controls[2],
    );
    picture.flow(state == Pump::Running, &[(centre, top), (centre, 184), (outer, 184)]);
}

fn pump(picture: &mut Picture, sensors: Sensors, at: Point, control: Control) -> Pump {
    let is_centre = sensors.part().starts_with("CENTER");
    let state = if !sensors.is_on(control) {
        Pump::Off
    } else if sensors.flag("FUEL_#_IS_RUNNING") {
        Pump::Running
    } else if is_centre && !sensors.flag("OVHD_FUEL_#_PB_HAS_FAULT") {
        Pump::Resting
    } else {
        Pump::LowPressure
    };
    picture.pump(control.spec().caption, at, state);
    state
}

fn crossfeed(picture: &mut Picture, sensors: Sensors) {
    let valve = Valve::at(sensors.number("FUEL_XFEED_VALVE_POSITION"));
    for half in Half::BOTH {
        let end = if valve == Valve::Open { 300 } else { half.x(ENGINE_COLUMN + 24) };
        picture.line(Ink::Green, &[(half.x(ENGINE_COLUMN), CROSSFEED_ROW), (end, CROSSFEED_ROW)]);
    }
    let is_as_selected = valve == Valve::open_if(sensors.is_on(Control::FUEL_XFEED));
    picture.valve("Crossfeed valve", (300, CROSSFEED_ROW), Pipe::Horizontal, valve, is_as_selected);
}

fn apu_feed(picture: &mut Picture, sensors: Sensors) {
    let is_open = sensors.flag("FUEL_APU_LP_VALVE_POSITION");
    let is_cut_off = sensors.is_at(Control::APU_FIRE_PB, Position::Push);
    picture.state((96, CROSSFEED_ROW + 7), Ink::label_if(!is_cut_off), "APU").end();
    picture.flow(is_open, &[(ENGINE_COLUMN, CROSSFEED_ROW), (120, CROSSFEED_ROW)]);
    let ink = if is_open { Ink::normal_if(!is_cut_off) } else { Ink::label_if(!is_cut_off) };
    picture.arrow((106, CROSSFEED_ROW), Direction::Left, ink, false);
    picture.describe("APU fuel valve", if is_open { "open" } else { "shut" });
}

fn totals(picture: &mut Picture, sensors: Sensors) {
    let per_hour: f64 =
        Half::BOTH.iter().map(|half| sensors.of(half.number).number("ENGINE_FF:#")).sum();
    picture.label((18, 440), "F.FLOW").size(SMALL).start();
    picture.label((34, 460), "1+2").size(SMALL).start();
    picture.measure((196, 452), Ink::Green, per_hour / 60.0, 1.0, "KG/MIN").size(22);
    picture.rectangle(Ink::White, (10, 480), (246, 522));
    picture.label((18, 510), "FOB:").size(22).start();
    picture
        .measure((196, 510), Ink::Green, sensors.number("TOTAL_FUEL_QUANTITY"), 20.0, "KG")
        .size(LARGE);
}
