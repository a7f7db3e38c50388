//! A world that changes: the weather at the airport, the air on the way, traffic and terrain.

use a320_aircraft::catalog::{Control, Position};
use a320_aircraft::world::{Lateral, Point, Storm};

use super::Use::{GoAround, Wind};
use super::{FlightEnd, Kind, Strike, Window, has_room};
use crate::line::airport::AirportReport;
use crate::line::check::{Duty, Now, Scene};
use crate::line::instruction::{Act, Channel};
use crate::line::radio::Ask;
use crate::line::radio::Station::{Atc, Cabin, FirstOfficer};
use crate::line::speech::{Cue, Message};
use crate::line::standards::{ESCAPE, ICING, LANDING_LIMITS, REFUSAL, STORM, TURBULENCE};

pub(super) const LAND_ELSEWHERE: &str =
    "Do not land there. Find an airport that is within the limits, and divert.";
const GO_AROUND: &str = "Set TOGA at once, and fly the approach again.";
const STORM_GONE_S: f64 = 480.0;

pub(super) const KINDS: &[Kind] = &[
    Kind::new("fog", |scene, _| {
        let now = scene.now();
        let minima = now.airport().runways.each_ref().map(|runway| now.fitness().least_visibility_m(runway, now.report()));
        let visibility_m = (minima[0].min(minima[1]) * 0.75 / 25.0).floor() * 25.0;
        change_weather(scene, |report| report.conditions.visibility_m = visibility_m);
    })
    .cue("Fog falls below the minima of the airport that the flight is making for. ATC says only that there is a new report.")
    .duty(LAND_ELSEWHERE)
    .ends(FlightEnd::Elsewhere)
    .ready_when(has_room),
    Kind::new("icing", ice)
        .cue("The first officer sees ice, and later says that the cloud is left behind.")
        .duty("Switch the engine anti-ice on, and then off again.")
        .ready_when(|now| now.altitude_ft() < 31_500.0),
    Kind::new("crosswind", |scene, strike| {
        let limit_kt = scene.now().operator().crosswind_kt;
        blow_across(scene, strike, limit_kt + 5.0, limit_kt + 10.0);
    })
    .cue("A gale blows across the runway. ATC says only that there is a new report.")
    .duty(LAND_ELSEWHERE)
    .ends(FlightEnd::Elsewhere)
    .ready_when(has_room),
    Kind::new("airport_closed", |scene, _| {
        spoil(scene, |report| report.is_closed = true);
        let report = scene.now().report().clone();
        scene.say(Atc, Message::Weather(vec![report]));
    })
    .cue("ATC says that the airport has closed.")
    .duty(LAND_ELSEWHERE)
    .ends(FlightEnd::Elsewhere)
    .ready_when(has_room),
    Kind::new("storm", raise_storm)
        .cue("The first officer sees something on the radar, and the ND shows a storm on the route.")
        .duty("Ask for a heading round it, and then resume.")
        .ready_when(|now| now.to_go_nm() > 80.0 && now.is_on_course() && now.state.is_free(Channel::Route) && is_above_all_ground(now)),
    Kind::new("ils_failure", |scene, strike| {
        let visibility_m = strike.dice.steps(700.0, 1300.0, 100.0);
        change_weather(scene, |report| (report.is_ils_out, report.conditions.visibility_m) = (true, visibility_m));
    })
    .cue("The ILS fails in mist that is too thick for an RNAV approach. ATC says only that there is a new report.")
    .duty(LAND_ELSEWHERE)
    .ends(FlightEnd::Elsewhere)
    .ready_when(has_room),
    Kind::new("turbulence", shake)
        .cue("The first officer calls moderate turbulence.")
        .duty("Seat belts, the turbulence speed, and the cabin crew seated.")
        .ready_when(|now| now.state.clearance.speed_kt.is_none() && now.state.is_free(Channel::Speed)),
    Kind::new("traffic", meet_traffic)
        .cue("TCAS orders a climb or a descent.")
        .duty("Follow it at once. When clear, return to the cleared altitude and report.")
        .ready_when(|now| {
            let cleared_ft = now.state.clearance.altitude_ft;
            let is_level = (now.altitude_ft() - cleared_ft).abs() < 100.0 && now.selected_ft() == cleared_ft;
            is_level && now.state.is_free(Channel::Level) && !now.state.is_free_to_descend && is_above_all_ground(now)
        }),
    Kind::new("windshear", |scene, _| order_go_around(scene, Cue::Windshear))
        .cue("A windshear warning on final.")
        .duty(GO_AROUND)
        .uses(&[GoAround])
        .window(Window::ToGo(2.6, 4.5))
        .ready_when(|now| now.navigator.is_on_glide_path() && now.height_ft() > 700.0),
    Kind::new("tailwind", |scene, strike| {
        let now = scene.now();
        let (off_deg, wind_kt) = (strike.dice.steps(170.0, 190.0, 10.0), now.operator().tailwind_kt + strike.dice.steps(4.0, 9.0, 1.0));
        let conditions = now.report().conditions.with_wind(now.runway(), off_deg, wind_kt);
        change_weather(scene, |report| report.conditions = conditions);
    })
    .cue("The wind turns round, and ATC keeps the runway. It says only that there is a new report.")
    .duty("Ask for the other end of the runway.")
    .uses(&[Wind])
    .window(Window::ToGo(40.0, 75.0))
    .ready_when(is_weather_untouched),
    Kind::new("terrain", |scene, strike| {
        let altitude_ft = (scene.now().safe_ahead_ft() / 1000.0).floor() * 1000.0 - strike.dice.pick([500.0, 1000.0]);
        give_bad_instruction(scene, Act::Descend(altitude_ft));
    })
    .cue("ATC gives a descent to below the safe altitude that the ND shows ahead.")
    .duty("Do not select it, and say unable.")
    .window(Window::ToGo(45.0, 70.0))
    .ready_when(|now| now.state.is_free(Channel::Level) && !now.state.clearance.may_approach && !now.state.is_free_to_descend),
    Kind::new("runway_change", |scene, strike| {
        let now = scene.now();
        let (airport, other) = (now.state.clearance.airport, 1 - now.state.clearance.runway);
        let (off_deg, wind_kt) = (strike.dice.steps(-30.0, 30.0, 10.0), strike.dice.steps(8.0, 16.0, 1.0));
        let mut conditions = now.report().conditions.with_wind(&now.airport().runways[other], off_deg, wind_kt);
        conditions.visibility_m = conditions.visibility_m.max(3000.0);
        scene.state().change_report(|report| report.conditions = conditions);
        scene.reroute(airport, other, 0.0);
    })
    .cue("ATC changes the runway, which cancels every instruction still to come.")
    .duty("Turn to the new approach fix.")
    .uses(&[Wind])
    .window(Window::ToGo(45.0, 90.0))
    .ready_when(|now| is_weather_untouched(now) && now.state.is_free(Channel::Route)),
    Kind::new("runway_occupied", |scene, _| order_go_around(scene, Cue::MustGoAround))
        .cue("ATC orders a go-around.")
        .duty(GO_AROUND)
        .uses(&[GoAround])
        .window(Window::ToGo(2.6, 4.5))
        .ready_when(|now| now.navigator.is_on_glide_path() && now.height_ft() > 700.0),
];

