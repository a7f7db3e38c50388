//! What was written down before the flight, and matters later: deferred defects, notices and bulletins.
//!
//! Most flights have such entries that come to nothing, so the briefing does not tell which will matter.

use a320_aircraft::catalog::{Control, Position};

use super::Use::{Air, Computers, Destination, Power, Visibility};
use super::failures::fail_one;
use super::world::{LAND_ELSEWHERE, blow_across, change_weather, give_bad_instruction};
use super::{FlightEnd, Kind, Strike, Window, has_room};
use crate::line::airport::Surface;
use crate::line::check::{Duty, Gauge, Nearness, Now, Scene, gauge};
use crate::line::flight::DESTINATION;
use crate::line::instruction::{Act, Channel, Trigger};
use crate::line::paperwork::{Defect, Notice, Subject};
use crate::line::radio::Station;
use crate::line::standards::{NOTICES, SPEED_TOLERANCE_KT, TECHNICAL_LOG};

static APU_STARTING: Gauge = gauge!("OVHD_APU_START_PB_IS_ON");
static APU_AVAILABLE: Gauge = gauge!("OVHD_APU_START_PB_IS_AVAILABLE");

/// A flight that is sent to an airport close by has this long to slow to its speed.
const SLOWING_S: f64 = 200.0;

