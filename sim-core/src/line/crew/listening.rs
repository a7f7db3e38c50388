//! What a built-in crew makes of each thing that it hears.

use a320_aircraft::catalog::Control;
use a320_aircraft::catalog::Position::{Off, On};
use a320_aircraft::displays::Display;
use a320_aircraft::world::turn_deg;

use super::agenda::Job;
use super::flying::Phase;
use super::planning::Urgency;
use super::{Crew, Memory};
use crate::line::instruction::{Act, Channel, Instruction};
use crate::line::panel::Knob;
use crate::line::radio::Station::{Atc, Cabin};
use crate::line::radio::{Ask, Station};
use crate::line::speech::{Cue, Heard, Message};

/// A deadline that puts a job before all that are merely overdue.
const AT_ONCE: f64 = -1000.0;
/// It passes this far outside the edge of a storm.
const STORM_MARGIN_DEG: f64 = 14.0;

impl Crew<'_> {
    pub(super) fn listen(&mut self) {
        let chimes = self.seat.take_chimes();
        if chimes.warning {
            self.soon(Job::Silence, AT_ONCE);
        }
        if chimes.warning || chimes.caution {
            self.soon(Job::Ecam, if chimes.warning { AT_ONCE + 1.0 } else { 50.0 });
        }
        for heard in self.seat.take_heard() {
            let is_ours =
                heard.to.as_ref().is_none_or(|callsign| *callsign == self.papers.callsign);
            if is_ours || self.habits.memory != Memory::All {
                self.hear(heard);
            }
        }
    }

    fn hear(&mut self, Heard { from, message, .. }: Heard) {
        match message {
            Message::Instructions(instructions)
                if from == Atc || self.habits.memory == Memory::All =>
            {
                if self.habits.memory == Memory::Latest {
                    self.agenda.drop_all(|job| matches!(job, Job::Watch(_)));
                }
                instructions.into_iter().for_each(|instruction| self.take_instruction(instruction));
            }
            Message::StandingOrder(routine) if self.habits.memory == Memory::All => {
                self.take_routine(routine)
            }
            Message::Amended(old, new) => {
                self.forget(&old);
                self.take_instruction(new);
            }
            Message::Cancelled(old) if self.habits.reads_manual => self.forget(&old),
            Message::Rerouted(fix, report) => {
                self.agenda.drop_all(|job| match job {
                    Job::Obey(act) | Job::Consider(act) => {
                        matches!(act.channel(), Some(Channel::Route | Channel::Speed))
                    }
                    _ => matches!(job, Job::Watch(_) | Job::AvoidStorm),
                });
                self.flying.ordered_kt = None;
                self.plan.airport =
                    self.papers.airport_coded(&report.code).unwrap_or(self.plan.airport);
                self.soon(Job::Obey(Act::DirectTo(fix)), 5.0);
                self.leave_approach();
                self.learn(report);
            }
            Message::ClearedToApproach(report) => {
                self.forget_speed();
                self.flying.is_cleared_to_approach = true;
                self.seat.turn(Knob::Approach, "ARM");
                self.soon(Job::Fly, 25.0);
                self.learn(report);
            }
            Message::ClearedToLand(_) => self.flying.is_cleared_to_land = true,
            Message::Cue(cue) => self.hear_callout(cue),
            other if self.habits.reads_manual => self.hear_of_standards(other),
            // A crew that trusts the first officer leaves the altitude alone.
            Message::HasSet(act) => self.agenda.drop_all(|job| *job == Job::Obey(act.clone())),
            _ => {}
        }
    }

    fn hear_of_standards(&mut self, message: Message) {
        let call_s = self.operator.call_s;
        match message {
            Message::Weather(reports) => reports.into_iter().for_each(|report| self.learn(report)),
            Message::NewWeatherAt(code) => {
                self.soon(Job::Call(Atc, Ask::Weather, Some(code)), 150.0)
            }
            Message::RunwayOffered(number, report) => {
                let is_usable = self.is_usable(number, &report);
                let (ask, value) = if is_usable {
                    (Ask::Runway, Some(number.to_string()))
                } else {
                    (Ask::Unable, None)
                };
                self.soon(Job::Call(Atc, ask, value), call_s - 20.0);
            }
            Message::HasMoved(control, position) => {
                self.soon(Job::CrossCheck(control, position), call_s - 25.0)
            }
            Message::Balancing { is_left_off } => self.soon(Job::Balance { is_left_off }, 60.0),
            _ => {}
        }
    }

    fn hear_callout(&mut self, cue: Cue) {
        match cue {
            Cue::Airborne => {
                self.flying.phase = Phase::ClimbingAway;
                self.soon(Job::Fly, 5.0);
            }
            Cue::OnGlidePath => {
                self.end_routines();
                self.soon(Job::Fly, 10.0);
            }
            Cue::Gate => self.check_gate(),
            Cue::GoingRound => self.leave_approach(),
            Cue::Touchdown => {
                self.flying.phase = Phase::Landed;
                self.agenda.drop_all(|_| true);
            }
            Cue::Stopped => self.has_stopped = true,
            _ if self.habits.reads_manual => self.hear_of_hazard(cue),
            _ => {}
        }
    }

    fn hear_of_hazard(&mut self, cue: Cue) {
        let (switch_s, call_s) = (self.operator.instruction_s - 20.0, self.operator.call_s - 20.0);
        let call = |to: Station, ask| Job::Call(to, ask, None);
        match cue {
            Cue::Windshear | Cue::MustGoAround => self.soon(Job::GoAround, AT_ONCE),
            Cue::TcasClimb | Cue::TcasDescend => {
                let change_ft = if cue == Cue::TcasClimb { 1000.0 } else { -1000.0 };
                self.seat.set_value(Control::FCU_ALTITUDE, self.flying.cleared_ft + change_ft);
            }
            Cue::ClearOfConflict if !self.systems.is_descending_freely => {
                self.soon(Job::Obey(Act::Climb(self.flying.cleared_ft)), 0.0);
                self.soon(call(Atc, Ask::Report), call_s);
            }
            Cue::StormAhead => {
                self.map = None;
                self.soon(Job::AvoidStorm, 25.0);
            }
            Cue::RadarClear if std::mem::take(&mut self.plan.is_avoiding_storm) => {
                self.soon(call(Atc, Ask::Resume), 60.0)
            }
            Cue::Icing | Cue::ClearOfIcing => {
                for control in [Control::ENG_1_ANTI_ICE, Control::ENG_2_ANTI_ICE] {
                    self.soon(
                        Job::Set(control, if cue == Cue::Icing { On } else { Off }),
                        switch_s,
                    );
                }
            }
            Cue::Turbulence | Cue::Smooth => {
                self.flying.is_in_turbulence = cue == Cue::Turbulence;
                self.soon(Job::Fly, call_s - 10.0);
                if cue == Cue::Turbulence {
                    self.soon(call(Cabin, Ask::Sit), call_s);
                }
            }
            Cue::GalleySmoke => self.soon(Job::Set(Control::COMMERCIAL, Off), switch_s),
            Cue::SmokePersists => {
                self.soon(Job::Set(Control::CREW_OXYGEN_MASKS, On), AT_ONCE);
                self.declare(Urgency::Distress);
            }
            Cue::PassengerCritical => {
                self.plan.needs_hospital = true;
                self.declare(Urgency::Urgent);
            }
            Cue::CabinNotSecure => self.soon(call(Atc, Ask::Hold), 30.0),
            Cue::CabinSecure => self.soon(call(Atc, Ask::Resume), 60.0),
            Cue::FuelDoubt => self.soon(Job::Scan(Display::Fuel), 120.0),
            _ => {}
        }
    }

    pub(super) fn avoid_storm(&mut self) {
        let Some((map, echo)) = self.map().and_then(|map| map.storm.map(|echo| (map, echo))) else {
            return;
        };
        let (left_deg, right_deg) = echo.between_deg;
        let is_left_shorter =
            turn_deg(map.heading_deg, left_deg).abs() < turn_deg(map.heading_deg, right_deg).abs();
        let heading_deg = if is_left_shorter {
            left_deg - STORM_MARGIN_DEG
        } else {
            right_deg + STORM_MARGIN_DEG
        };
        self.plan.is_avoiding_storm = true;
        self.seat.radio(Atc, Ask::Heading, Some(&heading_deg.rem_euclid(360.0).to_string()));
    }

    fn forget(&mut self, instruction: &Instruction) {
        self.agenda.drop_all(|job| {
            *job == Job::Watch(instruction.clone()) || *job == Job::Obey(instruction.act.clone())
        });
    }

    pub(super) fn forget_speed(&mut self) {
        self.flying.ordered_kt = None;
        self.agenda.drop_all(|job| match job {
            Job::Watch(Instruction { act, .. }) | Job::Obey(act) | Job::Consider(act) => {
                act.channel() == Some(Channel::Speed)
            }
            _ => false,
        });
    }
}
