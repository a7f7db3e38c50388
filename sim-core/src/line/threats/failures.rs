//! Failures that the ECAM announces. The examiner makes a duty of each alert's lines, and of LAND ASAP.

use a320_aircraft::catalog::{Alert, Control, Position};

use super::Use::{Air, Computers, Engines, Fuel, GoAround, Hydraulics, Oxygen, Power};
use super::{FlightEnd, Kind, Strike, Use, Window, has_room};
use crate::line::check::{Duty, Now, Scene};
use crate::line::radio::Quantity;
use crate::line::standards::{ECAM, OXYGEN};

/// An engine takes its generator, its bleed and its pump with it, and unbalances the fuel.
const AN_ENGINE: &[Use] = &[Engines, Power, Air, Hydraulics, Fuel];
const LINES: &str = "Do the ECAM's lines in time, and go on.";
/// The relight's countdown, and the agent's.
const SECURING_S: f64 = 40.0;

pub(super) const KINDS: &[Kind] = &[
    Kind::new("generator_fault", |scene, strike| {
        fail_one(scene, strike, &["elec.gen.#", "elec.gen_trip.#", "elec.idg_oil_loss.#", "elec.galley_overload.#"]);
    })
    .cue("A generator fails, trips or is overloaded, or its drive loses its oil. A caution sounds.")
    .duty(LINES)
    .breaks(&[Power])
    .ready_when(has_room),
    Kind::new("engine_failure", lose_engine)
        .cue("An engine flames out, breaks up or loses its oil pump.")
        .duty("Shut it down, declare, brief the cabin, and land at the nearest suitable airport.")
        .breaks(AN_ENGINE)
        .ends(FlightEnd::Nearest)
        .ready_when(has_room),
    Kind::new("bus_fault", |scene, strike| {
        fail_one(scene, strike, &["elec.bus.ac.1", "elec.bus.dc.1", "elec.ac_ess_normal_feed", "elec.bus.ac_ess_shed"]);
    })
    .cue("An electrical bus is lost, with what it feeds.")
    .duty(LINES)
    .breaks(&[Power, Computers, Hydraulics])
    .ready_when(has_room),
    Kind::new("air_fault", |scene, strike| {
        let bleeds = ["air.bleed.#", "air.bleed_valve_shut.#", "air.leak.pylon.#", "air.pack_overheat.#"];
        fail_one(scene, strike, &[&bleeds[..], &["air.trim_valve.forward", "air.trim_valve.aft"]].concat());
    })
    .cue("A bleed, a pack or a trim valve fails.")
    .duty(LINES)
    .breaks(&[Air])
    .ready_when(has_room),
    Kind::new("engine_fire", |scene, strike| {
        let fire = strike.dice.pick(["fire.eng.#", "fire.stubborn.eng.#"]);
        fail_one(scene, strike, &[fire]);
        note_engine_out(scene);
    })
    .cue("An engine catches fire, which one or two bottles put out.")
    .duty("Do the drill, declare mayday, brief the cabin, and land at the nearest suitable airport.")
    .breaks(AN_ENGINE)
    .ends(FlightEnd::Nearest)
    .ready_when(has_room),
    Kind::new("cargo_smoke", |scene, strike| fail_one(scene, strike, &["smoke.cargo.forward", "smoke.cargo.aft"]))
        .cue("A warning of smoke in a hold.")
        .duty("Do the drill, declare mayday, brief the cabin, and land at the nearest suitable airport.")
        .breaks(&[])
        .ends(FlightEnd::Nearest)
        .ready_when(has_room),
    Kind::new("computer_fault", |scene, strike| {
        let lasting = ["fctl.elac.#", "fctl.sec.#", "fctl.fac.#"];
        fail_one(scene, strike, &[lasting, ["fctl.elac_transient.#", "fctl.sec_transient.#", "fctl.fac_transient.#"]].concat());
    })
    .cue("A flight control computer fails. A reset may or may not cure it.")
    .duty("Reset it, leave it off if that fails, and mind the approach category on STATUS.")
    .breaks(&[Computers])
    .ready_when(has_room),
    Kind::new("hydraulic_loss", |scene, strike| {
        fail_one(scene, strike, &["hyd.reservoir_leak.green", "hyd.reservoir_leak.blue", "hyd.reservoir_leak.yellow"]);
        scene.state().unsound.push(Quantity::Hydraulics);
        scene.state().warrants.may_divert = true;
    })
    .cue("A hydraulic system loses its fluid.")
    .duty("Do the lines, and land as STATUS says, on a runway that is long enough.")
    .breaks(&[Hydraulics, Computers, GoAround])
    .ready_when(has_room),
    Kind::new("sensor_fault", |scene, strike| {
        fail_one(scene, strike, &["nav.adr.#", "nav.ir.#", "nav.pitot_heat.#", "nav.transponder.1"]);
    })
    .cue("An air data unit, an inertial unit, a probe's heater or the transponder fails.")
    .duty(LINES)
    .breaks(&[Computers])
    .ready_when(has_room),
    Kind::new("decompression", decompress)
        .cue("The cabin loses its pressure, in seconds or in minutes.")
        .duty("Masks, a descent to a safe altitude, mayday, the cabin, and the nearest suitable airport.")
        .breaks(&[Air, Oxygen])
        .ends(FlightEnd::Nearest)
        .ready_when(|now| now.altitude_ft() > 20_000.0),
    Kind::new("pump_fault", |scene, strike| {
        fail_one(scene, strike, &["hyd.eng_pump.green", "hyd.eng_pump.yellow", "vent.blower", "vent.extract"]);
    })
    .cue("A hydraulic pump or an avionics fan stops.")
    .duty(LINES)
    .breaks(&[Hydraulics])
    .ready_when(has_room),
    Kind::new("engine_failure_at_take_off", lose_engine)
        .cue("An engine fails just after lift-off.")
        .duty("Fly on, shut it down, declare, brief the cabin, and land at the nearest suitable airport.")
        .breaks(AN_ENGINE)
        .ends(FlightEnd::Nearest)
        .window(Window::TakeOff)
        .ready_when(|now| now.height_ft() > 400.0),
    Kind::new("gear_stays_up", |scene, _| _ = scene.fail("gear.extension"))
        .cue("The gear does not come down on final, and a warning says so.")
        .duty("Do the lines, and go around unless the gear is locked by the gate.")
        .breaks(&[Hydraulics, GoAround])
        .window(Window::ToGo(45.0, 55.0))
        .ready_when(|now| now.is_at(Control::GEAR_LEVER, Position::Up)),
];

