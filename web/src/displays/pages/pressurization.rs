//! The PRESS page: three dials for the cabin, over the fuselage with its valves.

use sim_core::unstable::catalog::markings::{
    CABIN_ADVISORY_FPM, CABIN_ADVISORY_FT, CABIN_EXCESS_FT,
};
use sim_core::unstable::catalog::{Control, Position};

use crate::displays::dial::{Dial, ink_against};
use crate::displays::picture::{Ink, LARGE, Picture, Point, SMALL, Style};
use crate::displays::sensors::{Half, Sensors};
use crate::displays::symbols::Direction;

const NORMAL_DIFFERENTIAL_PSI: std::ops::Range<f64> = -0.4..8.5;
const DIAL_ROW: i32 = 186;
const FLOOR: i32 = 462;

pub fn draw(picture: &mut Picture, sensors: Sensors) {
    picture.title((82, 28), "CAB PRESS");
    landing_elevation(picture, sensors, 28);
    dials(picture, sensors);
    fuselage(picture, sensors);
    for half in Half::BOTH {
        let side = sensors.of(half.number);
        let is_running = side.flag("COND_PACK_FLOW_VALVE_#_IS_OPEN");
        picture.arrow((half.x(70), 488), Direction::Up, Ink::normal_if(is_running), false);
        picture.state((half.x(70), 528), Ink::label_if(is_running), &side.name("PACK #"));
        let is_in_command = sensors.number("PRESS_ACTIVE_CPC_SYS") == half.pick(1.0, 2.0);
        let is_working = side.flag("PRESS_CPC_#_IS_WORKING");
        if is_in_command || !is_working {
            picture
                .state((half.x(210), 344), Ink::normal_if(is_working), &side.name("SYS #"))
                .size(22);
        }
    }
    if sensors.is_at(Control::CABIN_PRESS_MODE, Position::Man) {
        picture.text((300, 344), Ink::Green, "MAN").size(22);
    }
}

pub fn landing_elevation(picture: &mut Picture, sensors: Sensors, y: i32) {
    picture.label((270, y), "LDG ELEV").start();
    if sensors.flag("PRESS_ACTIVE_CPC_SYS") {
        picture.text((392, y), Ink::Green, "AUTO").start();
        picture.measure(
            (540, y),
            Ink::Green,
            sensors.number("PRESS_LANDING_ELEVATION_FT"),
            50.0,
            "FT",
        );
    }
}

/// The font has no delta, so it is drawn. `at` is the left end of the baseline.
pub fn differential_label(picture: &mut Picture, (x, y): Point) {
    picture.polygon(Ink::White, &[(x, y - 1), (x + 7, y - 15), (x + 14, y - 1)]);
    picture.label((x + 18, y), "P").start();
}

/// Each of these writes the value so that it ends at `at`, and gives it with its colour.
pub fn differential(picture: &mut Picture, sensors: Sensors, at: Point) -> (f64, Ink) {
    let psi = sensors.number("CABIN_DELTA_PRESSURE_PSI");
    let ink = Ink::normal_if(NORMAL_DIFFERENTIAL_PSI.contains(&psi));
    picture.number(at, ink, psi, 0.1).size(LARGE).end();
    (psi, ink)
}

pub fn cabin_rate(picture: &mut Picture, sensors: Sensors, at: Point) -> (f64, Ink) {
    let fpm = sensors.number("CABIN_VERTICAL_SPEED_FPM");
    picture
        .number(at, Ink::Green, fpm, 50.0)
        .size(LARGE)
        .end()
        .fit(86)
        .pulse_if(fpm.abs() >= CABIN_ADVISORY_FPM);
    (fpm, Ink::Green)
}

pub fn cabin_altitude(picture: &mut Picture, sensors: Sensors, at: Point) -> (f64, Ink) {
    let feet = sensors.number("CABIN_ALTITUDE_FT");
    let ink = ink_against(feet, CABIN_EXCESS_FT, CABIN_EXCESS_FT);
    picture.number(at, ink, feet, 50.0).size(LARGE).end().pulse_if(feet >= CABIN_ADVISORY_FT);
    (feet, ink)
}

