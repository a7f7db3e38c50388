//! The alerts and status of engine and APU fire protection.

use super::engine::{agent, lever_idle, master_off, notify_atc};
use crate::catalog::Position::{Alerted, Disch, Off, On, Push};
use crate::catalog::{Alert, Control};
use crate::ecam::inhibitions::TAKEOFF_AND_LANDING;
use crate::ecam::lines::Line;
use crate::ecam::table::Table;
use crate::ecam::{Colour, SdPage};
use crate::systems::Aircraft;
use crate::systems::fire::FireZone;
use crate::systems::parts::Side;

/// The fan must slow before the agent is fired, or the airflow carries it away.
const FIRST_AGENT_WAIT_S: f64 = 10.0;
const SECOND_AGENT_WAIT_S: f64 = 30.0;

pub(super) fn define(table: &mut impl Table) {
    for side in Side::BOTH {
        engine_fire(table, side);
    }
    apu_fire(table);
    detection_faults(
        table,
        "FIRE DET 1",
        |aircraft| &aircraft.fire.engines[Side::Left],
        Alert::ENG_1_FIRE_DET_FAULT,
        [Alert::ENG_1_FIRE_LOOP_A_FAULT, Alert::ENG_1_FIRE_LOOP_B_FAULT],
    );
    detection_faults(
        table,
        "FIRE DET 2",
        |aircraft| &aircraft.fire.engines[Side::Right],
        Alert::ENG_2_FIRE_DET_FAULT,
        [Alert::ENG_2_FIRE_LOOP_A_FAULT, Alert::ENG_2_FIRE_LOOP_B_FAULT],
    );
    detection_faults(
        table,
        "APU FIRE DET",
        |aircraft| &aircraft.fire.apu,
        Alert::APU_FIRE_DET_FAULT,
        [Alert::APU_FIRE_LOOP_A_FAULT, Alert::APU_FIRE_LOOP_B_FAULT],
    );
}

fn engine_fire(table: &mut impl Table, side: Side) {
    let in_flight = || {
        [
            lever_idle(side),
            master_off(side),
            Line::set(side.fire_button(), Push),
            agent(side, 1).after(FIRST_AGENT_WAIT_S),
            notify_atc(),
            Line::provided("IF FIRE AFTER 30 S", [agent(side, 2).after(SECOND_AGENT_WAIT_S)]),
        ]
    };
    let on_the_ground = || {
        [
            lever_idle(Side::Left),
            lever_idle(Side::Right),
            Line::provided("WHEN A/C IS STOPPED", [Line::set(Control::PARK_BRAKE, On)]),
            notify_atc(),
            Line::set(Control::CABIN_CALL, Alerted).unsensed(),
            master_off(side),
            Line::set(side.fire_button(), Push),
            agent(side, 1),
            agent(side, 2),
            Line::advice("EMER EVAC PROC", "APPLY"),
        ]
    };
    table
        .warning(side.pick(Alert::ENG_1_FIRE, Alert::ENG_2_FIRE), move |aircraft| aircraft.fire.is_engine_fire_detected(side))
        .even_on_batteries()
        .calls(SdPage::Eng)
        .land_asap(Colour::Red)
        .lines(|| [
            Line::sensing("in flight", |aircraft| aircraft.flight.is_airborne(), in_flight()),
            Line::sensing("on the ground", |aircraft| !aircraft.flight.is_airborne(), on_the_ground()),
        ])
        .means(
            "The nacelle is on fire. The master and the fire pushbutton starve it of fuel, hydraulic \
             fluid and air, and the pushbutton arms the bottles. In flight the second bottle is kept \
             unless the warning outlasts the first by 30 s; on the ground both go at once. If a \
             DISCH light does not come on, that bottle has not fired: use the other. An engine that \
             has burnt is never restarted, and the flight diverts even if the fire goes out. A fire that \
             outlasts both bottles destroys the aircraft in about 25 minutes: declare MAYDAY and land at once.",
        );
}

fn apu_fire(table: &mut impl Table) {
    table
        .warning(Alert::APU_FIRE, |aircraft| aircraft.fire.is_apu_fire_detected())
        .even_on_batteries()
        .calls(SdPage::Apu)
        .land_asap(Colour::Red)
        .lines(|| [
            Line::set(Control::APU_FIRE_PB, Push),
            Line::set(Control::APU_AGENT, Disch)
                .labelled("AGENT")
                .done_when(|aircraft| aircraft.fire.apu.bottles[0].is_discharged)
                .after(FIRST_AGENT_WAIT_S),
            Line::set(Control::APU_MASTER, Off),
        ])
        .means(
            "The APU compartment is on fire. The pushbutton stops the APU and arms its one bottle. \
             On the ground the shutdown and the bottle are automatic; in flight neither is. In flight, \
             call ATC and land even if the fire goes out. On the ground, if the warning outlasts the \
             bottle, call for the fire service (atc_call MAYDAY) and alert the cabin (cabin_call ALERT).",
        );
}

fn detection_faults(
    table: &mut impl Table,
    inoperative: &str,
    zone: fn(&Aircraft) -> &FireZone,
    all_lost: Alert,
    loops: [Alert; 2],
) {
    table
        .caution(all_lost, move |aircraft| zone(aircraft).detection.has_fault)
        .inhibited_in(TAKEOFF_AND_LANDING)
        .means(
            "Both loops or the detection unit have failed, so a fire there would give no warning.",
        );
    for (index, alert) in loops.into_iter().enumerate() {
        table
            .quiet_caution(alert, move |aircraft| zone(aircraft).detection.has_loop_fault[index])
            .inhibited_in(TAKEOFF_AND_LANDING)
            .superseded_by([all_lost])
            .means("One of the two loops is broken. The other alone still gives the fire warning.");
    }
    table.inoperative(inoperative, move |aircraft| {
        let detection = &zone(aircraft).detection;
        detection.has_fault || (!detection.is_available && aircraft.flight.is_airborne())
    });
}
