//! The PRESS page: three dials for the cabin, over the fuselage with its valves.

use sim_core::unstable::displays::Reading;
use sim_core::unstable::displays::pages::pressurization::{Cabin, PressurizationPage};

use crate::displays::dial::Dial;
use crate::displays::half::Half;
use crate::displays::picture::{Ink, LARGE, Picture, Point, SMALL, Style, circle};
use crate::displays::symbols::Direction;

const DIAL_ROW: i32 = 186;
const FLOOR: i32 = 462;

pub fn draw(picture: &mut Picture, page: &PressurizationPage) {
    picture.title((82, 28), "CAB PRESS");
    landing_elevation(picture, &page.cabin, 28);
    dials(picture, &page.cabin);
    fuselage(picture, page);
    for (half, is_running) in Half::with(&page.is_pack_running) {
        picture.arrow((half.x(70), 488), Direction::Up, Ink::normal_if(*is_running), false);
        picture.state((half.x(70), 528), Ink::label_if(*is_running), &half.name("PACK #"));
    }
    for (half, controller) in Half::with(&page.controllers) {
        if let Some(message) = controller {
            picture.message((half.x(210), 344), *message).size(22);
        }
    }
    if page.is_manual {
        picture.text((300, 344), Ink::Green, "MAN").size(22);
    }
}

pub fn landing_elevation(picture: &mut Picture, cabin: &Cabin, y: i32) {
    picture.label((270, y), "LDG ELEV").start();
    if let Some(elevation) = cabin.landing_elevation {
        picture.text((392, y), Ink::Green, "AUTO").start();
        picture.measure((540, y), elevation);
    }
}

/// The font has no delta, so it is drawn. `at` is the left end of the baseline.
pub fn differential_label(picture: &mut Picture, (x, y): Point) {
    picture.polygon(Ink::White, &[(x, y - 1), (x + 7, y - 15), (x + 14, y - 1)]);
    picture.label((x + 18, y), "P").start();
}

fn dials(picture: &mut Picture, cabin: &Cabin) {
    let dial = |x, range, sweep| Dial { centre: (x, DIAL_ROW), radius: 66, range, sweep };
    differential_label(picture, (88, 78));
    picture.label((300, 78), "V/S");
    picture.label((496, 78), "CAB ALT");

    let pressure = dial(104, (-1.0, 9.0), (-150.0, 50.0));
    pressure.scale(picture, &[(0.0, "0"), (4.0, ""), (8.0, "8")]);
    let rate = dial(300, (-2200.0, 2200.0), (-189.0, 9.0));
    rate.scale(picture, &[(-2000.0, "2"), (-1000.0, ""), (0.0, "0"), (1000.0, ""), (2000.0, "2")]);
    let altitude = dial(496, (-500.0, 10_800.0), (-140.0, 50.0));
    altitude.scale(picture, &[(0.0, "0"), (5000.0, ""), (10_000.0, "10")]);

    for (dial, reading, end) in [
        (pressure, cabin.differential, (176, DIAL_ROW + 50)),
        (rate, cabin.rate, (396, DIAL_ROW + 9)),
        (altitude, cabin.altitude, (584, DIAL_ROW + 50)),
    ] {
        picture.unit((dial.centre.0, 100), reading.scale.unit);
        dial.limits(picture, reading);
        dial.needle(picture, reading);
        picture.number(end, reading).size(LARGE).end().fit(86);
    }
}

fn fuselage(picture: &mut Picture, page: &PressurizationPage) {
    let outline =
        format!("M138 {FLOOR}H40V306H548V342M548 388V{FLOOR}H462M400 {FLOOR}H300M256 {FLOOR}H182");
    picture.path(Ink::Grey, outline);
    picture.label((218, 404), "VENT");
    picture.label((160, 432), "INLET").size(SMALL);
    picture.label((278, 432), "OUTLET").size(SMALL);
    let ink = Ink::label_if(page.safety_valve.is_normal());
    picture.state((536, 374), ink, "SAFETY").size(SMALL).end();

    let door = |centre, sweep| Dial { centre, radius: 38, range: (0.0, 100.0), sweep };
    flap(picture, "Ventilation inlet", door((182, FLOOR), (-90.0, -170.0)), page.ventilation_inlet);
    flap(picture, "Ventilation outlet", door((256, FLOOR), (90.0, 170.0)), page.ventilation_outlet);
    flap(picture, "Safety valve", door((548, 342), (180.0, 110.0)), page.safety_valve);
    let outflow = Dial { radius: 62, ..door((462, FLOOR), (-90.0, 0.0)) };
    outflow.scale(picture, &[(25.0, ""), (50.0, ""), (75.0, ""), (100.0, "")]);
    flap(picture, "Outflow valve", outflow, page.outflow_valve);
}

/// A valve drawn as a door on its hinge, which swings through the dial's sweep as it opens.
fn flap(picture: &mut Picture, name: &str, dial: Dial, opening: Reading) {
    dial.needle(picture, opening);
    picture.path(Ink::White, circle(dial.centre, 4.0)).style(Style::Opaque);
    picture.describe(name, &opening.to_string());
}
