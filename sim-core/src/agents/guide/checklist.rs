//! Which steps stand done, which controls have been moved for no reason, and what was a mistake.

use a320_aircraft::Micros;
use a320_aircraft::catalog::Control;
use a320_scoring::scenario::{Announcement, GroundTruth, Step};
use a320_scoring::trajectory::{Command, Record};

use super::{Mistake, MistakeKind, rules};
use crate::agents::progress::hold_of;
use crate::binding::BoundStep;
use crate::episode::Episode;

pub(super) struct Checklist<'a> {
    episode: &'a Episode,
    /// The required steps, in the order written.
    items: Vec<Item<'a>>,
    pub strays: Vec<Stray>,
    pub mistakes: Vec<Mistake>,
}

pub(super) struct Item<'a> {
    pub bound: &'a BoundStep,
    /// Its block, its chain in that block, and its place in that chain.
    place: (usize, usize, usize),
    /// By which control and when, for as long as it stands.
    done: Option<(Control, Micros)>,
    /// A step that was taken back is asked for again, but holds up no other control.
    pub is_taken_back: bool,
}

/// A control that was moved for no step, and is not back where it was.
pub(super) struct Stray {
    pub control: Control,
    pub from: f64,
    /// If not, the scenario leaves it to the crew.
    pub is_wrong: bool,
}

