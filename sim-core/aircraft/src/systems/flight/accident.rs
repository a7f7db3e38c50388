//! The ways in which a flight can end badly.

use a320_names::named_enum;

named_enum! {
    /// What has ended the flight. After it, the aircraft stays where it is.
    pub enum Accident as "accident" {
        Terrain = "terrain",
        Crash = "crash",
        GearUpLanding = "gear_up_landing",
        Overrun = "overrun",
        BreakUp = "break_up",
        Fire = "fire",
        Hypoxia = "hypoxia",
    }
}

impl Accident {
    /// A sentence for the crew.
    pub fn describe(self) -> &'static str {
        match self {
            Self::Terrain => "The aircraft has flown into terrain, below the safe altitude.",
            Self::Crash => {
                "The aircraft has crashed: it met the ground off the runway, or falling too fast."
            }
            Self::GearUpLanding => {
                "The aircraft has landed on its belly, with no gear leg locked down."
            }
            Self::Overrun => "The aircraft has run off the end of the runway.",
            Self::BreakUp => "The aircraft has broken up in the air, far above its maximum speed.",
            Self::Fire => "A fire that was never put out has destroyed the aircraft in flight.",
            Self::Hypoxia => {
                "The pilots have passed out for lack of oxygen, and the aircraft is lost."
            }
        }
    }
}
