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

use sim_core::unstable::ecam::{SdPage, Status};

use super::picture::{Ink, Picture, Style};
use super::sensors::Sensors;

const FOOTER_TOP: i32 = 542;

pub fn draw(picture: &mut Picture, page: SdPage, sensors: Sensors, status: &Status) {
    match page {
        SdPage::Eng => engine::draw(picture, sensors),
        SdPage::Bleed => bleed::draw(picture, sensors),
        SdPage::Press => pressurization::draw(picture, sensors),
        SdPage::Elec => electrical::draw(picture, sensors),
        SdPage::Hyd => hydraulic::draw(picture, sensors),
        SdPage::Fuel => fuel::draw(picture, sensors),
        SdPage::Apu => apu::draw(picture, sensors),
        SdPage::Cond => air_conditioning::draw(picture, sensors),
        SdPage::Door => doors::draw(picture, sensors),
        SdPage::Wheel => wheels::draw(picture, sensors),
        SdPage::Fctl => flight_controls::draw(picture, sensors),
        SdPage::Cruise => cruise::draw(picture, sensors),
        SdPage::Status => status::draw(picture, status),
    }
    footer(picture, sensors);
}

/// The aircraft has no time of day, so its clock counts from when it was cold and dark.
fn footer(picture: &mut Picture, sensors: Sensors) {
    picture.line(Ink::Grey, &[(4, FOOTER_TOP), (596, FOOTER_TOP)]).style(Style::Thick);
    for x in [200, 400] {
        picture.line(Ink::Grey, &[(x, FOOTER_TOP), (x, 596)]).style(Style::Thick);
    }
    for (name, y) in [("TAT", 568), ("SAT", 592)] {
        picture.label((24, y), name).start();
        let celsius = sensors.of(name).number("#_C").round() + 0.0;
        picture.text((136, y), Ink::Green, &format!("{celsius:+.0}")).end();
        picture.unit((144, y), "°C").start();
    }
    let minutes = (sensors.time_s() / 60.0) as u32;
    picture.text((284, 590), Ink::Green, &format!("{:02}", minutes / 60 % 24)).size(22).end();
    picture.unit((300, 590), "H");
    picture.text((316, 590), Ink::Green, &format!("{:02}", minutes % 60)).start();
    picture.label((420, 568), "GW").start();
    picture.measure((546, 568), Ink::Green, sensors.number("GROSS_WEIGHT_KG"), 100.0, "KG");
}
