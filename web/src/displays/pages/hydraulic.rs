//! The HYD page: three circuits side by side, each from its reservoir up to its pressure.

use sim_core::unstable::catalog::{Control, Position};

use crate::displays::picture::{Anchor, Ink, LARGE, Picture, Style};
use crate::displays::sensors::Sensors;
use crate::displays::symbols::{Direction, PUMP_RADIUS, Pipe, Pump, Valve};

const PTU_ROW: i32 = 178;
const STANDBY_PUMP_ROW: i32 = 236;
const PUMP_ROW: i32 = 304;
const FIRE_VALVE_ROW: i32 = 368;
const GAUGE_TOP: i32 = 412;
const GAUGE_BOTTOM: i32 = 528;

struct Circuit {
    name: &'static str,
    x: i32,
    pump: Control,
    /// The engine that drives its main pump. Blue's is electric.
    engine: Option<&'static str>,
    /// The reservoir's gauge in US gallons: the low-level mark, the normal band, and the top.
    low_gal: f64,
    normal_gal: (f64, f64),
    full_gal: f64,
}

const CIRCUITS: [Circuit; 3] = [
    Circuit {
        name: "GREEN",
        x: 96,
        pump: Control::HYD_ENG_1_PUMP,
        engine: Some("1"),
        low_gal: 0.8,
        normal_gal: (2.1, 3.9),
        full_gal: 3.9,
    },
    Circuit {
        name: "BLUE",
        x: 290,
        pump: Control::HYD_EPUMP_BLUE,
        engine: None,
        low_gal: 0.53,
        normal_gal: (1.3, 1.75),
        full_gal: 1.75,
    },
    Circuit {
        name: "YELLOW",
        x: 484,
        pump: Control::HYD_ENG_2_PUMP,
        engine: Some("2"),
        low_gal: 0.8,
        normal_gal: (2.6, 3.5),
        full_gal: 3.5,
    },
];

pub fn draw(picture: &mut Picture, sensors: Sensors) {
    picture.title((290, 28), "HYD");
    for circuit in &CIRCUITS {
        let sensors = sensors.of(circuit.name);
        pressure(picture, sensors, circuit.x);
        reservoir(picture, sensors, circuit);
        main_pump(picture, sensors, circuit);
    }
    power_transfer_unit(picture, sensors);
    ram_air_turbine(picture, sensors);
    yellow_electric_pump(picture, sensors.of("YELLOW"));
}

fn pressure(picture: &mut Picture, circuit: Sensors, x: i32) {
    let is_pressurized = circuit.flag("HYD_#_SYSTEM_1_SECTION_PRESSURE_SWITCH");
    let ink = Ink::normal_if(is_pressurized);
    picture.arrow((x, 48), Direction::Up, ink, false);
    picture.state((x, 92), Ink::label_if(is_pressurized), circuit.part()).size(22);
    picture
        .number((x, 122), ink, circuit.number("HYD_#_SYSTEM_1_SECTION_PRESSURE"), 50.0)
        .size(LARGE);
    picture.duct(is_pressurized, &[(x, 132), (x, STANDBY_PUMP_ROW + 10)]);
    if x < CIRCUITS[2].x {
        picture.unit((x + 97, 122), "PSI");
    }
}

fn main_pump(picture: &mut Picture, sensors: Sensors, circuit: &Circuit) {
    let x = circuit.x;
    let state = match (
        sensors.is_at(circuit.pump, Position::Auto),
        sensors.flag("HYD_#_PUMP_1_SECTION_PRESSURE_SWITCH"),
    ) {
        (false, _) => Pump::Off,
        (true, false) => Pump::LowPressure,
        (true, true) => Pump::Running,
    };
    picture
        .duct(state == Pump::Running, &[(x, STANDBY_PUMP_ROW + 10), (x, PUMP_ROW - PUMP_RADIUS)]);
    picture.duct(!sensors.flag("HYD_#_RESERVOIR_LEVEL_IS_LOW"), &[(x, PUMP_ROW), (x, GAUGE_TOP)]);
    picture.pump(&sensors.name("# pump"), (x, PUMP_ROW), state);
    if let Some(engine) = circuit.engine {
        let is_open = sensors.flag("HYD_#_PUMP_1_FIRE_VALVE_OPENED");
        picture.valve(
            &sensors.name("# fire valve"),
            (x, FIRE_VALVE_ROW),
            Pipe::Vertical,
            Valve::open_if(is_open),
            is_open,
        );
        let beside = if engine == "1" { x + 40 } else { x - 40 };
        picture
            .state(
                (beside, PUMP_ROW + 30),
                Ink::label_if(sensors.of(engine).is_engine_running()),
                engine,
            )
            .size(LARGE);
    } else {
        let has_power = sensors.flag("ELEC_AC_1_BUS_IS_POWERED");
        picture.state((x + 28, PUMP_ROW), Ink::label_if(has_power), "ELEC").start();
        picture.caution(
            sensors.flag("HYD_#_EPUMP_OVHT"),
            (x + 28, PUMP_ROW + 26),
            Anchor::Start,
            "OVHT",
        );
    }
}

