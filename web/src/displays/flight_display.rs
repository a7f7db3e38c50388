//! A primary flight display, or the standby instrument, on 568 by 352 units.

use sim_core::unstable::displays::{
    BackupSpeed, Flag, FlightDisplay, Reading, SpeedMarks, Standby,
};

use super::picture::{Ink, Picture, Point, SMALL, Style, circle};
use super::symbols::Direction;
use super::tape::{BOTTOM, MIDDLE, TOP, Tape};

const SPEED: Tape = Tape { left: 14, right: 98, spacing: 20.0 };
const ALTITUDE: Tape = Tape { left: 362, right: 484, spacing: 500.0 };
const HORIZON_CENTRE: i32 = 238;
const SELECTED_ROW: i32 = 58;
const FOOT_ROW: i32 = 342;

pub fn draw(picture: &mut Picture, display: &FlightDisplay) {
    modes(picture, display);
    if display.has_attitude {
        horizon(picture);
    }
    speed(picture, display);
    altitude(picture, display);
    vertical_speed(picture, display.vertical_speed);
    for flag in &display.flags {
        let at = match flag {
            Flag::Speed => (SPEED.centre(), MIDDLE + 8),
            Flag::SpeedLimits => (SPEED.centre() + 110, BOTTOM - 50),
            Flag::Altitude => (ALTITUDE.centre(), MIDDLE + 8),
            Flag::VerticalSpeed => (534, MIDDLE + 8),
            Flag::RadioHeight => (HORIZON_CENTRE, BOTTOM - 14),
            Flag::Attitude => (HORIZON_CENTRE, MIDDLE + 8),
        };
        boxed(picture, at, Ink::Red, flag.name());
        picture.describe("Red flag", flag.name());
    }
    if let Some(warning) = display.warning {
        boxed(picture, (HORIZON_CENTRE, MIDDLE - 40), warning.colour.into(), warning.text);
        picture.describe("Warning", warning.text);
    }
    if let Some(law) = display.law {
        picture.message((HORIZON_CENTRE, SELECTED_ROW), law).size(18);
        picture.describe("Flight controls", law.text);
    }
}

pub fn draw_standby(picture: &mut Picture, standby: Standby) {
    picture.label((HORIZON_CENTRE, 40), "STANDBY");
    horizon(picture);
    for (name, tape, reading) in
        [("Speed", SPEED, standby.speed), ("Altitude", ALTITUDE, standby.altitude)]
    {
        tape.draw(picture, reading);
        picture.describe(name, &reading.to_string());
    }
}

fn boxed(picture: &mut Picture, (x, y): Point, ink: Ink, words: &str) {
    let half = picture.text((x, y), ink, words).size(24).width() / 2 + 4;
    picture.rectangle(ink, (x - half, y - 23), (x + half, y + 6)).style(Style::Opaque);
}

fn modes(picture: &mut Picture, display: &FlightDisplay) {
    let modes = display.modes;
    let columns = [
        (76, Ink::Green, modes.thrust),
        (HORIZON_CENTRE, Ink::Green, modes.vertical),
        (386, Ink::White, modes.is_autopilot_engaged.then_some("AP")),
        (504, Ink::White, modes.is_autothrust_engaged.then_some("A/THR")),
    ];
    for (x, ink, words) in columns {
        if let Some(words) = words {
            picture.text((x, 26), ink, words).size(22);
            picture.describe("Mode", words);
        }
    }
    picture.path(Ink::Grey, "M152 6v26M330 6v26M442 6v26".to_owned());
}

/// Attitude is not modelled, so the horizon is level whenever there is one.
fn horizon(picture: &mut Picture) {
    let mut fill = |ink, path: &str| picture.path(ink, path.to_owned()).style(Style::Filled);
    fill(Ink::Sky, "M134 192V136a126 126 0 0 1 208 0V192Z");
    fill(Ink::Earth, "M134 192V248a126 126 0 0 0 208 0V192Z");
    let ladder = "M134 192H342M222 164h32M206 136h64M222 108h32M222 220h32M206 248h64";
    picture.path(Ink::White, ladder.to_owned());
    let wings = "M146 188h52v18h-8v-10H146ZM330 188h-52v18h8v-10h44ZM232 186h12v12h-12Z";
    picture.path(Ink::Yellow, wings.to_owned()).style(Style::Opaque);
}

