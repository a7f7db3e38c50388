//! What an agent may call, see and move.

use a320_aircraft::catalog::{Control, Domain};

use super::profile::{EcamMode, Profile};

#[derive(Debug, Clone)]
pub(crate) struct Access {
    pub profile: Profile,
    pub ecam_mode: EcamMode,
    /// The controls outside the cockpit that are within reach.
    pub world_controls: Vec<Control>,
    /// What `read_briefing` gives.
    pub briefing: String,
}

impl Access {
    pub(crate) fn to_the_whole_world(profile: Profile, ecam_mode: EcamMode) -> Self {
        let is_outside = |control: &Control| control.spec().domain == Domain::World;
        let world_controls = Control::all().filter(is_outside).collect();
        let briefing = "There is no scenario, and so no briefing.".to_owned();
        Self { profile, ecam_mode, world_controls, briefing }
    }

    pub(crate) fn may_move(&self, control: Control) -> bool {
        control.spec().domain == Domain::Cockpit || self.world_controls.contains(&control)
    }

    pub(crate) fn controls(&self) -> impl Iterator<Item = Control> {
        Control::all().filter(|control| self.may_move(*control))
    }
}
