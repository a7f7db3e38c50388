//! The rule that a crew selects nothing that it is not cleared for.

use a320_aircraft::world::{Lateral, Setting};

use crate::line::check::now::Now;
use crate::line::check::orders::standard_in;
use crate::line::check::scene::Scene;
use crate::line::instruction::{Act, Channel};
use crate::line::radio::Station;
use crate::line::speech::Message;

/// A slip that is put right, or asked for, within this time is no breach.
const GRACE_S: f64 = 20.0;
/// This far before a speed limit, a crew may already be slowing for it.
const SLOWING_FT: f64 = 7000.0;
const SLOWING_NM: f64 = 25.0;
const EMERGENCY_SQUAWK: u16 = 7700;

impl Scene<'_> {
    pub(in crate::line::check) fn examine_setting(&mut self, setting: Setting) {
        let channel = match setting {
            Setting::DirectTo(fix) => {
                self.check.state.turned_s = self.time_s();
                let is_next = self.now().navigator.route.first() == Some(&fix);
                self.check.examiner.chosen_fix = (!is_next).then_some(fix);
                Channel::Route
            }
            Setting::Heading(_) | Setting::Hold(_) => Channel::Route,
            Setting::Squawk(_) => Channel::Transponder,
            Setting::FrequencyKhz(_) => Channel::Frequency,
            Setting::ArmApproach(_) => return,
        };
        self.note_selection(channel);
    }

    /// Moving a selection again does not put the examiner off.
    pub(super) fn note_selection(&mut self, channel: Channel) {
        let (time_s, selections) = (self.time_s(), &mut self.check.examiner.selections);
        if selections.iter().all(|selection| selection.0 != channel) {
            selections.push((channel, time_s));
        }
    }

    pub(super) fn examine_selections(&mut self) {
        let time_s = self.time_s();
        for (channel, since_s) in std::mem::take(&mut self.check.examiner.selections) {
            let Some(cleared) = self.deviation(channel) else { continue };
            let state = &self.check.state;
            // An instruction that is due, or a threat at work there, has a duty of its own.
            let is_owed = |channel| {
                state
                    .orders
                    .iter()
                    .any(|it| it.is_due() && it.instruction.act.channel() == Some(channel))
            };
            if is_owed(channel) || (channel != Channel::Route && state.reserved.contains(&channel))
            {
                continue;
            }
            if time_s - since_s < GRACE_S {
                self.check.examiner.selections.push((channel, since_s));
                continue;
            }
            if !self.check.examiner.has_just_charged(None, time_s) {
                self.breach(
                    standard_in(channel),
                    format!("Left the clearance, which was \"{cleared}\", without asking."),
                );
            }
            self.say(Station::Atc, Message::Instructions(vec![cleared.now()]));
        }
    }

    /// What the flight is cleared for, if the crew has selected something else.
    fn deviation(&self, channel: Channel) -> Option<Act> {
        let now = self.now();
        let clearance = &now.state.clearance;
        let cleared = match channel {
            Channel::Level if is_altitude_its_own(&now) => return None,
            Channel::Level if clearance.altitude_ft > now.selected_ft() => {
                Act::Climb(clearance.altitude_ft)
            }
            Channel::Level => Act::Descend(clearance.altitude_ft),
            Channel::Speed => {
                Act::Speed(clearance.speed_kt.filter(|speed_kt| !now.is_slowing_from(*speed_kt))?)
            }
            Channel::Transponder
                if now.navigator.squawk == EMERGENCY_SQUAWK && now.state.warrants.may_divert =>
            {
                return None;
            }
            Channel::Transponder => Act::Squawk(clearance.squawk),
            Channel::Frequency => Act::Contact(clearance.frequency_khz),
            Channel::Route => match clearance.lateral {
                Lateral::Hold => Act::Hold,
                Lateral::Heading(heading_deg) => Act::Heading(heading_deg),
                Lateral::Route => {
                    let chosen =
                        self.check.examiner.chosen_fix.map(|id| &now.navigator.chart.fix(id).name);
                    let is_cleared = now.is_on_course()
                        && chosen.is_none_or(|fix| Some(fix) == clearance.direct_to.as_ref());
                    return (!is_cleared).then(|| Act::DirectTo(now.fix_to_rejoin(0.0)));
                }
            },
        };
        (!now.is_selected(&cleared)).then_some(cleared)
    }
}

/// On the glide path the selection is for a go-around. After a failure, a crew may not yet know that its clearance is void.
fn is_altitude_its_own(now: &Now) -> bool {
    now.navigator.is_on_glide_path() || now.state.is_free_to_descend
}

impl Now<'_> {
    /// Whether the crew has selected less than ATC's speed, for a lower limit that is near.
    pub fn is_slowing_from(&self, cleared_kt: f64) -> bool {
        let operator = self.operator();
        let for_altitude = (self.altitude_ft() < operator.speed_limit_below_ft + SLOWING_FT)
            .then_some(operator.speed_limit_kt);
        let for_arrival = self
            .airport()
            .arrival_speed()
            .filter(|notice| self.to_go_nm() < notice.1 + SLOWING_NM)
            .map(|notice| notice.0);
        [for_altitude, for_arrival]
            .into_iter()
            .flatten()
            .any(|limit_kt| limit_kt < cleared_kt && self.selected_kt() < cleared_kt)
    }
}
