//! The ELEC page: sources at the bottom, AC buses, rectifiers, DC buses, and the batteries on top.

use sim_core::unstable::catalog::markings::{IDG_ADVISORY_C, IDG_OVERHEAT_C};
use sim_core::unstable::catalog::{Control, Position};

use crate::displays::picture::{Ink, Picture, Point, SMALL};
use crate::displays::sensors::{Half, Sensors};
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

/// A line in a part's box: the end of its variable's name, and its unit.
type Quantity = (&'static str, &'static str);
const LOAD: Quantity = ("LOAD", "%");
const VOLTS: Quantity = ("POTENTIAL", "V");
const HERTZ: Quantity = ("FREQUENCY", "HZ");
const AMPERES: Quantity = ("CURRENT", "A");

pub fn draw(picture: &mut Picture, sensors: Sensors) {
    picture.title((40, 28), "ELEC");
    for half in Half::BOTH {
        side(picture, sensors.of(half.number), half);
        battery(picture, sensors.of(half.number), half);
        generator(picture, sensors.of(half.number), half);
    }
    essential_network(picture, sensors);
    emergency_sources(picture, sensors);
    apu_generator(picture, sensors, (APU_COLUMN, SOURCES_TOP));
    if sensors.is_at(Control::EXT_PWR_AVAIL, Position::PluggedIn) {
        part(
            picture,
            sensors.of("EXT_PWR"),
            (GROUND_COLUMN, SOURCES_TOP),
            "EXT PWR",
            &[VOLTS, HERTZ],
        );
    }
    tie_bar(picture, sensors);
    if sensors.flag("ELEC_GALLEY_IS_SHED") {
        picture.label((300, 528), "GALLEY SHED").size(SMALL);
    }
}

/// The APU generator's box, which the APU page shows too.
pub fn apu_generator(picture: &mut Picture, sensors: Sensors, top: Point) {
    if !sensors.is_on(Control::APU_MASTER) {
        picture.label((top.0, top.1 + 22), "APU GEN").size(PART_NAME_SIZE);
    } else if sensors.is_on(Control::APU_GEN) {
        part(picture, sensors.of("APU_GEN_1"), top, "APU GEN", &[LOAD, VOLTS, HERTZ]);
    } else {
        switched_off(picture, top, "APU GEN", 3);
    }
}

fn is_closed(sensors: Sensors, contactor: &str) -> bool {
    sensors.flag(&format!("ELEC_CONTACTOR_{contactor}_IS_CLOSED"))
}

fn bus(picture: &mut Picture, sensors: Sensors, at: Point, half_width: i32, name: &str) -> bool {
    let is_powered = sensors.of(&name.replace(' ', "_")).flag("ELEC_#_BUS_IS_POWERED");
    picture.plate(at, half_width, name, is_powered);
    picture.describe(name, if is_powered { "powered" } else { "dead" });
    is_powered
}

fn side(picture: &mut Picture, sensors: Sensors, half: Half) {
    let x = half.x(SIDE_COLUMN);
    bus(picture, sensors, (x, 140), BOX_HALF_WIDTH, &sensors.name("DC #"));
    let has_ac = bus(picture, sensors, (x, 324), BOX_HALF_WIDTH, &sensors.name("AC #"));
    let rectifier = sensors.name("TR_#");
    part(
        picture,
        sensors.of(&rectifier),
        (x, RECTIFIERS_TOP),
        &sensors.name("TR #"),
        &[VOLTS, AMPERES],
    );
    picture.duct(has_ac, &[(x, 310), (x, 276)]);
    picture.flow(is_closed(sensors, "5PU#"), &[(x, RECTIFIERS_TOP), (x, 154)]);
    let to_battery_bus = [(half.x(118), 140), (half.x(236), 140), (half.x(236), 66)];
    picture.flow(is_closed(sensors, "1PC#"), &to_battery_bus);
    picture.flow(is_closed(sensors, "3XC#"), &[(half.x(118), 324), (half.x(248), 324)]);
    picture.flow(is_closed(sensors, "9XU#"), &[(x, SOURCES_TOP), (x, 338)]);
}

