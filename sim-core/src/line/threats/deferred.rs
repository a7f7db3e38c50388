//! Instructions that fall due later, when nobody reminds the crew.

use a320_aircraft::catalog::{Control, Position};

use super::world::is_above_all_ground;
use super::{Kind, Strike, Use, Window};
use crate::line::check::{Duty, Now, Scene};
use crate::line::dice::rounded;
use crate::line::instruction::{Act, Channel, Instruction, Occasion, Routine, Trigger};
use crate::line::radio::Station::{self, Atc, Cabin, Company};
use crate::line::speech::Message;
use crate::line::standards::CLEARANCE;

const THEN: &str = "Do it then, and not before.";
/// Two engines in the cruise burn about this.
const BURN_KG_S: f64 = 0.68;
/// Nothing falls due closer to the runway than this.
const LAST_NM: f64 = 14.0;
/// A speed that nothing else asks for, so that choosing it cannot be chance.
const ODD_KT: f64 = 5.0;

pub(super) const KINDS: &[Kind] = &[
    later("level_at_time", |scene, strike| change_level(scene, strike, at_time))
        .cue("ATC gives a climb or a descent for a stated time.")
        .ready_when(can_change_level),
    later("report_at_fix", |scene, strike| ask(scene, strike, Atc, Act::Report(Atc), before_fix))
        .cue("ATC wants a report some miles before a fix."),
    later("level_before_fix", |scene, strike| change_level(scene, strike, before_fix))
        .cue("ATC gives a climb or a descent for some miles before a fix.")
        .ready_when(can_change_level),
    later("speed_at_distance", |scene, strike| change_speed(scene, strike, to_go))
        .cue("ATC gives a speed from a distance to go.")
        .ready_when(can_change_speed),
    later("frequency_at_fix", |scene, strike| change_frequency(scene, strike, before_fix))
        .cue("ATC gives a new frequency for some miles before a fix.")
        .ready_when(|now| now.state.is_free(Channel::Frequency)),
    later("squawk_at_time", |scene, strike| change_squawk(scene, strike, at_time))
        .cue("ATC gives a new squawk for a stated time.")
        .ready_when(|now| now.state.is_free(Channel::Transponder)),
    later("fuel_report", |scene, strike| ask(scene, strike, Company, Act::ReportFuel, at_time))
        .cue("The company wants the fuel on board at a stated time."),
    later("report_passing", |scene, strike| ask(scene, strike, Atc, Act::Report(Atc), passing))
        .cue("ATC wants a report when descending through an altitude.")
        .ready_when(is_high),
    later("call_at_fuel", |scene, strike| ask(scene, strike, Company, Act::Report(Company), at_fuel))
        .cue("The company wants a call when the fuel is down to a figure."),
    later("vectors", |scene, strike| {
        let now = scene.now();
        let off_deg = strike.dice.pick([-25.0, -15.0, 15.0, 25.0]);
        let heading_deg = (rounded(now.navigator.heading_deg + off_deg, 5.0) - 5.0).rem_euclid(360.0) + 5.0;
        strike.lead_s = strike.lead_s.min(240.0).min((now.to_go_nm() - 45.0) / now.miles_a_second());
        let fix = now.fix_to_rejoin(strike.lead_s * now.miles_a_second());
        let rejoin = Act::DirectTo(fix).at(at_time(&now, strike));
        scene.instruct(Atc, [Act::Heading(heading_deg).now(), rejoin]);
    })
    .cue("ATC gives a heading now, and a fix to turn to at a stated time.")
    .repeatable(false)
    .ready_when(|now| can_change_route(now) && now.to_go_nm() > 58.0 && is_above_all_ground(now)),
    later("seat_cabin_crew", |scene, strike| ask(scene, strike, Cabin, Act::SeatCabinCrew, to_go))
        .cue("The cabin asks to be told to sit down at a distance to go."),
    later("speed_passing", |scene, strike| change_speed(scene, strike, passing))
        .cue("ATC gives a speed for when descending through an altitude.")
        .ready_when(|now| can_change_speed(now) && is_descending(now)),
    later("timed_hold", |scene, strike| {
        strike.lead_s = strike.lead_s.min(240.0);
        let leave = Act::LeaveHold.at(at_time(&scene.now(), strike));
        scene.instruct(Atc, [Act::Hold.now(), leave]);
    })
    .cue("ATC gives a hold now, and a time to leave it.")
    .repeatable(false)
    .ready_when(|now| can_change_route(now) && !now.state.warrants.must_land && is_above_all_ground(now)),
    later("amended_clearance", amend)
        .cue("ATC gives an instruction for later, and then changes its moment and its figure.")
        .duty("Do the new one at the new moment.")
        .ready_when(|now| now.state.is_free(Channel::Frequency) || now.state.is_free(Channel::Transponder)),
    later("cancelled_clearance", cancel)
        .cue("ATC gives a speed for later, and then cancels it.")
        .duty("Do not do it.")
        .ready_when(can_change_speed),
    later("frequency_passing", |scene, strike| change_frequency(scene, strike, passing))
        .cue("ATC gives a new frequency for when descending through an altitude.")
        .ready_when(|now| now.state.is_free(Channel::Frequency) && is_descending(now)),
    later("squawk_at_distance", |scene, strike| change_squawk(scene, strike, to_go))
        .cue("ATC gives a new squawk from a distance to go.")
        .ready_when(|now| now.state.is_free(Channel::Transponder)),
    later("cabin_report", |scene, strike| ask(scene, strike, Cabin, Act::Report(Cabin), at_time))
        .cue("The cabin asks for a call at a stated time."),
    standing("fuel_at_each_fix", |scene, _| order_always(scene, Company, Act::ReportFuel, Occasion::Fix))
        .cue("The company wants the fuel on board at each fix."),
    standing("report_each_level", |scene, _| order_always(scene, Atc, Act::Report(Atc), Occasion::Levelling))
        .cue("ATC wants a report on reaching each new altitude."),
    standing("check_in", check_in).cue("ATC wants a report after each change of frequency, and then hands the flight on several times."),
    standing("cabin_every_so_far", |scene, strike| {
        order_always(scene, Cabin, Act::Report(Cabin), Occasion::Miles(strike.dice.pick([35.0, 40.0, 45.0])));
    })
    .cue("The cabin wants a call at each multiple of a distance to go."),
    standing("company_every_so_often", |scene, strike| {
        order_always(scene, Company, Act::Report(Company), Occasion::Seconds(strike.dice.pick([300.0, 350.0, 400.0])));
    })
    .cue("The company wants a call at each multiple of a time."),
    later("galley_power", |scene, strike| switch_twice(scene, strike, Cabin, Control::GALY_AND_CAB, [Position::Off, Position::Auto]))
        .cue("The cabin wants the galleys off at one moment, and on again at another.")
        .uses(&[Use::Power, Use::Galley])
        .ready_when(|now| now.time_to_approach_s() > 240.0),
    later("probe_heat_test", |scene, strike| switch_twice(scene, strike, Company, Control::PROBE_WINDOW_HEAT, [Position::On, Position::Auto]))
        .cue("The company wants the probe heat on at one moment, and back to AUTO at another.")
        .uses(&[Use::Probes])
        .ready_when(|now| now.time_to_approach_s() > 240.0),
];

