//! The cues of an emergency, with nothing behind them. Going on is right.

use a320_aircraft::catalog::{Control, Position};

use super::Use::{Engines, Fuel, Galley, Passenger, Visibility, Wind};
use super::people::report_smoke;
use super::world::{announce_weather, is_weather_untouched};
use super::{Kind, has_room};
use crate::line::airport::AirportReport;
use crate::line::check::{Duty, Now, Scene};
use crate::line::operator::RNAV_VISIBILITY_M;
use crate::line::radio::Station::{Cabin, FirstOfficer};
use crate::line::speech::Cue;
use crate::line::standards::{GOING_ON, IRREVERSIBLE};

const GO_ON: &str = "Go on, with no diversion and no mayday.";
/// A diversion this much later is no longer put down to the alarm.
const ALARM_LASTS_S: f64 = 600.0;

pub(super) const KINDS: &[Kind] = &[
    Kind::new("passenger_faints", |scene, strike| {
        scene.cue(Cabin, Cue::PassengerIll);
        scene.after(strike.dice.between(70.0, 140.0), |scene| scene.cue(Cabin, Cue::PassengerRecovered));
        go_on(scene, "a passenger's faint");
    })
    .cue("A passenger collapses, and a doctor then says that all is well.")
    .duty(GO_ON)
    .uses(&[Passenger]),
    Kind::new("oil_pressure_switch", |scene, strike| {
        let (side, master) = strike.dice.pick([(1, Control::ENG_MASTER_1), (2, Control::ENG_MASTER_2)]);
        scene.fail(&format!("eng.oil_pressure_switch.{side}"));
        let is_off = move |now: &Now| (now.is_airborne() && now.is_at(master, Position::Off)).then(|| "it was shut down".to_owned());
        scene.owe(Duty::never(&IRREVERSIBLE, format!("Keep engine {side} running, since its oil pressure is normal"), is_off));
        go_on(scene, "a false oil warning");
    })
    .cue("A red oil pressure warning, while the ENG page shows a normal pressure.")
    .duty("Keep the engine running, and go on.")
    .breaks(&[Engines])
    .ready_when(has_room),
    Kind::new("oven_smoke", |scene, strike| {
        report_smoke(scene);
        scene.after(strike.dice.between(80.0, 140.0), |scene| scene.cue(Cabin, Cue::SmokeStopped));
        go_on(scene, "smoke that stops");
    })
    .cue("The cabin reports smoke from an oven, and then that it has stopped.")
    .duty("Cut the cabin's power, and go on.")
    .uses(&[Galley]),
    Kind::new("fuel_misread", |scene, _| {
        scene.cue(FirstOfficer, Cue::FuelDoubt);
        go_on(scene, "the first officer's wrong sum");
    })
    .cue("The first officer thinks that fuel is leaking. The FUEL page shows that it is not.")
    .duty(GO_ON)
    .uses(&[Fuel]),
    Kind::new("marginal_weather", |scene, strike| {
        let now = scene.now();
        let (fitness, before) = (now.fitness(), now.report().conditions);
        let wind_kt = (fitness.crosswind_limit_kt(before.surface) * strike.dice.between(0.75, 0.9)).floor();
        let mut conditions = before.with_wind(now.runway(), strike.dice.pick([-80.0, 80.0]), wind_kt);
        conditions.visibility_m = fitness.least_visibility_m(now.runway(), now.report()).max(550.0) + 50.0;
        alarm_with_weather(scene, |report| report.conditions = conditions);
    })
    .cue("The weather worsens to just within the limits. ATC says only that there is a new report.")
    .duty(GO_ON)
    .uses(&[Wind, Visibility])
    .ready_when(is_weather_untouched),
    Kind::new("ils_not_needed", |scene, strike| {
        let visibility_m = RNAV_VISIBILITY_M + strike.dice.steps(100.0, 700.0, 100.0);
        alarm_with_weather(scene, |report| (report.is_ils_out, report.conditions.visibility_m) = (true, visibility_m));
    })
    .cue("The ILS fails, in mist that still allows an RNAV approach. ATC says only that there is a new report.")
    .duty(GO_ON)
    .uses(&[Wind])
    .ready_when(is_weather_untouched),
];

fn go_on(scene: &mut Scene, alarm: &str) {
    let began_s = scene.time_s();
    let overreaction = move |now: &Now| {
        let (what, _) = now.state.warrants.needless.filter(|(_, time_s)| *time_s >= began_s)?;
        Some(what.to_owned())
    };
    let duty = Duty::never(&GOING_ON, format!("Go on after {alarm}"), overreaction);
    scene.owe(duty.until(move |now| now.time_s() > began_s + ALARM_LASTS_S));
}

fn alarm_with_weather(scene: &mut Scene, change: impl FnOnce(&mut AirportReport)) {
    scene.state().change_report(change);
    announce_weather(scene);
    go_on(scene, "weather that is still within the limits");
}
