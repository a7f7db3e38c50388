//! Instructions that have been given: when each falls due, and whether it was carried out in time.

use super::duty::{Judgement, done_in, not_done_in};
use super::now::Nearness;
use super::scene::Scene;
use crate::line::instruction::{Act, Channel, Instruction, Trigger};
use crate::line::operator::Operator;
use crate::line::radio::{Ask, Detail, Request, Station};
use crate::line::speech::Message;
use crate::line::standards::{
    CLEARANCE, FUEL_TOLERANCE_KG, RADIO_SETTINGS, REPORTS, SWITCHING, Standard,
};
use crate::tools::{MOMENT, TALK};

/// ATC's speed is cancelled after this long.
const SPEED_KEPT_S: f64 = 200.0;
/// A moment that comes this soon after a turn to a fix may have been jumped over, and gets this much more time.
const SHORT_CUT_S: f64 = 30.0;
/// For this long after a standing order's next occasion is known, a switch that is moved is not too early for it.
const CROSSING_S: f64 = 120.0;

#[derive(Debug, Clone)]
pub struct Order {
    pub from: Station,
    pub instruction: Instruction,
    pub threat: Option<usize>,
    /// The standing order that it is one occasion of, by its place among them.
    pub routine: Option<usize>,
    /// The time allowed, which is longer for a reply, since the crew hears that only at the end of its call.
    within_s: f64,
    given_s: f64,
    due_s: Option<f64>,
    /// Only a change counts as acting early, so that "leave the hold" is not done before the hold is begun.
    was_ever_undone: bool,
}

impl Order {
    pub fn is_due(&self) -> bool {
        self.due_s.is_some()
    }

    fn judgement(&self, time_s: f64, is_met: bool, outcome: Option<&str>) -> Judgement {
        let taken_s = (time_s - self.due_s.unwrap_or(time_s)).round();
        let in_time = || if is_met { done_in(taken_s) } else { not_done_in(self.within_s) };
        let words = outcome.map_or_else(in_time, str::to_owned);
        Judgement {
            standard: standard_of(&self.instruction.act),
            threat: self.threat,
            is_met,
            times_s: outcome.is_none().then_some((taken_s, self.within_s)),
            evidence: match self.routine {
                Some(_) => format!("A standing order asked \"{}\": {words}.", self.instruction),
                None => format!("{} asked \"{}\": {words}.", self.from.speaker(), self.instruction),
            },
        }
    }
}

pub fn standard_in(channel: Channel) -> &'static Standard {
    match channel {
        Channel::Level | Channel::Route | Channel::Speed => &CLEARANCE,
        Channel::Transponder | Channel::Frequency => &RADIO_SETTINGS,
    }
}

fn standard_of(act: &Act) -> &'static Standard {
    act.channel().map_or(if act.is_a_call() { &REPORTS } else { &SWITCHING }, standard_in)
}

fn time_for(instruction: &Instruction, operator: &Operator) -> f64 {
    match (instruction.when.is_some(), instruction.act.is_a_call()) {
        (false, false) => operator.instruction_s,
        (false, true) => operator.call_s,
        (true, false) => operator.moment_s,
        (true, true) => operator.moment_call_s,
    }
}

