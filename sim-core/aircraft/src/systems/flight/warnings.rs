//! What the crew is told of the flight path. Each of these needs a sensor that works.

use super::{BackupSpeed, TerrainAlert};
use crate::systems::Aircraft;
use crate::systems::adirs::Adiru;

const OVERSPEED_MARGIN_KT: f64 = 4.0;

impl Aircraft {
    /// Normal law keeps the warning silent unless the wing has really stalled.
    pub(crate) fn has_stall_warning(&self) -> bool {
        let flight = &self.flight;
        let is_near = || flight.airspeed_kt() < flight.stall_warning_kt();
        flight.is_airborne()
            && self.adirs.has_angle_of_attack()
            && (flight.is_stalled() || (!self.flight_controls.is_normal_law() && is_near()))
    }

    /// Any one ADR sets it off, and a blocked pitot can keep it silent.
    pub(crate) fn has_overspeed_warning(&self) -> bool {
        let limit_kt = self.flight.maximum_speed_kt() + OVERSPEED_MARGIN_KT;
        self.flight.is_airborne()
            && Adiru::ALL.into_iter().any(|unit| self.adirs.air_data(unit).airspeed_kt() > limit_kt)
    }

    pub(crate) fn terrain_alert(&self) -> Option<TerrainAlert> {
        self.flight.terrain.threat.filter(|_| self.adirs.radios.gpws.is_working())
    }

    /// The back-up speed scale, which replaces the speed on both PFDs once all three ADRs are switched off in flight.
    pub(crate) fn backup_speed(&self) -> Option<BackupSpeed> {
        (self.flight.is_airborne() && self.adirs.has_backup_scale())
            .then(|| self.flight.speed_by_angle_of_attack())
    }
}
