//! The F/CTL page: each surface with its hydraulic supplies, and the computers that drive them.
//!
//! The aircraft models whether a surface works, not how it is flown, so a working one rests at neutral.

use crate::displays::picture::{Ink, Picture, Point, SMALL, Style};
use crate::displays::sensors::{Half, Sensors};
use crate::displays::symbols::Direction;

const SPOILER_PAIRS: i32 = 5;
const RUDDER_FULL_TRAVEL_DEG: f64 = 25.0;

pub fn draw(picture: &mut Picture, sensors: Sensors) {
    picture.title((50, 28), "F/CTL");
    supplies(picture, sensors, (300, 24), "GBY");
    spoilers(picture, sensors, 92);
    picture.label((300, 126), "SPD BRK").size(SMALL);
    for half in Half::BOTH {
        let wing = sensors.of(half.wing);
        scale(picture, wing, half, (108, 206), "AIL", "FCTL_#_AILERON_IS_AVAILABLE");
        supplies(picture, sensors, (half.x(152), 246), half.pick("BG", "GB"));
        scale(picture, wing, half, (178, 432), "ELEV", "FCTL_#_ELEVATOR_IS_AVAILABLE");
        supplies(picture, sensors, (half.x(122), 468), half.pick("BG", "YB"));
    }
    computers(picture, sensors, "ELAC", 2, 196);
    computers(picture, sensors, "SEC", 3, 302);
    let has_trim = sensors.flag("FCTL_STABILIZER_IS_AVAILABLE");
    picture.state((276, 318), Ink::label_if(has_trim), "PITCH TRIM");
    supplies(picture, sensors, (382, 311), "GY");
    rudder(picture, sensors);
}

/// Five panels a wing: a dash when down, an arrow when raised, and its number when lost. WHEEL has them too.
pub fn spoilers(picture: &mut Picture, sensors: Sensors, root_y: i32) {
    for pair in 1..=SPOILER_PAIRS {
        let number = pair.to_string();
        let spoiler = sensors.of(&number);
        let is_available = spoiler.flag("FCTL_SPOILER_#_IS_AVAILABLE");
        let is_raised = spoiler.number("FCTL_SPOILER_#_DEFLECTION") > 0.05;
        let ink = Ink::normal_if(is_available);
        for half in Half::BOTH {
            let (x, y) = (half.x(292 - 40 * pair), root_y + 5 * pair - 12);
            picture.line(ink, &[(x - 12, y), (x + 12, y)]).style(Style::Thick);
            if is_raised {
                picture.line(ink, &[(x, y), (x, y - 20)]);
                picture.arrow((x, y - 34), Direction::Up, ink, false);
            } else if !is_available {
                picture.text((x, y - 7), ink, &number);
            }
        }
        if is_raised || !is_available {
            picture.describe(
                &spoiler.name("Spoilers #"),
                if is_available { "raised" } else { "lost" },
            );
        }
    }
    for half in Half::BOTH {
        let edge = [
            (half.x(72), root_y + 18),
            (half.x(72), root_y + 26),
            (half.x(246), root_y + 4),
            (half.x(246), root_y - 1),
        ];
        picture.line(Ink::Grey, &edge);
    }
}

/// The letters of the circuits that drive a surface, each amber once it is lost.
pub fn supplies(picture: &mut Picture, sensors: Sensors, (x, y): Point, letters: &str) {
    let left = x - 13 * (letters.len() as i32 - 1);
    for (letter, x) in letters.chars().zip((left..).step_by(26)) {
        let circuit = match letter {
            'G' => "GREEN",
            'B' => "BLUE",
            _ => "YELLOW",
        };
        let is_pressurized = sensors.of(circuit).flag("HYD_#_SYSTEM_1_SECTION_PRESSURE_SWITCH");
        picture.plate((x, y), 11, &circuit[..1], is_pressurized);
    }
}

/// An aileron's or an elevator's travel.
fn scale(
    picture: &mut Picture,
    wing: Sensors,
    half: Half,
    (from_edge, y): Point,
    name: &str,
    availability: &str,
) {
    let is_available = wing.flag(availability);
    let (x, outside) = (half.x(from_edge), half.x(from_edge - 8));
    picture.line(Ink::White, &[(outside, y - 54), (x, y - 54), (x, y + 54), (outside, y + 54)]);
    picture.line(Ink::White, &[(outside, y), (x, y)]);
    let pointer = (half.x(from_edge + 3), y);
    picture.arrow(
        pointer,
        half.pick(Direction::Left, Direction::Right),
        Ink::normal_if(is_available),
        false,
    );
    let (label_x, ink) = (half.x(from_edge - 54), Ink::label_if(is_available));
    picture.text((label_x, y - 44), ink, &half.wing[..1]);
    picture.state((label_x, y - 20), ink, name);
    picture
        .describe(&format!("{} {name}", half.wing), if is_available { "working" } else { "lost" });
}

/// A stack of cards, one for each computer of a kind.
fn computers(picture: &mut Picture, sensors: Sensors, kind: &str, count: i32, left: i32) {
    picture.label((left + 4, 184), kind).start();
    for number in 1..=count {
        let name = format!("{kind}_{number}");
        let is_healthy = sensors.of(&name).flag("#_HEALTHY");
        let (x, y) = (left + 66 + 18 * number - if count > 2 { 14 } else { 0 }, 166 + 26 * number);
        let ink = if is_healthy { Ink::Grey } else { Ink::Amber };
        let card = picture.line(ink, &[(x - 72, y), (x, y), (x, y - 26), (x - 7, y - 26)]);
        card.style(if is_healthy { Style::Thin } else { Style::Dashed });
        picture.text((x - 13, y - 6), Ink::normal_if(is_healthy), &number.to_string());
        picture.describe(&name.replace('_', " "), if is_healthy { "working" } else { "lost" });
    }
}

fn rudder(picture: &mut Picture, sensors: Sensors) {
    let is_available = sensors.flag("FCTL_RUDDER_IS_AVAILABLE");
    picture.state((300, 370), Ink::label_if(is_available), "RUD");
    supplies(picture, sensors, (300, 394), "GBY");
    picture.path(Ink::White, "M224 490l3 -6M224 490Q300 530 376 490l-3 -6M300 510v9".to_owned());
    picture.path(Ink::normal_if(is_available), "M291 452a9 9 0 0 1 18 0L300 504Z".to_owned());
    let has_limiter = Half::BOTH
        .iter()
        .any(|half| sensors.of(half.number).flag("FCTL_RUDDER_LIMITER_#_IS_AVAILABLE"));
    let share = (sensors.number("FCTL_RUDDER_TRAVEL_LIMIT_DEG") / RUDDER_FULL_TRAVEL_DEG).min(1.0);
    let (across, y) = ((76.0 * share) as i32, 514 - (20.0 * share * share) as i32);
    for half in Half::BOTH {
        let stop = [
            (half.x(300 - across), y),
            (half.x(298 - across), y + 12),
            (half.x(305 - across), y + 13),
        ];
        picture.line(Ink::normal_if(has_limiter), &stop);
    }
    if !has_limiter {
        picture.text((416, 526), Ink::Amber, "TLU").size(SMALL);
    }
}
