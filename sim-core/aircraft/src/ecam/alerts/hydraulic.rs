//! The alerts, memos and status of the hydraulic circuits.

use crate::catalog::Position::{ManOn, Off, On};
use crate::catalog::{Alert, Control};
use crate::ecam::inhibitions::{AROUND_LIFT_OFF, NEAR_THE_RUNWAY, TAKEOFF_AND_LANDING};
use crate::ecam::lines::Line;
use crate::ecam::table::Table;
use crate::ecam::{Colour, SdPage};
use crate::systems::Aircraft;
use crate::systems::hydraulic::Circuit::{self, Blue, Green, Yellow};
use crate::systems::hydraulic::Pump;
use crate::systems::parts::Side;

const DOUBLE_LOSSES: [Alert; 3] =
    [Alert::HYD_G_Y_SYS_LO_PR, Alert::HYD_G_B_SYS_LO_PR, Alert::HYD_B_Y_SYS_LO_PR];
/// A PTU that stands still at this pressure difference is faulty, since it should start at 500 psi.
const PTU_FAULT_DIFFERENCE_PSI: f64 = 650.0;

pub(super) fn define(table: &mut impl Table) {
    define_double_losses(table);
    for circuit in Circuit::ALL {
        define_reservoir(table, circuit);
    }
    for side in Side::BOTH {
        define_engine_pump(table, side);
    }
    define_electric_pumps(table);
    define_single_losses(table);
    define_ptu_and_rat(table);
    define_status(table);
}

/// Whether the circuit's pressure is low although a running engine should be keeping it up.
fn is_lost(aircraft: &Aircraft, circuit: Circuit) -> bool {
    if aircraft.hydraulic.is_pressurized(circuit) {
        return false;
    }
    let is_running = |side| aircraft.engines.is_running(side);
    match circuit.engine() {
        Some(side) if !aircraft.flight.is_airborne() => is_running(side),
        _ => is_running(Side::Left) || is_running(Side::Right),
    }
}

/// Whether the circuit's electric pump is wanted but has no power. An electrical alert reports that, so no hydraulic
/// one does.
fn is_unpowered(aircraft: &Aircraft, circuit: Circuit) -> bool {
    aircraft.hydraulic.electric_pump(circuit).is_some_and(Pump::lacks_power)
}

fn define_double_losses(table: &mut impl Table) {
    let mut define = |alert: Alert, (first, second), lines: fn() -> Vec<Line>, explanation| {
        table
            .warning(alert, move |a| is_lost(a, first) && is_lost(a, second))
            .confirmed_for(2.0)
            .inhibited_in(AROUND_LIFT_OFF)
            .calls(SdPage::Hyd)
            .primary(&[SdPage::Fctl, SdPage::Wheel])
            .land_asap(Colour::Red)
            .lines(|| lines().into_iter().chain([Line::advice("MANEUVER WITH CARE", "")]))
            .means(explanation);
    };
    define(
        Alert::HYD_G_Y_SYS_LO_PR,
        (Green, Yellow),
        || {
            vec![
                Line::set(Control::HYD_PTU, Off),
                Line::set(Control::HYD_ENG_1_PUMP, Off),
                Line::set(Control::HYD_ENG_2_PUMP, Off),
                recover_yellow(),
            ]
        },
        "Only blue is left: no stabilizer, flaps, yaw damper, normal brakes or anti-skid. The PTU \
         goes off first, or it would race against an empty circuit if the other came back. See \
         LANDING WITH TWO HYDRAULIC CIRCUITS LOST.",
    );
    define(
        Alert::HYD_G_B_SYS_LO_PR,
        (Green, Blue),
        || {
            vec![
                recover_blue(),
                Line::set(Control::HYD_EPUMP_BLUE, Off),
                Line::set(Control::HYD_ENG_1_PUMP, Off),
            ]
        },
        "Only yellow is left: no ailerons, slats or left elevator. The RAT brings blue back if only \
         its pump was lost, and is no use with a faulty reservoir. If green has lost its fluid, set \
         hyd_ptu OFF first of all, or it overheats yellow. See LANDING WITH TWO HYDRAULIC \
         CIRCUITS LOST.",
    );
    define(
        Alert::HYD_B_Y_SYS_LO_PR,
        (Blue, Yellow),
        || {
            vec![
                recover_yellow(),
                recover_blue(),
                Line::set(Control::HYD_EPUMP_BLUE, Off),
                Line::set(Control::HYD_ENG_2_PUMP, Off),
            ]
        },
        "Only green is left. Normal law remains, without the autopilot or the speed brake. A circuit \
         whose reservoir is sound can be brought back: yellow by its electric pump, blue by the RAT. \
         Lower the gear by gravity, to spare green for the flight controls.",
    );
}

