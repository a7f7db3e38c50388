//! The alerts, memos and status of cabin pressure and oxygen.

use super::engine::{ignition_on, lever_idle, notify_atc};
use crate::catalog::Position::{Alerted, Full, Man, ManOn, Off, On, Up};
use crate::catalog::markings::{CABIN_ADVISORY_FPM, CABIN_ADVISORY_FT};
use crate::catalog::{Alert, Control};
use crate::ecam::SdPage;
use crate::ecam::inhibitions::{ALL_BUT_EN_ROUTE, NEAR_THE_RUNWAY, TAKEOFF_AND_LANDING};
use crate::ecam::lines::Line;
use crate::ecam::phase::FlightPhase::{
    ClimbOut, EnRoute, FastLandingRoll, FastTakeoffRoll, Parked, ShortFinal, ShutDown,
    SlowTakeoffRoll, TaxiIn, TaxiOut,
};
use crate::ecam::table::Table;
use crate::systems::Aircraft;
use crate::systems::parts::Side;
use crate::systems::pressurization::Readings;

pub(super) const BREATHABLE_FT: f64 = 10_000.0;
/// Above this, the descent is flown as fast as the aircraft allows.
const EMERGENCY_DESCENT_ABOVE_FT: f64 = 16_000.0;

/// A published figure.
const LOW_DIFFERENTIAL_PSI: f64 = 1.45;

/// A modelling choice.
const RESIDUAL_PSI: f64 = 0.15;
/// A modelling choice.
const LOW_OXYGEN_PSI: f64 = 600.0;
/// A modelling choice.
const FULLY_OPEN_PERCENT: f64 = 85.0;
/// A modelling choice.
const CABIN_LAGS_ABOVE_FT: f64 = 1500.0;
/// A modelling choice.
const STEEP_DESCENT_FPM: f64 = -2000.0;

pub(super) fn define(table: &mut impl Table) {
    excess_altitude(table);
    controllers(table);
    safety_valve(table);
    low_differential(table);
    after_landing(table);
    advisories(table);
}

/// The line asks for FL100, but also counts as done at the minimum safe altitude if that is higher.
pub(super) fn descent_to_breathable_air() -> Line {
    let is_selected = |a: &Aircraft| {
        let lowest_ft = a.controls.value(Control::MINIMUM_SAFE_ALTITUDE).max(BREATHABLE_FT);
        a.controls.value(Control::FCU_ALTITUDE) <= lowest_ft
    };
    let descend = Line::set_value(Control::FCU_ALTITUDE, BREATHABLE_FT)
        .labelled("DESCENT")
        .reads("FL100/MEA")
        .done_when(is_selected);
    Line::sensing("above FL100", |a| a.flight.altitude_ft() > BREATHABLE_FT, [descend])
}

fn shown(aircraft: &Aircraft) -> Readings {
    aircraft.pressurization.controllers.shown()
}

fn manual_mode() -> Line {
    Line::set(Control::CABIN_PRESS_MODE, Man).labelled("MODE SEL")
}

fn excess_altitude(table: &mut impl Table) {
    let is_above = |altitude_ft| move |a: &Aircraft| a.flight.altitude_ft() > altitude_ft;
    let emergency_descent = || {
        [
            Line::set(Control::SEAT_BELTS, On),
            Line::sensing(
                "the autothrust is not working",
                |a| !a.flight.autoflight.autothrust.is_engaged(),
                Side::BOTH.map(lever_idle),
            ),
            Line::set(Control::SPEED_BRAKE, Full),
            Line::advice("SPD", "MAX/APPROPRIATE"),
            ignition_on(),
            notify_atc(),
            Line::set(Control::CABIN_CALL, Alerted).reads("ADVISE").unsensed(),
            Line::advice("XPDR 7700", "CONSIDER"),
        ]
    };
    let drop_masks = || {
        Line::set(Control::PAX_OXYGEN_MASKS, ManOn)
            .done_when(|a| a.pressurization.oxygen.are_passenger_masks_down())
    };
    table
        .warning(Alert::EXCESS_CABIN_ALTITUDE, |a| a.pressurization.controllers.is_altitude_excessive())
        .confirmed_for(1.0)
        .inhibited_in(ALL_BUT_EN_ROUTE)
        .calls(SdPage::Press)
        .lines(|| [
            Line::sensing("above FL100", is_above(BREATHABLE_FT), [Line::set(Control::CREW_OXYGEN_MASKS, On)]),
            descent_to_breathable_air(),
            Line::sensing("above FL160", is_above(EMERGENCY_DESCENT_ABOVE_FT), emergency_descent()),
            Line::advice("MAX FL", "100/MEA"),
            Line::provided("IF CAB ALT>14000 FT", [drop_masks()]),
        ])
        .means(
            "The cabin is above 9,550 ft. Masks come first, then the descent, to FL100 or to \
             the safe altitude on the PFD if that is higher. Believe the warning even if the PRESS page \
             looks normal: they have different sources. See EMERGENCY DESCENT.",
        );
}