fn battery(picture: &mut Picture, sensors: Sensors, half: Half) {
    let (top, name) = ((half.x(138), 12), sensors.name("BAT #"));
    if sensors.is_at(half.pick(Control::BAT_1, Control::BAT_2), Position::Off) {
        return switched_off(picture, top, &name, 2);
    }
    part(picture, sensors.of(&sensors.name("BAT_#")), top, &name, &[VOLTS, AMPERES]);
    if !is_closed(sensors, "6PB#") {
        return;
    }
    let (at_battery, at_bus) = ((half.x(193), 52), (half.x(227), 52));
    let is_charging = sensors.number("ELEC_BAT_#_CURRENT") >= 0.0;
    let shows_arrow = sensors.flag("ELEC_CONTACTOR_6PB#_SHOW_ARROW_WHEN_CLOSED");
    let ink = Ink::normal_if(is_charging || !shows_arrow);
    picture.line(ink, &[at_battery, at_bus]);
    if shows_arrow && is_charging {
        picture.arrow(at_battery, half.pick(Direction::Left, Direction::Right), ink, true);
    } else if shows_arrow {
        picture.arrow(at_bus, half.pick(Direction::Right, Direction::Left), ink, true);
    }
}

fn generator(picture: &mut Picture, sensors: Sensors, half: Half) {
    let (top, name) = ((half.x(SIDE_COLUMN), SOURCES_TOP), sensors.name("GEN #"));
    if sensors.is_on(half.pick(Control::GEN_1, Control::GEN_2)) {
        part(picture, sensors.of(&sensors.name("ENG_GEN_#")), top, &name, &[LOAD, VOLTS, HERTZ]);
    } else {
        switched_off(picture, top, &name, 3);
    }
    let oil_c = sensors.number("ELEC_ENG_GEN_#_IDG_OIL_OUTLET_TEMPERATURE");
    let is_connected = sensors.flag("ELEC_ENG_GEN_#_IDG_IS_CONNECTED");
    let is_low = sensors.flag("ELEC_ENG_GEN_#_IDG_OIL_PRESSURE_IS_LOW");
    let is_cool = oil_c <= IDG_OVERHEAT_C;
    let left = half.pick(10, 462);
    let ink = Ink::label_if(is_connected && is_cool && !is_low);
    picture.state((left, 526), ink, &sensors.name("IDG#")).size(PART_NAME_SIZE).start();
    picture
        .measure((left + 100, 526), Ink::normal_if(is_cool), oil_c, 1.0, "°C")
        .pulse_if(oil_c >= IDG_ADVISORY_C);
    if !is_connected || is_low {
        let words = if is_connected { "LO PR" } else { "DISC" };
        picture.text((half.x(180), 526), Ink::Amber, words).size(SMALL);
    }
}

fn essential_network(picture: &mut Picture, sensors: Sensors) {
    bus(picture, sensors, (300, 52), 72, "DC BAT");
    bus(picture, sensors, (300, 140), 52, "DC ESS");
    bus(picture, sensors, (300, 324), 52, "AC ESS");
    for (current, y) in [("DC", 173), ("AC", 357)] {
        if !sensors.of(current).flag("ELEC_#_ESS_SHED_BUS_IS_POWERED") {
            picture.text((320, y), Ink::Amber, "SHED").size(SMALL);
        }
    }
    picture.flow(is_closed(sensors, "4PC"), &[(300, 66), (300, 126)]);
    if is_closed(sensors, "2XB2") {
        picture.line(Ink::Green, &[(462, 92), (462, 104), (330, 104), (330, 112)]);
        picture.arrow((330, 125), Direction::Down, Ink::Green, true);
    }
}

