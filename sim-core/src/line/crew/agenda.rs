//! What a built-in crew has still to do, and which of it comes next.

use a320_aircraft::catalog::{Control, Position};
use a320_aircraft::displays::Display;

use crate::line::instruction::{Act, Instruction, Routine, Trigger};
use crate::line::radio::{Ask, Station};
use crate::tools::TALK;

const HURRIED_WITHIN_S: f64 = 8.0;
const GLANCE_FIRST_S: f64 = 60.0;

#[derive(Debug, Clone, PartialEq)]
pub enum Job {
    /// Sees to the speed and the configuration, for the present phase of the flight.
    Fly,
    Silence,
    Ecam,
    Status,
    Scan(Display),
    /// Finds out whether the flight must go elsewhere, and asks for that.
    ChooseAirport,
    AvoidStorm,
    Balance {
        is_left_off: bool,
    },
    GoAround,
    /// Makes sure that an instruction is safe before it is obeyed.
    Consider(Act),
    Obey(Act),
    /// Keeps an eye on an instruction's moment.
    Watch(Instruction),
    /// The same for the next occasion of a standing order.
    Keep(Routine, Trigger),
    /// Works out that occasion.
    Plan(Routine),
    /// Keeps an eye on the moment that an entry of the technical log names, and then moves these switches.
    WatchToSet(Trigger, &'static [(Control, Position)]),
    CrossCheck(Control, Position),
    Set(Control, Position),
    Call(Station, Ask, Option<String>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Priority {
    EarliestDeadline,
    /// What cannot wait, then the switches, and then the calls in the order in which they came up.
    #[cfg_attr(not(test), expect(dead_code, reason = "only the second test crew works so"))]
    SwitchesFirst,
}

#[derive(Debug, Clone)]
struct Item {
    job: Job,
    ready_s: f64,
    deadline_s: f64,
}

#[derive(Debug, Default)]
pub struct Agenda(Vec<Item>);

impl Agenda {
    /// A job that is there already is only brought forward.
    pub fn add(&mut self, job: Job, ready_s: f64, deadline_s: f64) {
        match self.0.iter_mut().find(|item| item.job == job) {
            Some(item) => {
                (item.ready_s, item.deadline_s) =
                    (item.ready_s.min(ready_s), item.deadline_s.min(deadline_s))
            }
            None => self.0.push(Item { job, ready_s, deadline_s }),
        }
    }

    pub fn drop_all(&mut self, is_dropped: impl Fn(&Job) -> bool) {
        self.0.retain(|item| !is_dropped(&item.job));
    }

    /// Makes some jobs ready by then at the latest.
    pub fn hurry(&mut self, is_hurried: impl Fn(&Job) -> bool, ready_s: f64) {
        for item in self.0.iter_mut().filter(|item| item.ready_s > ready_s && is_hurried(&item.job))
        {
            (item.ready_s, item.deadline_s) = (ready_s, ready_s + HURRIED_WITHIN_S);
        }
    }

    pub fn take_next(&mut self, time_s: f64, priority: Priority) -> Option<Job> {
        let rank = |item: &Item| match (priority, &item.job) {
            // A glance takes no time worth counting, and may show that something is due.
            (_, Job::Watch(_) | Job::Keep(..) | Job::WatchToSet(..)) => {
                item.ready_s - GLANCE_FIRST_S
            }
            (Priority::SwitchesFirst, Job::Call(..) | Job::ChooseAirport)
                if item.deadline_s - time_s > 45.0 =>
            {
                item.ready_s + 1e6
            }
            _ => item.deadline_s,
        };
        // A call that can wait is not begun just before a moment that it would run over.
        let is_watched =
            |item: &Item| matches!(item.job, Job::Watch(_) | Job::Keep(..) | Job::WatchToSet(..));
        let has_moment_near =
            self.0.iter().any(|item| is_watched(item) && item.ready_s < time_s + TALK.seconds());
        let is_put_off = |item: &Item| {
            has_moment_near
                && matches!(item.job, Job::Call(..) | Job::ChooseAirport)
                && item.deadline_s > time_s + 5.0
        };
        let ready = self
            .0
            .iter()
            .enumerate()
            .filter(|(_, item)| item.ready_s <= time_s && !is_put_off(item));
        let (place, _) = ready.min_by(|a, b| rank(a.1).total_cmp(&rank(b.1)))?;
        Some(self.0.remove(place).job)
    }

    pub fn next_ready_s(&self, time_s: f64) -> f64 {
        let times = self
            .0
            .iter()
            .map(|item| if item.ready_s > time_s { item.ready_s } else { item.deadline_s - 5.0 });
        times.fold(f64::INFINITY, f64::min)
    }
}