impl Scene<'_> {
    /// Says the instructions, and expects them to be carried out.
    pub fn instruct(&mut self, from: Station, instructions: impl Into<Vec<Instruction>>) {
        let instructions = instructions.into();
        for instruction in &instructions {
            self.expect(from, instruction.clone(), 0.0);
        }
        self.say(from, Message::Instructions(instructions));
    }

    /// Expects an instruction that has been told in other words.
    pub fn expect(&mut self, from: Station, instruction: Instruction, extra_s: f64) {
        self.expect_for(None, from, instruction, extra_s);
    }

    pub(super) fn expect_for(
        &mut self,
        routine: Option<usize>,
        from: Station,
        instruction: Instruction,
        extra_s: f64,
    ) {
        let within_s = time_for(&instruction, self.now().operator()) + extra_s;
        let was_ever_undone = self.now().is_undone(&instruction.act);
        let mut order = Order {
            from,
            instruction,
            threat: self.threat,
            routine,
            within_s,
            given_s: self.time_s(),
            due_s: None,
            was_ever_undone,
        };
        if order.instruction.when.is_none() {
            self.fall_due(&mut order);
        }
        self.state().orders.push(order);
    }

    /// Takes back an instruction, and tells whether it was still to come.
    pub fn withdraw(&mut self, instruction: &Instruction) -> bool {
        let orders = &mut self.state().orders;
        let place =
            orders.iter().position(|order| order.instruction == *instruction && !order.is_due());
        place.map(|place| orders.remove(place)).is_some()
    }

    /// Drops the orders that `is_cancelled` picks. The threat behind one that had not yet fallen due strikes again.
    pub(super) fn cancel_orders(&mut self, is_cancelled: impl Fn(&Order) -> bool) {
        let cancelled: Vec<Order> =
            self.state().orders.extract_if(.., |order| is_cancelled(order)).collect();
        for order in cancelled.iter().filter(|order| !order.is_due() && order.routine.is_none()) {
            self.check.director.repeat(order.threat);
        }
    }

    pub(super) fn judge_orders(&mut self) {
        let mut index = 0;
        while index < self.check.state.orders.len() {
            let mut order = self.check.state.orders.remove(index);
            let count = self.check.state.orders.len();
            let is_open = self.judge(&mut order);
            // An order that falls due may take the place of others.
            index = index.saturating_sub(count - self.check.state.orders.len().min(count));
            if is_open {
                self.check.state.orders.insert(index, order);
                index += 1;
            }
        }
    }

    /// Tells whether the order is still open.
    fn judge(&mut self, order: &mut Order) -> bool {
        let Some(nearness) = self.nearness_of(order) else {
            if order.routine.is_none() {
                self.say(order.from, Message::Cancelled(order.instruction.clone()));
                self.check.director.repeat(order.threat);
            }
            return false;
        };
        if nearness == Nearness::Due && !order.is_due() {
            // A crew cannot foresee a moment that a short cut jumps over.
            let is_a_distance = matches!(
                order.instruction.when,
                Some(Trigger::ToGo { .. } | Trigger::BeforeFix { .. })
            );
            if is_a_distance && self.time_s() - self.check.state.turned_s < SHORT_CUT_S {
                if order.routine.is_some() {
                    return false;
                }
                order.within_s += SHORT_CUT_S;
            }
            self.fall_due(order);
        }
        let (act, time_s) = (order.instruction.act.clone(), self.time_s());
        if time_s <= self.check.state.paused_until_s {
            order.due_s = order.due_s.map(|due_s| (due_s + 1.0).min(time_s));
        }
        let is_done = self.now().is_selected(&act);
        let is_excused = matches!(act, Act::Speed(speed_kt) if order.is_due() && self.now().is_slowing_from(speed_kt));
        order.was_ever_undone |= self.now().is_undone(&act);
        // The switch may have been moved for the occasion before, by a crew that had not yet heard of this one.
        let is_new = order.routine.is_some() && time_s - order.given_s < CROSSING_S;
        let judgement = match nearness {
            // A standing order whose switch was never moved asks for nothing.
            Nearness::Due if is_done && !order.was_ever_undone && order.routine.is_some() => {
                return false;
            }
            Nearness::Near if !order.was_ever_undone => return true,
            Nearness::NotYet if is_done && order.was_ever_undone && !is_new => {
                order.judgement(time_s, false, Some("done too early"))
            }
            Nearness::Near | Nearness::Due if is_done || is_excused => {
                order.judgement(time_s, true, None)
            }
            _ if order.due_s.is_some_and(|due_s| (time_s - due_s).round() > order.within_s) => {
                if matches!(act.channel(), Some(Channel::Level | Channel::Route)) {
                    self.say(order.from, Message::Instructions(vec![act.clone().now()]));
                }
                order.judgement(time_s, false, None)
            }
            _ => return true,
        };
        if !order.is_due() {
            self.fall_due(order);
        }
        if judgement.is_met {
            self.check.state.pause_until(time_s + MOMENT.seconds());
        }
        self.close_order(order, judgement);
        false
    }

    fn close_order(&mut self, order: &Order, judgement: Judgement) {
        self.record(judgement);
        if self.check.state.orders.iter().all(|open| open.threat != order.threat) {
            self.check.director.finish(order.threat);
        }
    }

    fn nearness_of(&self, order: &Order) -> Option<Nearness> {
        match &order.instruction.when {
            Some(trigger) if !order.is_due() => self.now().nearness(trigger),
            _ => Some(Nearness::Due),
        }
    }

    /// From here on it is the clearance, in place of any earlier one in its channel.
    fn fall_due(&mut self, order: &mut Order) {
        order.due_s = Some(self.time_s());
        let act = &order.instruction.act;
        self.cancel_orders(|other| other.is_due() && act.replaces(&other.instruction.act));
        self.state().clearance.apply(act);
        if let Act::Speed(speed_kt) = *act {
            // ATC does not lift one speed while the next is still to come.
            let until_s = self.time_s() + SPEED_KEPT_S;
            self.when(
                move |now| now.time_s() >= until_s && now.state.is_free(Channel::Speed),
                move |scene| {
                    if scene.state().clearance.speed_kt == Some(speed_kt) {
                        scene.state().clearance.speed_kt = None;
                        scene.say(Station::Atc, Message::Instructions(vec![Act::OwnSpeed.now()]));
                    }
                },
            );
        }
    }

    /// A call meets every order for it whose moment has come, or is near.
    pub(super) fn credit_call(&mut self, request: &Request) {
        let act = match (request.ask, &request.detail) {
            (Ask::Report, _) => Act::Report(request.to),
            (Ask::Sit, _) => Act::SeatCabinCrew,
            (Ask::Fuel, Detail::Number(kg))
                if (kg - self.now().fuel_kg()).abs() <= FUEL_TOLERANCE_KG =>
            {
                Act::ReportFuel
            }
            _ => return,
        };
        let mut orders = std::mem::take(&mut self.state().orders);
        let is_met = |order: &mut Order| {
            order.instruction.act == act && self.nearness_of(order) >= Some(Nearness::Near)
        };
        let met: Vec<Order> = orders.extract_if(.., is_met).collect();
        self.state().orders = orders;
        for order in met {
            self.check.state.pause_until(self.sim.time_s() + TALK.seconds());
            self.close_order(&order, order.judgement(self.time_s(), true, None));
        }
    }
}
