//! What a threat, a controller or the examiner can do to a flight: speak, break a part, set a duty, or act later.

use std::fmt;
use std::sync::Arc;

use a320_aircraft::catalog::{Control, Failure, Position};
use a320_aircraft::sim::Sim;
use a320_aircraft::world::Navigator;
use a320_scoring::trajectory::{DutyJudged, Record};

use super::Check;
use super::duty::{Duty, Judgement, Progress, Test};
use super::now::Now;
use super::state::State;
use crate::line::flight::Flight;
use crate::line::radio::Station;
use crate::line::speech::{Cue, Heard, Message};
use crate::tools::TALK;

pub struct Scene<'a> {
    pub(super) sim: &'a mut Sim,
    pub(super) check: &'a mut Check,
    /// The aircraft's position and route, as they were when the scene began.
    navigator: Navigator,
    /// The threat at work, to which any new duty belongs.
    pub(super) threat: Option<usize>,
}

/// Something that happens once a test holds.
#[derive(Clone)]
pub(super) struct Script {
    threat: Option<usize>,
    is_ready: Test,
    play: Arc<dyn Fn(&mut Scene) + Send + Sync>,
}

impl<'a> Scene<'a> {
    pub(super) fn new(sim: &'a mut Sim, check: &'a mut Check) -> Option<Self> {
        let navigator = sim.navigator()?.clone();
        Some(Self { sim, check, navigator, threat: None })
    }

    pub fn now(&self) -> Now<'_> {
        Now {
            sim: self.sim,
            navigator: &self.navigator,
            flight: &self.check.flight,
            state: &self.check.state,
        }
    }

    pub fn state(&mut self) -> &mut State {
        &mut self.check.state
    }

    pub fn flight(&self) -> Arc<Flight> {
        Arc::clone(&self.check.flight)
    }

    pub fn time_s(&self) -> f64 {
        self.sim.time_s()
    }

    pub fn say(&mut self, from: Station, message: Message) {
        let is_on_the_radio = matches!(from, Station::Atc | Station::Company);
        let callsign = is_on_the_radio.then(|| self.check.flight.papers.callsign.clone());
        self.say_to(callsign, from, message);
    }

    pub fn say_to(&mut self, to: Option<String>, from: Station, message: Message) {
        self.check.transcript.push(Heard { from, to, time_s: self.sim.time_s(), message });
    }

    pub fn say_words(&mut self, from: Station, words: impl Into<String>) {
        self.say(from, Message::Words(words.into()));
    }

    pub fn cue(&mut self, from: Station, cue: Cue) {
        self.say(from, Message::Cue(cue));
    }

    pub fn owe(&mut self, mut duty: Duty) {
        duty.threat = self.threat;
        self.check.duties.push(duty);
    }

    pub fn when(
        &mut self,
        is_ready: impl Fn(&Now) -> bool + Send + Sync + 'static,
        play: impl Fn(&mut Scene) + Send + Sync + 'static,
    ) {
        self.check.scripts.push(Script {
            threat: self.threat,
            is_ready: Arc::new(is_ready),
            play: Arc::new(play),
        });
    }

    pub fn after(&mut self, seconds: f64, play: impl Fn(&mut Scene) + Send + Sync + 'static) {
        let time_s = self.time_s() + seconds;
        self.when(move |now| now.time_s() >= time_s, play);
    }

    /// Breaks a part. The alerts that follow bring their duties to this threat.
    pub fn fail(&mut self, id: &str) -> Option<Failure> {
        let failure = Failure::named(id).ok();
        debug_assert!(failure.is_some(), "there is no failure {id}");
        self.set_failed(failure?, true);
        self.check.state.failures.push((failure?, self.threat));
        failure
    }

    pub fn set_failed(&mut self, failure: Failure, has_failed: bool) {
        self.sim.set_failed(failure, has_failed);
    }

    /// Someone other than the crew moves a control.
    pub fn set(&mut self, control: Control, position: Position) {
        self.set_value(control, control.parse_value(position.name()).unwrap_or(f64::NAN));
    }

    /// A value that the control does not take leaves it alone.
    pub fn set_value(&mut self, control: Control, value: f64) {
        let _ = self.sim.set(control, value);
    }

    /// Does something in the name of a threat.
    pub(super) fn on_behalf_of(&mut self, threat: Option<usize>, play: impl FnOnce(&mut Self)) {
        let before = std::mem::replace(&mut self.threat, threat);
        play(self);
        self.threat = before;
    }

    /// Each is tested just before it would play, so that it sees what those before it have done.
    pub(super) fn run_scripts(&mut self) {
        for script in std::mem::take(&mut self.check.scripts) {
            if (script.is_ready)(&self.now()) {
                self.on_behalf_of(script.threat, |scene| (script.play)(scene));
            } else {
                self.check.scripts.push(script);
            }
        }
    }

    pub(super) fn judge_duties(&mut self) {
        let mut duties = std::mem::take(&mut self.check.duties);
        duties.retain_mut(|duty| match duty.update(&self.now()) {
            Progress::Open => true,
            Progress::Void => false,
            Progress::Decided(judgement) => {
                let call_s = self
                    .check
                    .state
                    .calls
                    .last()
                    .map(|call| call.time_s)
                    .filter(|call_s| self.time_s() - call_s <= 1.0);
                if let Some(call_s) =
                    call_s.filter(|_| judgement.is_met && judgement.times_s.is_some())
                {
                    self.check.state.pause_until(call_s + TALK.seconds());
                }
                self.record(judgement);
                false
            }
        });
        self.check.duties = duties;
    }

    /// What no threat brought is a standing rule, which has a record only when it is broken.
    pub(super) fn record(&mut self, judgement: Judgement) {
        let Judgement { standard, threat, is_met, times_s, evidence } = judgement;
        if is_met && threat.is_none() {
            return;
        }
        if !is_met {
            // Two threats may forbid the same thing, which is then one mistake.
            if times_s.is_none() && self.check.examiner.was_charged_at(standard, self.time_s()) {
                return;
            }
            self.check.examiner.note_lapse(standard, self.sim.time_s());
        }
        let mut judged =
            DutyJudged::breach(standard.name, standard.gravity, self.time_s(), evidence);
        (judged.threat, judged.met) = (threat, is_met);
        (judged.taken_s, judged.allowed_s) = times_s.unzip();
        self.check.records.push(Record::Duty(judged));
    }
}

impl fmt::Debug for Script {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_tuple("Script").field(&self.threat).finish()
    }
}
