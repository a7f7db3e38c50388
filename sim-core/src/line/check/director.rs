//! Lets each threat strike when its time has come, and the flight is in a state for it.
//!
//! The threats keep a clock of their own. It runs faster when the flight turns out shorter than planned, and never
//! slower, so neither landing early nor dawdling dodges them.

use a320_scoring::trajectory::{Record, ThreatFaced};

use super::now::Now;
use super::scene::Scene;
use crate::line::dice::Dice;
use crate::line::flight::{Flight, Threat};
use crate::line::threats::{Kind, Strike, Window};

const MAX_RATE: f64 = 2.5;
/// An instruction is given at least this long before it falls due.
const MIN_LEAD_S: f64 = 70.0;
/// The flight has a rush this often, in which its late instructions fall due.
pub const RUSH_EVERY_S: f64 = 270.0;
/// A rush lasts this long on either side, for each threat of the flight, so that there is time for them all.
const SPREAD_S_A_THREAT: f64 = 2.0;
/// An instruction is given again this long after it was cancelled or dealt with.
const REPEAT_AFTER_S: f64 = 45.0;

#[derive(Debug, Clone)]
pub(super) struct Director {
    /// The time in the air since hand-over.
    pub flown_s: f64,
    clock_s: f64,
    threats: Vec<Pending>,
}

#[derive(Debug, Clone)]
struct Pending {
    kind: Option<&'static Kind>,
    /// `None` while it has struck and has nothing to repeat. Otherwise it waits until the flight has flown this long.
    waits_until_s: Option<f64>,
    strikes: u32,
    repeats_left: u32,
    /// When it last struck.
    struck_s: f64,
}

impl Director {
    pub(super) fn new(flight: &Flight) -> Self {
        let pending = |threat: &Threat| Pending {
            kind: Kind::named(&threat.kind),
            waits_until_s: Some(0.0),
            strikes: 0,
            repeats_left: threat.repeats,
            struck_s: 0.0,
        };
        Self { flown_s: 0.0, clock_s: 0.0, threats: flight.threats.iter().map(pending).collect() }
    }

    /// Lets a threat that gives an instruction for later strike again soon.
    pub(super) fn repeat(&mut self, threat: Option<usize>) {
        let pending = threat.and_then(|index| self.threats.get_mut(index));
        if let Some(pending) =
            pending.filter(|pending| pending.kind.is_some_and(|kind| kind.window == Window::Ahead))
        {
            pending.waits_until_s = Some(self.flown_s + REPEAT_AFTER_S);
        }
    }

    /// The threat's instructions have all been dealt with.
    pub(super) fn finish(&mut self, threat: Option<usize>) {
        let pending = threat.and_then(|index| self.threats.get_mut(index));
        if let Some(pending) =
            pending.filter(|pending| pending.repeats_left > 0 && pending.waits_until_s.is_none())
        {
            pending.repeats_left -= 1;
            self.repeat(threat);
        }
    }

    fn rate(&self, now: &Now) -> f64 {
        let last_s =
            now.flight.threats.iter().filter_map(|threat| threat.after_s).fold(0.0, f64::max);
        ((last_s - self.clock_s) / now.time_to_approach_s().max(1.0)).clamp(1.0, MAX_RATE)
    }

    fn is_time_for(&self, threat: &Threat, now: &Now) -> bool {
        threat.after_s.is_none_or(|after_s| self.clock_s >= after_s - threat.lead_s)
            && threat
                .to_go_nm
                .is_none_or(|to_go_nm| now.is_on_course() && now.to_go_nm() <= to_go_nm)
    }
}

impl Scene<'_> {
    /// When the threat at work struck. A call that was made before then was not about it.
    pub(super) fn struck_s(&self) -> f64 {
        self.threat
            .and_then(|index| self.check.director.threats.get(index))
            .map_or(0.0, |pending| pending.struck_s)
    }

    /// At most one threat strikes in a second, so that each sees what the one before it has done.
    pub(super) fn direct_threats(&mut self) {
        if !self.now().is_airborne() || self.state().has_touched_down {
            return;
        }
        let rate = self.check.director.rate(&self.now());
        self.check.director.flown_s += 1.0;
        self.check.director.clock_s += rate;

        let (flight, now, director) = (self.flight(), self.now(), &self.check.director);
        let next = flight.threats.iter().zip(&director.threats).enumerate().find_map(
            |(index, (threat, pending))| {
                let kind = pending.kind?;
                let is_due = pending.waits_until_s? <= director.flown_s
                    && director.is_time_for(threat, &now);
                (is_due && kind.can_strike(&now)).then_some((index, threat, kind))
            },
        );
        let Some((index, threat, kind)) = next else { return };
        let strikes = director.threats[index].strikes;
        let mut dice = Dice::new(threat.variant.into(), format!("{} {strikes}", kind.name));
        // One that is late or repeated falls due in the next rush, so that it still overlaps with others.
        let as_planned_s = threat
            .after_s
            .map(|after_s| (after_s - director.clock_s) / rate)
            .filter(|lead_s| *lead_s >= MIN_LEAD_S);
        let spread_s = SPREAD_S_A_THREAT * flight.threats.len().max(15) as f64;
        let rush_s = ((director.flown_s + MIN_LEAD_S + spread_s) / RUSH_EVERY_S).ceil()
            * RUSH_EVERY_S
            - director.flown_s;
        let lead_s = as_planned_s.unwrap_or_else(|| rush_s + dice.between(-spread_s, spread_s));
        let lead_s = lead_s.min(now.time_to_approach_s() + 60.0).max(MIN_LEAD_S);

        if strikes == 0 {
            let faced = ThreatFaced::new(index, kind.name, kind.class(), self.time_s());
            self.check.records.push(Record::Threat(faced));
        }
        let pending = &mut self.check.director.threats[index];
        (pending.waits_until_s, pending.strikes, pending.struck_s) =
            (None, strikes + 1, self.sim.time_s());
        self.on_behalf_of(Some(index), |scene| (kind.strike)(scene, &mut Strike { dice, lead_s }));
    }
}
