//! The alerts, memos and status of the flight controls.

use std::fmt::Display;

use super::{is_in_service, reset_or_leave_off};
use crate::catalog::Position::{Arm, Ret};
use crate::catalog::{Alert, Control};
use crate::ecam::condition::Condition;
use crate::ecam::inhibitions::{AROUND_LIFT_OFF, NEAR_THE_RUNWAY, TAKEOFF_AND_LANDING};
use crate::ecam::lines::Line;
use crate::ecam::phase::FlightPhase::{ClimbOut, FastLandingRoll, FastTakeoffRoll};
use crate::ecam::table::Table;
use crate::ecam::{Colour, SdPage};
use crate::systems::Aircraft;
use crate::systems::flight_controls::{Computer, HighLiftDrive, Law};
use crate::systems::parts::Side;

pub(super) fn define(table: &mut impl Table) {
    define_elevators_and_stabilizer(table);
    define_high_lift(table);
    for computer in Computer::ALL {
        define_computer(table, computer);
    }
    define_laws(table);
    define_roll_surfaces(table);
    define_rudder(table);
    define_status(table);
}

/// Whether the computer has failed or is switched off. One that has only lost its bus is just listed on STATUS.
fn is_faulty(aircraft: &Aircraft, computer: Computer) -> bool {
    let computers = &aircraft.flight_controls.computers;
    !computers.is_working(computer)
        && computers.is_awake(computer)
        && (aircraft.controls.is_on(computer.pushbutton()) || is_in_service(aircraft))
        && !(computer == Computer::Fac1 && aircraft.electrical.is_emergency_configuration())
}

fn define_computer(table: &mut impl Table, computer: Computer) {
    let elac = "The other ELAC has taken over. One reset is allowed; watch it for three minutes \
        afterwards. If the fault stays or comes back, switch this one off, and leave the good one \
        alone: without both, normal law and the ailerons are lost.";
    let sec = "The spoilers that this SEC drives are lost. One reset is allowed; if the fault stays, switch it off.";
    let fac = "The other FAC has taken over yaw damping and the rudder limit. One reset is allowed; \
        if the fault stays, switch it off. Without both, normal law and the autopilot are lost.";
    let (alert, explanation) = match computer {
        Computer::Elac1 => (Alert::FCTL_ELAC_1_FAULT, elac),
        Computer::Elac2 => (Alert::FCTL_ELAC_2_FAULT, elac),
        Computer::Sec1 => (Alert::FCTL_SEC_1_FAULT, sec),
        Computer::Sec2 => (Alert::FCTL_SEC_2_FAULT, sec),
        Computer::Sec3 => (Alert::FCTL_SEC_3_FAULT, sec),
        Computer::Fac1 => (Alert::AUTO_FLT_FAC_1_FAULT, fac),
        Computer::Fac2 => (Alert::AUTO_FLT_FAC_2_FAULT, fac),
    };
    let no_speed_brake =
        || (computer == Computer::Sec1).then(|| Line::advice("SPD BRK", "DO NOT USE"));
    let is_fac = matches!(computer, Computer::Fac1 | Computer::Fac2);
    table
        .caution(alert, move |a| is_faulty(a, computer))
        .inhibited_in(TAKEOFF_AND_LANDING)
        .superseded_by(is_fac.then_some(Alert::AUTO_FLT_FAC_1_2_FAULT))
        .calls(SdPage::Fctl)
        .lines(|| reset_or_leave_off(computer.pushbutton()).into_iter().chain(no_speed_brake()))
        .means(explanation);
    table.inoperative(computer.name(), move |a| {
        is_faulty(a, computer)
            || (is_in_service(a) && !a.flight_controls.computers.is_working(computer))
    });
}