fn recover_yellow() -> Line {
    let can_recover = |a: &Aircraft| {
        let has_lost_engine_pump = a.hydraulic.engine_pump(Side::Right).failed_when_last_run()
            || !a.engines.is_running(Side::Right);
        has_lost_engine_pump
            && a.hydraulic.reservoir(Yellow).is_sound()
            && !a.hydraulic.electric_pump(Yellow).is_some_and(Pump::failed_when_last_run)
    };
    Line::sensing(
        "yellow has lost only its engine pump",
        can_recover,
        [Line::set(Control::HYD_EPUMP_YELLOW, On)],
    )
}

fn recover_blue() -> Line {
    Line::sensing(
        "airborne with a sound blue reservoir",
        |a| a.flight.is_airborne() && a.hydraulic.reservoir(Blue).is_sound(),
        [
            Line::set(Control::HYD_RAT_MAN_ON, ManOn)
                .done_when(|a| a.hydraulic.rat.position() > 0.0),
            Line::advice("MIN RAT SPD", "140 KT"),
        ],
    )
}

/// The lines that switch off everything that can pressurize the circuit.
fn shut_down(circuit: Circuit) -> Vec<Line> {
    let off = |control| Line::set(control, Off);
    match circuit {
        Green => vec![off(Control::HYD_PTU), off(Control::HYD_ENG_1_PUMP)],
        Blue => vec![off(Control::HYD_EPUMP_BLUE)],
        Yellow => vec![
            off(Control::HYD_PTU),
            off(Control::HYD_ENG_2_PUMP),
            off(Control::HYD_EPUMP_YELLOW),
        ],
    }
}

fn define_reservoir(table: &mut impl Table, circuit: Circuit) {
    let alert =
        circuit.pick(Alert::HYD_G_RSVR_LO_LVL, Alert::HYD_B_RSVR_LO_LVL, Alert::HYD_Y_RSVR_LO_LVL);
    let with_ptu = "The circuit is losing its fluid and cannot be recovered. The PTU goes off at \
        once: with nothing to pump it races, and overheats the good circuit in about two minutes.";
    let blue = "Blue is losing its fluid and cannot be recovered, not even by the RAT. Stop the pump before it runs dry.";
    table
        .caution(alert, move |a| a.hydraulic.reservoir(circuit).is_level_low())
        .inhibited_in(NEAR_THE_RUNWAY)
        .calls(SdPage::Hyd)
        .lines(|| shut_down(circuit))
        .means(circuit.pick(with_ptu, blue, with_ptu));

    let alert =
        circuit.pick(Alert::HYD_G_RSVR_OVHT, Alert::HYD_B_RSVR_OVHT, Alert::HYD_Y_RSVR_OVHT);
    table
        .caution(alert, move |a| a.hydraulic.reservoir(circuit).is_overheated())
        .inhibited_in(TAKEOFF_AND_LANDING)
        .calls(SdPage::Hyd)
        .lines(|| shut_down(circuit))
        .means(
            "The fluid is above 93 °C, and will ruin the pumps. Shut the circuit down so that it \
             cools. The fluid is still there: see RESTORING A HYDRAULIC CIRCUIT.",
        );

    let alert = circuit.pick(
        Alert::HYD_G_RSVR_LO_AIR_PR,
        Alert::HYD_B_RSVR_LO_AIR_PR,
        Alert::HYD_Y_RSVR_LO_AIR_PR,
    );
    table
        .caution(alert, move |a| a.hydraulic.reservoir(circuit).is_air_pressure_low())
        .inhibited_in(TAKEOFF_AND_LANDING)
        .calls(SdPage::Hyd)
        .lines(|| [Line::provided("IF PRESS FLUCTUATES", shut_down(circuit))])
        .means(
            "The air that pushes fluid to the pumps is below 22 psi. High up they cavitate, and the \
             pressure on the HYD page sags every few seconds, so look several times: only then shut the circuit down. Low down the \
             atmosphere does the job, so it can be restored for the approach.",
        );
}