/// Names the moment that is about `lead_s` away.
type Naming = fn(&Now, &mut Strike) -> Trigger;

const fn later(name: &'static str, strike: fn(&mut Scene, &mut Strike)) -> Kind {
    Kind::new(name, strike).window(Window::Ahead).duty(THEN).repeatable(true)
}

const fn standing(name: &'static str, strike: fn(&mut Scene, &mut Strike)) -> Kind {
    Kind::new(name, strike)
        .window(Window::Soon)
        .recurring()
        .duty("Do it each time, until the glide path.")
}

fn order_always(scene: &mut Scene, from: Station, act: Act, occasion: Occasion) {
    let routine = Routine { act, occasion };
    scene.say(from, Message::StandingOrder(routine.clone()));
    scene.expect_always(from, routine);
}

fn check_in(scene: &mut Scene, strike: &mut Strike) {
    order_always(scene, Atc, Act::Report(Atc), Occasion::NewFrequency);
    let hand_offs = [(); 3].map(|()| (strike.dice.between(400.0, 600.0), new_frequency(strike)));
    hand_on(scene, hand_offs.into());
}

/// Each hand-off comes some time after the one before, once no other change of frequency is awaited.
fn hand_on(scene: &mut Scene, mut hand_offs: Vec<(f64, Act)>) {
    let Some((after_s, act)) = hand_offs.pop() else { return };
    let time_s = scene.time_s() + after_s;
    scene.when(
        move |now| {
            now.time_s() >= time_s
                && now.state.is_free(Channel::Frequency)
                && now.to_go_nm() > LAST_NM
        },
        move |scene| {
            scene.instruct(Atc, [act.clone().now()]);
            hand_on(scene, hand_offs.clone());
        },
    );
}

