//! The HYD page: three circuits side by side, each from its reservoir up to its pressure.

use sim_core::unstable::displays::Pump;
use sim_core::unstable::displays::pages::hydraulic::{
    Circuit, HydraulicPage, Motor, Ptu, StandbyPump,
};

use crate::displays::picture::{Anchor, Ink, LARGE, Picture, Point, Style};
use crate::displays::symbols::{Direction, PUMP_RADIUS, Pipe};

const GREEN: i32 = 96;
const BLUE: i32 = 290;
const YELLOW: i32 = 484;
const PTU_ROW: i32 = 178;
const STANDBY_PUMP_ROW: i32 = 236;
const PUMP_ROW: i32 = 304;
const FIRE_VALVE_ROW: i32 = 368;
const GAUGE_TOP: i32 = 412;
const GAUGE_BOTTOM: i32 = 528;

pub fn draw(picture: &mut Picture, page: &HydraulicPage) {
    picture.title((290, 28), "HYD");
    for (circuit, x) in page.circuits.iter().zip([GREEN, BLUE, YELLOW]) {
        pressure(picture, circuit, x);
        reservoir(picture, circuit, x);
        main_pump(picture, circuit, x);
        if let Some(motor) = circuit.electric_motor {
            let at = if x == BLUE { (x + 28, PUMP_ROW) } else { (x + 36, STANDBY_PUMP_ROW + 7) };
            electric_motor(picture, motor, at);
        }
    }
    power_transfer_unit(picture, page.ptu);
    let ink = Ink::label_if(page.ram_air_turbine != StandbyPump::NotDelivering);
    picture.state((BLUE - 36, STANDBY_PUMP_ROW + 7), ink, "RAT").end();
    standby_pump(picture, "RAT", BLUE, Direction::Right, page.ram_air_turbine);
    standby_pump(
        picture,
        "YELLOW electric pump",
        YELLOW,
        Direction::Left,
        page.yellow_electric_pump,
    );
}

fn pressure(picture: &mut Picture, circuit: &Circuit, x: i32) {
    let is_pressurized = circuit.pressure.is_normal();
    picture.arrow((x, 48), Direction::Up, circuit.pressure.colour.into(), false);
    picture.state((x, 92), Ink::label_if(is_pressurized), circuit.name).size(22);
    picture.number((x, 122), circuit.pressure).size(LARGE);
    picture.duct(is_pressurized, &[(x, 132), (x, STANDBY_PUMP_ROW + 10)]);
    if x < YELLOW {
        picture.unit((x + 97, 122), circuit.pressure.scale.unit);
    }
}

fn main_pump(picture: &mut Picture, circuit: &Circuit, x: i32) {
    let outlet = [(x, STANDBY_PUMP_ROW + 10), (x, PUMP_ROW - PUMP_RADIUS)];
    picture.duct(circuit.pump == Pump::Running, &outlet);
    picture.duct(circuit.level.is_normal(), &[(x, PUMP_ROW), (x, GAUGE_TOP)]);
    picture.pump(&format!("{} pump", circuit.name), (x, PUMP_ROW), circuit.pump);
    if let Some(valve) = circuit.fire_valve {
        let name = format!("{} fire valve", circuit.name);
        picture.valve(&name, (x, FIRE_VALVE_ROW), Pipe::Vertical, valve);
    }
    if let Some(is_running) = circuit.is_engine_running {
        let (beside, engine) = if x == GREEN { (x + 40, "1") } else { (x - 40, "2") };
        picture.state((beside, PUMP_ROW + 30), Ink::label_if(is_running), engine).size(LARGE);
    }
}

fn electric_motor(picture: &mut Picture, motor: Motor, (x, y): Point) {
    picture.state((x, y), Ink::label_if(motor.has_power), "ELEC").start();
    picture.caution(motor.is_overheated, (x, y + 26), Anchor::Start, "OVHT");
}

fn reservoir(picture: &mut Picture, circuit: &Circuit, x: i32) {
    let normal = circuit.normal_level;
    let y = |gallons: f64| {
        let share = (gallons / normal.high).clamp(0.0, 1.0);
        GAUGE_BOTTOM - (f64::from(GAUGE_BOTTOM - GAUGE_TOP) * share) as i32
    };
    picture.line(Ink::White, &[(x, GAUGE_TOP), (x, GAUGE_BOTTOM)]);
    picture.rectangle(Ink::Amber, (x, y(circuit.low_level)), (x + 7, GAUGE_BOTTOM));
    picture.rectangle(Ink::Green, (x, y(normal.high)), (x + 7, y(normal.low)));
    let level = y(circuit.level.value.unwrap_or_default());
    let column = [
        (x, GAUGE_BOTTOM),
        (x - 13, GAUGE_BOTTOM),
        (x - 13, level),
        (x - 1, level),
        (x - 13, level - 11),
    ];
    picture.line(circuit.level.colour.into(), &column).style(Style::Thick);
    picture.describe(&format!("{} reservoir", circuit.name), &circuit.level.to_string());
    picture.caution(circuit.is_air_pressure_low, (x + 18, 444), Anchor::Start, "LO AIR");
    picture.caution(circuit.is_air_pressure_low, (x + 18, 468), Anchor::Start, "PRESS");
    picture.caution(circuit.is_overheated, (x + 18, 514), Anchor::Start, "OVHT");
}

/// Its line passes under blue. The arrows fill and point to the circuit that it is driving.
fn power_transfer_unit(picture: &mut Picture, ptu: Ptu) {
    let flow = match ptu {
        Ptu::GreenDrivesYellow => Some(Direction::Right),
        Ptu::YellowDrivesGreen => Some(Direction::Left),
        Ptu::Armed | Ptu::Off => None,
    };
    let (ink, style) =
        if ptu == Ptu::Off { (Ink::Amber, Style::Dashed) } else { (Ink::Green, Style::Thin) };
    picture.path(ink, format!("M190 {PTU_ROW}H{}a14 14 0 0 0 28 0H326", BLUE - 14)).style(style);
    picture.flow(flow.is_some(), &[(GREEN, PTU_ROW), (190, PTU_ROW)]);
    picture.flow(flow.is_some(), &[(410, PTU_ROW), (YELLOW, PTU_ROW)]);
    for (x, at_rest) in [(182, Direction::Left), (334, Direction::Left), (410, Direction::Right)] {
        let direction = flow.unwrap_or(at_rest);
        let tip = if direction == Direction::Left { x - 8 } else { x + 8 };
        picture.arrow((tip, PTU_ROW), direction, ink, flow.is_some());
    }
    picture.label((372, PTU_ROW + 7), "PTU");
    picture.describe("PTU", &ptu.to_string());
}

/// A triangle beside the circuit: hollow at rest, filled when called for, and joined to it when delivering.
fn standby_pump(picture: &mut Picture, name: &str, x: i32, towards: Direction, pump: StandbyPump) {
    let tip = (if towards == Direction::Right { x - 13 } else { x + 13 }, STANDBY_PUMP_ROW);
    let ink = match pump {
        StandbyPump::AtRest => Ink::White,
        StandbyPump::Delivering => Ink::Green,
        StandbyPump::NotDelivering => Ink::Amber,
    };
    picture.flow(pump == StandbyPump::Delivering, &[tip, (x, STANDBY_PUMP_ROW)]);
    picture.arrow(tip, towards, ink, pump != StandbyPump::AtRest);
    picture.describe(name, &pump.to_string());
}
