//! The CRUISE page: the main readings of the engines and of the cabin.

use super::{air_conditioning, engine, pressurization};
use crate::displays::picture::{Ink, Picture};
use crate::displays::sensors::{Half, Sensors};

pub fn draw(picture: &mut Picture, sensors: Sensors) {
    picture.title((300, 28), "CRUISE");
    picture.title((36, 62), "ENG");
    engine::fuel_used(picture, sensors, 92);
    picture.label((300, 156), "OIL");
    picture.unit((300, 178), "QT");
    for half in Half::BOTH {
        engine::oil_quantity(picture, sensors.of(half.number), (half.x(150), 166));
        engine::leader(picture, half, 156);
    }
    engine::vibration(picture, sensors, 222);

    picture.line(Ink::Grey, &[(90, 284), (588, 284)]);
    picture.title((36, 300), "AIR");
    pressurization::landing_elevation(picture, sensors, 320);
    pressurization::differential_label(picture, (120, 372));
    pressurization::differential(picture, sensors, (226, 372));
    picture.unit((232, 372), "PSI").start();
    picture.label((490, 380), "CAB V/S");
    pressurization::cabin_rate(picture, sensors, (512, 410));
    picture.unit((518, 410), "FT/MIN").start();
    picture.label((490, 470), "CAB ALT");
    pressurization::cabin_altitude(picture, sensors, (512, 500));
    picture.unit((518, 500), "FT").start();
    picture.path(Ink::Grey, "M360 420H110Q50 428 18 476Q10 506 56 512H360".to_owned());
    air_conditioning::zone_temperatures(picture, sensors, [100, 200, 290], 460);
    picture.unit((340, 490), "°C");
}