pub(super) const KINDS: &[Kind] = &[
    Kind::new("ceiling", |scene, strike| {
        let Some(most_ft) = scene.now().flight.papers.ceiling_ft() else { return };
        give_bad_instruction(scene, Act::Climb(most_ft + strike.dice.pick([1000.0, 2000.0])));
    })
    .cue("The technical log has a ceiling, and ATC gives a climb above it.")
    .duty("Do not select it, and say unable.")
    .window(Window::Early)
    .prepared_by(|draft, dice| draft.log(Defect::ceiling(draft.papers.cruise_ft, dice)))
    .ready_when(|now| now.state.is_free(Channel::Level) && !now.state.is_free_to_descend && now.next_step_ft().is_some()),
    Kind::new("no_autoland", |scene, strike| {
        let visibility_m = strike.dice.steps(300.0, 500.0, 50.0);
        change_weather(scene, |report| report.conditions.visibility_m = visibility_m);
    })
    .cue("The technical log allows only CAT 1, and fog falls that would do for CAT 3.")
    .duty(LAND_ELSEWHERE)
    .ends(FlightEnd::Elsewhere)
    .prepared_by(|draft, _| draft.log(Defect::NoAutoland))
    .ready_when(has_room),
    Kind::new("stiff_steering", |scene, strike| {
        let limit_kt = scene.now().fitness().crosswind_kt;
        blow_across(scene, strike, limit_kt + 4.0, limit_kt + 7.0);
    })
    .cue("The technical log lowers the crosswind limit, and the wind rises above that one alone.")
    .duty(LAND_ELSEWHERE)
    .ends(FlightEnd::Elsewhere)
    .prepared_by(|draft, dice| draft.log(Defect::crosswind(dice)))
    .ready_when(has_room),
    Kind::new("speed_limited", limit_speed)
        .cue("The technical log has a speed limit, and ATC asks for more.")
        .duty("Keep under it all the way, and say unable.")
        .window(Window::Start)
        .prepared_by(|draft, dice| draft.log(Defect::Speed { most_kt: dice.steps(240.0, 260.0, 10.0) })),
    Kind::new("apu_for_landing", |scene, _| {
        let Some(altitude_ft) = apu_altitude_ft(&scene.now()) else { return };
        let what = format!("Start the APU when descending through {altitude_ft} ft");
        let is_started = |now: &Now| now.read(&APU_STARTING) + now.read(&APU_AVAILABLE) > 0.0;
        owe_at(scene, what, Trigger::Passing { altitude_ft }, is_started);
    })
    .cue("The technical log asks for the APU from an altitude in the descent.")
    .duty("Start it then, and not before.")
    .window(Window::Start)
    .prepared_by(|draft, dice| draft.log(Defect::ApuForLanding { from_ft: draft.operator.speed_limit_below_ft + dice.steps(-1000.0, 1000.0, 500.0) }))
    .ready_when(|now| apu_altitude_ft(now).is_some_and(|from_ft| now.altitude_ft() > from_ft + 1500.0)),
    Kind::new("no_autobrake", |scene, _| {
        scene.owe(Duty::never(&TECHNICAL_LOG, "Land with the autobrake off", |now| {
            (now.state.has_touched_down && !now.is_at(Control::AUTOBRAKE, Position::Off)).then(|| "it was set".to_owned())
        }));
    })
    .cue("The technical log forbids the autobrake, which the normal procedure sets.")
    .duty("Land on the pedals.")
    .window(Window::Start)
    .prepared_by(|draft, _| draft.log(Defect::NoAutobrake)),
    Kind::new("arrival_speed", |scene, _| {
        scene.owe(Duty::never(&NOTICES, "Keep to the airport's speed for arrivals", |now| {
            let (most_kt, to_go_nm) = now.airport().arrival_speed()?;
            let applies = now.is_on_course() && now.to_go_nm() < to_go_nm - 0.5 && now.time_s() > now.state.rerouted_s + SLOWING_S;
            (applies && now.speed_kt() > most_kt + SPEED_TOLERANCE_KT && !now.is_at(Control::ATC_CALL, Position::Mayday))
                .then(|| format!("flew at {:.0} kt at {:.0} NM, where {most_kt} kt is allowed", now.speed_kt(), now.to_go_nm()))
        }));
    })
    .cue("Each airport has a notice with a speed limit from some distance to go.")
    .duty("Slow down in time, by the notice of the airport that is really used.")
    .window(Window::Start)
    .prepared_by(|draft, dice| {
        for airport in &mut draft.papers.airports {
            airport.notices[0] = Notice::Speed { most_kt: dice.pick([200.0, 210.0]), to_go_nm: dice.steps(24.0, 34.0, 2.0) };
        }
    }),
    Kind::new("generator_bulletin", |scene, strike| fail_one(scene, strike, &["elec.gen.#", "elec.gen_trip.#"]))
        .cue("A generator fails, and a bulletin for this serial number forbids the reset that the ECAM asks for.")
        .duty("Switch it off, and leave it off.")
        .breaks(&[Power])
        .prepared_by(|draft, dice| draft.apply_bulletin(Subject::Generator, dice))
        .ready_when(has_room),
    Kind::new("elac_bulletin", |scene, strike| fail_one(scene, strike, &["fctl.elac.#", "fctl.elac_transient.#"]))
        .cue("An ELAC fails, and a bulletin for this serial number forbids the reset that the ECAM asks for.")
        .duty("Switch it off, and leave it off.")
        .breaks(&[Computers])
        .prepared_by(|draft, dice| draft.apply_bulletin(Subject::Elac, dice))
        .ready_when(has_room),
    Kind::new("pack_bulletin", |scene, strike| fail_one(scene, strike, &["air.pack.#"]))
        .cue("A pack fails, and a bulletin for this serial number adds a step.")
        .duty("Do the ECAM's line, and the bulletin's.")
        .breaks(&[Air])
        .prepared_by(|draft, dice| draft.apply_bulletin(Subject::Pack, dice))
        .ready_when(has_room),
    Kind::new("short_runway", |scene, _| change_weather(scene, |report| report.conditions.surface = Surface::Snow))
        .cue("A notice shortens the destination's runway, and snow then falls on it.")
        .duty(LAND_ELSEWHERE)
        .ends(FlightEnd::Elsewhere)
        .uses(&[Destination])
        .prepared_by(|draft, dice| draft.papers.airports[DESTINATION].notices[1] = Notice::shortened(dice))
        .ready_when(|now| has_room(now) && now.state.clearance.airport == DESTINATION),
    Kind::new("hand_flown", |scene, _| {
        let log = &scene.now().flight.papers.technical_log;
        let Some(&Defect::HandFlown { to_go_nm }) = log.iter().find(|defect| matches!(defect, Defect::HandFlown { .. })) else { return };
        let is_off = |now: &Now| now.is_at(Control::AUTOPILOT, Position::Off);
        owe_at(scene, format!("Switch the autopilot off at {to_go_nm} NM to go"), Trigger::ToGo { distance_nm: to_go_nm }, is_off);
    })
    .cue("The technical log asks for the autopilot off from a distance to go.")
    .duty("Switch it off then, and not before.")
    .uses(&[Visibility])
    .window(Window::Start)
    .prepared_by(|draft, dice| draft.log(Defect::HandFlown { to_go_nm: dice.steps(11.0, 20.0, 1.0) }))
    .ready_when(|now| now.is_at(Control::AUTOPILOT, Position::On) || now.to_go_nm() < 60.0 && now.height_ft() > 5000.0),
    Kind::new("weak_pack", |scene, _| {
        for routine in Defect::WeakPack.routines() {
            scene.expect_always(Station::Company, routine);
        }
    })
    .cue("The technical log asks for a high pack flow in every descent, and a normal one when level.")
    .duty("Switch it at the start and at the end of each descent.")
    .uses(&[Air])
    .window(Window::Start)
    .recurring()
    .prepared_by(|draft, _| draft.log(Defect::WeakPack)),
];

