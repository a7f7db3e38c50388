//! The autopilot and the autothrust: whether each is really engaged, and the go-around.

use super::Inputs;
use crate::catalog::Control;
use crate::catalog::markings::MCT_DETENT_DEG;
use crate::systems::parts::{Micros, Tick};

/// A go-around climbs to this altitude at least, unless a higher one than the aircraft's is selected.
const MISSED_APPROACH_FT: f64 = 3000.0;
/// How long the ECAM announces a disconnection that the crew has made.
const ANNOUNCED_FOR: Micros = Micros::from_seconds(4.0);
pub(super) const THRUST_LEVERS: [Control; 2] = [Control::THRUST_LEVER_1, Control::THRUST_LEVER_2];

#[derive(Debug, Clone, Default)]
pub(crate) struct Autoflight {
    pub autopilot: Automatic,
    pub autothrust: Automatic,
    /// The altitude of a go-around. It stands in for the FCU's until an altitude is selected again.
    pub go_around_ft: Option<f64>,
    /// Whether it was ordered in this tick.
    pub has_begun_go_around: bool,
}

/// The autopilot or the autothrust.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Automatic {
    is_selected: bool,
    is_available: bool,
    announcement_left: Micros,
}

impl Autoflight {
    pub(super) fn update(&mut self, tick: &Tick, inputs: &Inputs, altitude_ft: Option<f64>) {
        self.autopilot.update(tick, Control::AUTOPILOT, inputs.is_autopilot_available);
        self.autothrust.update(tick, Control::AUTOTHRUST, inputs.is_autothrust_available);

        self.has_begun_go_around = false;
        if altitude_ft.is_none() || tick.controls.was_touched(Control::FCU_ALTITUDE) {
            self.go_around_ft = None;
        }
        let Some(altitude_ft) = altitude_ft else { return };
        let selected_ft = tick.value(Control::FCU_ALTITUDE);
        let is_toga_set = THRUST_LEVERS
            .into_iter()
            .any(|lever| tick.controls.was_touched(lever) && tick.value(lever) > MCT_DETENT_DEG);
        if is_toga_set && (selected_ft <= 0.0 || !inputs.airframe.is_clean()) {
            self.has_begun_go_around = true;
            let safe_ft = tick.value(Control::MINIMUM_SAFE_ALTITUDE);
            let missed_ft = MISSED_APPROACH_FT.max(safe_ft).max(altitude_ft);
            self.go_around_ft =
                Some(if selected_ft > altitude_ft { selected_ft } else { missed_ft });
        }
    }

    /// With both pushbuttons off, the pilot flies by pitch and thrust and takes no notice of the speed shown.
    pub(super) fn is_on_pitch_and_thrust(&self) -> bool {
        !self.autopilot.is_selected && !self.autothrust.is_selected
    }
}

impl Automatic {
    fn update(&mut self, tick: &Tick, pushbutton: Control, is_available: bool) {
        let is_selected = tick.is_on(pushbutton);
        self.announcement_left = match (self.is_engaged(), is_selected) {
            (_, true) => Micros::ZERO,
            (true, false) => ANNOUNCED_FOR,
            (false, false) => self.announcement_left - tick.dt,
        };
        (self.is_selected, self.is_available) = (is_selected, is_available);
    }

    pub(crate) fn is_available(self) -> bool {
        self.is_available
    }

    pub(crate) fn is_engaged(self) -> bool {
        self.is_selected && self.is_available
    }

    /// Whether it has dropped out with its pushbutton still on, or the crew has just switched it off.
    pub(crate) fn is_off_announced(self) -> bool {
        (self.is_selected && !self.is_available) || self.announcement_left > Micros::ZERO
    }
}
