//! The CRUISE page: the main readings of the engines and of the cabin.

use sim_core::unstable::displays::pages::cruise::CruisePage;

use super::{air_conditioning, engine, pressurization};
use crate::displays::half::Half;
use crate::displays::picture::{Ink, LARGE, Picture};

pub fn draw(picture: &mut Picture, page: &CruisePage) {
    picture.title((300, 28), "CRUISE");
    picture.title((36, 62), "ENG");
    engine::fuel_used(picture, &page.engines, 92);
    picture.label((300, 156), "OIL");
    picture.unit((300, 178), "QT");
    for (half, engine) in Half::with(&page.engines) {
        picture.number((half.x(150), 166), engine.oil_quantity).size(LARGE);
        engine::leader(picture, half, 156);
    }
    engine::vibration(picture, &page.engines, 222);

    picture.line(Ink::Grey, &[(90, 284), (588, 284)]);
    picture.title((36, 300), "AIR");
    pressurization::landing_elevation(picture, &page.cabin, 320);
    pressurization::differential_label(picture, (120, 372));
    picture.measure((226, 372), page.cabin.differential).size(LARGE);
    picture.label((490, 380), "CAB V/S");
    picture.measure((512, 410), page.cabin.rate).size(LARGE).fit(86);
    picture.label((490, 470), "CAB ALT");
    picture.measure((512, 500), page.cabin.altitude).size(LARGE);
    picture.path(Ink::Grey, "M360 420H110Q50 428 18 476Q10 506 56 512H360".to_owned());
    for (zone, x) in page.zones.iter().zip([100, 200, 290]) {
        air_conditioning::zone_temperature(picture, zone, (x, 460));
    }
    picture.unit((340, 490), "°C");
}