fn define_laws(table: &mut impl Table) {
    let is_alternate = |a: &Aircraft| a.flight_controls.law().is_alternate();
    let is_direct = |a: &Aircraft| a.flight_controls.law() == Law::Direct;
    table
        .caution(Alert::FCTL_DIRECT_LAW, is_direct)
        .confirmed_for(1.0)
        .inhibited_in(NEAR_THE_RUNWAY)
        .calls(SdPage::Fctl)
        .lines(|| [
            Line::advice("(PROT LOST)", ""),
            Line::advice("MAX SPEED", "320/.77"),
            Line::advice("MAN PITCH TRIM", "USE"),
            Line::advice("MANEUVER WITH CARE", ""),
        ])
        .means("The stick moves the surfaces directly, with no protections, automatic trim or autopilot.");
    table
        .caution(Alert::FCTL_ALTN_LAW, is_alternate)
        .confirmed_for(1.0)
        .inhibited_in(NEAR_THE_RUNWAY)
        .calls(SdPage::Fctl)
        .lines(|| [Line::advice("(PROT LOST)", ""), Line::advice("MAX SPEED", "320 KT")])
        .means(
            "The aircraft can now be stalled, so keep above VLS. The autopilot stays unless STATUS lists \
             it. Land with flaps 3 at VREF plus 10 kt. Lowering the gear brings direct law.",
        );

    let is_degraded = |a: &Aircraft| !a.flight_controls.is_normal_law();
    table.limit("MAX SPEED", "320 KT", is_alternate);
    table.limit("MAX SPEED", "320/.77", |a| a.flight_controls.law() >= Law::Direct);
    table.information("ALTN LAW: PROT LOST", is_alternate);
    table.information("WHEN L/G DN: DIRECT LAW", is_alternate);
    table.information("DIRECT LAW", is_direct);
    table.inoperative("F/CTL PROT", is_degraded);
    table
        .inoperative("AP 1+2", |a| is_in_service(a) && !a.flight_controls.is_autopilot_available());
}

fn define_elevators_and_stabilizer(table: &mut impl Table) {
    table
        .warning(Alert::FCTL_L_R_ELEV_FAULT, |a| a.flight_controls.law() == Law::MechanicalBackup)
        .confirmed_for(1.0)
        .calls(SdPage::Fctl)
        .land_asap(Colour::Amber)
        .lines(|| [
            Line::advice("MAX SPEED", "320/.77"),
            Line::advice("MAN PITCH TRIM", "USE"),
            Line::advice("SPD BRK", "DO NOT USE"),
        ])
        .means("Nothing drives either elevator. Fly pitch with the trim wheel, and try to get a computer back.");
    for side in Side::BOTH {
        let alert = side.pick(Alert::FCTL_L_ELEV_FAULT, Alert::FCTL_R_ELEV_FAULT);
        table
            .caution(alert, move |a| a.flight_controls.surfaces.elevator_faults[side])
            .inhibited_in(AROUND_LIFT_OFF)
            .superseded_by([Alert::FCTL_L_R_ELEV_FAULT])
            .calls(SdPage::Fctl)
            .lines(|| [Line::advice("SPD BRK", "DO NOT USE")])
            .means("One elevator is lost. Alternate law limits the other, so that the tail is not twisted.");
    }
    table
        .caution(Alert::FCTL_STABILIZER_JAM, |a| a.flight_controls.surfaces.is_stabilizer_jammed)
        .inhibited_in(AROUND_LIFT_OFF)
        .calls(SdPage::Fctl)
        .lines(|| [Line::advice("MAN PITCH TRIM", "CHECK")])
        .means(
            "The stabilizer cannot trim. Alternate law trims with the elevators, but only until the \
             gear is down: so reach flaps 3 and the approach speed first.",
        );
    table.approach("L/G WHEN CONF 3 AND VAPP", "", |a| {
        a.flight_controls.surfaces.is_stabilizer_jammed
    });
}