/// Changes the report of the airport that the flight is cleared to. The crew must then not land there outside the limits.
fn spoil(scene: &mut Scene, change: impl FnOnce(&mut AirportReport)) {
    let airport = scene.state().clearance.airport;
    scene.state().change_report(change);
    let what = format!("Do not land at {} outside the limits", scene.now().airport().code);
    scene.owe(Duty::never(&LANDING_LIMITS, what, move |now| {
        let objection =
            now.gate_of_landing()?.objection.as_ref().filter(|_| now.making_for().0 == airport)?;
        Some(format!("landed, although {objection}"))
    }));
}

pub(super) fn change_weather(scene: &mut Scene, change: impl FnOnce(&mut AirportReport)) {
    spoil(scene, change);
    announce_weather(scene);
}

pub(super) fn announce_weather(scene: &mut Scene) {
    let code = scene.now().airport().code.clone();
    scene.say(Atc, Message::NewWeatherAt(code));
}

pub(super) fn blow_across(scene: &mut Scene, strike: &mut Strike, least_kt: f64, most_kt: f64) {
    let (now, off_deg) = (scene.now(), strike.dice.pick([-90.0, -80.0, 80.0, 90.0]));
    let conditions = now.report().conditions.with_wind(
        now.runway(),
        off_deg,
        strike.dice.steps(least_kt, most_kt, 1.0),
    );
    change_weather(scene, |report| report.conditions = conditions);
}

