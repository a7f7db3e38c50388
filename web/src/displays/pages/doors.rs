//! The DOOR/OXY page: the crew's oxygen, beside the fuselage. The doors are not modelled, and stay shut.

use sim_core::unstable::catalog::Control;

use super::pressurization::cabin_rate;
use crate::displays::picture::{Ink, LARGE, Picture};
use crate::displays::sensors::{Half, Sensors};

const OXYGEN_LOW_PSI: f64 = 400.0;
const CABIN_DOOR_ROWS: [i32; 4] = [130, 262, 292, 452];
const CARGO_DOOR_ROWS: [i32; 2] = [190, 376];

pub fn draw(picture: &mut Picture, sensors: Sensors) {
    picture.title((300, 28), "DOOR/OXY");
    let fuselage = "M262 506V134Q266 70 300 52Q334 70 338 134V506M262 236L150 292M338 236L450 292";
    picture.path(Ink::Grey, fuselage.to_owned());
    for half in Half::BOTH {
        for y in CABIN_DOOR_ROWS {
            picture.rectangle(Ink::Green, (half.x(266), y), (half.x(278), y + 20));
        }
    }
    for y in CARGO_DOOR_ROWS {
        picture.rectangle(Ink::Green, (310, y), (334, y + 22));
    }
    picture.describe("Doors", "shut");

    let psi = sensors.number("OXYGEN_CREW_BOTTLE_PRESSURE_PSI");
    let is_supplied = sensors.is_on(Control::CREW_OXYGEN_SUPPLY) && psi >= OXYGEN_LOW_PSI;
    picture.state((500, 64), Ink::label_if(is_supplied), "CKPT OXY");
    picture.measure((514, 94), Ink::normal_if(psi >= OXYGEN_LOW_PSI), psi, 10.0, "PSI").size(LARGE);
    if !sensors.flag("IS_ON_GROUND") {
        picture.label((380, 160), "V/S").start();
        cabin_rate(picture, sensors, (514, 160));
        picture.unit((520, 160), "FT/MIN").start();
    }
}
