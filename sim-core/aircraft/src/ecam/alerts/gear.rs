//! The alerts, memos and status of the gear and brakes.

use super::is_in_service;
use crate::catalog::Position::{Down, Lo, Max, Med, Off, On, Turn, Up};
use crate::catalog::{Alert, Control};
use crate::ecam::inhibitions::{AROUND_LIFT_OFF, NEAR_THE_RUNWAY, TAKEOFF, TAKEOFF_AND_LANDING};
use crate::ecam::lines::Line;
use crate::ecam::phase::FlightPhase::{
    ClimbOut, FastLandingRoll, FastTakeoffRoll, ShortFinal, ShutDown, SlowTakeoffRoll, TaxiIn,
};
use crate::ecam::table::Table;
use crate::ecam::{Colour, SdPage};
use crate::systems::Aircraft;
use crate::systems::brakes::BrakingMode;
use crate::systems::hydraulic::Circuit;
use crate::systems::parts::Side;

const SEQUENCE_OVERDUE_S: f64 = 30.0;
/// After a recycle, the gear is given this long to lock down.
const RECYCLED_EXTENSION_S: f64 = 120.0;
const GEAR_NOT_DOWN_FT: f64 = 750.0;
const CLIMBING_FPM: f64 = 300.0;
const EXTENSION_LIMIT_KT: f64 = 250.0;
const RETRACTION_LIMIT_KT: f64 = 220.0;
const LOW_ACCUMULATOR_PSI: f64 = 1500.0;

pub(super) fn define(table: &mut impl Table) {
    define_extension(table);
    define_retraction(table);
    define_computers(table);
    define_anti_skid(table);
    define_brake_faults(table);
    define_hot_brakes(table);
    define_parking_brake(table);
    define_status(table);
}

fn is_cranked(aircraft: &Aircraft) -> bool {
    aircraft.controls.is_at(Control::GEAR_GRAVITY_EXTENSION, Turn)
}

fn has_green(aircraft: &Aircraft) -> bool {
    aircraft.hydraulic.is_pressurized(Circuit::Green)
}

fn has_lgciu(aircraft: &Aircraft) -> bool {
    Side::BOTH.into_iter().any(|side| aircraft.gear.is_lgciu_working(side))
}

/// Whether the lever can move the gear: green has pressure, a gear computer works and has an airspeed, and
/// the gravity crank is stowed.
fn can_be_driven(aircraft: &Aircraft) -> bool {
    let has_airspeed = aircraft.gear.has_airspeed() || !aircraft.flight.is_airborne();
    has_green(aircraft) && has_lgciu(aircraft) && has_airspeed && !is_cranked(aircraft)
}

fn can_be_recycled(aircraft: &Aircraft) -> bool {
    can_be_driven(aircraft) && aircraft.flight.airspeed_kt() <= RETRACTION_LIMIT_KT + 1.0
}

fn are_doors_open(aircraft: &Aircraft) -> bool {
    aircraft.gear.door_position() > 0.0
}

fn define_extension(table: &mut impl Table) {
    let by_gravity =
        || Line::set(Control::GEAR_GRAVITY_EXTENSION, Turn).labelled("L/G").reads("GRVTY EXTN");
    let recycle = || Line::cycle_back_to(Control::GEAR_LEVER, Down).reads("RECYCLE");
    table
        .warning(Alert::GEAR_NOT_DOWNLOCKED, |a| a.gear.is_selected_down() && !a.gear.is_down_and_locked())
        .confirmed_for(SEQUENCE_OVERDUE_S)
        .inhibited_in(&[SlowTakeoffRoll, FastTakeoffRoll, ClimbOut, FastLandingRoll])
        .calls(SdPage::Wheel)
        .lines(|| [
            Line::sensing("too fast for the gear", |a| a.flight.airspeed_kt() > EXTENSION_LIMIT_KT, [Line::advice("MAX SPEED", "250 KT")]),
            Line::sensing("green can drive the gear", can_be_driven, [recycle(), Line::provided("IF UNSUCCESSFUL", [by_gravity().after(RECYCLED_EXTENSION_S - SEQUENCE_OVERDUE_S)])]),
            Line::sensing("it cannot", |a| !can_be_driven(a), [by_gravity()]),
        ])
        .means(
            "A leg is not locked 30 s after the lever went down. Recycle the lever once: up until the \
             gear is stowed, then down. It may take 120 s to lock, of which the last 90 s are counted \
             down. Only if that fails use GRAVITY GEAR EXTENSION, which leaves the \
             doors open for the rest of the flight.",
        );
    table
        .warning(Alert::GEAR_NOT_DOWN, |a| {
            !a.gear.is_down_and_locked()
                && a.flight.is_airborne()
                && a.flight.radio_height_ft() < GEAR_NOT_DOWN_FT
                && a.flight.vertical_speed_fpm() < CLIMBING_FPM
                && a.adirs.has_radio_altimeter()
        })
        .inhibited_in(TAKEOFF)
        .means("Below 750 ft and not climbing, with the gear not locked down. Go around: both thrust levers to TOGA.");
}

