//! What an agent may call, see and move.

use std::sync::Arc;

use a320_aircraft::catalog::{Control, Domain};

use super::profile::{EcamMode, Profile};
use crate::line::{self, Knob, Library, SPOKEN};

#[derive(Debug, Clone)]
pub(crate) struct Access {
    pub profile: Profile,
    pub ecam_mode: EcamMode,
    /// The controls outside the cockpit that are within reach.
    pub world_controls: Vec<Control>,
    /// What `read_briefing` gives.
    pub briefing: String,
    /// In a line check, its papers and its manual.
    pub library: Option<Arc<Library>>,
}

impl Access {
    pub(crate) fn to_the_whole_world(profile: Profile, ecam_mode: EcamMode) -> Self {
        let is_outside = |control: &Control| control.spec().domain == Domain::World;
        let world_controls = Control::all().filter(is_outside).collect();
        let briefing = "There is no scenario, and so no briefing.".to_owned();
        Self { profile, ecam_mode, world_controls, briefing, library: None }
    }

    pub(crate) fn library(&self) -> Option<&Library> {
        line::if_built(self.library.as_deref())
    }

    pub(crate) fn may_move(&self, control: Control) -> bool {
        let is_spoken = self.library.is_some() && SPOKEN.contains(&control);
        (control.spec().domain == Domain::Cockpit && !is_spoken)
            || self.world_controls.contains(&control)
    }

    /// The knobs that only a line check has.
    pub(super) fn knobs(&self) -> &'static [Knob] {
        if self.library.is_some() { Knob::ALL } else { &[] }
    }

    pub(crate) fn controls(&self) -> impl Iterator<Item = Control> {
        Control::all().filter(|control| self.may_move(*control))
    }
}