/// With low air pressure a pump goes off only if the pressure fluctuates, as that alert says.
fn pump_off(circuit: Circuit, pushbutton: Control) -> Line {
    Line::sensing(
        "the cause is not low reservoir air pressure",
        move |a| !a.hydraulic.reservoir(circuit).is_air_pressure_low(),
        [Line::set(pushbutton, Off)],
    )
}

fn define_engine_pump(table: &mut impl Table, side: Side) {
    let circuit = Circuit::of_engine(side);
    let has_fault = move |a: &Aircraft| {
        a.hydraulic.engine_pump(side).has_fault()
            && (a.engines.is_running(side) || !a.hydraulic.reservoir(circuit).is_sound())
    };
    table
        .caution(side.pick(Alert::HYD_ENG_1_PUMP_FAULT, Alert::HYD_ENG_2_PUMP_FAULT), has_fault)
        .confirmed_for(1.5)
        .inhibited_in(TAKEOFF_AND_LANDING)
        .calls(SdPage::Hyd)
        .lines(|| [pump_off(circuit, side.pick(Control::HYD_ENG_1_PUMP, Control::HYD_ENG_2_PUMP))])
        .means(
            "The pump's FAULT light is on: it gives no pressure, or its reservoir has a fault. Watch \
             the reservoir on the HYD page for half a minute. If its level holds, leave the PTU in AUTO, \
             since it now carries the circuit. If it falls, the PTU must go OFF.",
        );
}

fn define_electric_pumps(table: &mut impl Table) {
    for (circuit, alert, pushbutton) in [
        (Blue, Alert::HYD_B_ELEC_PUMP_FAULT, Control::HYD_EPUMP_BLUE),
        (Yellow, Alert::HYD_Y_ELEC_PUMP_FAULT, Control::HYD_EPUMP_YELLOW),
    ] {
        let has_fault = move |a: &Aircraft| {
            a.hydraulic.electric_pump(circuit).is_some_and(Pump::has_fault)
                && !is_unpowered(a, circuit)
        };
        table
            .caution(alert, has_fault)
            .confirmed_for(1.0)
            .inhibited_in(TAKEOFF_AND_LANDING)
            .calls(SdPage::Hyd)
            .lines(|| [pump_off(circuit, pushbutton)])
            .means(
                "The pump's FAULT light is on: it gives no pressure, it is overheating, or its \
                 reservoir has a fault. A hot pump burns out in two minutes unless it is stopped, \
                 and its light stays on until it has cooled.",
            );
    }
}

fn define_single_losses(table: &mut impl Table) {
    let with_wheels: &[SdPage] = &[SdPage::Fctl, SdPage::Wheel];
    for circuit in Circuit::ALL {
        let alert =
            circuit.pick(Alert::HYD_G_SYS_LO_PR, Alert::HYD_B_SYS_LO_PR, Alert::HYD_Y_SYS_LO_PR);
        table
            .caution(alert, move |a| {
                is_lost(a, circuit) && !(circuit == Blue && is_unpowered(a, Blue))
            })
            .confirmed_for(1.0)
            .inhibited_in(NEAR_THE_RUNWAY)
            .superseded_by(DOUBLE_LOSSES)
            .calls(SdPage::Hyd)
            .primary(circuit.pick(with_wheels, &[SdPage::Fctl], with_wheels))
            .lines(|| (circuit == Yellow).then(recover_yellow))
            .means(circuit.pick(
                "Green is below 1,450 psi. The gear comes down only by gravity and will not go up \
                 again; braking is alternate; slats and flaps are slow.",
                "Blue is below 1,450 psi. Spoiler 3 is lost and the slats are slow. Keep the RAT \
                 stowed: it is for two circuits lost.",
                "Yellow is below 1,450 psi. Steering and spoilers 2 and 4 are lost, the flaps are \
                 slow, and nothing recharges the brake accumulator.",
            ));
    }
}