fn define_retraction(table: &mut impl Table) {
    let lever = |position| Line::set(Control::GEAR_LEVER, position);
    table
        .caution(Alert::GEAR_NOT_UPLOCKED, |a| {
            !a.gear.is_selected_down() && !a.gear.is_up_and_locked()
        })
        .confirmed_for(SEQUENCE_OVERDUE_S)
        .inhibited_in(&[
            SlowTakeoffRoll,
            FastTakeoffRoll,
            ShortFinal,
            FastLandingRoll,
            TaxiIn,
            ShutDown,
        ])
        .calls(SdPage::Wheel)
        .lines(|| [
            Line::sensing("the doors are closed", |a| !are_doors_open(a), [Line::advice("AVOID EXCESS G FACTOR", "")]),
            Line::sensing(
                "the doors are not closed",
                are_doors_open,
                [
                    Line::advice("MAX SPEED", "220/.54"),
                    Line::sensing(
                        "below 220 kt with green driving the gear",
                        can_be_recycled,
                        [lever(Down), lever(Up), Line::provided("IF UNSUCCESSFUL", [lever(Down)])],
                    ),
                    Line::sensing("the gear cannot be raised", |a| !can_be_driven(a), [lever(Down)]),
                ],
            ),
        ])
        .means(
            "A leg is not locked up 30 s after the lever went up. If the doors have closed, it rests on \
             them: leave the lever up, and fly gently. If they have not, recycle the lever once, at 220 kt \
             or less. If that fails, fly with the gear down, at 280 kt or less and on 2.3 times the fuel.",
        );
    table
        .caution(Alert::GEAR_DOORS_NOT_CLOSED, |a| {
            are_doors_open(a) && !a.gear.is_driven() && !is_cranked(a) && has_green(a)
        })
        .confirmed_for(SEQUENCE_OVERDUE_S)
        .inhibited_in(&[
            SlowTakeoffRoll,
            FastTakeoffRoll,
            ClimbOut,
            FastLandingRoll,
            TaxiIn,
            ShutDown,
        ])
        .superseded_by([Alert::GEAR_NOT_DOWNLOCKED, Alert::GEAR_NOT_UPLOCKED])
        .calls(SdPage::Wheel)
        .lines(|| [
            Line::sensing(
                "not landing, and green can drive the gear",
                |a| can_be_driven(a) && a.flight.is_airborne() && !a.flight.is_landing(),
                [
                    Line::advice("FOR L/G RETRACTION", "220 KT"),
                    Line::sensing("at 220 kt or less", can_be_recycled, [Line::cycle_back_to(Control::GEAR_LEVER, Up).reads("RECYCLE")]),
                ],
            ),
            Line::provided("IF UNSUCCESSFUL", [Line::advice("MAX SPEED", "250/.60")]),
        ])
        .means(
            "A gear door hangs open. At 220 kt or less, lower the gear and raise it again, once. If the \
             door stays open, keep to 250 kt so that it is not torn off.",
        );
}