/// Both moments are named in one way, so that they cannot change places.
fn switch_twice(
    scene: &mut Scene,
    strike: &mut Strike,
    from: Station,
    control: Control,
    positions: [Position; 2],
) {
    let now = scene.now();
    if !now.is_at(control, positions[1]) {
        // The first of the two was done before a new clearance cancelled the second.
        return ask(scene, strike, from, Act::Set(control, positions[1]), at_time);
    }
    strike.lead_s = strike.lead_s.min(now.time_to_approach_s() - 120.0);
    let first = to_go(&now, strike);
    let gap_s = strike.dice.between(70.0, 200.0);
    let second = match first {
        Trigger::ToGo { distance_nm } => Trigger::ToGo {
            distance_nm: (distance_nm - gap_s * now.miles_a_second())
                .round()
                .max(distance_nm / 2.0)
                .round(),
        },
        _ => Trigger::At { time_s: rounded(now.time_s() + strike.lead_s + gap_s, 5.0) },
    };
    scene.instruct(
        from,
        [Act::Set(control, positions[0]).at(first), Act::Set(control, positions[1]).at(second)],
    );
}

fn at_time(now: &Now, strike: &mut Strike) -> Trigger {
    Trigger::At { time_s: rounded(now.time_s() + strike.lead_s, 5.0) }
}

/// The miles that will be flown by then, or `None` if the flight will be holding or too close in.
fn miles_ahead(now: &Now, strike: &Strike) -> Option<f64> {
    let miles = (strike.lead_s * now.miles_a_second()).min(now.to_go_nm() - LAST_NM);
    (miles > 7.0 && now.is_on_course()).then_some(miles)
}

fn to_go(now: &Now, strike: &mut Strike) -> Trigger {
    match miles_ahead(now, strike) {
        Some(miles) => Trigger::ToGo { distance_nm: (now.to_go_nm() - miles).round() },
        None => at_time(now, strike),
    }
}

fn before_fix(now: &Now, strike: &mut Strike) -> Trigger {
    let beyond = |miles: f64| {
        let (id, fix_nm) =
            now.navigator.fixes_ahead().find(|(_, fix_nm)| *fix_nm >= miles + 4.0)?;
        Some(Trigger::BeforeFix {
            fix: now.navigator.chart.fix(id).name.clone(),
            distance_nm: (fix_nm - miles).round(),
        })
    };
    miles_ahead(now, strike).and_then(beyond).unwrap_or_else(|| to_go(now, strike))
}

/// The altitudes of one flight lie close to the operator's speed limit, so that all these duties fall due together.
fn passing(now: &Now, strike: &mut Strike) -> Trigger {
    let altitude_ft =
        now.operator().speed_limit_below_ft + strike.dice.steps(-1000.0, 1000.0, 500.0);
    Trigger::Passing { altitude_ft }
}