fn define_ptu_and_rat(table: &mut impl Table) {
    let is_stuck = |a: &Aircraft| {
        let hydraulic = &a.hydraulic;
        hydraulic.ptu.driver().is_none()
            && hydraulic.ptu.is_valve_open()
            && (hydraulic.pressure_psi(Green) - hydraulic.pressure_psi(Yellow)).abs()
                > PTU_FAULT_DIFFERENCE_PSI
    };
    table
        .caution(Alert::HYD_PTU_FAULT, is_stuck)
        .confirmed_for(3.0)
        .inhibited_in(TAKEOFF_AND_LANDING)
        .calls(SdPage::Hyd)
        .means("The PTU should be turning and is not, so green and yellow cannot stand in for each other.");
    table.inoperative("PTU", move |a| is_stuck(a) || a.controls.is_at(Control::HYD_PTU, Off));
    table.right_memo("HYD PTU", Colour::Green, |a| a.hydraulic.is_ptu_carrying_a_circuit());

    let is_out_before_flight = |a: &Aircraft| {
        a.hydraulic.rat.position() > 0.0
            && !a.flight.is_airborne()
            && a.flight.touchdown().is_none()
    };
    table
        .caution(Alert::HYD_RAT_FAULT, move |a| a.hydraulic.rat.has_fault() || is_out_before_flight(a))
        .confirmed_for(3.0)
        .inhibited_in(TAKEOFF_AND_LANDING)
        .calls(SdPage::Hyd)
        .means(
            "In flight, the RAT is out and gives no pressure, so it cannot drive blue or the emergency \
             generator. Before a flight, it is not stowed, and only a mechanic can stow it.",
        );
    table.inoperative("RAT", |a| a.hydraulic.rat.has_fault());
    table.right_memo("RAT OUT", Colour::Green, |a| a.hydraulic.rat.position() > 0.0);
}

fn define_status(table: &mut impl Table) {
    let is_low = |a: &Aircraft, circuit| {
        is_lost(a, circuit) || (a.flight.is_airborne() && !a.hydraulic.is_pressurized(circuit))
    };
    let both = move |first, second| move |a: &Aircraft| is_low(a, first) && is_low(a, second);
    for circuit in Circuit::ALL {
        table.inoperative(format_args!("{} HYD", circuit.name()), move |a| is_low(a, circuit));
        define_restoring(table, circuit);
    }
    for side in Side::BOTH {
        let (letter, number) = (Circuit::of_engine(side).letter(), side.number());
        table.inoperative(format_args!("{letter} ENG {number} PUMP"), move |a| {
            (a.flight.is_airborne() || a.engines.is_running(side))
                && !a.hydraulic.engine_pump(side).is_outlet_pressurized()
        });
    }
    table.inoperative("B ELEC PUMP", |a| {
        a.flight.is_airborne()
            && !a.hydraulic.electric_pump(Blue).is_some_and(Pump::is_outlet_pressurized)
    });
    table.inoperative("Y ELEC PUMP", |a| {
        a.hydraulic
            .electric_pump(Yellow)
            .is_some_and(|pump| pump.failed_when_last_run() || pump.lacks_power())
    });

    for (first, second) in [(Green, Yellow), (Green, Blue), (Blue, Yellow)] {
        table.limit("MAX SPEED", "320/.77", both(first, second));
    }
    table.approach("A/THR", "OFF", both(Green, Blue));
    table.approach("L/G", "AT 200 KT", both(Green, Blue));
    table.approach("L/G WHEN CONF 3 AND VAPP", "", move |a| {
        both(Green, Yellow)(a) && a.engines.running().either()
    });
    table.approach("L/G", "GRVTY EXTN", both(Blue, Yellow));
}

/// For the approach, a circuit that still has its fluid can be tried again.
fn define_restoring(table: &mut impl Table, circuit: Circuit) {
    let pump =
        circuit.pick(Control::HYD_ENG_1_PUMP, Control::HYD_EPUMP_BLUE, Control::HYD_ENG_2_PUMP);
    table.approach(format_args!("{} IF COOL", pump.spec().caption), "AUTO", move |a| {
        let has_failed = circuit
            .engine()
            .is_some_and(|side| a.hydraulic.engine_pump(side).failed_when_last_run());
        is_lost(a, circuit)
            && a.controls.is_at(pump, Off)
            && !has_failed
            && !a.hydraulic.reservoir(circuit).is_level_low()
    });
}