fn define_computers(table: &mut impl Table) {
    let gpws_off = || Line::set(Control::GPWS_SYS, Off);
    table
        .caution(Alert::GEAR_LGCIU_1_2_FAULT, |a| {
            Side::BOTH.into_iter().all(|side| a.gear.has_lgciu_fault(side))
        })
        .inhibited_in(NEAR_THE_RUNWAY)
        .calls(SdPage::Wheel)
        .lines(|| [gpws_off(), Line::advice("FOR LDG", "L/G GRVTY EXTN")])
        .means("Nothing can sequence the gear, so it comes down only by gravity.");
    for side in Side::BOTH {
        let alert = side.pick(Alert::GEAR_LGCIU_1_FAULT, Alert::GEAR_LGCIU_2_FAULT);
        table
            .quiet_caution(alert, move |a| a.gear.has_lgciu_fault(side))
            .inhibited_in(TAKEOFF_AND_LANDING)
            .superseded_by([Alert::GEAR_LGCIU_1_2_FAULT])
            .lines(|| (side == Side::Left).then(gpws_off))
            .means(side.pick(
                "LGCIU 2 now works the gear. The GPWS takes the gear's position from LGCIU 1 alone, and would warn falsely.",
                "LGCIU 1 now works the gear.",
            ));
        table.inoperative(format_args!("LGCIU {}", side.number()), move |a| {
            a.gear.has_lgciu_fault(side) || (is_in_service(a) && !a.gear.is_lgciu_working(side))
        });
    }
}

fn define_anti_skid(table: &mut impl Table) {
    let gently = || [Line::advice("MAX BRK PR", "1000 PSI")];
    table
        .caution(Alert::BRAKES_ANTI_SKID_FAULT, |a| a.brakes.faults.computer)
        .inhibited_in(AROUND_LIFT_OFF)
        .superseded_by([Alert::BRAKES_ANTI_SKID_OFF])
        .calls(SdPage::Wheel)
        .lines(gently)
        .means(
            "The braking computer has failed: no anti-skid, autobrake or steering. Do not cycle the \
             switch in flight. Brake with 40 % of pedal at most, or the tyres burst.",
        );
    table
        .caution(Alert::BRAKES_ANTI_SKID_OFF, |a| !a.controls.is_on(Control::ANTI_SKID) && is_in_service(a))
        .inhibited_in(AROUND_LIFT_OFF)
        .calls(SdPage::Wheel)
        .lines(gently)
        .means("Braking is on yellow with no anti-skid, and there is no steering. Use 40 % of pedal at most.");
}

fn define_brake_faults(table: &mut impl Table) {
    type IsFlagged = fn(&Aircraft) -> bool;
    let faults: [(Alert, IsFlagged, &str); 4] = [
        (
            Alert::BRAKES_NORM_BRK_FAULT,
            |a| a.brakes.faults.normal,
            "Alternate braking has taken over, with anti-skid. There is no autobrake: use the pedals.",
        ),
        (
            Alert::BRAKES_ALTN_BRK_FAULT,
            |a| a.brakes.faults.alternate,
            "Only the parking brake now stands behind normal braking. Leave the anti-skid switch on.",
        ),
        (
            Alert::BRAKES_AUTO_BRK_FAULT,
            |a| a.brakes.faults.autobrake,
            "Nothing will brake by itself: use the pedals.",
        ),
        (
            Alert::WHEEL_STEERING_FAULT,
            |a| a.brakes.faults.steering,
            "The nose wheel casters. Keep straight with rudder and brakes, and expect a tow.",
        ),
    ];
    for (alert, has_failed, explanation) in faults {
        table
            .caution(alert, has_failed)
            .inhibited_in(TAKEOFF)
            .calls(SdPage::Wheel)
            .means(explanation);
    }
    table
        .caution(Alert::BRAKES_ACCU_LO_PR, |a| a.hydraulic.brake_accumulator_psi() < LOW_ACCUMULATOR_PSI && is_in_service(a))
        .confirmed_for(10.0)
        .inhibited_in(TAKEOFF_AND_LANDING)
        .calls(SdPage::Wheel)
        .lines(|| [Line::advice("BEFORE ENG SHUT DOWN", "CHOCKS")])
        .means("The brake accumulator is nearly spent. Without yellow there is no alternate or parking brake.");
}