fn define_roll_surfaces(table: &mut impl Table) {
    for side in Side::BOTH {
        let alert = side.pick(Alert::FCTL_L_AIL_FAULT, Alert::FCTL_R_AIL_FAULT);
        table
            .caution(alert, move |a| a.flight_controls.surfaces.aileron_faults[side])
            .inhibited_in(AROUND_LIFT_OFF)
            .calls(SdPage::Fctl)
            .means("One aileron floats. The other and the spoilers still give roll control.");
    }
    table
        .caution(Alert::FCTL_SPLR_FAULT, |a| a.flight_controls.spoilers.has_actuator_fault())
        .inhibited_in(TAKEOFF_AND_LANDING)
        .calls(SdPage::Fctl)
        .means("A pair of spoilers stays down. The speed brake is weaker, and the landing longer.");
}

fn define_rudder(table: &mut impl Table) {
    let with_care = || Line::advice("RUD WITH CARE ABV 160 KT", "");
    let reset_both = || [Line::cycle(Control::FAC_1), Line::cycle(Control::FAC_2)];
    table
        .caution(Alert::AUTO_FLT_FAC_1_2_FAULT, |a| is_faulty(a, Computer::Fac1) && is_faulty(a, Computer::Fac2))
        .inhibited_in(NEAR_THE_RUNWAY)
        .lines(|| [with_care()].into_iter().chain([Computer::Fac1, Computer::Fac2].into_iter().map(Computer::pushbutton).flat_map(reset_or_leave_off)))
        .means("Yaw damping, the rudder limit, normal law and the autopilot are lost. Either FAC brings them all back.");
    table
        .caution(Alert::AUTO_FLT_RUD_TRV_LIM_SYS, |a| {
            let rudder = &a.flight_controls.rudder;
            rudder.limiter_faults.either() && !rudder.limiters.either()
        })
        .inhibited_in(NEAR_THE_RUNWAY)
        .lines(|| [with_care()].into_iter().chain(reset_both()))
        .means(
            "The rudder limit is frozen until the slats are out. Reset one FAC at a time: with both \
             off, normal law and the autopilot are lost. If the fault comes back, see A FAULT THAT \
             COMES BACK.",
        );
    table
        .caution(Alert::AUTO_FLT_YAW_DAMPER_SYS, |a| {
            a.flight_controls.rudder.yaw_damper_faults.both()
        })
        .inhibited_in(NEAR_THE_RUNWAY)
        .lines(reset_both)
        .means("Both yaw dampers are lost, and normal law with them.");
    for side in Side::BOTH {
        let alert = side.pick(Alert::AUTO_FLT_RUD_TRV_LIM_1, Alert::AUTO_FLT_RUD_TRV_LIM_2);
        table
            .quiet_caution(alert, move |a| a.flight_controls.rudder.limiter_faults[side])
            .inhibited_in(TAKEOFF_AND_LANDING)
            .superseded_by([Alert::AUTO_FLT_RUD_TRV_LIM_SYS])
            .lines(|| [Line::cycle(Computer::fac(side).pushbutton())])
            .means("One channel of the rudder travel limiter has failed. The other does the work.");
        let alert = side.pick(Alert::AUTO_FLT_YAW_DAMPER_1, Alert::AUTO_FLT_YAW_DAMPER_2);
        table
            .quiet_caution(alert, move |a| a.flight_controls.rudder.yaw_damper_faults[side])
            .inhibited_in(TAKEOFF_AND_LANDING)
            .superseded_by([Alert::AUTO_FLT_YAW_DAMPER_SYS])
            .means("One yaw damper has failed. The other does the work.");
    }
}

