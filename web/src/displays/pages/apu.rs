//! The APU page: its generator and bleed on top, its speed and exhaust temperature below.

use sim_core::unstable::displays::Reading;
use sim_core::unstable::displays::pages::apu::ApuPage;

use super::electrical::source;
use crate::displays::dial::Dial;
use crate::displays::picture::{Anchor, Ink, LARGE, Picture};
use crate::displays::symbols::{Direction, Pipe};

pub fn draw(picture: &mut Picture, page: &ApuPage) {
    picture.title((300, 28), "APU");
    if page.is_available {
        picture.text((300, 84), Ink::Green, "AVAIL").size(LARGE);
    }
    source(picture, &page.generator, (136, 92), 3);
    if page.is_generator_on_line {
        picture.arrow((136, 70), Direction::Up, Ink::Green, false);
    }
    bleed(picture, page);
    picture.line(Ink::Grey, &[(60, 246), (60, 226), (540, 226), (540, 246)]);
    let dial = Dial { centre: (156, 324), radius: 62, range: (0.0, 120.0), sweep: (-125.0, 70.0) };
    dial.scale(picture, &[(0.0, "0"), (50.0, ""), (100.0, "10")]);
    gauge(picture, dial, "N", page.speed);
    let dial = Dial { centre: (156, 468), radius: 62, range: (0.0, 1100.0), sweep: (-125.0, 85.0) };
    dial.scale(picture, &[(300.0, "3"), (700.0, "7"), (1000.0, "10")]);
    gauge(picture, dial, "EGT", page.egt);
    picture.caution(page.has_low_fuel_pressure, (370, 330), Anchor::Start, "FUEL LO PR");
    if page.is_flap_open {
        picture.text((370, 390), Ink::Green, "FLAP OPEN").start();
    }
    if page.has_low_oil_level {
        picture.text((370, 450), Ink::Green, "LOW OIL LEVEL").start().pulse_if(true);
    }
}

fn bleed(picture: &mut Picture, page: &ApuPage) {
    let is_open = page.bleed_valve.is_open();
    picture.arrow((464, 44), Direction::Up, if is_open { Ink::Green } else { Ink::White }, false);
    picture.flow(is_open, &[(464, 60), (464, 96)]);
    picture.line(Ink::Green, &[(464, 111), (464, 134)]);
    picture.valve("APU bleed valve", (464, 96), Pipe::Vertical, page.bleed_valve);
    picture.rectangle(Ink::Grey, (410, 134), (518, 196));
    picture.label((464, 158), "BLEED");
    picture.measure((464, 186), page.bleed_pressure);
}

fn gauge(picture: &mut Picture, dial: Dial, name: &str, reading: Reading) {
    let (x, y) = dial.centre;
    dial.limits(picture, reading);
    dial.needle(picture, reading);
    picture.number((x + 62, y + 38), reading).size(LARGE).end();
    picture.label((x + 116, y - 20), name);
    picture.unit((x + 116, y + 4), reading.scale.unit);
}
