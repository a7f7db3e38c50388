//! The APU page: its generator and bleed on top, its speed and exhaust temperature below.

use sim_core::unstable::catalog::Control;
use sim_core::unstable::catalog::markings::APU_OVERSPEED_PERCENT;

use super::electrical::apu_generator;
use crate::displays::dial::{Dial, ink_against};
use crate::displays::picture::{Anchor, Ink, LARGE, Picture};
use crate::displays::sensors::Sensors;
use crate::displays::symbols::{Direction, Pipe, Valve};

const N_AMBER_PERCENT: f64 = 102.0;

pub fn draw(picture: &mut Picture, sensors: Sensors) {
    picture.title((300, 28), "APU");
    if sensors.flag("OVHD_APU_START_PB_IS_AVAILABLE") {
        picture.text((300, 84), Ink::Green, "AVAIL").size(LARGE);
    }
    apu_generator(picture, sensors, (136, 92));
    if sensors.flag("ELEC_CONTACTOR_3XS_IS_CLOSED") {
        picture.arrow((136, 70), Direction::Up, Ink::Green, false);
    }
    let is_awake = sensors.flag("APU_ECB_IS_AWAKE");
    bleed(picture, sensors, is_awake);
    picture.line(Ink::Grey, &[(60, 246), (60, 226), (540, 226), (540, 246)]);
    speed(picture, sensors.number_if(is_awake, "APU_N"));
    exhaust_temperature(picture, sensors, is_awake);
    picture.caution(
        sensors.flag("APU_LOW_FUEL_PRESSURE_FAULT"),
        (370, 330),
        Anchor::Start,
        "FUEL LO PR",
    );
    if sensors.flag("APU_FLAP_FULLY_OPEN") {
        picture.text((370, 390), Ink::Green, "FLAP OPEN").start();
    }
    if is_awake && sensors.flag("APU_LOW_OIL_LEVEL") {
        picture.text((370, 450), Ink::Green, "LOW OIL LEVEL").start().pulse_if(true);
    }
}

fn bleed(picture: &mut Picture, sensors: Sensors, is_awake: bool) {
    let is_open = sensors.flag("APU_BLEED_AIR_VALVE_OPEN");
    picture.arrow((464, 44), Direction::Up, if is_open { Ink::Green } else { Ink::White }, false);
    picture.flow(is_open, &[(464, 60), (464, 96)]);
    picture.line(Ink::Green, &[(464, 111), (464, 134)]);
    let is_wanted =
        sensors.is_on(Control::APU_BLEED) && sensors.flag("OVHD_APU_START_PB_IS_AVAILABLE");
    picture.valve(
        "APU bleed valve",
        (464, 96),
        Pipe::Vertical,
        Valve::open_if(is_open),
        is_open || !is_wanted,
    );
    picture.rectangle(Ink::Grey, (410, 134), (518, 196));
    picture.label((464, 158), "BLEED");
    // The APU blows into the left duct, whose sensor is the only one modelled.
    let psi = sensors.number_if(is_awake, "PNEU_ENG_1_REGULATED_TRANSDUCER_PRESSURE")
        * f64::from(is_open);
    picture.measure((464, 186), Ink::Green, psi, 1.0, "PSI");
}

fn speed(picture: &mut Picture, percent: f64) {
    let dial = Dial { centre: (156, 324), radius: 62, range: (0.0, 120.0), sweep: (-125.0, 70.0) };
    dial.scale(picture, &[(0.0, "0"), (50.0, ""), (100.0, "10")]);
    dial.index(picture, Ink::Amber, N_AMBER_PERCENT);
    dial.arc(picture, Ink::Red, APU_OVERSPEED_PERCENT, dial.range.1);
    reading(
        picture,
        dial,
        ("N", "%"),
        percent,
        ink_against(percent, N_AMBER_PERCENT, APU_OVERSPEED_PERCENT),
        1.0,
    );
}

fn exhaust_temperature(picture: &mut Picture, sensors: Sensors, is_awake: bool) {
    let dial = Dial { centre: (156, 468), radius: 62, range: (0.0, 1100.0), sweep: (-125.0, 85.0) };
    let (amber, red) = (sensors.number("APU_EGT_CAUTION"), sensors.number("APU_EGT_WARNING"));
    dial.scale(picture, &[(300.0, "3"), (700.0, "7"), (1000.0, "10")]);
    dial.index(picture, Ink::Amber, amber);
    dial.arc(picture, Ink::Red, red, dial.range.1);
    let celsius = sensors.number_if(is_awake, "APU_EGT");
    reading(picture, dial, ("EGT", "°C"), celsius, ink_against(celsius, amber, red), 5.0);
}

fn reading(
    picture: &mut Picture,
    dial: Dial,
    (name, unit): (&str, &str),
    value: f64,
    ink: Ink,
    step: f64,
) {
    let (x, y) = dial.centre;
    dial.needle(picture, ink, value);
    picture.number((x + 62, y + 38), ink, value, step).size(LARGE).end();
    picture.label((x + 116, y - 20), name);
    picture.unit((x + 116, y + 4), unit);
}