fn define_high_lift(table: &mut impl Table) {
    let slats = (Alert::FCTL_SLATS_FAULT, Alert::FCTL_SLATS_LOCKED);
    define_drive(table, "SLATS", slats, |a| &a.flight_controls.high_lift.slats);
    let flaps = (Alert::FCTL_FLAPS_FAULT, Alert::FCTL_FLAPS_LOCKED);
    define_drive(table, "FLAPS", flaps, |a| &a.flight_controls.high_lift.flaps);
    for (alert, side, both_channels) in [
        (Alert::FCTL_SLAT_SYS_1_FAULT, Side::Left, Alert::FCTL_SLATS_FAULT),
        (Alert::FCTL_SLAT_SYS_2_FAULT, Side::Right, Alert::FCTL_SLATS_FAULT),
        (Alert::FCTL_FLAP_SYS_1_FAULT, Side::Left, Alert::FCTL_FLAPS_FAULT),
        (Alert::FCTL_FLAP_SYS_2_FAULT, Side::Right, Alert::FCTL_FLAPS_FAULT),
    ] {
        table
            .quiet_caution(alert, move |a| a.flight_controls.high_lift.computer_faults[side])
            .inhibited_in(TAKEOFF_AND_LANDING)
            .superseded_by([both_channels])
            .means("One of two channels has failed, so the surfaces move at half speed. Configure early.");
    }
}

fn define_drive(
    table: &mut impl Table,
    name: &str,
    (fault, locked): (Alert, Alert),
    drive: fn(&Aircraft) -> &HighLiftDrive,
) {
    let has_power = |a: &Aircraft| a.flight_controls.high_lift.has_power();
    table
        .caution(fault, move |a| drive(a).has_fault() && has_power(a))
        .inhibited_in(&[FastTakeoffRoll, ClimbOut, FastLandingRoll])
        .lines(|| [Line::advice("FLAPS LEVER", "RECYCLE")])
        .means(
            "Neither channel controls these surfaces. Below the speed limit, move the flaps lever \
             one notch and back. If the fault stays, see LANDING WITH SLATS OR FLAPS JAMMED.",
        );
    table
        .caution(locked, move |a| drive(a).is_locked())
        .inhibited_in(&[FastTakeoffRoll, ClimbOut, FastLandingRoll])
        .lines(|| [Line::advice("WING TIP BRK ON", "")])
        .means(
            "The wing tip brakes have stopped these surfaces, and cannot be released in flight. See \
             LANDING WITH SLATS OR FLAPS JAMMED.",
        );
    let is_lost = move |a: &Aircraft| is_in_service(a) && !drive(a).is_available();
    table.inoperative(name, is_lost);
    table.information(format_args!("{name} SLOW"), move |a| is_in_service(a) && drive(a).is_slow());
}

fn define_status(table: &mut impl Table) {
    for side in Side::BOTH {
        let (wing, n) = (side.pick('L', 'R'), side.number());
        needs(table, format_args!("{wing} AIL"), move |a| {
            a.flight_controls.surfaces.ailerons[side]
        });
        needs(table, format_args!("{wing} ELEV"), move |a| {
            a.flight_controls.surfaces.elevators[side]
        });
        needs(table, format_args!("YAW DAMPER {n}"), move |a| {
            a.flight_controls.rudder.yaw_dampers[side]
        });
        needs(table, format_args!("RUD TRV LIM {n}"), move |a| {
            a.flight_controls.rudder.limiters[side]
        });
    }
    for pair in 0..5 {
        needs(table, format_args!("SPLR {}", pair + 1), move |a| {
            a.flight_controls.spoilers.available()[pair]
        });
    }
    needs(table, "STABILIZER", |a| a.flight_controls.surfaces.stabilizer);
    needs(table, "SPD BRK", |a| a.flight_controls.spoilers.is_speed_brake_available());

    table.left_memo("GND SPLRS ARMED", |a| a.controls.is_at(Control::GROUND_SPOILERS, Arm));
    table.right_memo("SPEED BRK", Colour::Green, |a| !a.controls.is_at(Control::SPEED_BRAKE, Ret));
}

/// Lists a system under INOP SYS when it should work and does not.
fn needs(table: &mut impl Table, system: impl Display, works: impl Condition) {
    table.inoperative(system, move |a| is_in_service(a) && !works(a));
}