fn dials(picture: &mut Picture, sensors: Sensors) {
    let dial = |x, range, sweep| Dial { centre: (x, DIAL_ROW), radius: 66, range, sweep };
    differential_label(picture, (88, 78));
    picture.label((300, 78), "V/S");
    picture.label((496, 78), "CAB ALT");
    for (x, unit) in [(104, "PSI"), (300, "FT/MIN"), (496, "FT")] {
        picture.unit((x, 100), unit);
    }

    let pressure = dial(104, (-1.0, 9.0), (-150.0, 50.0));
    pressure.scale(picture, &[(0.0, "0"), (4.0, ""), (8.0, "8")]);
    pressure.arc(picture, Ink::Amber, -1.0, NORMAL_DIFFERENTIAL_PSI.start);
    pressure.arc(picture, Ink::Amber, NORMAL_DIFFERENTIAL_PSI.end, 9.0);
    let (psi, ink) = differential(picture, sensors, (176, DIAL_ROW + 50));
    pressure.needle(picture, ink, psi);

    let rate = dial(300, (-2200.0, 2200.0), (-189.0, 9.0));
    rate.scale(picture, &[(-2000.0, "2"), (-1000.0, ""), (0.0, "0"), (1000.0, ""), (2000.0, "2")]);
    let (fpm, ink) = cabin_rate(picture, sensors, (396, DIAL_ROW + 9));
    rate.needle(picture, ink, fpm);

    let altitude = dial(496, (-500.0, 10_800.0), (-140.0, 50.0));
    altitude.scale(picture, &[(0.0, "0"), (5000.0, ""), (10_000.0, "10")]);
    altitude.arc(picture, Ink::Red, CABIN_EXCESS_FT, altitude.range.1);
    let (feet, ink) = cabin_altitude(picture, sensors, (584, DIAL_ROW + 50));
    altitude.needle(picture, ink, feet);
}

fn fuselage(picture: &mut Picture, sensors: Sensors) {
    let outline =
        format!("M138 {FLOOR}H40V306H548V342M548 388V{FLOOR}H462M400 {FLOOR}H300M256 {FLOOR}H182");
    picture.path(Ink::Grey, outline);
    picture.label((218, 404), "VENT");
    picture.label((160, 432), "INLET").size(SMALL);
    picture.label((278, 432), "OUTLET").size(SMALL);
    let inlet = f64::from(sensors.flag("VENT_INLET_VALVE_OPEN"));
    flap(picture, "Ventilation inlet", (182, FLOOR), (-90.0, -170.0), inlet, Ink::Green);
    let extract = sensors.number("VENT_EXTRACT_VALVE_OPEN_PERCENTAGE") / 100.0;
    flap(picture, "Ventilation outlet", (256, FLOOR), (90.0, 170.0), extract, Ink::Green);

    let safety = sensors.number("PRESS_SAFETY_VALVE_OPEN_PERCENTAGE") / 100.0;
    picture.state((536, 374), Ink::label_if(safety <= 0.0), "SAFETY").size(SMALL).end();
    flap(
        picture,
        "Safety valve",
        (548, 342),
        (180.0, 110.0),
        safety,
        Ink::normal_if(safety <= 0.0),
    );

    let outflow = sensors.number("PRESS_OUTFLOW_VALVE_OPEN_PERCENTAGE") / 100.0;
    let scale = Dial { centre: (462, FLOOR), radius: 62, range: (0.0, 1.0), sweep: (-90.0, 0.0) };
    scale.scale(picture, &[(0.25, ""), (0.5, ""), (0.75, ""), (1.0, "")]);
    let ink = Ink::normal_if(outflow < 0.95 || sensors.flag("IS_ON_GROUND"));
    scale.needle(picture, ink, outflow);
    hinge(picture, "Outflow valve", scale.centre, outflow);
}

/// A valve drawn as a door on its hinge, which swings through `sweep` as it opens.
fn flap(picture: &mut Picture, name: &str, at: Point, sweep: (f64, f64), opening: f64, ink: Ink) {
    Dial { centre: at, radius: 38, range: (0.0, 1.0), sweep }.needle(picture, ink, opening);
    hinge(picture, name, at, opening);
}

fn hinge(picture: &mut Picture, name: &str, (x, y): Point, opening: f64) {
    picture
        .path(Ink::White, format!("M{} {y}a4 4 0 1 0 8 0a4 4 0 1 0 -8 0", x - 4))
        .style(Style::Opaque);
    picture.describe(name, &format!("{:.0}% open", opening * 100.0));
}