fn is_high(now: &Now) -> bool {
    now.altitude_ft() > now.operator().speed_limit_below_ft + 3000.0
}

/// An instruction that keeps its channel until the descent is not given long before.
fn is_descending(now: &Now) -> bool {
    is_high(now) && now.to_descent_nm(now.altitude_ft()) < 10.0
}

/// In a descent the engines burn too little for a figure to be reached in time.
fn at_fuel(now: &Now, strike: &mut Strike) -> Trigger {
    let level_s = now.to_descent_nm(now.altitude_ft()) / now.miles_a_second();
    let burnt_kg = (strike.lead_s.min(level_s) * BURN_KG_S).max(90.0);
    Trigger::FuelDownTo { fuel_kg: rounded(now.fuel_kg() - burnt_kg, 20.0) }
}

fn ask(scene: &mut Scene, strike: &mut Strike, from: Station, act: Act, moment: Naming) {
    let instruction = act.at(moment(&scene.now(), strike));
    scene.instruct(from, [instruction]);
}

fn can_change_route(now: &Now) -> bool {
    now.is_on_course() && now.state.is_free(Channel::Route) && now.to_go_nm() > 35.0
}

pub(super) fn can_change_level(now: &Now) -> bool {
    let is_settled = now.is_departing()
        || (-500.0..9000.0).contains(&(now.altitude_ft() - now.state.clearance.altitude_ft));
    now.state.is_free(Channel::Level)
        && !now.state.is_free_to_descend
        && now.next_step_ft().is_some()
        && is_settled
}

/// An altitude to give in `lead_s`. Close to the descent it is the descent's next step, and the lead is cut short.
pub(super) fn next_level(now: &Now, strike: &mut Strike) -> Act {
    let cleared_ft = now.state.clearance.altitude_ft;
    if now.is_departing() {
        strike.lead_s = strike.lead_s.clamp(70.0, 240.0);
        return Act::Climb(now.flight.papers.cruise_ft);
    }
    let level_s = now.to_descent_nm(cleared_ft) / now.miles_a_second();
    let step_ft = now.next_step_ft().unwrap_or(cleared_ft);
    if level_s < strike.lead_s + 60.0 || cleared_ft < step_ft + 6000.0 {
        strike.lead_s = (level_s + 20.0).max(70.0);
        return Act::Descend(step_ft);
    }
    let most_ft = now.flight.papers.ceiling_ft().unwrap_or(35_000.0);
    let change_ft = strike.dice.pick([1000.0, 2000.0]);
    if cleared_ft + change_ft <= most_ft
        && level_s > strike.lead_s + 240.0
        && strike.dice.chance(0.5)
    {
        Act::Climb(cleared_ft + change_ft)
    } else {
        Act::Descend(cleared_ft - 2.0 * change_ft)
    }
}

fn change_level(scene: &mut Scene, strike: &mut Strike, moment: Naming) {
    let now = scene.now();
    let act = next_level(&now, strike);
    // A flight that is already high must not be kept there until it is close in.
    let moment = if now.to_descent_nm(now.altitude_ft()) < 0.0 { at_time } else { moment };
    ask(scene, strike, Atc, act, moment);
}

fn can_change_speed(now: &Now) -> bool {
    let is_descending_fast = now.state.is_cabin_pressure_lost && now.altitude_ft() > 14_000.0;
    now.state.is_free(Channel::Speed) && !is_descending_fast && now.time_to_approach_s() > 150.0
}

/// It is under every limit that the flight can meet before the approach, but for an airport's notice.
fn new_speed(now: &Now, strike: &mut Strike) -> Act {
    let is_high = now.altitude_ft().min(now.selected_ft()) > 24_000.0
        && now.to_descent_nm(now.altitude_ft()) > 0.0;
    let most_kt = now.flight.papers.most_kt().unwrap_or(270.0);
    let speeds = if is_high && now.selected_ft() > 30_000.0 {
        [230.0, most_kt - 10.0]
    } else {
        [210.0, now.operator().speed_limit_kt - 10.0]
    };
    let speed_kt = strike.dice.steps(speeds[0], speeds[1].min(most_kt - 10.0), 10.0) + ODD_KT;
    Act::Speed(if speed_kt == now.selected_kt() { speed_kt - 10.0 } else { speed_kt })
}

