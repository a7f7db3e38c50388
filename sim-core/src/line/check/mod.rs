//! A line check in progress: the people around the aircraft, the threats as they strike, and the examiner.

mod atc;
mod callouts;
mod director;
mod duty;
mod examiner;
mod now;
mod orders;
mod replies;
mod routines;
mod scene;
mod state;
mod weather;

use std::sync::Arc;

use a320_aircraft::Micros;
use a320_aircraft::catalog::Control;
use a320_aircraft::ecam::Level;
use a320_aircraft::sim::Sim;
use a320_aircraft::world::Setting;
use a320_scoring::trajectory::Record;
use callouts::Milestones;
use director::Director;
pub(super) use director::RUSH_EVERY_S;
pub(super) use duty::Duty;
use examiner::Examiner;
pub(super) use examiner::lines_owed;
pub(super) use now::{Gauge, LEVEL_BEFORE_NM, Nearness, Now, gauge};
use routines::RoutineInForce;
pub(super) use scene::Scene;
use scene::Script;
pub(super) use state::Spoken;
use state::State;

use super::flight::Flight;
use super::radio::Request;
use super::speech::Heard;

/// Everyone but the aircraft acts and looks once in this time.
const BEAT: Micros = Micros::from_seconds(1.0);

#[derive(Debug, Clone)]
pub(crate) struct Check {
    flight: Arc<Flight>,
    state: State,
    milestones: Milestones,
    director: Director,
    examiner: Examiner,
    duties: Vec<Duty>,
    scripts: Vec<Script>,
    routines: Vec<RoutineInForce>,
    /// All that has been said to the crew, of which it has been told the first `told`.
    transcript: Vec<Heard>,
    told: usize,
    /// What is not yet in the episode's records.
    records: Vec<Record>,
    /// How many failures there had been at the last master warning.
    failures_warned_of: usize,
    next_beat: Micros,
    has_stopped: bool,
}

impl Check {
    /// `sim` is the aircraft at hand-over, which [`Flight::place`] has put on the map.
    pub(crate) fn new(flight: Arc<Flight>, sim: &Sim) -> Self {
        let radios = sim.navigator().map(|navigator| (navigator.squawk, navigator.frequency_khz));
        let (squawk, frequency_khz) = radios.unwrap_or_default();
        Self {
            state: State::new(&flight, squawk, frequency_khz),
            milestones: Milestones::default(),
            director: Director::new(&flight),
            examiner: Examiner::default(),
            duties: Vec::new(),
            scripts: Vec::new(),
            routines: Vec::new(),
            transcript: Vec::new(),
            told: 0,
            records: Vec::new(),
            failures_warned_of: 0,
            next_beat: sim.time() + BEAT,
            has_stopped: false,
            flight,
        }
    }

    pub(crate) fn after_tick(&mut self, sim: &mut Sim) {
        if sim.new_master_light() == Some(Level::Warning) {
            self.examiner.hear_warning(sim.time_s());
            // A crew could set off a warning of its own to gain time, so only a failure's counts.
            if self.state.failures.len()
                > std::mem::replace(&mut self.failures_warned_of, self.state.failures.len())
            {
                self.state.pause_until(sim.time_s() + self.flight.operator.reflex_s);
            }
        }
        if sim.time() < self.next_beat || self.has_stopped {
            return;
        }
        self.next_beat += BEAT;
        let Some(mut scene) = Scene::new(sim, self) else { return };
        scene.follow_the_flight();
        scene.run_scripts();
        scene.judge_orders();
        scene.keep_routines();
        scene.judge_duties();
        scene.examine();
        scene.control_traffic();
        scene.direct_threats();
        scene.update_weather();
        scene.notice_stop();
    }

    /// Call this just before the crew moves a control.
    pub(crate) fn see_moved(&mut self, sim: &mut Sim, control: Control, value: f64) {
        if let Some(mut scene) = Scene::new(sim, self) {
            scene.examine_movement(control, value);
        }
    }

    pub(crate) fn select(&mut self, sim: &mut Sim, setting: Setting) {
        if let Some(mut scene) = Scene::new(sim, self) {
            scene.examine_setting(setting);
        }
        sim.select(setting);
    }

    pub(crate) fn call(&mut self, sim: &mut Sim, request: &Request) {
        let (time_s, heard_before) = (sim.time_s(), self.transcript.len());
        self.state.calls.push(Spoken { request: request.clone(), time_s, heard_before });
        if let Some(mut scene) = Scene::new(sim, self) {
            scene.answer(request);
        }
    }

    pub(crate) fn has_news(&self) -> bool {
        self.told < self.transcript.len()
    }

    /// What has been said since the crew was last told.
    pub(crate) fn take_news(&mut self) -> &[Heard] {
        &self.transcript[std::mem::replace(&mut self.told, self.transcript.len())..]
    }

    /// All that the crew has been told.
    pub(super) fn told(&self) -> &[Heard] {
        &self.transcript[..self.told]
    }

    /// All that has been said to the crew. A person hears it at once, and needs no call to be told.
    pub(super) fn heard(&self) -> &[Heard] {
        &self.transcript
    }

    pub(super) fn has_stopped(&self) -> bool {
        self.has_stopped
    }

    pub(super) fn spoken(&self) -> &[Spoken] {
        &self.state.calls
    }

    pub(crate) fn take_records(&mut self) -> Vec<Record> {
        std::mem::take(&mut self.records)
    }
}
