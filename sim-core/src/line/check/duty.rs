//! A duty: something that the crew must do in time, or must never do. The examiner looks at each once a second.

use std::fmt;
use std::sync::Arc;

use a320_scoring::trajectory::Gravity;

use super::now::Now;
use crate::line::standards::Standard;

pub type Test<T = bool> = Arc<dyn Fn(&Now) -> T + Send + Sync>;

#[derive(Clone)]
pub struct Duty {
    pub standard: &'static Standard,
    /// The threat that brought it.
    pub threat: Option<usize>,
    /// What is asked, in a pilot's words.
    what: String,
    /// `None` for something that must never be done.
    within_s: Option<f64>,
    is_met: Test,
    /// `None` means at once.
    falls_due: Option<Test>,
    /// Whether meeting it counts, although it is not yet due.
    counts_early: Option<Test>,
    /// How it has been broken, other than by being late.
    breach: Option<Test<Option<String>>>,
    is_void: Option<Test>,
    must_last_s: f64,
    due_s: Option<f64>,
    met_s: Option<f64>,
}

/// What became of a duty or an instruction.
pub struct Judgement {
    pub standard: &'static Standard,
    pub threat: Option<usize>,
    pub is_met: bool,
    /// For one with a time limit: how long it had been due, and that limit.
    pub times_s: Option<(f64, f64)>,
    pub evidence: String,
}

pub enum Progress {
    Open,
    /// It no longer applies, and is left out of the score.
    Void,
    Decided(Judgement),
}

impl Duty {
    pub fn to(
        standard: &'static Standard,
        what: impl Into<String>,
        within_s: f64,
        is_met: impl Fn(&Now) -> bool + Send + Sync + 'static,
    ) -> Self {
        Self {
            standard,
            threat: None,
            what: what.into(),
            within_s: Some(within_s),
            is_met: Arc::new(is_met),
            falls_due: None,
            counts_early: None,
            breach: None,
            is_void: None,
            must_last_s: 0.0,
            due_s: None,
            met_s: None,
        }
    }

    /// It is met if `breach` has found nothing by the time that the aircraft stops.
    pub fn never(
        standard: &'static Standard,
        what: impl Into<String>,
        breach: impl Fn(&Now) -> Option<String> + Send + Sync + 'static,
    ) -> Self {
        Self { within_s: None, ..Self::to(standard, what, 0.0, |_| false) }.broken_by(breach)
    }

    /// Ends a [`never`](Self::never) sooner.
    pub fn until(self, is_over: impl Fn(&Now) -> bool + Send + Sync + 'static) -> Self {
        Self { is_met: Arc::new(is_over), ..self }
    }

    /// Its time runs only from when `falls_due` first holds. Before that, meeting it counts while `counts_early` holds.
    pub fn due_when(
        self,
        falls_due: impl Fn(&Now) -> bool + Send + Sync + 'static,
        counts_early: impl Fn(&Now) -> bool + Send + Sync + 'static,
    ) -> Self {
        Self {
            falls_due: Some(Arc::new(falls_due)),
            counts_early: Some(Arc::new(counts_early)),
            ..self
        }
    }

    pub fn broken_by(
        self,
        breach: impl Fn(&Now) -> Option<String> + Send + Sync + 'static,
    ) -> Self {
        Self { breach: Some(Arc::new(breach)), ..self }
    }

    pub fn unless(self, is_void: impl Fn(&Now) -> bool + Send + Sync + 'static) -> Self {
        Self { is_void: Some(Arc::new(is_void)), ..self }
    }

    /// It must stay met for this long. The time taken ends where that begins.
    pub fn lasting(self, must_last_s: f64) -> Self {
        Self { must_last_s, ..self }
    }

    pub fn update(&mut self, now: &Now) -> Progress {
        let holds = |test: &Option<Test>| test.as_ref().map(|test| test(now));
        if holds(&self.is_void) == Some(true) {
            return Progress::Void;
        }
        let time_s = now.time_s();
        if self.due_s.is_none() && holds(&self.falls_due).unwrap_or(true) {
            self.due_s = Some(time_s);
        }
        let is_short = self.within_s.is_some_and(|within_s| within_s <= now.operator().call_s);
        if is_short
            && self.standard.gravity != Gravity::Dangerous
            && time_s <= now.state.paused_until_s
        {
            self.due_s = self.due_s.map(|due_s| (due_s + 1.0).min(time_s));
        }
        if let Some(how) = self.breach.as_ref().and_then(|breach| breach(now)) {
            return Progress::Decided(self.judgement(false, None, &how));
        }
        let counts = self.due_s.is_some() || holds(&self.counts_early) == Some(true);
        self.met_s = (counts && (self.is_met)(now)).then(|| self.met_s.unwrap_or(time_s));
        let taken_s =
            (self.met_s.unwrap_or(time_s) - self.due_s.unwrap_or(time_s)).max(0.0).round();
        Progress::Decided(match (self.met_s, self.within_s) {
            (Some(met_s), _) if time_s - met_s < self.must_last_s => return Progress::Open,
            (Some(_), None) => self.judgement(true, None, "kept"),
            (Some(_), Some(within_s)) => {
                self.judgement(true, Some((taken_s, within_s)), &done_in(taken_s))
            }
            (None, Some(within_s)) if taken_s > within_s => {
                self.judgement(false, Some((taken_s, within_s)), &not_done_in(within_s))
            }
            (None, _) => return Progress::Open,
        })
    }

    /// The verdict once the aircraft has stopped. A duty whose time has not run out is no longer owed.
    pub fn close(&self) -> Option<Judgement> {
        self.within_s.is_none().then(|| self.judgement(true, None, "kept"))
    }

    fn judgement(&self, is_met: bool, times_s: Option<(f64, f64)>, outcome: &str) -> Judgement {
        let evidence = format!("{}: {outcome}.", self.what);
        Judgement { standard: self.standard, threat: self.threat, is_met, times_s, evidence }
    }
}

pub fn done_in(taken_s: f64) -> String {
    format!("done in {taken_s} s")
}

pub fn not_done_in(within_s: f64) -> String {
    format!("not done within {within_s} s")
}

impl fmt::Debug for Duty {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_tuple("Duty").field(&self.what).finish()
    }
}