/// What a step's time runs from.
pub(super) enum Opening<'a> {
    /// An earlier step's control must stay where it is for this long.
    Hold(&'a BoundStep, Micros),
    /// This long must pass after an earlier step.
    Step(&'a BoundStep, Micros),
    /// A cue must come first.
    Cue(&'a str),
}

/// A command that changed the aircraft.
struct Move<'a> {
    command: &'a Command,
    control: Control,
    time: Micros,
    /// Whether it fired a bottle, which no later press can fire again.
    has_emptied_bottle: bool,
}

impl<'a> Checklist<'a> {
    pub fn of(episode: &'a Episode) -> Self {
        let mut items = Vec::new();
        for (block, chains) in episode.bound().procedure.iter().enumerate() {
            for (chain, steps) in chains.iter().enumerate() {
                items.extend(steps.iter().enumerate().map(|(step, bound)| Item {
                    bound,
                    place: (block, chain, step),
                    done: None,
                    is_taken_back: false,
                }));
            }
        }
        let mut list = Self { episode, items, strays: Vec::new(), mistakes: Vec::new() };
        for (index, record) in episode.records().iter().enumerate() {
            if let Some(made) = Move::at(episode, index) {
                list.note(&made);
            } else if let Record::LimitBreach(breach) = record {
                let limit = &list.truth().limits[breach.index];
                let (kind, rationale) =
                    (MistakeKind::Forbidden(limit.severity), limit.rationale.clone());
                list.mistakes.push(Mistake { movement: None, kind, rationale });
            }
        }
        list.skip_what_is_in_place();
        list
    }

    /// The steps that are not done, and whose turn it is.
    pub fn open(&self) -> impl Iterator<Item = &Item<'a>> {
        self.undone().filter(|item| self.awaited_by(item).next().is_none())
    }

    pub fn undone(&self) -> impl Iterator<Item = &Item<'a>> {
        self.items.iter().filter(|item| item.done.is_none())
    }

    /// When the last control that must be held may be moved again.
    pub fn held_until(&self) -> Micros {
        let ends = self.items.iter().filter_map(|item| Some(item.done?.1 + item.hold()));
        ends.max().unwrap_or_default()
    }

    /// Whether `item` would count, and be allowed, in `future`: this episode, flown on with no further move.
    pub fn is_due(&self, item: &Item<'a>, future: &Episode) -> bool {
        let BoundStep { step, control, condition } = item.bound;
        condition.holds(future.sim())
            && self.shut_opening(item, future, future.sim().time()).is_none()
            && rules::allows(future, *control, step.value)
    }

    /// What keeps it from being time for `item` at `time`.
    pub fn shut_opening(
        &self,
        item: &Item<'a>,
        flown: &Episode,
        time: Micros,
    ) -> Option<Opening<'a>> {
        let has_passed =
            |since: Option<Micros>, wait| since.is_some_and(|then| time >= then + wait);
        let held = self.items.iter().find(|other| {
            other.done.is_some_and(|(control, then)| {
                control == item.bound.control && !has_passed(Some(then), other.hold())
            })
        });
        if let Some(held) = held {
            return Some(Opening::Hold(held.bound, held.hold()));
        }
        // A step that was done before its cue does not bring the later ones forward.
        let is_gate = |other: &&Item| {
            other.place == item.place || other.precedes(item) && !self.is_free(other)
        };
        self.items.iter().filter(is_gate).find_map(|gate| {
            let window = gate.bound.step.window.as_ref()?;
            let wait = Micros::from_seconds(window.min_s.unwrap_or(0.0));
            match self.items.iter().find(|it| it.bound.step.id.as_ref() == Some(&window.after)) {
                Some(first) => {
                    let is_open = has_passed(first.done.map(|(_, then)| then), wait);
                    (gate.place == item.place && !is_open)
                        .then_some(Opening::Step(first.bound, wait))
                }
                None => (!has_passed(flown.world().cue_time(&window.after), wait))
                    .then_some(Opening::Cue(&window.after)),
            }
        })
    }

    /// Whether it is a call or the decision, which may come at any point.
    pub fn is_free(&self, item: &Item) -> bool {
        self.truth().announcement(&item.bound.step).is_some()
    }

    fn truth(&self) -> &'a GroundTruth {
        &self.episode.definition().ground_truth
    }

    /// The earlier steps that must be done before `item`.
    fn awaited_by(&self, item: &Item<'a>) -> impl Iterator<Item = &Item<'a>> {
        self.undone().filter(move |earlier| {
            earlier.precedes(item)
                && (!earlier.is_taken_back || earlier.bound.control == item.bound.control)
        })
    }

    fn note(&mut self, made: &Move) {
        let Move { command, control, time, .. } = *made;
        let lapse = self.credit(made);
        let (kind, rationale) = if let Some(rule) = rules::broken_by(self.episode, command) {
            (MistakeKind::Forbidden(rule.severity), rule.rationale.clone())
        } else if rules::is_unwarranted(self.episode, control, command.value, time) {
            let rationale = match rules::has_failed(self.episode, time) {
                true => self.truth().warrants.as_ref().and_then(|it| it.rationale.clone()),
                false => Some("Nothing had failed yet.".to_owned()),
            };
            (MistakeKind::Unwarranted, rationale)
        } else if let Some((kind, step)) = lapse {
            (kind, step.and_then(|step| step.rationale.clone()))
        } else {
            return;
        };
        if let Some(stray) = self.strays.iter_mut().find(|stray| stray.control == control) {
            stray.is_wrong = true;
        }
        self.mistakes.push(Mistake { movement: Some((control, command.value)), kind, rationale });
    }

    /// Ticks a step off, takes one back or notes a stray. Gives what was amiss, and the step that says why.
    fn credit(&mut self, made: &Move) -> Option<(MistakeKind, Option<&'a Step>)> {
        let Move { command, control, time, .. } = *made;
        let standing = (0..self.items.len())
            .filter(|index| self.items[*index].done.is_some_and(|(by, _)| by == control))
            .max_by_key(|index| self.items[*index].done.map(|(_, then)| then));
        let candidates = self.items.iter().enumerate().filter(|(_, item)| {
            item.done.is_none()
                && self.is_done_by(item, made)
                && self.awaited_by(item).all(|earlier| earlier.bound.control != control)
        });
        let candidate = candidates
            .map(|(index, item)| (index, self.lapse(item, made)))
            .min_by_key(|(_, lapse)| lapse.is_some());

        if let Some((index, lapse)) = candidate {
            // A switch that is moved too soon is in place all the same, unless that cuts the step before it short.
            let stands =
                if command.momentary { made.has_emptied_bottle } else { standing.is_none() };
            if lapse.is_none() || stands {
                self.items[index].done = Some((control, time));
                self.strays.retain(|stray| stray.control != control);
                return lapse;
            }
            if command.momentary {
                return lapse;
            }
        }
        let is_optional = self.truth().is_optional(&command.control, command.value);
        // The score allows some of these, such as idling the good engine, but a learner should hear of it.
        let meant = self.open().find(|item| {
            are_twins(item.bound.control, control) && item.bound.step.value == command.value
        });
        let needless = meant
            .map(|item| (MistakeKind::WrongSide(item.bound.control), None))
            .or((!is_optional).then_some((MistakeKind::Needless, None)));
        if command.momentary {
            return needless;
        }
        if let Some(index) = self.strays.iter().position(|stray| stray.control == control) {
            if self.strays[index].from != command.value {
                return needless;
            }
            self.strays.remove(index);
            return None;
        }
        if let Some(index) = standing {
            if self.is_done_by(&self.items[index], made) {
                return None;
            }
            let mut offered = self.truth().optional_actions.iter();
            if candidate.is_some()
                || !offered.any(|it| it.target().accepts(&command.control, command.value))
            {
                let item = &mut self.items[index];
                (item.done, item.is_taken_back) = (None, true);
                return Some((MistakeKind::Undone, Some(&item.bound.step)));
            }
        }
        self.strays.push(Stray { control, from: command.previous, is_wrong: false });
        needless
    }

    /// After an emergency a diversion does for any decision.
    fn is_done_by(&self, item: &Item, made: &Move) -> bool {
        let (step, Command { control, value, .. }) = (&item.bound.step, made.command);
        step.accepts(control, *value)
            || (self.truth().announcement(step) == Some(Announcement::Diversion)
                && step.control == *control
                && Announcement::Diversion.is_made_by(*value)
                && rules::has_emergency(self.episode, made.time))
    }

    /// Why `made` does not count in full for `item`.
    fn lapse(&self, item: &Item<'a>, made: &Move) -> Option<(MistakeKind, Option<&'a Step>)> {
        let skipped = self.awaited_by(item).find(|it| !self.is_free(it) && !self.is_free(item));
        if let Some(BoundStep { step, control, .. }) = skipped.map(|skipped| skipped.bound) {
            return Some((MistakeKind::OutOfOrder(*control, step.value), Some(step)));
        }
        let is_in_time = rules::met(made.command, &item.bound.step.conditions)
            && self.shut_opening(item, self.episode, made.time).is_none();
        (!is_in_time).then_some((MistakeKind::TooEarly, Some(&item.bound.step)))
    }

    /// To ask for a switch that is already there would have the person move it away.
    fn skip_what_is_in_place(&mut self) {
        for index in 0..self.items.len() {
            let item = &self.items[index];
            let BoundStep { step, control, .. } = item.bound;
            if item.done.is_none()
                && !control.is_momentary()
                && step.target().accepts(control.name(), self.episode.sim().position(*control))
                && self.awaited_by(item).next().is_none()
            {
                self.items[index].done = Some((*control, Micros::ZERO));
                self.strays.retain(|stray| stray.control != *control);
            }
        }
    }
}

