//! The alerts, memos and status of the APU.

use crate::catalog::Position::Off;
use crate::catalog::{Alert, Control};
use crate::ecam::inhibitions::TAKEOFF_AND_LANDING;
use crate::ecam::lines::Line;
use crate::ecam::table::Table;
use crate::ecam::{Colour, SdPage};
use crate::systems::apu::Shutdown;

pub(super) fn define(table: &mut impl Table) {
    table
        .caution(Alert::APU_EMER_SHUT_DOWN, |a| a.apu.shutdown() == Some(Shutdown::Emergency))
        .inhibited_in(TAKEOFF_AND_LANDING)
        .superseded_by([Alert::APU_FIRE])
        .even_on_batteries()
        .calls(SdPage::Apu)
        .lines(|| [Line::set(Control::APU_MASTER, Off)])
        .means("The APU was stopped for fire: by its FIRE button, or by itself on the ground. Do not start it again.");

    table
        .caution(Alert::APU_FAULT, |a| a.apu.has_shut_down_automatically())
        .inhibited_in(TAKEOFF_AND_LANDING)
        .even_on_batteries()
        .calls(SdPage::Apu)
        .lines(|| [Line::set(Control::APU_MASTER, Off)])
        .means(
            "The APU's control box has stopped it, or given up a start (an automatic shutdown). MASTER \
             OFF resets the box. Another start may be tried if the APU is needed, but the starter must \
             rest for an hour after three. See APU START AND RESTART.",
        );

    table
        .advisory(Alert::APU_LOW_OIL_LEVEL, |a| a.apu.has_low_oil_level())
        .inhibited_in(TAKEOFF_AND_LANDING)
        .calls(SdPage::Apu)
        .means("The APU's oil needs topping up. It can run for about ten hours more.");

    table.right_memo("APU AVAIL", Colour::Green, |a| {
        a.apu.is_available() && !a.bleed.is_apu_valve_open()
    });
    table.inoperative("APU", |a| a.is_apu_inoperative());
}
