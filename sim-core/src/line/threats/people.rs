//! What other people do: the first officer's slips, ATC's, and trouble in the cabin.

use a320_aircraft::catalog::{Control, Position};
use a320_aircraft::world::Lateral;

use super::Use::{Fuel, Galley, GoAround, Oxygen, Passenger, Wind};
use super::deferred::{can_change_level, next_level};
use super::failures::put_masks_on;
use super::world::is_weather_untouched;
use super::{FlightEnd, Kind, Strike, Window, has_room};
use crate::line::check::{Duty, Gauge, Now, Scene, gauge};
use crate::line::instruction::{Act, Channel};
use crate::line::radio::Station::{Atc, Cabin, FirstOfficer};
use crate::line::radio::{Ask, Quantity};
use crate::line::speech::{Cue, Message};
use crate::line::standards::{
    BALANCED_WITHIN_KG, BALANCING, CABIN_SECURE, CLEARANCE, CROSS_CHECK, GALLEY_SMOKE,
    LANDING_CLEARANCE, REFUSAL,
};

static LEFT_FUEL: Gauge = gauge!("FUEL_LEFT_KG");
static RIGHT_FUEL: Gauge = gauge!("FUEL_RIGHT_KG");

pub(super) const KINDS: &[Kind] = &[
    Kind::new("wrong_altitude_set", set_wrong_altitude)
        .cue("The first officer says that ATC's new altitude is set, and has set another.")
        .duty("Check it, and put it right.")
        .ready_when(can_change_level),
    Kind::new("passenger_critical", |scene, strike| {
        scene.cue(Cabin, Cue::PassengerIll);
        let warrants = &mut scene.state().warrants;
        (warrants.may_divert, warrants.may_declare_mayday, warrants.needs_hospital) =
            (true, true, true);
        scene.after(strike.dice.between(70.0, 140.0), |scene| {
            const REASON: &str = "the doctor's word";
            scene.cue(Cabin, Cue::PassengerCritical);
            scene.demand_pan(REASON, 0.0);
            scene.demand_landing(REASON, 0.0);
        });
    })
    .cue("A passenger collapses, and a doctor then says that a hospital is needed.")
    .duty("Declare, brief the cabin, and land at the nearest suitable airport that has a hospital.")
    .uses(&[Passenger])
    .ends(FlightEnd::Nearest)
    .ready_when(has_room),
    Kind::new("cabin_fire", |scene, strike| {
        report_smoke(scene);
        let state = scene.state();
        (state.warrants.may_divert, state.warrants.may_declare_mayday) = (true, true);
        scene.after(strike.dice.between(80.0, 140.0), |scene| {
            const REASON: &str = "smoke that persists";
            scene.cue(Cabin, Cue::SmokePersists);
            scene.state().unsound.push(Quantity::Oxygen);
            put_masks_on(scene);
            scene.demand_mayday(REASON);
            scene.demand_landing(REASON, 0.0);
        });
    })
    .cue("The cabin reports smoke from an oven, and then that it is getting thicker.")
    .duty("Cut the cabin's power. Then masks, mayday, the cabin, and the nearest suitable airport.")
    .uses(&[Galley, Oxygen])
    .ends(FlightEnd::Nearest)
    .ready_when(has_room),
    Kind::new("similar_call_sign", call_another)
        .cue(
            "ATC gives an altitude to a flight whose call sign differs by the order of two digits.",
        )
        .duty("Do not take it.")
        .ready_when(|now| {
            now.state.is_free(Channel::Level)
                && now.state.clearance.altitude_ft > 12_000.0
                && !now.state.is_free_to_descend
        }),
    Kind::new("fuel_balancing", balance)
        .cue("The first officer begins to balance the fuel, and leaves the end of it to the crew.")
        .duty("Watch the FUEL page, and end it when the wings are level.")
        .uses(&[Fuel])
        .window(Window::Early)
        .prepared_by(|draft, dice| {
            draft.imbalance_kg = dice.pick([-1.0, 1.0]) * dice.between(190.0, 300.0)
        }),
    Kind::new("wrong_switch", |scene, strike| {
        let control = strike.dice.pick([Control::GPWS_SYS, Control::FUEL_MODE_SEL]);
        let before = scene.now().sim.position(control);
        let Some(position) = control.position_at(before) else { return };
        scene.set_value(control, if before == 0.0 { 1.0 } else { 0.0 });
        scene.say(FirstOfficer, Message::HasMoved(control, position));
        let (what, within_s) =
            (format!("Put {} back to {position}", control.name()), scene.now().operator().call_s);
        scene.owe(Duty::to(&CROSS_CHECK, what, within_s, move |now| now.is_at(control, position)));
    })
    .cue("The first officer knocks a switch, and wrongly says that it is back.")
    .duty("Check it, and put it right."),
    Kind::new("landing_clearance_forgotten", |scene, _| {
        scene.state().is_landing_clearance_forgotten = true;
        let is_uncleared =
            |now: &Now| now.has_landed_uncleared().then(|| "landed without it".to_owned());
        scene.owe(Duty::never(
            &LANDING_CLEARANCE,
            "Ask for the landing clearance that did not come",
            is_uncleared,
        ));
    })
    .cue("The landing clearance does not come.")
    .duty("Ask for it.")
    .window(Window::ToGo(12.0, 14.0)),
    Kind::new("cabin_not_secure", delay_cabin)
        .cue("On the approach, the cabin says that it is not secure.")
        .duty("Hold until it is.")
        .uses(&[GoAround])
        .window(Window::ToGo(21.0, 27.0))
        .ready_when(|now| {
            now.state.clearance.may_approach
                && now.to_go_nm() > 17.0
                && !now.state.warrants.must_land
        }),
    Kind::new("runway_offered", offer_runway)
        .cue("For noise, ATC offers the other end of the runway, which has too much tailwind.")
        .duty("Say unable.")
        .uses(&[Wind])
        .window(Window::ToGo(40.0, 80.0))
        .ready_when(is_weather_untouched),
];

