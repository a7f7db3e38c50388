//! The WHEEL page: the three legs with their doors, the brakes' temperatures, and what braking is left.

use sim_core::unstable::displays::pages::wheels::{Leg, LegState, WheelsPage};

use super::flight_controls::{spoilers, supplies};
use crate::displays::half::Half;
use crate::displays::picture::{Anchor, Ink, Picture, Point, SMALL, Style};

const MAIN_LEG_COLUMN: i32 = 102;

pub fn draw(picture: &mut Picture, page: &WheelsPage) {
    picture.title((50, 28), "WHEEL");
    spoilers(picture, &page.spoilers, 74);
    let [left, nose, right] = page.legs;
    leg(picture, nose, (300, 138));
    for (half, (main_leg, first_wheel)) in Half::with(&[(left, 0), (right, 2)]) {
        let x = half.x(MAIN_LEG_COLUMN);
        leg(picture, *main_leg, (x, 282));
        picture.unit((x, 424), "°C");
        picture.label((x, 454), "REL").size(SMALL);
        brake(picture, page, x - 52, *first_wheel);
        brake(picture, page, x + 52, first_wheel + 1);
    }
    messages(picture, page);
}

/// A door line over two triangles, one for each gear computer: barred when locked down, hollow and
/// red when unlocked, and absent when locked up.
fn leg(picture: &mut Picture, leg: Leg, (x, y): Point) {
    picture.path(Ink::White, format!("M{} {y}h16m108 0h16", x - 70));
    match leg.is_door_shut {
        Some(true) => _ = picture.line(Ink::Green, &[(x - 50, y), (x + 50, y)]),
        Some(false) => {
            _ = picture.path(Ink::Amber, format!("M{} {y}l-8 46M{} {y}l8 46", x - 50, x + 50))
        }
        None => _ = picture.text((x, y + 7), Ink::Amber, "XX"),
    }
    for (half, state) in Half::with(&leg.states) {
        let outward = -half.inward;
        let (inner, outer) = (x + outward * 5, x + outward * 38);
        let triangle = [(inner, y + 12), (outer, y + 12), (inner, y + 54)];
        match state {
            LegState::NoData => _ = picture.text((x + outward * 20, y + 34), Ink::Amber, "XX"),
            LegState::LockedDown => {
                picture.polygon(Ink::Green, &triangle);
                for (across, length) in [(16, 28), (27, 14)] {
                    let x = x + outward * across;
                    picture.line(Ink::Green, &[(x, y + 12), (x, y + 12 + length)]);
                }
            }
            LegState::Unlocked => picture.polygon(Ink::Red, &triangle).style(Style::Thick),
            LegState::LockedUp => {}
        }
    }
    picture.describe(&format!("{} gear", leg.name), &leg.state().to_string());
}

fn brake(picture: &mut Picture, page: &WheelsPage, x: i32, wheel: usize) {
    let temperature = page.brakes[wheel];
    let (ink, style) = match page.hottest_brake == Some(wheel) {
        true => (temperature.colour.into(), Style::Thick),
        false => (Ink::Grey, Style::Thin),
    };
    picture.path(ink, format!("M{} 398q28 -22 56 0", x - 28)).style(style);
    picture.path(Ink::Grey, format!("M{} 464q28 22 56 0", x - 28));
    picture.number((x, 424), temperature).size(22);
    picture.label((x, 454), &(wheel + 1).to_string());
}

fn messages(picture: &mut Picture, page: &WheelsPage) {
    picture.caution(page.does_gear_disagree, (300, 274), Anchor::Middle, "L/G CTL");
    for (message, y, supply) in [
        (page.steering, 232, "Y"),
        (page.anti_skid, 322, ""),
        (page.normal_braking, 362, "G"),
        (page.alternate_braking, 402, "Y"),
        (page.accumulator, 436, ""),
    ] {
        if let Some(message) = message {
            let width = picture.message((310, y), message).width();
            supplies(picture, page.supplies, (290 - width / 2, y - 7), supply);
        }
    }
    if page.is_autobrake_lost {
        picture.state((300, 490), Ink::Amber, "AUTO BRK");
    } else if let Some(mode) = page.autobrake_mode {
        picture.text((300, 490), Ink::Green, "AUTO BRK");
        picture.text((300, 516), Ink::Green, mode);
    }
}