fn controllers(table: &mut impl Table) {
    let has_fault = |a: &Aircraft, side| a.pressurization.controllers.has_fault(side);
    table
        .caution(Alert::CPC_1_AND_2_FAULT, Aircraft::are_both_pressure_controllers_lost)
        .confirmed_for(2.0)
        .inhibited_in(NEAR_THE_RUNWAY)
        .calls(SdPage::Press)
        .lines(|| [manual_mode(), Line::advice("MAN V/S CTL", "AS RQRD")])
        .means("Nothing drives the outflow valve, which stays where it was. See MANUAL CABIN PRESSURE.");
    for side in Side::BOTH {
        table
            .quiet_caution(side.pick(Alert::CPC_1_FAULT, Alert::CPC_2_FAULT), move |a| {
                has_fault(a, side)
            })
            .confirmed_for(2.0)
            .inhibited_in(TAKEOFF_AND_LANDING)
            .superseded_by([Alert::CPC_1_AND_2_FAULT])
            .calls(SdPage::Press)
            .means("One controller has failed. The other takes over by itself.");
        table.inoperative(format_args!("CAB PR {}", side.number()), move |a| {
            has_fault(a, side)
                || (a.flight.is_airborne() && !a.pressurization.controllers.is_working(side))
        });
    }
    table.approach("MAN V/S CTL", "FULL UP", |a| {
        a.flight.is_airborne() && a.pressurization.controllers.in_command().is_none()
    });
}

fn safety_valve(table: &mut impl Table) {
    let relieve = || {
        [
            manual_mode(),
            Line::advice("MAN V/S CTL", "AS RQRD"),
            Line::provided("IF UNSUCCESSFUL", [Line::advice("A/C FL", "REDUCE")]),
        ]
    };
    table
        .caution(Alert::SAFETY_VALVE_OPEN, |a| a.pressurization.cabin.safety_valve_opening() > 0.0)
        .confirmed_for(5.0)
        .inhibited_in(&[FastTakeoffRoll, ClimbOut, ShortFinal, FastLandingRoll, TaxiIn, ShutDown])
        .calls(SdPage::Press)
        .lines(|| [
            Line::sensing(
                "the differential is above 8 psi",
                |a| shown(a).differential_psi > 8.0,
                relieve(),
            ),
            Line::sensing(
                "the differential is negative",
                |a| shown(a).differential_psi < 0.0,
                [Line::advice("A/C V/S", "REDUCE")],
            ),
        ])
        .means(
            "A safety valve is open: to relieve 8.6 psi, to let air in, or because it has failed. \
             The differential and the cabin's rate on the PRESS page tell which. See MANUAL CABIN PRESSURE.",
        );
}

