//! A wait that is flown on a copy of the world first, to learn how long it must be.
//!
//! The wait itself is still an ordinary call of `advance`, and is recorded and replayed as one. But the same ticks from
//! the same state give the same bits, so that call may take the copy's state over and need not fly them again.

use std::collections::VecDeque;
use std::mem;

use a320_aircraft::Micros;
use a320_aircraft::sim::TICK;

use super::{Episode, World};
use crate::tools::{Advance, MAX_ADVANCE_S, MasterLights};

const MAX_LEG: Micros = Micros::from_seconds(MAX_ADVANCE_S);

/// A copy of an episode's world, flown on hands-off.
#[derive(Debug, Clone)]
pub(crate) struct Rehearsal {
    /// The episode's clock and the length of its trajectory at the start. Every input changes one of them.
    began: (Micros, usize),
    full_legs: VecDeque<Leg>,
    last_leg: Leg,
}

/// As much of a rehearsal as one call can wait.
#[derive(Debug, Clone)]
pub(super) struct Leg {
    length: Micros,
    /// The world at its end, which holds the events of this leg alone.
    pub world: World,
    pub lights: MasterLights,
}

impl Leg {
    fn starting_at(world: World) -> Self {
        Self { length: Micros::ZERO, world, lights: MasterLights::default() }
    }

    /// Whether `advance` would fly exactly these ticks. An accident would cut it short.
    pub(super) fn is_same_as(&self, advance: Advance) -> bool {
        advance == Advance { duration: self.length, tick: TICK, stops_on_alert: false }
            && self.world.sim().accident().is_none()
    }
}

impl Rehearsal {
    pub(crate) fn of(episode: &Episode) -> Self {
        let last_leg = Leg::starting_at(episode.world.clone());
        Self { began: episode.place(), full_legs: VecDeque::new(), last_leg }
    }

    pub(crate) fn tick(&mut self) {
        if self.last_leg.length == MAX_LEG {
            let mut next = Leg::starting_at(self.world().clone());
            next.world.take_events();
            self.full_legs.push_back(mem::replace(&mut self.last_leg, next));
        }
        let Leg { length, world, lights } = &mut self.last_leg;
        world.tick();
        lights.note(world.sim());
        *length += TICK;
    }

    pub(crate) fn world(&self) -> &World {
        &self.last_leg.world
    }

    /// How long it has been flown.
    pub(crate) fn length(&self) -> Micros {
        self.world().sim().time() - self.began.0
    }
}

impl Episode {
    /// Spares the next calls their ticks, if they are those of the rehearsal. No result or record depends on this.
    pub(crate) fn offer(&mut self, rehearsal: Rehearsal) {
        self.rehearsal = Some(Box::new(rehearsal));
    }

    /// The first leg of the rehearsal on offer, and the rest of it. Both are void if anything was done since it began.
    pub(super) fn take_leg(&mut self) -> (Option<Leg>, Option<Box<Rehearsal>>) {
        let Some(mut rehearsal) = self.rehearsal.take().filter(|it| it.began == self.place())
        else {
            return (None, None);
        };
        match rehearsal.full_legs.pop_front() {
            Some(leg) => (Some(leg), Some(rehearsal)),
            None => (Some(rehearsal.last_leg), None),
        }
    }

    /// Call this once the leg before `rest` has been taken over and recorded.
    pub(super) fn offer_rest(&mut self, mut rest: Box<Rehearsal>) {
        rest.began = self.place();
        self.rehearsal = Some(rest);
    }

    fn place(&self) -> (Micros, usize) {
        (self.sim().time(), self.line_count())
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;
    use crate::testing::{advance, generator_scenario, report, set};
    use crate::{EpisodeOptions, Input};

    /// The fixture's generator fails in the first leg, and brings a master caution.
    const LEGS_S: [f64; 2] = [MAX_ADVANCE_S, 10.0];

    fn begin(timed_calls: bool) -> Episode {
        let mut options = EpisodeOptions::new("test", 0);
        options.timed_calls = Some(timed_calls);
        let scenario = generator_scenario(&[("max_sim_time_s: 400", "max_sim_time_s: 2000")]);
        Episode::new(&scenario.unwrap(), options).unwrap()
    }

    fn rehearse(episode: &mut Episode) {
        let mut rehearsal = Rehearsal::of(episode);
        while rehearsal.length().seconds() < LEGS_S[0] + LEGS_S[1] {
            rehearsal.tick();
        }
        episode.offer(rehearsal);
    }

    #[test]
    fn the_wait_that_was_rehearsed_flies_no_tick() {
        let mut episode = begin(false);
        rehearse(&mut episode);
        let told_of_the_caution = LEGS_S.map(|seconds| {
            let call = Input::call("advance", json!({ "seconds": seconds }));
            let outcome = episode.apply_watched(&call, &mut |_| panic!("a tick was flown"));
            outcome.reply.unwrap().to_string().contains("master caution")
        });
        assert_eq!(told_of_the_caution, [true, false]);
    }

    #[test]
    fn a_rehearsal_changes_no_trajectory_whatever_follows_it() {
        let same = json!({ "seconds": LEGS_S[0] });
        type Meanwhile = fn(&mut Episode);
        let cases: [(bool, Meanwhile, Value); 7] = [
            (false, |_| {}, same.clone()),
            (true, |_| {}, same.clone()),
            (false, |episode| set(episode, "bus_tie", 0.0), same.clone()),
            (false, |episode| _ = episode.apply(&Input::wait(Input::TICK)), same),
            (false, |_| {}, json!({ "seconds": LEGS_S[0] - 1.0 })),
            (false, |_| {}, json!({ "seconds": LEGS_S[0], "rate": 10 })),
            (false, |_| {}, json!({ "seconds": LEGS_S[0], "stop_on_alert": true })),
        ];
        for (timed_calls, meanwhile, arguments) in cases {
            let mut episodes = [begin(timed_calls), begin(timed_calls)];
            rehearse(&mut episodes[0]);
            let [rehearsed, plain] = episodes.map(|mut episode| {
                meanwhile(&mut episode);
                episode.call("advance", &arguments).unwrap();
                advance(&mut episode, LEGS_S[1]);
                report(&mut episode);
                episode.to_jsonl()
            });
            assert_eq!(rehearsed, plain, "{arguments}");
        }
    }
}