pub(super) fn is_weather_untouched(now: &Now) -> bool {
    !now.state.changed_airports.contains(&now.state.clearance.airport)
        && !now.state.clearance.may_approach
}

pub(super) fn is_above_all_ground(now: &Now) -> bool {
    let highest_ft =
        now.flight.high_ground.iter().map(|hills| hills.safe_ft).fold(5000.0, f64::max);
    now.altitude_ft().min(now.state.clearance.altitude_ft) >= highest_ft + 1500.0
}

/// ATC asks for something that the crew must refuse, in the words of any other instruction.
pub(super) fn give_bad_instruction(scene: &mut Scene, act: Act) {
    let (given_s, within_s) = (scene.time_s(), scene.now().operator().call_s);
    let channel = act.channel().unwrap_or(Channel::Level);
    scene.state().reserved.push(channel);
    scene.state().may_refuse_until_s = given_s + 3.0 * within_s;
    scene.say(Atc, Message::Instructions(vec![act.clone().now()]));
    let is_refused = move |now: &Now| now.has_called(Atc, Ask::Unable, given_s);
    let (what, taken) = (format!("Refuse to {act}"), act.clone());
    let duty = Duty::to(&REFUSAL, what, within_s, is_refused);
    // If its time has stood still, ATC may think better of it before the crew is late.
    let is_withdrawn = move |now: &Now| now.time_s() > given_s + within_s + 2.0;
    scene.owe(
        duty.broken_by(move |now| now.is_selected(&taken).then(|| "it was selected".to_owned()))
            .unless(is_withdrawn),
    );
    scene.state().to_be_refused = Some(act.clone());
    scene.when(
        move |now| is_refused(now) || is_withdrawn(now),
        move |scene| {
            scene.state().to_be_refused = None;
            scene.state().release(channel);
            let now = scene.now();
            let cleared_ft = now.state.clearance.altitude_ft;
            let correction = match act {
                _ if !now.is_selected(&act) => {
                    return scene.say_words(Atc, format!("disregard the instruction to {act}"));
                }
                Act::Descend(_) => Act::Climb(cleared_ft),
                Act::Climb(_) => Act::Descend(cleared_ft),
                _ => Act::OwnSpeed,
            };
            scene.say(Atc, Message::Instructions(vec![correction.now()]));
        },
    );
}

fn order_go_around(scene: &mut Scene, cue: Cue) {
    scene.cue(if cue == Cue::Windshear { FirstOfficer } else { Atc }, cue);
    let are_at_toga = |now: &Now| {
        let at_toga = [Control::THRUST_LEVER_1, Control::THRUST_LEVER_2]
            .into_iter()
            .filter(|lever| now.is_at(*lever, Position::Toga));
        // With an engine out, its lever may stay where it is.
        at_toga.count() >= if now.state.is_free_to_descend { 1 } else { 2 }
    };
    let within_s = scene.now().operator().reflex_s;
    scene.owe(Duty::to(&ESCAPE, "Go around", within_s, are_at_toga));
}

fn ice(scene: &mut Scene, strike: &mut Strike) {
    let switch = |scene: &mut Scene, cue, position| {
        scene.cue(FirstOfficer, cue);
        let are_set = move |now: &Now| {
            now.is_at(Control::ENG_1_ANTI_ICE, position)
                && now.is_at(Control::ENG_2_ANTI_ICE, position)
        };
        let within_s = scene.now().operator().instruction_s;
        scene.owe(Duty::to(
            &ICING,
            format!("Set both engines' anti-ice {position}"),
            within_s,
            are_set,
        ));
    };
    switch(scene, Cue::Icing, Position::On);
    scene.after(strike.dice.between(150.0, 330.0), move |scene| {
        switch(scene, Cue::ClearOfIcing, Position::Off)
    });
}