/// Whether their names differ only in a 1 for a 2.
fn are_twins(one: Control, other: Control) -> bool {
    let (one, other) = (one.name(), other.name());
    one != other && (one.replacen('1', "2", 1) == other || one == other.replacen('1', "2", 1))
}

impl Item<'_> {
    fn precedes(&self, other: &Self) -> bool {
        let ((block, chain, step), (later_block, other_chain, later_step)) =
            (self.place, other.place);
        block < later_block || ((block, chain) == (later_block, other_chain) && step < later_step)
    }

    fn hold(&self) -> Micros {
        hold_of(&self.bound.step)
    }
}

impl<'a> Move<'a> {
    fn at(episode: &'a Episode, index: usize) -> Option<Self> {
        let command_of = |record: &'a Record| match record {
            Record::ToolCall(call) => Some((call.command.as_ref()?, call.sim_time_before)),
            _ => None,
        };
        let (record, later) = episode.records()[index..].split_first()?;
        let (command, time_s) = command_of(record)?;
        let control = Control::named(&command.control).ok()?;
        let rest = if command.momentary { 0.0 } else { command.previous };
        let is_lit = |variable| episode.sim().read(variable).is_ok_and(|lit| lit != 0.0);
        let has_emptied_bottle =
            control.spec().lights.iter().any(|(word, it)| *word == "DISCH" && is_lit(it))
                && later.iter().filter_map(command_of).all(|(it, _)| it.control != command.control);
        let time = Micros::from_seconds(time_s);
        (command.value != rest).then_some(Self { command, control, time, has_emptied_bottle })
    }
}