fn speed(picture: &mut Picture, display: &FlightDisplay) {
    if let Some(needle) = display.backup_speed {
        return backup_scale(picture, needle);
    }
    SPEED.draw(picture, display.speed);
    picture.describe("Speed", &display.speed.to_string());
    selected(picture, SPEED, display.selected_speed);
    if let Some(mach) = display.mach {
        picture.text((SPEED.centre(), FOOT_ROW), Ink::Green, &format!("M {}", mach.figure()));
    }
    let ground_speed = format!("GS{}", display.ground_speed.figure());
    picture
        .text((564, SELECTED_ROW), display.ground_speed.colour.into(), &ground_speed)
        .size(SMALL)
        .end();
    if let Some(marks) = display.speed_marks {
        speed_marks(picture, display.speed, marks);
    }
    if let Some(y) = display.selected_speed.value.and_then(|kt| SPEED.height_of(display.speed, kt))
    {
        picture.arrow((SPEED.right + 2, y), Direction::Left, Ink::Cyan, false);
    }
}

fn speed_marks(picture: &mut Picture, speed: Reading, marks: SpeedMarks) {
    let protected = speed.value.filter(|_| marks.is_in_stall_protection).map(|kt| kt + 10.0);
    let stall = marks.stall_warning.and_then(|reading| reading.value);
    for (ink, top) in [(Ink::Amber, protected.or(marks.lowest.value)), (Ink::Red, stall)] {
        if let Some(top) = top {
            SPEED.strip(picture, speed, ink, (f64::NEG_INFINITY, top));
        }
    }
    if let Some(foot) = marks.maximum.value {
        SPEED.strip(picture, speed, Ink::Red, (foot, f64::INFINITY));
    }
    picture.describe("Speed limits", &format!("{} to {}", marks.lowest, marks.maximum));
    let Some((name, reading)) = marks.manoeuvring else { return };
    match reading.value.and_then(|kt| SPEED.height_of(speed, kt)) {
        Some(y) if name == SpeedMarks::GREEN_DOT => {
            picture.path(Ink::Green, circle((SPEED.right + 2, y), 6.0));
        }
        Some(y) => _ = picture.text((SPEED.right + 26, y + 7), Ink::Green, name),
        None => {}
    }
}

/// Red, green and red bands, with a needle in the one that the angle of attack is in.
fn backup_scale(picture: &mut Picture, needle: BackupSpeed) {
    let bands = [
        (BackupSpeed::Fast, Ink::Red, "FAST", TOP, 138),
        (BackupSpeed::Green, Ink::Green, "", 142, 242),
        (BackupSpeed::Slow, Ink::Red, "SLOW", 246, BOTTOM),
    ];
    for (band, ink, word, top, foot) in bands {
        let y = (top + foot) / 2;
        let style = if word.is_empty() { Style::Filled } else { Style::Thick };
        picture.rectangle(ink, (SPEED.left, top), (SPEED.right, foot)).style(style);
        picture.text((SPEED.centre(), y + 8), ink, word).size(24);
        if band == needle {
            picture.arrow((SPEED.right + 6, y), Direction::Left, Ink::Yellow, true);
        }
    }
    picture.describe("Back-up speed scale", needle.describe());
}

fn altitude(picture: &mut Picture, display: &FlightDisplay) {
    ALTITUDE.draw(picture, display.altitude);
    selected(picture, ALTITUDE, display.selected_altitude);
    let safe = display.safe_altitude;
    picture
        .text((ALTITUDE.centre(), FOOT_ROW), Ink::Magenta, &format!("SAFE {}", safe.figure()))
        .size(19);
    if let Some(feet) = safe.value {
        ALTITUDE.strip(picture, display.altitude, Ink::Magenta, (f64::NEG_INFINITY, feet));
    }
    picture.describe("Altitude", &display.altitude.to_string());
    picture.describe("Safe altitude", &safe.to_string());
    if let Some(height) = display.radio_height {
        boxed(picture, (HORIZON_CENTRE, BOTTOM - 22), Ink::Green, &height.figure());
        picture.describe("Radio height", &height.to_string());
    }
}

fn selected(picture: &mut Picture, tape: Tape, reading: Reading) {
    picture.text((tape.centre(), SELECTED_ROW), Ink::Cyan, &reading.figure()).size(24);
}

fn vertical_speed(picture: &mut Picture, reading: Reading) {
    picture.path(Ink::Tape, "M506 68h24l24 52v144l-24 52h-24Z".to_owned()).style(Style::Filled);
    picture.describe("Vertical speed", &reading.to_string());
    let Some(fpm) = reading.value else { return };
    picture.path(Ink::White, "M506 192h18M506 152h10M506 120h10M506 232h10M506 264h10".to_owned());
    // The scale is compressed towards its ends, as on the aircraft.
    let y = MIDDLE - (f64::from(MIDDLE - TOP) * (fpm / 3000.0).tanh()) as i32;
    picture.line(Ink::Green, &[(556, (y + MIDDLE) / 2), (510, y)]).style(Style::Thick);
    if fpm != 0.0 {
        picture.text((564, FOOT_ROW), Ink::Green, &format!("{fpm:+.0}")).size(19).end();
    }
}
