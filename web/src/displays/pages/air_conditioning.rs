//! The COND page: the three zones' temperatures, and the hot air that trims them.

use sim_core::unstable::catalog::Control;

use crate::displays::dial::Dial;
use crate::displays::picture::{Ink, LARGE, Picture, Point, SMALL};
use crate::displays::sensors::{Half, Sensors};
use crate::displays::symbols::{Pipe, Valve};

const ZONES: [&str; 3] = ["CKPT", "FWD", "AFT"];
const HOT_DUCT_C: f64 = 80.0;
const MANIFOLD_ROW: i32 = 336;

pub fn draw(picture: &mut Picture, sensors: Sensors) {
    picture.title((42, 28), "COND");
    picture.label((548, 28), "TEMP:").end();
    picture.unit((556, 28), "°C").start();
    let cabin =
        "M176 112H132Q80 120 44 170Q34 204 84 212H470L560 168V128L470 112H176V212M326 112V212";
    picture.path(Ink::Grey, cabin.to_owned());
    let is_open = sensors.flag("COND_HOT_AIR_VALVE_IS_OPEN");
    for (zone, x) in ZONES.into_iter().zip([122, 251, 400]) {
        let zone = sensors.of(zone);
        zone_temperature(picture, zone, (x, 146));
        let duct = zone.number("COND_#_DUCT_TEMP");
        picture.number((x, 204), Ink::normal_if(duct < HOT_DUCT_C), duct, 1.0).size(SMALL);
        let trim = Dial { centre: (x, 290), radius: 42, range: (0.0, 100.0), sweep: (-50.0, 50.0) };
        trim.scale(picture, &[(50.0, "")]);
        trim.needle(picture, Ink::Green, zone.number("COND_#_TRIM_AIR_VALVE_POSITION"));
        picture.label((x - 44, 274), "C").size(SMALL);
        picture.label((x + 44, 274), "H").size(SMALL);
        picture.duct(is_open, &[(x, 290), (x, MANIFOLD_ROW)]);
    }
    picture.duct(is_open, &[(122, MANIFOLD_ROW), (524, MANIFOLD_ROW)]);
    let is_normal = is_open && sensors.is_on(Control::HOT_AIR);
    picture.valve(
        "Hot air valve",
        (480, MANIFOLD_ROW),
        Pipe::Horizontal,
        Valve::open_if(is_open),
        is_normal,
    );
    picture.label((558, MANIFOLD_ROW - 4), "HOT");
    picture.label((558, MANIFOLD_ROW + 18), "AIR");
    for half in Half::BOTH
        .into_iter()
        .filter(|half| !sensors.of(half.number).flag("VENT_CABIN_FAN_#_IS_RUNNING"))
    {
        picture.text((half.x(220), 88), Ink::Amber, "FAN");
    }
}

/// The CRUISE page has these as well.
pub fn zone_temperatures(picture: &mut Picture, sensors: Sensors, columns: [i32; 3], y: i32) {
    for (zone, x) in ZONES.into_iter().zip(columns) {
        zone_temperature(picture, sensors.of(zone), (x, y));
    }
}

fn zone_temperature(picture: &mut Picture, zone: Sensors, (x, y): Point) {
    picture.label((x, y), zone.part());
    picture.number((x, y + 30), Ink::Green, zone.number("COND_#_TEMP"), 1.0).size(LARGE);
}
