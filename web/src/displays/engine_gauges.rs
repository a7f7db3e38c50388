//! The upper two thirds of the E/WD: the engines' main gauges, fuel on board, slats and flaps.

use sim_core::unstable::catalog::Control;
use sim_core::unstable::catalog::markings::{
    CLIMB_DETENT_DEG, MCT_DETENT_DEG, N1_LIMIT_PERCENT, N2_LIMIT_PERCENT, TAKEOFF_EGT_LIMIT_C,
};

use super::dial::{Dial, ink_against};
use super::picture::{Ink, LARGE, MEDIUM, Picture, Point, SMALL, Style};
use super::sensors::{Half, Sensors};

const GAUGE_COLUMN: i32 = 166;
const WING: Point = (442, 330);
/// The angle of each notch on the slats' and the flaps' scales.
const SLAT_NOTCHES_DEG: [f64; 3] = [18.0, 22.0, 27.0];
const FLAP_NOTCHES_DEG: [f64; 4] = [10.0, 15.0, 20.0, 35.0];
/// By the configuration's index: its name, and the slats' and flaps' notches.
const CONFIGURATIONS: [(&str, i32, i32); 6] =
    [("0", 0, 0), ("1", 1, 0), ("1+F", 1, 1), ("2", 2, 2), ("3", 2, 3), ("FULL", 3, 4)];

pub fn draw(picture: &mut Picture, sensors: Sensors) {
    for (name, unit, y) in
        [("N1", "%", 104), ("EGT", "°C", 186), ("N2", "%", 242), ("FF", "KG/H", 286)]
    {
        picture.label((300, y), name);
        picture.unit((300, y + 19), unit);
    }
    for half in Half::BOTH {
        let (engine, x) = (sensors.of(half.number), half.x(GAUGE_COLUMN));
        let has_data = engine.flag("FADEC_POWERED_ENG#");
        fan_speed(picture, engine, x, has_data);
        exhaust_temperature(picture, engine, x, has_data);
        let n2 = engine.number_if(has_data, "ENGINE_N2:#");
        if engine.is_engine_starting() {
            picture.rectangle(Ink::Slate, (x - 44, 236), (x + 44, 264)).style(Style::Filled);
        }
        picture
            .number((x, 259), ink_against(n2, N2_LIMIT_PERCENT, N2_LIMIT_PERCENT), n2, 0.1)
            .size(LARGE);
        picture
            .number((x, 301), Ink::Green, engine.number_if(has_data, "ENGINE_FF:#"), 20.0)
            .size(LARGE);
        for y in [250, 292] {
            picture.line(Ink::Grey, &[(half.x(226), y + 2), (half.x(262), y - 4)]);
        }
    }
    thrust_limit(picture, sensors);
    picture.label((12, 372), "FOB:").size(22).start();
    picture
        .measure((172, 372), Ink::Green, sensors.number("TOTAL_FUEL_QUANTITY"), 20.0, "KG")
        .size(LARGE);
    high_lift(picture, sensors);
}

fn fan_speed(picture: &mut Picture, engine: Sensors, x: i32, has_data: bool) {
    let dial = Dial { centre: (x, 92), radius: 66, range: (15.0, 110.0), sweep: (-135.0, 78.0) };
    let (n1, limit) =
        (engine.number_if(has_data, "ENGINE_N1:#"), engine.number("ENGINE_N1_LIMIT:#"));
    let ink = ink_against(n1, N1_LIMIT_PERCENT, N1_LIMIT_PERCENT);
    if has_data {
        dial.scale(
            picture,
            &[
                (20.0, ""),
                (50.0, "5"),
                (60.0, ""),
                (70.0, ""),
                (80.0, ""),
                (90.0, ""),
                (100.0, "10"),
            ],
        );
        dial.arc(picture, Ink::Red, N1_LIMIT_PERCENT, dial.range.1);
        dial.index(picture, Ink::Amber, limit);
        dial.bug(picture, Ink::Cyan, engine.number("ENGINE_N1_COMMANDED:#"));
    } else {
        dial.no_data(picture);
    }
    dial.needle(picture, ink, n1);
    picture.rectangle(Ink::Grey, (x - 12, 106), (x + 82, 138));
    picture.number((x + 77, 131), ink, n1, 0.1).size(26).end();
    if engine.flag("ENGINE_REVERSER_IS_UNLOCKED:#") {
        let is_deployed =
            engine.number("ENGINE_REVERSER_POSITION:#") >= 1.0 && engine.flag("IS_ON_GROUND");
        picture.rectangle(Ink::Grey, (x + 12, 80), (x + 62, 106)).style(Style::Opaque);
        picture.state((x + 37, 100), Ink::normal_if(is_deployed), "REV");
    }
}