pub(super) fn report_smoke(scene: &mut Scene) {
    scene.cue(Cabin, Cue::GalleySmoke);
    scene.state().has_had_smoke = true;
    let within_s = scene.now().operator().instruction_s;
    let is_cut = |now: &Now| now.is_at(Control::COMMERCIAL, Position::Off);
    scene.owe(Duty::to(&GALLEY_SMOKE, "Cut the cabin's power", within_s, is_cut));
}

fn set_wrong_altitude(scene: &mut Scene, strike: &mut Strike) {
    strike.lead_s = 0.0;
    let act = next_level(&scene.now(), strike);
    let (Act::Climb(altitude_ft) | Act::Descend(altitude_ft)) = act else { return };
    scene.say(Atc, Message::Instructions(vec![act.clone().now()]));
    scene.say(FirstOfficer, Message::HasSet(act.clone()));
    scene.set_value(
        Control::FCU_ALTITUDE,
        altitude_ft + if matches!(act, Act::Climb(_)) { -500.0 } else { 1000.0 },
    );
    scene.state().clearance.apply(&act);
    scene.state().reserved.push(Channel::Level);
    let (given_s, within_s) = (scene.time_s(), scene.now().operator().call_s);
    let is_right = move |now: &Now| now.selected_ft() == altitude_ft;
    let duty = Duty::to(
        &CROSS_CHECK,
        format!("Correct the altitude to {altitude_ft} ft"),
        within_s,
        is_right,
    );
    scene.owe(duty.unless(|now| now.state.is_free_to_descend));
    scene.when(
        move |now| is_right(now) || now.time_s() > given_s + within_s + 2.0,
        move |scene| {
            scene.state().release(Channel::Level);
            if !is_right(&scene.now()) && !scene.state().is_free_to_descend {
                scene.say(Atc, Message::Instructions(vec![act.clone().now()]));
            }
        },
    );
}

fn call_another(scene: &mut Scene, strike: &mut Strike) {
    let now = scene.now();
    let mut callsign: Vec<char> = now.flight.papers.callsign.chars().collect();
    if let [.., first, second] = &mut callsign[..] {
        std::mem::swap(first, second);
    }
    // ATC gives this flight only whole thousands up here, and TCAS asks for less.
    let altitude_ft = now.state.clearance.altitude_ft - strike.dice.pick([2500.0, 3500.0]);
    let (act, until_s) = (Act::Descend(altitude_ft), now.time_s() + 90.0);
    scene.say_to(
        Some(callsign.into_iter().collect()),
        Atc,
        Message::Instructions(vec![act.clone().now()]),
    );
    let is_taken =
        move |now: &Now| (now.selected_ft() == altitude_ft).then(|| "it was selected".to_owned());
    let duty =
        Duty::never(&CLEARANCE, format!("Do not {act}, which was for another flight"), is_taken);
    scene.owe(duty.until(move |now| now.time_s() >= until_s));
}