fn emergency_sources(picture: &mut Picture, sensors: Sensors) {
    let (rectifier, generator) = ((230, RECTIFIERS_TOP), (370, RECTIFIERS_TOP));
    if is_closed(sensors, "3PE") || is_closed(sensors, "15XE1") {
        part(picture, sensors.of("TR_3"), rectifier, "ESS TR", &[VOLTS, AMPERES]);
    } else {
        picture.label((rectifier.0, RECTIFIERS_TOP + 22), "ESS TR").size(PART_NAME_SIZE);
    }
    let is_feeding = is_closed(sensors, "3PE");
    picture.flow(is_feeding, &[(266, RECTIFIERS_TOP), (266, 154)]);
    picture.arrow(
        (266, 176),
        Direction::Up,
        if is_feeding { Ink::Green } else { Ink::White },
        is_feeding,
    );

    let is_generating = is_closed(sensors, "2XE");
    if is_generating || sensors.number("ELEC_EMER_GEN_POTENTIAL") > 0.0 {
        part(picture, sensors.of("EMER_GEN"), generator, "EMER GEN", &[VOLTS, HERTZ]);
    } else {
        picture.label((generator.0, RECTIFIERS_TOP + 22), "EMER GEN").size(PART_NAME_SIZE);
    }
    let ink = if is_generating { Ink::Green } else { Ink::White };
    picture.flow(is_generating, &[(316, 212), (290, 212)]);
    picture.arrow((288, 212), Direction::Left, ink, is_generating);
    if is_closed(sensors, "15XE1") {
        let x = if is_generating { 334 } else { 266 };
        picture.line(Ink::Green, &[(x, 276), (x, 310)]);
    }
    if is_closed(sensors, "15XE2") && !sensors.is_at(Control::EXT_PWR_AVAIL, Position::PluggedIn) {
        part(
            picture,
            sensors.of("STAT_INV"),
            (GROUND_COLUMN, SOURCES_TOP),
            "STAT INV",
            &[VOLTS, HERTZ],
        );
        picture.line(Ink::Green, &[(GROUND_COLUMN, SOURCES_TOP), (GROUND_COLUMN, 332), (352, 332)]);
    }
}

fn tie_bar(picture: &mut Picture, sensors: Sensors) {
    let sources = [("3XS", APU_COLUMN), ("3XG", GROUND_COLUMN)];
    let source = sources.iter().find(|(contactor, _)| is_closed(sensors, contactor));
    if let Some((_, x)) = source {
        picture.line(Ink::Green, &[(*x, SOURCES_TOP), (*x, TIE_BAR)]);
        picture.arrow((*x, TIE_BAR + 8), Direction::Up, Ink::Green, false);
    }
    let junction = (source.map_or(300, |(_, x)| *x), TIE_BAR);
    for half in Half::BOTH {
        let x = half.x(SIDE_COLUMN);
        picture
            .flow(is_closed(sensors.of(half.number), "11XU#"), &[(x, 338), (x, TIE_BAR), junction]);
    }
}

/// A source or rectifier, in a box with its readings.
fn part(picture: &mut Picture, sensors: Sensors, (x, top): Point, name: &str, rows: &[Quantity]) {
    let is_normal = |(quantity, _): &Quantity| sensors.flag(&format!("ELEC_#_{quantity}_NORMAL"));
    frame(picture, (x, top), name, rows.len(), rows.iter().all(is_normal));
    for (row, y) in rows.iter().zip((top + 47..).step_by(ROW_HEIGHT as usize)) {
        let value = sensors.number(&format!("ELEC_#_{}", row.0)).abs();
        picture.measure((x + 12, y), Ink::normal_if(is_normal(row)), value, 1.0, row.1);
    }
}

fn switched_off(picture: &mut Picture, (x, top): Point, name: &str, rows: usize) {
    frame(picture, (x, top), name, rows, false);
    picture.label((x, top + 35 + rows as i32 * ROW_HEIGHT / 2), "OFF");
}

fn frame(picture: &mut Picture, (x, top): Point, name: &str, rows: usize, is_normal: bool) {
    let bottom = top + 32 + rows as i32 * ROW_HEIGHT;
    picture.rectangle(Ink::Grey, (x - BOX_HALF_WIDTH, top), (x + BOX_HALF_WIDTH, bottom));
    picture.state((x, top + 22), Ink::label_if(is_normal), name).size(PART_NAME_SIZE);
}
