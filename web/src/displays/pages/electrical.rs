//! The ELEC page: sources at the bottom, AC buses, rectifiers, DC buses, and the batteries on top.

use sim_core::unstable::displays::pages::electrical::{
    BatteryLink, Bus, ElectricalPage, ElectricalSide,
};
use sim_core::unstable::displays::pages::power_source::{PowerSource, SourceState};

use crate::displays::half::Half;
use crate::displays::picture::{Ink, Picture, Point, SMALL};
use crate::displays::symbols::Direction;

const SIDE_COLUMN: i32 = 64;
const APU_COLUMN: i32 = 222;
const GROUND_COLUMN: i32 = 378;
const TIE_BAR: i32 = 366;
const SOURCES_TOP: i32 = 394;
const RECTIFIERS_TOP: i32 = 196;
const BOX_HALF_WIDTH: i32 = 54;
const ROW_HEIGHT: i32 = 24;
const PART_NAME_SIZE: i32 = 19;

pub fn draw(picture: &mut Picture, page: &ElectricalPage) {
    picture.title((40, 28), "ELEC");
    for (half, one) in Half::with(&page.sides) {
        side(picture, one, half);
        battery(picture, one, half);
        generator(picture, one, half);
    }
    essential_network(picture, page);
    emergency_sources(picture, page);
    source(picture, &page.apu_generator, (APU_COLUMN, SOURCES_TOP), 3);
    // The two share one place.
    if let Some(external) = &page.external_power {
        source(picture, external, (GROUND_COLUMN, SOURCES_TOP), 2);
    } else if let Some(inverter) = &page.static_inverter {
        source(picture, inverter, (GROUND_COLUMN, SOURCES_TOP), 2);
        picture.line(Ink::Green, &[(GROUND_COLUMN, SOURCES_TOP), (GROUND_COLUMN, 332), (352, 332)]);
    }
    tie_bar(picture, page);
    if page.is_galley_shed {
        picture.label((300, 528), "GALLEY SHED").size(SMALL);
    }
}

/// A source or rectifier, in a box with room for `rows` readings. The APU page has one too.
pub fn source(picture: &mut Picture, source: &PowerSource, (x, top): Point, rows: i32) {
    picture
        .state((x, top + 22), Ink::label_if(source.is_normal()), source.name)
        .size(PART_NAME_SIZE);
    match &source.state {
        SourceState::Idle => return,
        SourceState::SwitchedOff => _ = picture.label((x, top + 35 + rows * ROW_HEIGHT / 2), "OFF"),
        SourceState::Measured(readings) => {
            for (row, reading) in (0..).zip(readings) {
                picture.measure((x + 12, top + 47 + row * ROW_HEIGHT), *reading);
            }
        }
    }
    let bottom = top + 32 + rows * ROW_HEIGHT;
    picture.rectangle(Ink::Grey, (x - BOX_HALF_WIDTH, top), (x + BOX_HALF_WIDTH, bottom));
}

fn bus(picture: &mut Picture, bus: Bus, at: Point, half_width: i32) {
    picture.plate(at, half_width, bus.name, bus.is_powered);
    picture.describe(bus.name, if bus.is_powered { "powered" } else { "dead" });
}

fn side(picture: &mut Picture, side: &ElectricalSide, half: Half) {
    let x = half.x(SIDE_COLUMN);
    bus(picture, side.dc, (x, 140), BOX_HALF_WIDTH);
    bus(picture, side.ac, (x, 324), BOX_HALF_WIDTH);
    source(picture, &side.rectifier, (x, RECTIFIERS_TOP), 2);
    picture.duct(side.ac.is_powered, &[(x, 310), (x, 276)]);
    picture.flow(side.is_rectifier_on_line, &[(x, RECTIFIERS_TOP), (x, 154)]);
    let to_battery_bus = [(half.x(118), 140), (half.x(236), 140), (half.x(236), 66)];
    picture.flow(side.is_tied_to_dc_bat, &to_battery_bus);
    picture.flow(side.feeds_ac_ess, &[(half.x(118), 324), (half.x(248), 324)]);
    picture.flow(side.is_generator_on_line, &[(x, SOURCES_TOP), (x, 338)]);
}