fn exhaust_temperature(picture: &mut Picture, engine: Sensors, x: i32, has_data: bool) {
    let dial = Dial { centre: (x, 212), radius: 56, range: (0.0, 1100.0), sweep: (-90.0, 90.0) };
    let (egt, limit) =
        (engine.number_if(has_data, "ENGINE_EGT:#"), engine.number("ENGINE_EGT_LIMIT:#"));
    let ink = ink_against(egt, limit, TAKEOFF_EGT_LIMIT_C);
    if has_data {
        dial.scale(picture, &[(0.0, ""), (500.0, "")]);
        dial.arc(picture, Ink::Red, TAKEOFF_EGT_LIMIT_C, dial.range.1);
        dial.index(picture, Ink::Amber, limit);
    } else {
        dial.no_data(picture);
    }
    dial.short_needle(picture, ink, egt, 24);
    picture.rectangle(Ink::Grey, (x - 35, 197), (x + 35, 225)).style(Style::Opaque);
    picture.number((x, 220), ink, egt, 1.0).size(LARGE);
}

/// The rating that the levers select, and the most N1 that the engines may give.
fn thrust_limit(picture: &mut Picture, sensors: Sensors) {
    let mut engines = Half::BOTH.into_iter().map(|half| sensors.of(half.number));
    let Some(engine) = engines.find(|engine| engine.flag("FADEC_POWERED_ENG#")) else { return };
    let lever =
        sensors.position(Control::THRUST_LEVER_1).max(sensors.position(Control::THRUST_LEVER_2));
    let detents = [(CLIMB_DETENT_DEG, "CLB"), (MCT_DETENT_DEG, "MCT")];
    let detent = detents.iter().find(|(angle, _)| lever <= *angle && !sensors.flag("IS_ON_GROUND"));
    picture.text((594, 28), Ink::Cyan, detent.map_or("TOGA", |(_, rating)| rating)).end();
    picture
        .measure((576, 52), Ink::Green, engine.number("ENGINE_N1_LIMIT:#"), 0.1, "%")
        .size(SMALL);
}

/// A wing in section, with the slats sliding out to the left and the flaps to the right.
fn high_lift(picture: &mut Picture, sensors: Sensors) {
    let (x, y) = WING;
    picture.polygon(
        Ink::White,
        &[(x - 18, y + 12), (x - 12, y - 2), (x + 14, y - 2), (x + 20, y + 12)],
    );
    let index = sensors.number("FLAPS_CONF_INDEX") as usize;
    let (name, slat_notch, flap_notch) = CONFIGURATIONS[index.min(CONFIGURATIONS.len() - 1)];
    let slats = travel(sensors.number("LEFT_SLATS_ANGLE"), &SLAT_NOTCHES_DEG);
    let flaps = travel(sensors.number("LEFT_FLAPS_ANGLE"), &FLAP_NOTCHES_DEG);
    let is_in_use = index > 0 || slats + flaps > 0.0;
    surface(picture, sensors.of("SLATS"), Half::BOTH[0], slats, slat_notch, is_in_use);
    surface(picture, sensors.of("FLAPS"), Half::BOTH[1], flaps, flap_notch, is_in_use);
    if is_in_use {
        let is_reached =
            (slats - f64::from(slat_notch)).abs() + (flaps - f64::from(flap_notch)).abs() < 0.1;
        picture
            .text((x, y + 52), if is_reached { Ink::Green } else { Ink::Cyan }, name)
            .size(LARGE);
    }
}

fn surface(
    picture: &mut Picture,
    drive: Sensors,
    half: Half,
    notches: f64,
    selected: i32,
    is_in_use: bool,
) {
    let outward = -half.inward;
    let at = |notches: f64| {
        (WING.0 + outward * (22 + (notches * 26.0) as i32), WING.1 + (notches * 8.0) as i32)
    };
    let is_locked = drive.flag("#_ARE_LOCKED");
    let is_healthy = drive.flag("#_ARE_AVAILABLE") && !is_locked;
    let (x, y) = at(notches);
    let outline =
        [(x, y), (x + outward * 14, y + 6), (x + outward * 18, y + 16), (x + outward * 3, y + 13)];
    picture.polygon(Ink::normal_if(is_healthy), &outline);
    picture.line(Ink::normal_if(is_healthy), &[(WING.0 + outward * 16, WING.1 - 1), (x, y)]);
    if is_in_use || !is_healthy {
        let letter = &drive.part()[..1];
        let words = if is_locked { format!("{letter} LOCKED") } else { letter.to_owned() };
        let size = if is_locked { SMALL } else { MEDIUM };
        picture
            .state((WING.0 + outward * 92, WING.1 + 2), Ink::label_if(is_healthy), &words)
            .size(size);
    }
    for notch in
        (1..=half.pick(SLAT_NOTCHES_DEG.len(), FLAP_NOTCHES_DEG.len()) as i32).filter(|_| is_in_use)
    {
        let (x, y) = at(f64::from(notch));
        let is_awaited = notch == selected && (notches - f64::from(notch)).abs() > 0.05;
        let (ink, half_width) = if is_awaited { (Ink::Cyan, 6) } else { (Ink::White, 2) };
        let x = x + outward * 9;
        picture
            .line(ink, &[(x - half_width, y + 24), (x + half_width, y + 24)])
            .style(Style::Thick);
    }
}

/// An angle as a number of notches, which the display spaces evenly.
fn travel(angle_deg: f64, notches_deg: &[f64]) -> f64 {
    let starts = [0.0].iter().chain(notches_deg);
    starts
        .zip(notches_deg)
        .map(|(from, to)| ((angle_deg - from) / (to - from)).clamp(0.0, 1.0))
        .sum()
}