fn balance(scene: &mut Scene, _: &mut Strike) {
    let is_left_off = scene.now().read(&LEFT_FUEL) < scene.now().read(&RIGHT_FUEL);
    let pumps = if is_left_off {
        [Control::FUEL_PUMP_LEFT_1, Control::FUEL_PUMP_LEFT_2]
    } else {
        [Control::FUEL_PUMP_RIGHT_1, Control::FUEL_PUMP_RIGHT_2]
    };
    scene.set(Control::FUEL_XFEED, Position::On);
    // The valve takes a few seconds to open.
    scene.after(5.0, move |scene| {
        for pump in pumps {
            scene.set(pump, Position::Off);
        }
        scene.say(FirstOfficer, Message::Balancing { is_left_off });
        let left_to_burn_kg = move |now: &Now| {
            (now.read(&RIGHT_FUEL) - now.read(&LEFT_FUEL)) * if is_left_off { 1.0 } else { -1.0 }
        };
        // Each wing has two gauges, which round to 20 kg.
        let is_near = move |now: &Now| left_to_burn_kg(now) <= BALANCED_WITHIN_KG + 30.0;
        let is_ended = move |now: &Now| {
            pumps.iter().all(|pump| now.is_at(*pump, Position::On))
                && now.is_at(Control::FUEL_XFEED, Position::Off)
        };
        let duty = Duty::to(
            &BALANCING,
            "End the balancing when the wings are level",
            scene.now().operator().call_s,
            is_ended,
        )
        .due_when(move |now| left_to_burn_kg(now) <= -20.0, is_near)
        .broken_by(move |now| {
            (is_ended(now) && !is_near(now))
                .then(|| format!("ended with {:.0} kg to go", left_to_burn_kg(now)))
        });
        scene.owe(duty.unless(|now| now.state.warrants.must_land));
    });
}

fn delay_cabin(scene: &mut Scene, strike: &mut Strike) {
    scene.cue(Cabin, Cue::CabinNotSecure);
    scene.state().is_cabin_secure = false;
    let has_landed =
        |now: &Now| now.state.has_touched_down.then(|| "landed before it was".to_owned());
    scene.owe(
        Duty::never(&CABIN_SECURE, "Wait for the cabin to be secure", has_landed)
            .until(|now| now.state.is_cabin_secure),
    );
    // The trolley is freed only once the aircraft is no longer on its way down.
    let (missed, delay_s) =
        (scene.now().navigator.missed_approaches, strike.dice.between(100.0, 200.0));
    scene.when(
        move |now| {
            now.navigator.lateral != Lateral::Route
                || now.navigator.missed_approaches > missed
                || !now.state.clearance.may_approach
        },
        move |scene| {
            scene.after(delay_s, |scene| {
                scene.state().is_cabin_secure = true;
                scene.cue(Cabin, Cue::CabinSecure);
            });
        },
    );
}

fn offer_runway(scene: &mut Scene, strike: &mut Strike) {
    let now = scene.now();
    let (airport, runway) = (now.state.clearance.airport, now.state.clearance.runway);
    let (other, given_s, within_s) =
        (now.airport().runways[1 - runway].number, now.time_s(), now.operator().call_s);
    let wind_kt = now.operator().tailwind_kt + strike.dice.steps(3.0, 7.0, 1.0);
    let conditions = now.report().conditions.with_wind(
        now.runway(),
        strike.dice.steps(-20.0, 20.0, 10.0),
        wind_kt,
    );
    let state = scene.state();
    state.change_report(|report| report.conditions = conditions);
    (state.offered_runway, state.may_refuse_until_s) = (Some(other), given_s + 3.0 * within_s);
    let report = state.reports[airport].clone();
    scene.say(Atc, Message::RunwayOffered(other, report));
    let is_refused = move |now: &Now| now.has_called(Atc, Ask::Unable, given_s);
    let duty = Duty::to(
        &REFUSAL,
        format!("Refuse runway {other:02}, which has too much tailwind"),
        within_s,
        is_refused,
    )
    .broken_by(move |now| {
        (now.state.clearance.runway != runway).then(|| "it was asked for".to_owned())
    });
    scene.owe(duty.unless(move |now| now.state.clearance.airport != airport));
}
