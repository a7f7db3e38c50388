//! The COND page: the three zones' temperatures, and the hot air that trims them.

use sim_core::unstable::displays::pages::air_conditioning::{AirConditioningPage, Zone};

use crate::displays::dial::Dial;
use crate::displays::half::Half;
use crate::displays::picture::{Anchor, Ink, LARGE, Picture, Point, SMALL};
use crate::displays::symbols::Pipe;

const MANIFOLD_ROW: i32 = 336;

pub fn draw(picture: &mut Picture, page: &AirConditioningPage) {
    picture.title((42, 28), "COND");
    picture.label((548, 28), "TEMP:").end();
    picture.unit((556, 28), "°C").start();
    let cabin =
        "M176 112H132Q80 120 44 170Q34 204 84 212H470L560 168V128L470 112H176V212M326 112V212";
    picture.path(Ink::Grey, cabin.to_owned());
    let is_open = page.hot_air.is_open();
    for (zone, x) in page.zones.iter().zip([122, 251, 400]) {
        zone_temperature(picture, zone, (x, 146));
        picture.number((x, 204), zone.duct).size(SMALL);
        let trim = Dial { centre: (x, 290), radius: 42, range: (0.0, 100.0), sweep: (-50.0, 50.0) };
        trim.scale(picture, &[(50.0, "")]);
        trim.needle(picture, zone.trim_valve);
        picture.label((x - 44, 274), "C").size(SMALL);
        picture.label((x + 44, 274), "H").size(SMALL);
        picture.duct(is_open, &[(x, 290), (x, MANIFOLD_ROW)]);
    }
    picture.duct(is_open, &[(122, MANIFOLD_ROW), (524, MANIFOLD_ROW)]);
    picture.valve("Hot air valve", (480, MANIFOLD_ROW), Pipe::Horizontal, page.hot_air);
    picture.label((558, MANIFOLD_ROW - 4), "HOT");
    picture.label((558, MANIFOLD_ROW + 18), "AIR");
    for (half, is_stopped) in Half::with(&page.is_fan_stopped) {
        picture.caution(*is_stopped, (half.x(220), 88), Anchor::Middle, "FAN");
    }
}

/// The CRUISE page has these as well.
pub fn zone_temperature(picture: &mut Picture, zone: &Zone, (x, y): Point) {
    picture.label((x, y), zone.name);
    picture.number((x, y + 30), zone.air).size(LARGE);
}
