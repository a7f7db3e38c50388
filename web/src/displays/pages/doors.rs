//! The DOOR/OXY page: the crew's oxygen, beside the fuselage. The doors are not modelled, and stay shut.

use sim_core::unstable::displays::pages::doors::DoorsPage;

use crate::displays::half::Half;
use crate::displays::picture::{Ink, LARGE, Picture};

const CABIN_DOOR_ROWS: [i32; 4] = [130, 262, 292, 452];
const CARGO_DOOR_ROWS: [i32; 2] = [190, 376];

pub fn draw(picture: &mut Picture, page: &DoorsPage) {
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

    picture.state((500, 64), Ink::label_if(page.is_oxygen_supplied), "CKPT OXY");
    picture.measure((514, 94), page.crew_oxygen).size(LARGE);
    if let Some(rate) = page.cabin_rate {
        picture.label((380, 160), "V/S").start();
        picture.measure((514, 160), rate).size(LARGE).fit(86);
    }
}
