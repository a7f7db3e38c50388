//! The WHEEL page: the three legs with their doors, the brakes' temperatures, and what braking is left.

use super::flight_controls::{spoilers, supplies};
use crate::displays::picture::{Ink, Picture, Point, SMALL, Style};
use crate::displays::sensors::{Half, Sensors};
use sim_core::unstable::catalog::markings::BRAKE_HOT_C;

const WARM_BRAKE_C: f64 = 100.0;
const MAIN_LEG_COLUMN: i32 = 102;

pub fn draw(picture: &mut Picture, sensors: Sensors) {
    picture.title((50, 28), "WHEEL");
    spoilers(picture, sensors, 74);
    leg(picture, sensors, (300, 138), "NOSE", "CENTER");
    let temperatures =
        ["1", "2", "3", "4"].map(|wheel| sensors.of(wheel).number("BRAKE_TEMPERATURE_#"));
    for (half, first_wheel) in Half::BOTH.into_iter().zip([0, 2]) {
        let x = half.x(MAIN_LEG_COLUMN);
        leg(picture, sensors, (x, 282), half.wing, half.wing);
        picture.unit((x, 424), "°C");
        picture.label((x, 454), "REL").size(SMALL);
        brake(picture, x - 52, first_wheel, temperatures);
        brake(picture, x + 52, first_wheel + 1, temperatures);
    }
    messages(picture, sensors);
}

/// A door line over two triangles, one for each gear computer: barred when locked down, hollow and
/// red when unlocked, and absent when locked up.
fn leg(picture: &mut Picture, sensors: Sensors, (x, y): Point, name: &str, place: &str) {
    let is_door_shut = !sensors.of(place).flag("GEAR_DOOR_#_POSITION");
    picture.path(Ink::White, format!("M{} {y}h16m108 0h16", x - 70));
    if is_door_shut {
        picture.line(Ink::Green, &[(x - 50, y), (x + 50, y)]);
    } else {
        picture.path(Ink::Amber, format!("M{} {y}l-8 46M{} {y}l8 46", x - 50, x + 50));
    }
    let mut state = "locked up";
    for half in Half::BOTH {
        let (computer, outward) = (sensors.of(half.number), -half.inward);
        let (inner, outer) = (x + outward * 5, x + outward * 38);
        let triangle = [(inner, y + 12), (outer, y + 12), (inner, y + 54)];
        if !computer.flag("LGCIU_#_HEALTHY") {
            picture.text((x + outward * 20, y + 34), Ink::Amber, "XX");
        } else if computer.flag(&format!("LGCIU_#_{name}_GEAR_DOWNLOCKED")) {
            picture.polygon(Ink::Green, &triangle);
            for (across, length) in [(16, 28), (27, 14)] {
                picture.line(
                    Ink::Green,
                    &[(x + outward * across, y + 12), (x + outward * across, y + 12 + length)],
                );
            }
            state = "locked down";
        } else if computer.flag(&format!("LGCIU_#_{name}_GEAR_UNLOCKED")) {
            picture.polygon(Ink::Red, &triangle).style(Style::Thick);
            state = "not locked";
        }
    }
    let is_sensed = Half::BOTH.iter().any(|half| sensors.of(half.number).flag("LGCIU_#_HEALTHY"));
    picture.describe(&format!("{name} gear"), if is_sensed { state } else { "no data" });
}

/// The hottest brake's arc is coloured once it is warm.
fn brake(picture: &mut Picture, x: i32, wheel: usize, temperatures: [f64; 4]) {
    let celsius = temperatures[wheel];
    let ink = Ink::normal_if(celsius <= BRAKE_HOT_C);
    let is_marked = celsius > WARM_BRAKE_C && temperatures.iter().all(|other| *other <= celsius);
    let top = picture
        .path(if is_marked { ink } else { Ink::Grey }, format!("M{} 398q28 -22 56 0", x - 28));
    top.style(if is_marked { Style::Thick } else { Style::Thin });
    picture.path(Ink::Grey, format!("M{} 464q28 22 56 0", x - 28));
    picture.number((x, 424), ink, celsius, 5.0).size(22);
    picture.label((x, 454), &(wheel + 1).to_string());
}

fn messages(picture: &mut Picture, sensors: Sensors) {
    let has_engine = Half::BOTH.iter().any(|half| sensors.of(half.number).is_engine_running());
    let is_normal = sensors.flag("BRAKE_MODE_IS_NORMAL");
    let is_on_accumulator = sensors.flag("BRAKE_MODE_IS_ACCUMULATOR");
    let is_unlocked = |leg: &&str| {
        Half::BOTH
            .iter()
            .any(|half| sensors.of(half.number).flag(&format!("LGCIU_#_{leg}_GEAR_UNLOCKED")))
    };
    if ["NOSE", "LEFT", "RIGHT"].iter().any(is_unlocked) {
        picture.text((300, 274), Ink::Amber, "L/G CTL");
    }
    let lines = [
        (!sensors.flag("NOSE_WHEEL_STEERING_IS_AVAILABLE"), 232, "Y", Ink::Amber, "N/W STEERING"),
        (!sensors.flag("BRAKE_ANTI_SKID_IS_AVAILABLE"), 322, "", Ink::Amber, "ANTI SKID"),
        (!is_normal, 362, "G", Ink::Amber, "NORM BRK"),
        (!is_normal, 402, "Y", Ink::normal_if(!is_on_accumulator), "ALTN BRK"),
        (is_on_accumulator, 436, "", Ink::Green, "ACCU ONLY"),
    ];
    for (_, y, supply, ink, words) in
        lines.into_iter().filter(|(applies, ..)| *applies && has_engine)
    {
        let width = picture.state((310, y), ink, words).width();
        supplies(picture, sensors, (290 - width / 2, y - 7), supply);
    }
    let mode = ["", "LO", "MED", "MAX"].get(sensors.number("AUTOBRAKES_ARMED_MODE") as usize);
    if has_engine && !sensors.flag("AUTOBRAKES_ARE_AVAILABLE") {
        picture.state((300, 490), Ink::Amber, "AUTO BRK");
    } else if let Some(mode) = mode.filter(|mode| !mode.is_empty()) {
        picture.text((300, 490), Ink::Green, "AUTO BRK");
        picture.text((300, 516), Ink::Green, mode);
    }
}