fn low_differential(table: &mut impl Table) {
    let catches_cabin = |a: &Aircraft| {
        a.flight.vertical_speed_fpm() < STEEP_DESCENT_FPM
            && shown(a).differential_psi < LOW_DIFFERENTIAL_PSI
            && shown(a).altitude_ft > a.flight.field_elevation_ft() + CABIN_LAGS_ABOVE_FT
            && a.controls.value(Control::FCU_ALTITUDE) < shown(a).altitude_ft
    };
    table
        .caution(Alert::LOW_DIFFERENTIAL_PRESSURE, catches_cabin)
        .confirmed_for(5.0)
        .inhibited_in(ALL_BUT_EN_ROUTE)
        .superseded_by([Alert::EXCESS_CABIN_ALTITUDE])
        .calls(SdPage::Press)
        .lines(|| [Line::advice("EXPECT HI CAB RATE", ""), Line::advice("A/C V/S", "REDUCE")])
        .means("The aircraft is about to descend through its own cabin, which must then follow it down.");
}

fn after_landing(table: &mut impl Table) {
    let packs_off = || [Line::set(Control::PACK_1, Off), Line::set(Control::PACK_2, Off)];
    table
        .caution(Alert::OUTFLOW_VALVE_NOT_OPEN, |a| {
            !a.flight.is_airborne()
                && shown(a).outflow_valve_percent < FULLY_OPEN_PERCENT
                && !a.controls.is_on(Control::DITCHING)
                && !a.pressurization.is_ram_air_inlet_open()
        })
        .confirmed_for(70.0)
        .inhibited_in(&[SlowTakeoffRoll, FastTakeoffRoll, ClimbOut, EnRoute, ShortFinal, FastLandingRoll])
        .calls(SdPage::Press)
        .lines(|| [
            manual_mode(),
            Line::set(Control::CABIN_MAN_VS, Up).reads("FULL UP"),
            Line::provided("IF UNSUCCESSFUL", packs_off()),
        ])
        .means("On the ground the valve must be open, or the packs pressurize the cabin against its doors. Leave the switch at UP: the valve takes about a minute.");
    let alert_cabin = || Line::set(Control::CABIN_CALL, Alerted).unsensed();
    table
        .warning(Alert::EXCESS_RESIDUAL_PRESSURE, |a| {
            !a.flight.is_airborne()
                && a.pressurization.cabin.differential_psi() > RESIDUAL_PSI
                && !a.engines.running().either()
        })
        .confirmed_for(12.0)
        .inhibited_in(&[Parked, TaxiOut, SlowTakeoffRoll, FastTakeoffRoll, ClimbOut, EnRoute, ShortFinal, FastLandingRoll, TaxiIn])
        .even_on_batteries()
        .calls(SdPage::Press)
        .lines(|| packs_off().into_iter().chain([alert_cabin()]))
        .means("The engines are off and the cabin is still under pressure. A door opened now would fly open.");
}

fn advisories(table: &mut impl Table) {
    table
        .advisory(Alert::CABIN_ALTITUDE_ADVISORY, |a| shown(a).altitude_ft >= CABIN_ADVISORY_FT)
        .confirmed_for(1.0)
        .inhibited_in(ALL_BUT_EN_ROUTE)
        .superseded_by([Alert::EXCESS_CABIN_ALTITUDE])
        .calls(SdPage::Press)
        .means("The cabin is above 8,800 ft, and the warning comes at 9,550. See CABIN CLIMBING.");
    table
        .advisory(Alert::CABIN_RATE_ADVISORY, |a| {
            shown(a).vertical_speed_fpm.abs() >= CABIN_ADVISORY_FPM
        })
        .confirmed_for(5.0)
        .inhibited_in(ALL_BUT_EN_ROUTE)
        .superseded_by([Alert::EXCESS_CABIN_ALTITUDE])
        .calls(SdPage::Press)
        .means("The cabin climbs or descends at more than 1,750 ft/min. See CABIN CLIMBING.");
    table
        .advisory(Alert::CREW_OXYGEN_ADVISORY, |a| a.pressurization.oxygen.bottle_psi() < LOW_OXYGEN_PSI)
        .inhibited_in(TAKEOFF_AND_LANDING)
        .calls(SdPage::Door)
        .means("The pilots' bottle is nearly empty. With no oxygen for a decompression, fly at FL100 or below.");
}
