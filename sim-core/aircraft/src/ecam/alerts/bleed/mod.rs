//! The alerts, memos and status of bleed air, air conditioning and anti-ice.

mod anti_ice;
mod conditioning;
mod supply;

use crate::catalog::Control;
use crate::catalog::Position::Off;
use crate::ecam::lines::Line;
use crate::ecam::table::Table;

pub(super) fn define(table: &mut impl Table) {
    supply::define(table);
    conditioning::define(table);
    anti_ice::define(table);
}

fn wing_anti_ice_off() -> [Line; 2] {
    [Line::set(Control::WING_ANTI_ICE, Off), Line::advice("AVOID ICING CONDITIONS", "")]
}