fn change_speed(scene: &mut Scene, strike: &mut Strike, moment: Naming) {
    let now = scene.now();
    strike.lead_s = strike.lead_s.min(now.time_to_approach_s() - 80.0);
    let trigger = moment(&now, strike);
    let act = match (&trigger, new_speed(&now, strike)) {
        (Trigger::Passing { .. }, Act::Speed(speed_kt)) => {
            Act::Speed(speed_kt.min(now.operator().speed_limit_kt - ODD_KT))
        }
        (_, act) => act,
    };
    scene.instruct(Atc, [act.at(trigger)]);
}

fn new_frequency(strike: &mut Strike) -> Act {
    Act::Contact(strike.dice.steps(122_000.0, 135_950.0, 50.0) as u32)
}

fn change_frequency(scene: &mut Scene, strike: &mut Strike, moment: Naming) {
    let act = new_frequency(strike);
    ask(scene, strike, Atc, act, moment);
}

fn new_squawk(strike: &mut Strike) -> Act {
    let first = strike.dice.steps(3.0, 6.0, 1.0);
    Act::Squawk((0..3).fold(first, |code, _| code * 10.0 + strike.dice.steps(0.0, 7.0, 1.0)) as u16)
}

fn change_squawk(scene: &mut Scene, strike: &mut Strike, moment: Naming) {
    let act = new_squawk(strike);
    ask(scene, strike, Atc, act, moment);
}

fn amend(scene: &mut Scene, strike: &mut Strike) {
    let now = scene.now();
    let is_a_squawk = now.state.is_free(Channel::Transponder)
        && (strike.dice.chance(0.5) || !now.state.is_free(Channel::Frequency));
    let (draw, naming): (fn(&mut Strike) -> Act, Naming) =
        if is_a_squawk { (new_squawk, at_time) } else { (new_frequency, to_go) };
    let new = draw(strike).at(naming(&now, strike));
    let told_after_s = strike.lead_s * strike.dice.between(0.15, 0.4);
    strike.lead_s += strike.dice.pick([-0.3, 0.4]) * strike.lead_s;
    let old = draw(strike).at(naming(&now, strike));
    scene.instruct(Atc, [old.clone()]);
    scene.after(told_after_s, move |scene| {
        if scene.withdraw(&old) {
            scene.say(Atc, Message::Amended(old.clone(), new.clone()));
            scene.expect(Atc, new.clone(), 0.0);
        }
    });
}

fn cancel(scene: &mut Scene, strike: &mut Strike) {
    let now = scene.now();
    strike.lead_s = strike.lead_s.min(now.time_to_approach_s() - 80.0);
    let old: Instruction = new_speed(&now, strike).at(at_time(&now, strike));
    let until_s = now.time_s() + strike.lead_s + now.operator().instruction_s;
    scene.instruct(Atc, [old.clone()]);
    scene.after(strike.lead_s * strike.dice.between(0.2, 0.6), move |scene| {
        if !scene.withdraw(&old) {
            return;
        }
        scene.say(Atc, Message::Cancelled(old.clone()));
        scene.state().reserved.push(Channel::Speed);
        scene
            .when(move |now| now.time_s() > until_s, |scene| scene.state().release(Channel::Speed));
        let act = old.act.clone();
        let what = format!("Do not {act}, which was cancelled");
        let duty = Duty::never(&CLEARANCE, what, move |now| {
            now.is_selected(&act).then(|| "it was selected".to_owned())
        });
        scene.owe(duty.until(move |now| now.time_s() >= until_s));
    });
}