fn reservoir(picture: &mut Picture, sensors: Sensors, circuit: &Circuit) {
    let x = circuit.x;
    let y = |gallons: f64| {
        GAUGE_BOTTOM
            - (f64::from(GAUGE_BOTTOM - GAUGE_TOP) * (gallons / circuit.full_gal).clamp(0.0, 1.0))
                as i32
    };
    picture.line(Ink::White, &[(x, GAUGE_TOP), (x, GAUGE_BOTTOM)]);
    picture.rectangle(Ink::Amber, (x, y(circuit.low_gal)), (x + 7, GAUGE_BOTTOM));
    picture.rectangle(Ink::Green, (x, y(circuit.normal_gal.1)), (x + 7, y(circuit.normal_gal.0)));
    let is_low = sensors.flag("HYD_#_RESERVOIR_LEVEL_IS_LOW");
    let level = y(sensors.number("HYD_#_RESERVOIR_LEVEL"));
    let column = [
        (x, GAUGE_BOTTOM),
        (x - 13, GAUGE_BOTTOM),
        (x - 13, level),
        (x - 1, level),
        (x - 13, level - 11),
    ];
    picture.line(Ink::normal_if(!is_low), &column).style(Style::Thick);
    picture.describe(
        &sensors.name("# reservoir"),
        if is_low { "level low" } else { "level above the low mark" },
    );
    if sensors.flag("HYD_#_RESERVOIR_AIR_PRESSURE_IS_LOW") {
        picture.text((x + 18, 444), Ink::Amber, "LO AIR").start();
        picture.text((x + 18, 468), Ink::Amber, "PRESS").start();
    }
    picture.caution(sensors.flag("HYD_#_RESERVOIR_OVHT"), (x + 18, 514), Anchor::Start, "OVHT");
}

/// Its line passes under blue. The arrows fill and point to the circuit that it is driving.
fn power_transfer_unit(picture: &mut Picture, sensors: Sensors) {
    let [green, blue, yellow] = CIRCUITS.each_ref().map(|circuit| circuit.x);
    let is_armed = sensors.flag("HYD_PTU_VALVE_OPENED");
    let (flow, state) = if sensors.flag("HYD_PTU_GREEN_DRIVES_YELLOW") {
        (Some(Direction::Right), "green drives yellow")
    } else if sensors.flag("HYD_PTU_YELLOW_DRIVES_GREEN") {
        (Some(Direction::Left), "yellow drives green")
    } else {
        (None, if is_armed { "armed" } else { "off" })
    };
    let ink = Ink::normal_if(is_armed);
    let bridge = format!("M190 {PTU_ROW}H{}a14 14 0 0 0 28 0H326", blue - 14);
    picture.path(ink, bridge).style(if is_armed { Style::Thin } else { Style::Dashed });
    picture.flow(flow.is_some(), &[(green, PTU_ROW), (190, PTU_ROW)]);
    picture.flow(flow.is_some(), &[(410, PTU_ROW), (yellow, PTU_ROW)]);
    for (x, at_rest) in [(182, Direction::Left), (334, Direction::Left), (410, Direction::Right)] {
        let direction = flow.unwrap_or(at_rest);
        let tip = if direction == Direction::Left { x - 8 } else { x + 8 };
        picture.arrow((tip, PTU_ROW), direction, ink, flow.is_some());
    }
    picture.label((372, PTU_ROW + 7), "PTU");
    picture.describe("PTU", state);
}

fn ram_air_turbine(picture: &mut Picture, sensors: Sensors) {
    let (x, y) = (CIRCUITS[1].x, STANDBY_PUMP_ROW);
    let is_out = sensors.flag("RAT_STOW_POSITION");
    let is_working = is_out
        && sensors.flag("RAT_RPM")
        && sensors.flag("HYD_BLUE_SYSTEM_1_SECTION_PRESSURE_SWITCH");
    picture.state((x - 36, y + 7), Ink::label_if(is_working || !is_out), "RAT").end();
    standby_pump(picture, "RAT", x, Direction::Right, is_out, is_working);
}

fn yellow_electric_pump(picture: &mut Picture, sensors: Sensors) {
    let (x, y) = (CIRCUITS[2].x, STANDBY_PUMP_ROW);
    let is_commanded = sensors.flag("HYD_#_EPUMP_ACTIVE");
    let is_working = is_commanded && !sensors.flag("HYD_#_EPUMP_LOW_PRESS");
    let has_power = sensors.flag("ELEC_AC_GND_FLT_SVC_BUS_IS_POWERED");
    picture.state((x + 36, y + 7), Ink::label_if(has_power), "ELEC").start();
    picture.caution(sensors.flag("HYD_#_EPUMP_OVHT"), (x + 36, y + 33), Anchor::Start, "OVHT");
    standby_pump(picture, "YELLOW electric pump", x, Direction::Left, is_commanded, is_working);
}

/// A triangle beside the circuit: hollow at rest, filled when called for, and joined to it when delivering.
fn standby_pump(
    picture: &mut Picture,
    name: &str,
    x: i32,
    towards: Direction,
    is_called: bool,
    is_working: bool,
) {
    let tip = (if towards == Direction::Right { x - 13 } else { x + 13 }, STANDBY_PUMP_ROW);
    picture.flow(is_working, &[tip, (x, STANDBY_PUMP_ROW)]);
    picture.arrow(
        tip,
        towards,
        if is_called { Ink::normal_if(is_working) } else { Ink::White },
        is_called,
    );
    let state = match (is_called, is_working) {
        (false, _) => "at rest",
        (true, true) => "delivering",
        (true, false) => "not delivering",
    };
    picture.describe(name, state);
}
