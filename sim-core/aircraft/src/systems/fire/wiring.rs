//! Which controls, buses and failures belong to each fire zone.

use crate::catalog::{Control, Failure};
use crate::systems::electrical::Bus;

#[derive(Debug, PartialEq)]
pub(super) struct ZoneWiring {
    pub pushbutton: Control,
    /// Each fire that can break out here, with the number of bottles that it takes.
    pub fires: &'static [(Failure, u8)],
    pub loops: [(Bus, Failure); 2],
    pub detection_unit: Failure,
    pub bottles: &'static [BottleWiring],
}

#[derive(Debug, PartialEq)]
pub(super) struct BottleWiring {
    pub pushbutton: Control,
    pub supplies: [Bus; 2],
    pub dead_squib: Option<Failure>,
}

/// More bottles than any zone has, for a fire that cannot be put out.
const UNQUENCHABLE: u8 = u8::MAX;

/// The supplies are FlightGear's, except that every squib has two, as on the aircraft.
pub(super) static ENGINE_1: ZoneWiring = ZoneWiring {
    pushbutton: Control::ENG_1_FIRE_PB,
    fires: &[
        (Failure::FIRE_ENG_1, 1),
        (Failure::FIRE_STUBBORN_ENG_1, 2),
        (Failure::FIRE_UNQUENCHABLE_ENG_1, UNQUENCHABLE),
    ],
    loops: [(Bus::DcEss, Failure::FIRE_LOOP_A_ENG_1), (Bus::Dc2, Failure::FIRE_LOOP_B_ENG_1)],
    detection_unit: Failure::FIRE_DETECTION_ENG_1,
    bottles: &[
        BottleWiring {
            pushbutton: Control::ENG_1_AGENT_1,
            supplies: [Bus::DcHot1, Bus::Dc2],
            dead_squib: Some(Failure::FIRE_SQUIB_ENG_1),
        },
        BottleWiring {
            pushbutton: Control::ENG_1_AGENT_2,
            supplies: [Bus::DcHot2, Bus::Dc2],
            dead_squib: None,
        },
    ],
};

/// The supplies are FlightGear's, except that every squib has two, as on the aircraft.
pub(super) static ENGINE_2: ZoneWiring = ZoneWiring {
    pushbutton: Control::ENG_2_FIRE_PB,
    fires: &[
        (Failure::FIRE_ENG_2, 1),
        (Failure::FIRE_STUBBORN_ENG_2, 2),
        (Failure::FIRE_UNQUENCHABLE_ENG_2, UNQUENCHABLE),
    ],
    loops: [(Bus::Dc2, Failure::FIRE_LOOP_A_ENG_2), (Bus::DcEss, Failure::FIRE_LOOP_B_ENG_2)],
    detection_unit: Failure::FIRE_DETECTION_ENG_2,
    bottles: &[
        BottleWiring {
            pushbutton: Control::ENG_2_AGENT_1,
            supplies: [Bus::DcHot2, Bus::Dc2],
            dead_squib: Some(Failure::FIRE_SQUIB_ENG_2),
        },
        BottleWiring {
            pushbutton: Control::ENG_2_AGENT_2,
            supplies: [Bus::DcHot1, Bus::Dc2],
            dead_squib: None,
        },
    ],
};

/// The supplies are FlightGear's, except that every squib has two, as on the aircraft.
pub(super) static APU: ZoneWiring = ZoneWiring {
    pushbutton: Control::APU_FIRE_PB,
    fires: &[(Failure::FIRE_APU, 1), (Failure::FIRE_UNQUENCHABLE_APU, UNQUENCHABLE)],
    loops: [(Bus::DcBat, Failure::FIRE_LOOP_A_APU), (Bus::DcBat, Failure::FIRE_LOOP_B_APU)],
    detection_unit: Failure::FIRE_DETECTION_APU,
    bottles: &[BottleWiring {
        pushbutton: Control::APU_AGENT,
        supplies: [Bus::DcBat, Bus::DcHot1],
        dead_squib: None,
    }],
};
