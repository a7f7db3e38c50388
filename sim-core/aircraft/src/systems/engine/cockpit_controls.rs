//! The cockpit controls of one engine, read once a tick.

use crate::catalog::{Control, Position};
use crate::systems::parts::{Side, Tick};

/// The controls that are wired to one engine.
pub(super) struct CockpitControls {
    pub is_master_on: bool,
    pub is_fire_button_pushed: bool,
    pub is_man_start_on: bool,
    pub is_anti_ice_on: bool,
    pub mode: Mode,
    pub lever_deg: f64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Mode {
    Crank,
    Normal,
    IgnitionStart,
}

impl CockpitControls {
    pub(super) fn of(side: Side, tick: &Tick) -> Self {
        let is_on = |left, right| tick.is_on(side.pick(left, right));
        Self {
            is_master_on: tick.is_on(side.engine_master()),
            is_fire_button_pushed: tick.is_fire_button_pushed(side),
            is_man_start_on: is_on(Control::ENG_1_MAN_START, Control::ENG_2_MAN_START),
            is_anti_ice_on: is_on(Control::ENG_1_ANTI_ICE, Control::ENG_2_ANTI_ICE),
            mode: match tick.position(Control::ENG_MODE) {
                Some(Position::Crank) => Mode::Crank,
                Some(Position::IgnStart) => Mode::IgnitionStart,
                _ => Mode::Normal,
            },
            lever_deg: tick.value(side.thrust_lever()),
        }
    }
}
