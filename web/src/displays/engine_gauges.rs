//! The upper two thirds of the E/WD: the engines' main gauges, fuel on board, slats and flaps.

use sim_core::unstable::displays::{EngineGauges, HighLift, Reading, Surface, WarningDisplay};

use super::dial::Dial;
use super::half::Half;
use super::picture::{Ink, LARGE, MEDIUM, Picture, Point, SMALL, Style};

const GAUGE_COLUMN: i32 = 166;
const WING: Point = (442, 330);

pub fn draw(picture: &mut Picture, display: &WarningDisplay) {
    for (name, unit, y) in
        [("N1", "%", 104), ("EGT", "°C", 186), ("N2", "%", 242), ("FF", "KG/H", 286)]
    {
        picture.label((300, y), name);
        picture.unit((300, y + 19), unit);
    }
    for (half, engine) in Half::with(&display.engines) {
        let x = half.x(GAUGE_COLUMN);
        fan_speed(picture, engine, x);
        exhaust_temperature(picture, engine.egt, x);
        if engine.is_starting {
            picture.rectangle(Ink::Slate, (x - 44, 236), (x + 44, 264)).style(Style::Filled);
        }
        picture.number((x, 259), engine.n2).size(LARGE);
        picture.number((x, 301), engine.fuel_flow).size(LARGE);
        for y in [250, 292] {
            picture.line(Ink::Grey, &[(half.x(226), y + 2), (half.x(262), y - 4)]);
        }
    }
    if let Some((rating, n1)) = display.thrust_limit {
        picture.text((594, 28), Ink::Cyan, rating).end();
        picture.measure((576, 52), n1).size(SMALL);
    }
    picture.label((12, 372), "FOB:").size(22).start();
    picture.measure((172, 372), display.fuel_on_board).size(LARGE);
    high_lift(picture, display.high_lift);
}

fn fan_speed(picture: &mut Picture, engine: &EngineGauges, x: i32) {
    let dial = Dial { centre: (x, 92), radius: 66, range: (15.0, 110.0), sweep: (-135.0, 78.0) };
    if let Some((limit, commanded)) = engine.n1_limit.value.zip(engine.n1_commanded.value) {
        let marks = [
            (20.0, ""),
            (50.0, "5"),
            (60.0, ""),
            (70.0, ""),
            (80.0, ""),
            (90.0, ""),
            (100.0, "10"),
        ];
        dial.scale(picture, &marks);
        dial.limits(picture, engine.n1);
        dial.index(picture, Ink::Amber, limit);
        dial.bug(picture, Ink::Cyan, commanded);
    } else {
        dial.no_data(picture);
    }
    dial.needle(picture, engine.n1);
    picture.rectangle(Ink::Grey, (x - 12, 106), (x + 82, 138));
    picture.number((x + 77, 131), engine.n1).size(26).end();
    if let Some(reverser) = engine.reverser {
        picture.rectangle(Ink::Grey, (x + 12, 80), (x + 62, 106)).style(Style::Opaque);
        picture.message((x + 37, 100), reverser);
    }
}

fn exhaust_temperature(picture: &mut Picture, egt: Reading, x: i32) {
    let dial = Dial { centre: (x, 212), radius: 56, range: (0.0, 1100.0), sweep: (-90.0, 90.0) };
    if egt.value.is_some() {
        dial.scale(picture, &[(0.0, ""), (500.0, "")]);
        dial.limits(picture, egt);
    } else {
        dial.no_data(picture);
    }
    dial.short_needle(picture, egt, 24);
    picture.rectangle(Ink::Grey, (x - 35, 197), (x + 35, 225)).style(Style::Opaque);
    picture.number((x, 220), egt).size(LARGE);
}

/// A wing in section, with the slats sliding out to the left and the flaps to the right.
fn high_lift(picture: &mut Picture, high_lift: HighLift) {
    let (x, y) = WING;
    picture.polygon(
        Ink::White,
        &[(x - 18, y + 12), (x - 12, y - 2), (x + 14, y - 2), (x + 20, y + 12)],
    );
    for (half, one) in Half::with(&[high_lift.slats, high_lift.flaps]) {
        surface(picture, half, *one, high_lift.is_in_use);
    }
    if high_lift.is_in_use {
        let ink = if high_lift.is_as_selected() { Ink::Green } else { Ink::Cyan };
        picture.text((x, y + 52), ink, high_lift.selected).size(LARGE);
    }
}

fn surface(picture: &mut Picture, half: Half, surface: Surface, is_in_use: bool) {
    let outward = -half.inward;
    let at = |notches: f64| {
        (WING.0 + outward * (22 + (notches * 26.0) as i32), WING.1 + (notches * 8.0) as i32)
    };
    let (ink, is_healthy) = (surface.position.colour.into(), surface.position.is_normal());
    let (x, y) = at(surface.position.value.unwrap_or_default());
    let outline =
        [(x, y), (x + outward * 14, y + 6), (x + outward * 18, y + 16), (x + outward * 3, y + 13)];
    picture.polygon(ink, &outline);
    picture.line(ink, &[(WING.0 + outward * 16, WING.1 - 1), (x, y)]);
    if is_in_use || !is_healthy {
        let (words, size) = match surface.is_locked {
            true => (half.pick("S LOCKED", "F LOCKED"), SMALL),
            false => (half.pick("S", "F"), MEDIUM),
        };
        picture
            .state((WING.0 + outward * 92, WING.1 + 2), Ink::label_if(is_healthy), words)
            .size(size);
    }
    for notch in (1..=surface.last_notch).filter(|_| is_in_use) {
        let (x, y) = at(f64::from(notch));
        let is_awaited = notch == surface.selected_notch && !surface.is_as_selected();
        let (ink, half_width) = if is_awaited { (Ink::Cyan, 6) } else { (Ink::White, 2) };
        let x = x + outward * 9;
        picture
            .line(ink, &[(x - half_width, y + 24), (x + half_width, y + 24)])
            .style(Style::Thick);
    }
}