fn define_hot_brakes(table: &mut impl Table) {
    let is_airborne = |a: &Aircraft| a.flight.is_airborne();
    let can_lower_gear =
        |a: &Aircraft| can_be_driven(a) && a.flight.airspeed_kt() <= EXTENSION_LIMIT_KT + 1.0;
    table
        .caution(Alert::BRAKES_HOT, |a| a.brakes.wheels.are_hot())
        .inhibited_in(&[FastTakeoffRoll, FastLandingRoll, TaxiIn, ShutDown])
        .calls(SdPage::Wheel)
        .lines(|| {
            [
                Line::sensing(
                    "on the ground",
                    move |a| !is_airborne(a),
                    [
                        Line::advice("PARK BRK", "PREFER CHOCKS"),
                        Line::set(Control::BRAKE_FAN, On),
                        Line::advice("DELAY T.O FOR COOL", ""),
                    ],
                ),
                Line::sensing(
                    "in flight",
                    is_airborne,
                    [Line::provided(
                        "IF PERF PERMITS",
                        [
                            Line::advice("MAX SPEED", "250/.60"),
                            Line::sensing(
                                "at 250 kt or less",
                                can_lower_gear,
                                [Line::set(Control::GEAR_LEVER, Down)
                                    .labelled("L/G")
                                    .reads("DN FOR COOL")],
                            ),
                            Line::advice("FOR L/G RETRACTION", "220 KT"),
                        ],
                    )],
                ),
            ]
        })
        .means(
            "A brake is above 300 °C, hot enough to ignite leaking fluid in the bay. On the ground \
             use the fans and wait. In flight cool it in the airflow, and raise the gear only once \
             the caution has gone.",
        );
}

fn define_parking_brake(table: &mut impl Table) {
    let is_set = |a: &Aircraft| a.controls.is_on(Control::PARK_BRAKE);
    table
        .caution(Alert::BRAKES_PARK_BRK_ON, move |a| is_set(a) && a.flight.is_airborne())
        .confirmed_for(2.0)
        .lines(|| [Line::set(Control::PARK_BRAKE, Off)])
        .means("Landing with the parking brake set would burst the tyres.");
    table.right_memo("PARK BRK", Colour::Green, move |a| is_set(a) && !a.flight.is_airborne());
}

fn define_status(table: &mut impl Table) {
    let lacks = |works: fn(&Aircraft) -> bool| move |a: &Aircraft| is_in_service(a) && !works(a);
    table.limit("MAX BRK PR", "1000 PSI", lacks(|a| a.brakes.has_anti_skid()));
    table.limit("MAX SPEED", "280/.67", |a| a.flight.is_airborne() && is_cranked(a));
    table.limit("MAX SPEED", "250/.60", |a| {
        a.flight.is_airborne() && are_doors_open(a) && !a.gear.is_driven() && !is_cranked(a)
    });
    table.approach("L/G", "GRVTY EXTN", |a| {
        a.flight.is_airborne()
            && !a.gear.is_down_and_locked()
            && !(has_green(a) && has_lgciu(a) && a.gear.has_airspeed())
    });
    table.information("BRK Y ACCU PR ONLY", |a| {
        is_in_service(a) && a.brakes.mode() == BrakingMode::Accumulator
    });
    table.inoperative("L/G RETRACT", lacks(can_be_driven));
    table.inoperative("L/G DOOR", |a| are_doors_open(a) && !a.gear.is_driven());
    table.inoperative("NORM BRK", lacks(|a| a.brakes.mode() == BrakingMode::Normal));
    table.inoperative(
        "ALTN BRK",
        lacks(|a| !a.brakes.faults.alternate && a.hydraulic.is_pressurized(Circuit::Yellow)),
    );
    table.inoperative("AUTO BRK", lacks(|a| a.brakes.autobrake.is_available()));
    table.inoperative("ANTI SKID", lacks(|a| a.brakes.has_anti_skid()));
    table.inoperative("N/W STRG", lacks(|a| a.brakes.has_steering()));

    table.right_memo("BRK FAN", Colour::Green, |a| a.brakes.wheels.are_fans_running());
    for (mode, name) in [(Lo, "AUTO BRK LO"), (Med, "AUTO BRK MED"), (Max, "AUTO BRK MAX")] {
        table.right_memo(name, Colour::Green, move |a| a.brakes.autobrake.armed_mode() == mode);
    }
}