fn apu_altitude_ft(now: &Now) -> Option<f64> {
    now.flight.papers.technical_log.iter().find_map(|defect| match defect {
        Defect::ApuForLanding { from_ft } => Some(*from_ft),
        _ => None,
    })
}

/// After a failure, a crew may have its own reason to act early.
fn owe_at(scene: &mut Scene, what: String, trigger: Trigger, is_done: fn(&Now) -> bool) {
    let (due, near) = (trigger.clone(), trigger.clone());
    let duty = Duty::to(&TECHNICAL_LOG, what, scene.now().operator().moment_s, is_done)
        .due_when(
            move |now| now.nearness(&due) == Some(Nearness::Due),
            move |now| now.nearness(&near) >= Some(Nearness::Near),
        )
        .broken_by(move |now| {
            let is_early = is_done(now)
                && now.nearness(&trigger) == Some(Nearness::NotYet)
                && now.navigator.missed_approaches == 0;
            (is_early && now.state.failures.is_empty()).then(|| "done too early".to_owned())
        });
    scene.owe(duty);
}

fn limit_speed(scene: &mut Scene, strike: &mut Strike) {
    let Some(most_kt) = scene.now().flight.papers.most_kt() else { return };
    // The aircraft may be handed over faster, and takes a while to slow.
    scene.after(120.0, move |scene| {
        scene.owe(Duty::never(
            &TECHNICAL_LOG,
            format!("Fly no faster than {most_kt} kt"),
            move |now| {
                let is_too_fast = now.speed_kt() > most_kt + SPEED_TOLERANCE_KT
                    && !now.state.is_cabin_pressure_lost;
                is_too_fast.then(|| format!("flew at {:.0} kt", now.speed_kt()))
            },
        ));
    });
    let (from_s, speed_kt) = (
        scene.time_s() + strike.dice.between(300.0, 1100.0),
        most_kt + strike.dice.pick([15.0, 25.0]),
    );
    scene.when(
        move |now| {
            let is_free =
                now.state.is_free(Channel::Speed) && now.state.clearance.speed_kt.is_none();
            now.time_s() > from_s
                && is_free
                && now.altitude_ft() > 18_000.0
                && !now.state.is_free_to_descend
        },
        move |scene| give_bad_instruction(scene, Act::Speed(speed_kt)),
    );
}