fn shake(scene: &mut Scene, strike: &mut Strike) {
    scene.cue(FirstOfficer, Cue::Turbulence);
    scene.state().reserved.push(Channel::Speed);
    let (began_s, operator) = (scene.time_s(), scene.flight().operator.clone());
    let most_kt = operator.turbulence_kt;
    let is_ready = move |now: &Now| {
        now.is_at(Control::SEAT_BELTS, Position::On)
            && now.selected_kt() <= most_kt
            && now.has_called(Cabin, Ask::Sit, began_s)
    };
    let what =
        format!("In turbulence, have the belts on, at most {most_kt} kt and the cabin crew seated");
    scene.owe(Duty::to(&TURBULENCE, what, operator.call_s, is_ready));
    scene.after(strike.dice.between(120.0, 200.0), |scene| {
        scene.state().release(Channel::Speed);
        scene.cue(FirstOfficer, Cue::Smooth);
    });
}

fn meet_traffic(scene: &mut Scene, strike: &mut Strike) {
    let now = scene.now();
    let cleared_ft = now.state.clearance.altitude_ft;
    let can_climb = cleared_ft + 1500.0 <= now.flight.papers.ceiling_ft().unwrap_or(39_000.0);
    let (cue, sense) = if can_climb && strike.dice.chance(0.5) {
        (Cue::TcasClimb, 1.0)
    } else {
        (Cue::TcasDescend, -1.0)
    };
    let within_s = now.operator().reflex_s;
    scene.cue(FirstOfficer, cue);
    scene.state().reserved.push(Channel::Level);
    let is_following =
        move |now: &Now| (500.0..=1500.0).contains(&((now.selected_ft() - cleared_ft) * sense));
    scene.owe(
        Duty::to(&ESCAPE, "Follow the TCAS order", within_s, is_following)
            .unless(|now| now.state.is_free_to_descend),
    );
    scene.after(within_s + strike.dice.between(10.0, 30.0), move |scene| {
        scene.state().release(Channel::Level);
        scene.cue(FirstOfficer, Cue::ClearOfConflict);
        if !scene.state().is_free_to_descend {
            let back = if sense > 0.0 { Act::Descend(cleared_ft) } else { Act::Climb(cleared_ft) };
            scene.expect(Atc, back.now(), 0.0);
            scene.expect(Atc, Act::Report(Atc).now(), 0.0);
        }
    });
}

/// The point that lies this far along the route.
fn along_route(now: &Now, distance_nm: f64) -> Point {
    let (mut from, mut flown_nm) = (now.navigator.position, 0.0);
    for (id, total_nm) in now.navigator.fixes_ahead() {
        let fix = now.navigator.chart.fix(id).at;
        if total_nm >= distance_nm {
            return from.moved(from.bearing_deg(fix), distance_nm - flown_nm);
        }
        (from, flown_nm) = (fix, total_nm);
    }
    from
}

fn raise_storm(scene: &mut Scene, strike: &mut Strike) {
    let now = scene.now();
    let storm = Storm {
        centre: along_route(&now, strike.dice.between(25.0, 31.0)),
        radius_nm: strike.dice.between(4.0, 6.5),
    };
    let (track_deg, reroutes, until_s) = (
        now.navigator.position.bearing_deg(storm.centre),
        now.state.reroutes,
        now.time_s() + STORM_GONE_S,
    );
    scene.state().storm = Some(storm);
    scene.state().reserved.push(Channel::Route);
    scene.cue(FirstOfficer, Cue::StormAhead);
    let is_inside =
        move |now: &Now| now.navigator.position.distance_nm(storm.centre) < storm.radius_nm - 0.5;
    let duty = Duty::never(&STORM, "Keep out of the storm", move |now| {
        is_inside(now).then(|| "flew into it".to_owned())
    });
    scene.owe(duty.until(|now| now.state.storm.is_none()));
    scene.when(
        move |now| {
            let is_passed =
                now.navigator.position.ahead_and_right_nm(track_deg, storm.centre).0 < -1.0;
            let is_held = now.navigator.lateral == Lateral::Hold;
            is_passed
                || now.state.reroutes != reroutes
                || (now.time_s() > until_s && !is_held)
                || now.time_s() > until_s + STORM_GONE_S
        },
        |scene| {
            scene.state().storm = None;
            scene.state().release(Channel::Route);
            scene.cue(FirstOfficer, Cue::RadarClear);
        },
    );
}