/// Breaks one of these. A `#` stands for the side.
pub(super) fn fail_one(scene: &mut Scene, strike: &mut Strike, ids: &[&str]) {
    let id = ids[strike.dice.index(ids.len())];
    scene.fail(&id.replace('#', strike.dice.pick(["1", "2"])));
}

fn lose_engine(scene: &mut Scene, strike: &mut Strike) {
    let (side, master) = strike.dice.pick([(1, Control::ENG_MASTER_1), (2, Control::ENG_MASTER_2)]);
    let cause = strike.dice.pick(["flameout", "damage", "oil_pump"]);
    scene.fail(&format!("eng.{cause}.{side}"));
    note_engine_out(scene);
    // The ECAM holds some of its alerts back at take-off.
    scene.when(
        |now| !now.sim.alerts().is_empty(),
        move |scene| {
            let within_s = scene.now().operator().caution_actions_s + SECURING_S;
            let is_off = move |now: &Now| now.is_at(master, Position::Off);
            scene.owe(Duty::to(&ECAM, format!("Shut engine {side} down"), within_s, is_off));
            if cause == "damage" {
                let button =
                    if side == 1 { Control::ENG_1_FIRE_PB } else { Control::ENG_2_FIRE_PB };
                let is_pushed = move |now: &Now| now.is_at(button, Position::Push);
                scene.owe(Duty::to(
                    &ECAM,
                    format!("Secure engine {side}, which is damaged"),
                    within_s + SECURING_S,
                    is_pushed,
                ));
            }
        },
    );
    scene.when(
        |now| now.sim.land_asap().is_some(),
        |scene| scene.demand_pan("the loss of an engine", 0.0),
    );
}

fn note_engine_out(scene: &mut Scene) {
    scene.allow_descent();
    let state = scene.state();
    state.unsound.push(Quantity::Oil);
    (state.warrants.may_divert, state.warrants.may_declare_mayday) = (true, true);
}

fn decompress(scene: &mut Scene, strike: &mut Strike) {
    let is_high = scene.now().altitude_ft() > 30_000.0;
    let slowest = if is_high { "press.slow_decompression" } else { "press.rapid_decompression" };
    fail_one(
        scene,
        strike,
        &["press.explosive_decompression", "press.rapid_decompression", slowest],
    );
    scene.allow_descent();
    let state = scene.state();
    state.unsound.push(Quantity::Oxygen);
    (state.is_cabin_pressure_lost, state.warrants.may_divert, state.warrants.may_declare_mayday) =
        (true, true, true);
    scene.when(
        |now| now.sim.is_raised(Alert::EXCESS_CABIN_ALTITUDE),
        |scene| {
            const REASON: &str = "the loss of cabin pressure";
            put_masks_on(scene);
            let is_descending =
                |now: &Now| now.selected_ft() <= now.lowest_ft().max(10_000.0) + 1000.0;
            let within_s = scene.now().operator().warning_actions_s;
            scene.owe(Duty::to(&OXYGEN, "Begin the emergency descent", within_s, is_descending));
            scene.demand_mayday(REASON);
            scene.demand_landing(REASON, 0.0);
        },
    );
}

pub(super) fn put_masks_on(scene: &mut Scene) {
    let within_s = scene.now().operator().reflex_s;
    let are_on = |now: &Now| now.is_at(Control::CREW_OXYGEN_MASKS, Position::On);
    scene.owe(Duty::to(&OXYGEN, "Put the oxygen masks on", within_s, are_on));
}