fn battery(picture: &mut Picture, side: &ElectricalSide, half: Half) {
    source(picture, &side.battery, (half.x(138), 12), 2);
    let Some(link) = side.battery_link else { return };
    let (at_battery, at_bus) = ((half.x(193), 52), (half.x(227), 52));
    let ink = Ink::normal_if(link != BatteryLink::Discharging);
    picture.line(ink, &[at_battery, at_bus]);
    let (outward, inward) =
        half.pick((Direction::Left, Direction::Right), (Direction::Right, Direction::Left));
    match link {
        BatteryLink::Charging => picture.arrow(at_battery, outward, ink, true),
        BatteryLink::Discharging => picture.arrow(at_bus, inward, ink, true),
        BatteryLink::Connected => {}
    }
}

fn generator(picture: &mut Picture, side: &ElectricalSide, half: Half) {
    source(picture, &side.generator, (half.x(SIDE_COLUMN), SOURCES_TOP), 3);
    let left = half.pick(10, 462);
    let ink = Ink::label_if(side.drive_oil.is_normal() && side.drive_message.is_none());
    picture.state((left, 526), ink, &half.name("IDG#")).size(PART_NAME_SIZE).start();
    picture.measure((left + 100, 526), side.drive_oil);
    if let Some(message) = side.drive_message {
        picture.message((half.x(180), 526), message).size(SMALL);
    }
}

fn essential_network(picture: &mut Picture, page: &ElectricalPage) {
    bus(picture, page.dc_bat, (300, 52), 72);
    bus(picture, page.dc_ess, (300, 140), 52);
    bus(picture, page.ac_ess, (300, 324), 52);
    for (is_shed, y) in [(page.is_dc_ess_shed, 173), (page.is_ac_ess_shed, 357)] {
        if is_shed {
            picture.text((320, y), Ink::Amber, "SHED").size(SMALL);
        }
    }
    picture.flow(page.links.dc_bat_to_dc_ess, &[(300, 66), (300, 126)]);
    if page.links.battery_to_dc_ess {
        picture.line(Ink::Green, &[(462, 92), (462, 104), (330, 104), (330, 112)]);
        picture.arrow((330, 125), Direction::Down, Ink::Green, true);
    }
}

fn emergency_sources(picture: &mut Picture, page: &ElectricalPage) {
    let ink = |is_flowing| if is_flowing { Ink::Green } else { Ink::White };
    source(picture, &page.essential_rectifier, (230, RECTIFIERS_TOP), 2);
    let is_feeding = page.links.rectifier_to_dc_ess;
    picture.flow(is_feeding, &[(266, RECTIFIERS_TOP), (266, 154)]);
    picture.arrow((266, 176), Direction::Up, ink(is_feeding), is_feeding);

    source(picture, &page.emergency_generator, (370, RECTIFIERS_TOP), 2);
    let is_generating = page.links.emergency_generator;
    picture.flow(is_generating, &[(316, 212), (290, 212)]);
    picture.arrow((288, 212), Direction::Left, ink(is_generating), is_generating);
    let x = if is_generating { 334 } else { 266 };
    picture.flow(page.links.ac_ess_to_rectifier, &[(x, 276), (x, 310)]);
}

fn tie_bar(picture: &mut Picture, page: &ElectricalPage) {
    let links = page.links;
    let feed = links.apu_to_tie_bar.then_some(APU_COLUMN);
    let feed = feed.or(links.external_to_tie_bar.then_some(GROUND_COLUMN));
    if let Some(x) = feed {
        picture.line(Ink::Green, &[(x, SOURCES_TOP), (x, TIE_BAR)]);
        picture.arrow((x, TIE_BAR + 8), Direction::Up, Ink::Green, false);
    }
    for (half, side) in Half::with(&page.sides) {
        let x = half.x(SIDE_COLUMN);
        picture.flow(side.is_on_tie_bar, &[(x, 338), (x, TIE_BAR), (feed.unwrap_or(300), TIE_BAR)]);
    }
}
