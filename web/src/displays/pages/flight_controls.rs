//! The F/CTL page: each surface with its hydraulic supplies, and the computers that drive them.
//!
//! The aircraft models whether a surface works, not how it is flown, so a working one rests at neutral.

use sim_core::unstable::displays::pages::flight_controls::{FlightControlsPage, Spoiler, Supplies};

use crate::displays::half::Half;
use crate::displays::picture::{Ink, Picture, Point, SMALL, Style};
use crate::displays::symbols::Direction;

/// The travel at the two ends of the rudder's arc.
const RUDDER_SCALE_DEG: f64 = 25.0;

pub fn draw(picture: &mut Picture, page: &FlightControlsPage) {
    picture.title((50, 28), "F/CTL");
    supplies(picture, page.supplies, (300, 24), "GBY");
    spoilers(picture, &page.spoilers, 92);
    picture.label((300, 126), "SPD BRK").size(SMALL);
    for (side, half) in Half::BOTH.into_iter().enumerate() {
        scale(picture, half, (108, 206), "AIL", page.ailerons[side]);
        supplies(picture, page.supplies, (half.x(152), 246), half.pick("BG", "GB"));
        scale(picture, half, (178, 432), "ELEV", page.elevators[side]);
        supplies(picture, page.supplies, (half.x(122), 468), half.pick("BG", "YB"));
    }
    computers(picture, "ELAC", &page.elacs, 196);
    computers(picture, "SEC", &page.secs, 302);
    picture.state((276, 318), Ink::label_if(page.pitch_trim), "PITCH TRIM");
    supplies(picture, page.supplies, (382, 311), "GY");
    rudder(picture, page);
}

/// Five panels a wing: a dash when down, an arrow when raised, and its number when lost. WHEEL has them too.
pub fn spoilers(picture: &mut Picture, spoilers: &[Spoiler; 5], root_y: i32) {
    for (pair, &Spoiler { is_available, is_raised }) in (1..).zip(spoilers) {
        let number = format!("{pair}");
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
                &format!("Spoilers {number}"),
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
pub fn supplies(picture: &mut Picture, supplies: Supplies, (x, y): Point, letters: &str) {
    let left = x - 13 * (letters.len() as i32 - 1);
    for (letter, x) in letters.chars().zip((left..).step_by(26)) {
        let (name, is_pressurized) = match letter {
            'G' => ("G", supplies.green),
            'B' => ("B", supplies.blue),
            _ => ("Y", supplies.yellow),
        };
        picture.plate((x, y), 11, name, is_pressurized);
    }
}

/// An aileron's or an elevator's travel.
fn scale(picture: &mut Picture, half: Half, (from_edge, y): Point, name: &str, is_available: bool) {
    let wing = half.pick("LEFT", "RIGHT");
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
    picture.text((label_x, y - 44), ink, &wing[..1]);
    picture.state((label_x, y - 20), ink, name);
    picture.describe(&format!("{wing} {name}"), if is_available { "working" } else { "lost" });
}

/// A stack of cards, one for each computer of a kind.
fn computers(picture: &mut Picture, kind: &str, are_healthy: &[bool], left: i32) {
    picture.label((left + 4, 184), kind).start();
    let count = are_healthy.len();
    for (number, &is_healthy) in (1..).zip(are_healthy) {
        let (x, y) = (left + 66 + 18 * number - if count > 2 { 14 } else { 0 }, 166 + 26 * number);
        let ink = if is_healthy { Ink::Grey } else { Ink::Amber };
        let card = picture.line(ink, &[(x - 72, y), (x, y), (x, y - 26), (x - 7, y - 26)]);
        card.style(if is_healthy { Style::Thin } else { Style::Dashed });
        picture.text((x - 13, y - 6), Ink::normal_if(is_healthy), &format!("{number}"));
        picture.describe(&format!("{kind} {number}"), if is_healthy { "working" } else { "lost" });
    }
}

fn rudder(picture: &mut Picture, page: &FlightControlsPage) {
    let is_available = page.rudder;
    picture.state((300, 370), Ink::label_if(is_available), "RUD");
    supplies(picture, page.supplies, (300, 394), "GBY");
    picture.path(Ink::White, "M224 490l3 -6M224 490Q300 530 376 490l-3 -6M300 510v9".to_owned());
    picture.path(Ink::normal_if(is_available), "M291 452a9 9 0 0 1 18 0L300 504Z".to_owned());
    let has_limiter = page.rudder_travel.is_normal();
    let share = (page.rudder_travel.value.unwrap_or_default() / RUDDER_SCALE_DEG).min(1.0);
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
