//! The pages of the system display, one a file, and the line of permanent data under them all.

mod air_conditioning;
mod apu;
mod bleed;
mod cruise;
mod doors;
mod electrical;
mod engine;
mod flight_controls;
mod fuel;
mod hydraulic;
mod pressurization;
mod status;
mod wheels;

use sim_core::unstable::displays::pages::{Footer, Page, SystemDisplay};

use super::picture::{Ink, Picture, Style};

const FOOTER_TOP: i32 = 542;

pub fn draw(picture: &mut Picture, display: &SystemDisplay) {
    match &display.page {
        Page::Engine(page) => engine::draw(picture, page),
        Page::Bleed(page) => bleed::draw(picture, page),
        Page::Pressurization(page) => pressurization::draw(picture, page),
        Page::Electrical(page) => electrical::draw(picture, page),
        Page::Hydraulic(page) => hydraulic::draw(picture, page),
        Page::Fuel(page) => fuel::draw(picture, page),
        Page::Apu(page) => apu::draw(picture, page),
        Page::AirConditioning(page) => air_conditioning::draw(picture, page),
        Page::Doors(page) => doors::draw(picture, page),
        Page::Wheels(page) => wheels::draw(picture, page),
        Page::FlightControls(page) => flight_controls::draw(picture, page),
        Page::Cruise(page) => cruise::draw(picture, page),
        Page::Status(page) => status::draw(picture, page),
    }
    footer(picture, display.footer);
}

fn footer(picture: &mut Picture, footer: Footer) {
    picture.line(Ink::Grey, &[(4, FOOTER_TOP), (596, FOOTER_TOP)]).style(Style::Thick);
    for x in [200, 400] {
        picture.line(Ink::Grey, &[(x, FOOTER_TOP), (x, 596)]).style(Style::Thick);
    }
    for (name, reading, y) in
        [("TAT", footer.total_temperature, 568), ("SAT", footer.static_temperature, 592)]
    {
        picture.label((24, y), name).start();
        picture.measure((138, y), reading);
    }
    let (hours, minutes) = footer.clock;
    picture.text((284, 590), Ink::Green, &format!("{hours:02}")).size(22).end();
    picture.unit((300, 590), "H");
    picture.text((316, 590), Ink::Green, &format!("{minutes:02}")).start();
    picture.label((420, 568), "GW").start();
    picture.measure((546, 568), footer.gross_weight);
}
