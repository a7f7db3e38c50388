//! Lets time pass, and tells of alerts and watched variables as they change.

use std::sync::atomic::Ordering;
use std::time::Duration;

use anyhow::{Result, ensure};

use super::ecam;
use super::session::{Session, reading, say};

pub const USUAL_RATE_HZ: f64 = 5.0;
const MAX_RATE_HZ: f64 = 200.0;
const MAX_RUN_S: f64 = 86_400.0;
/// The aircraft's clock counts whole microseconds.
const MIN_TICK_S: f64 = 1e-6;
/// Or a pressure that creeps would print a line every tick.
const WATCH_INTERVAL_S: f64 = 1.0;

pub fn run(session: &mut Session, seconds: f64, rate_hz: f64) -> Result<()> {
    ensure!((0.0..=MAX_RUN_S).contains(&seconds), "the time must be 0 to {MAX_RUN_S} s");
    ensure!(rate_hz > 0.0 && rate_hz <= MAX_RATE_HZ, "HZ must be above 0, to {MAX_RATE_HZ}");
    let tick_s = 1.0 / rate_hz.max(USUAL_RATE_HZ);
    let end_s = session.sim.time_s() + seconds;
    let mut clock = Clock::start(session);
    while end_s - clock.now_s() > MIN_TICK_S / 2.0 && !clock.is_interrupted() {
        clock.tick(tick_s.min(end_s - clock.now_s()).max(MIN_TICK_S))?;
    }
    clock.tell_readings()?;
    say(format!("t={:?}s", clock.now_s()))
}

/// Shows the watched variables. At a terminal, time then passes for real until Ctrl-C.
pub fn watch(session: &mut Session) -> Result<()> {
    if session.watched.is_empty() {
        return say("watching nothing");
    }
    say(format!("t={:.1}s  {}", session.sim.time_s(), readings(session)))?;
    if session.interrupt.is_none() {
        return Ok(());
    }
    say("Running in real time; Ctrl-C stops the clock.")?;
    let mut clock = Clock::start(session);
    while !clock.is_interrupted() {
        std::thread::sleep(Duration::from_secs_f64(1.0 / USUAL_RATE_HZ));
        clock.tick(1.0 / USUAL_RATE_HZ)?;
    }
    Ok(())
}

/// A running session, with what was last told of it.
struct Clock<'a> {
    session: &'a mut Session,
    alerts: Vec<&'static str>,
    readings: String,
    next_readings_s: f64,
}

impl<'a> Clock<'a> {
    fn start(session: &'a mut Session) -> Self {
        session.interrupt.iter().for_each(|stale| stale.store(false, Ordering::Relaxed));
        Self {
            alerts: session.sim.alerts(),
            readings: readings(session),
            next_readings_s: 0.0,
            session,
        }
    }

    fn now_s(&self) -> f64 {
        self.session.sim.time_s()
    }

    fn is_interrupted(&self) -> bool {
        self.session.interrupt.as_ref().is_some_and(|flag| flag.load(Ordering::Relaxed))
    }

    fn tick(&mut self, seconds: f64) -> Result<()> {
        let was_whole = self.session.sim.accident().is_none();
        self.session.sim.advance(seconds)?;
        if let Some(accident) = ecam::accident(&self.session.sim).filter(|_| was_whole) {
            say(format!("t={:.1}s  {accident}", self.now_s()))?;
        }
        let raised = self.session.sim.raised_alerts();
        for view in raised.iter().filter(|view| !self.alerts.contains(&view.alert.title())) {
            say(format!("t={:.1}s  {}", self.now_s(), ecam::title(view)))?;
        }
        self.alerts = raised.iter().map(|view| view.alert.title()).collect();
        if self.now_s() >= self.next_readings_s { self.tell_readings() } else { Ok(()) }
    }

    fn tell_readings(&mut self) -> Result<()> {
        let now = readings(self.session);
        if now != self.readings {
            say(format!("t={:.1}s  {now}", self.now_s()))?;
            self.readings = now;
            self.next_readings_s = self.now_s() + WATCH_INTERVAL_S - MIN_TICK_S;
        }
        Ok(())
    }
}

fn readings(session: &Session) -> String {
    let each =
        session.watched.iter().map(|&v| format!("{}={}", v.name(), reading(&session.sim, v)));
    each.collect::<Vec<_>>().join("  ")
}
