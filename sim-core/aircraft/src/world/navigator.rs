//! Where the aircraft is, and how it is steered: along its route, on a heading, round a hold or down an approach.
//!
//! The pilot flying allows for drift, so a heading is also the track over the ground.

use std::sync::Arc;

use super::{Approach, Chart, FixId, Point, Weather, turn_deg};

/// The rate of turn at 25 degrees of bank is this over the speed in knots, up to the standard rate.
const TURN_DEG_KT_PER_S: f64 = 509.0;
const STANDARD_TURN_DEG_S: f64 = 3.0;
const NO_TURN_BELOW_FT: f64 = 400.0;
/// A fix is passed once it is behind the wings and this close, which is more than the width of a turn towards it.
const PASSED_WITHIN_NM: f64 = 4.0;
const INTERCEPT_DEG_PER_NM: f64 = 30.0;
const MAX_INTERCEPT_DEG: f64 = 60.0;
/// The glide path is captured only on the centre line, from level or just above, and at a sane speed.
const CAPTURE_OFFSET_NM: f64 = 0.7;
const CAPTURE_ABOVE_FT: f64 = 250.0;
const CAPTURE_BELOW_KT: f64 = 235.0;
/// An approach that is not captured by here is missed.
const LAST_CAPTURE_NM: f64 = 4.0;
/// A missed approach climbs straight ahead to this height before it turns back.
const TURN_BACK_FT: f64 = 1500.0;
/// A touchdown further than this from the threshold is off the runway.
const TOUCHDOWN_ZONE_NM: f64 = 0.6;

/// What a crew can set on the navigation and radio panels.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Setting {
    /// Flies straight to a fix. One on the route skips those before it, and one that begins an approach replaces the route.
    DirectTo(FixId),
    Heading(f64),
    Hold(bool),
    ArmApproach(bool),
    /// The transponder's four digits, as a decimal number.
    Squawk(u16),
    FrequencyKhz(u32),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Lateral {
    Route,
    Heading(f64),
    /// Circles where it is.
    Hold,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Segment {
    ToFix,
    CentreLine,
    GlidePath,
    ClimbingAway,
}

#[derive(Debug, Clone)]
pub struct Navigator {
    pub chart: Arc<Chart>,
    pub position: Point,
    pub heading_deg: f64,
    pub ground_speed_kt: f64,
    /// The fixes still to come. The last begins an approach, and stays until another replaces it.
    pub route: Vec<FixId>,
    pub lateral: Lateral,
    pub is_approach_armed: bool,
    /// How many approaches have been given up or missed.
    pub missed_approaches: u32,
    pub weather: Weather,
    pub squawk: u16,
    pub frequency_khz: u32,
    segment: Segment,
}

/// What the navigator needs to know of the flight path.
pub(crate) struct Motion {
    pub true_kt: f64,
    pub indicated_kt: f64,
    pub altitude_ft: f64,
    pub height_ft: f64,
    pub is_airborne: bool,
    pub has_begun_go_around: bool,
}

impl Navigator {
    pub fn new(chart: Arc<Chart>, position: Point, heading_deg: f64, route: Vec<FixId>) -> Self {
        Self {
            chart,
            position,
            heading_deg,
            ground_speed_kt: 0.0,
            route,
            lateral: Lateral::Route,
            is_approach_armed: false,
            missed_approaches: 0,
            weather: Weather::default(),
            squawk: 2000,
            frequency_khz: 121_500,
            segment: Segment::ToFix,
        }
    }

    /// The fix at the end of the route, where its approach begins.
    pub fn last_fix(&self) -> Option<FixId> {
        self.route.last().copied()
    }

    pub fn approach(&self) -> Option<&Approach> {
        self.chart.fix(self.last_fix()?).approach.as_ref()
    }

    /// Whether it has passed the last fix, and is making for the runway.
    fn is_on_centre_line(&self) -> bool {
        matches!(self.segment, Segment::CentreLine | Segment::GlidePath)
    }

    pub fn is_on_glide_path(&self) -> bool {
        self.segment == Segment::GlidePath
    }

    /// Each fix that is still ahead, with the distance to it along the route.
    pub fn fixes_ahead(&self) -> impl Iterator<Item = (FixId, f64)> {
        let ahead = if self.is_on_centre_line() { &[] } else { self.route.as_slice() };
        ahead.iter().scan((self.position, 0.0), |(from, total_nm), id| {
            let to = self.chart.fix(*id).at;
            *total_nm += std::mem::replace(from, to).distance_nm(to);
            Some((*id, *total_nm))
        })
    }

    /// The distance to the threshold along the route.
    pub fn to_go_nm(&self) -> f64 {
        let Some(approach) = self.approach() else { return 0.0 };
        match self.fixes_ahead().last() {
            Some((id, nm)) => nm + self.chart.fix(id).at.distance_nm(approach.threshold),
            None => approach.to_go_and_right_nm(self.position).0.max(0.0),
        }
    }

    /// The highest safe altitude on the next stretch of the route.
    pub fn safe_altitude_ahead_ft(&self, stretch_nm: f64) -> f64 {
        let (mut from, mut flown_nm) = (self.position, 0.0);
        let mut highest_ft = self.chart.safe_altitude_ft(from);
        for (id, total_nm) in self.fixes_ahead() {
            let fix = self.chart.fix(id).at;
            let to = from.moved(from.bearing_deg(fix), total_nm.min(stretch_nm) - flown_nm);
            highest_ft = highest_ft.max(self.chart.safe_altitude_between_ft(from, to));
            (from, flown_nm) = (to, total_nm.min(stretch_nm));
        }
        highest_ft
    }

    pub(crate) fn set(&mut self, setting: Setting) {
        match setting {
            Setting::DirectTo(id) => {
                if let Some(skipped) = self.route.iter().position(|fix| *fix == id) {
                    self.route.drain(..skipped);
                } else if self.chart.fixes.get(id.0).is_some_and(|fix| fix.approach.is_some()) {
                    (self.route, self.is_approach_armed) = (vec![id], false);
                } else if id.0 < self.chart.fixes.len() {
                    self.route.insert(0, id);
                }
                self.steer(Lateral::Route);
            }
            Setting::Heading(heading_deg) => self.steer(Lateral::Heading(heading_deg)),
            Setting::Hold(true) => self.steer(Lateral::Hold),
            Setting::Hold(false) if self.lateral == Lateral::Hold => self.steer(Lateral::Route),
            Setting::Hold(false) => {}
            Setting::ArmApproach(false) if self.is_on_glide_path() => self.miss(),
            Setting::ArmApproach(is_armed) => self.is_approach_armed = is_armed,
            Setting::Squawk(code) => self.squawk = code,
            Setting::FrequencyKhz(khz) => self.frequency_khz = khz,
        }
    }

    pub(crate) fn update(&mut self, dt_s: f64, motion: &Motion) {
        self.ground_speed_kt = motion.true_kt;
        if motion.is_airborne {
            self.follow_segments(motion);
            if motion.height_ft > NO_TURN_BELOW_FT || self.is_on_glide_path() {
                let rate_deg_s =
                    (TURN_DEG_KT_PER_S / motion.true_kt.max(1.0)).min(STANDARD_TURN_DEG_S);
                let most_deg = rate_deg_s * dt_s;
                let turn = self.wanted_turn_deg().clamp(-most_deg, most_deg);
                self.heading_deg = (self.heading_deg + turn).rem_euclid(360.0);
            }
            let (head_kt, cross_kt) =
                self.weather.head_and_cross_kt(self.heading_deg, motion.height_ft);
            let along_kt = (motion.true_kt * motion.true_kt - cross_kt * cross_kt).max(0.0).sqrt();
            self.ground_speed_kt = (along_kt - head_kt).max(0.0);
        }
        self.position = self.position.moved(self.heading_deg, self.ground_speed_kt * dt_s / 3600.0);
    }

    /// The altitude of the glide path here, while the aircraft follows it.
    pub(crate) fn glide_path_ft(&self) -> Option<f64> {
        let approach = self.approach().filter(|_| self.is_on_glide_path())?;
        Some(approach.glide_path_ft(approach.to_go_and_right_nm(self.position).0))
    }

    pub(crate) fn is_over_the_runway(&self) -> bool {
        let is_near =
            |approach: &Approach| approach.threshold.distance_nm(self.position) < TOUCHDOWN_ZONE_NM;
        self.approach().is_some_and(is_near)
    }

    fn steer(&mut self, lateral: Lateral) {
        if self.is_on_glide_path() {
            self.miss();
        }
        self.lateral = lateral;
        if self.segment != Segment::ClimbingAway {
            self.segment = Segment::ToFix;
        }
    }

    fn miss(&mut self) {
        (self.segment, self.is_approach_armed) = (Segment::ClimbingAway, false);
        self.missed_approaches += 1;
    }

    fn follow_segments(&mut self, motion: &Motion) {
        let placing = self.approach().map(|approach| {
            let (to_go_nm, right_nm) = approach.to_go_and_right_nm(self.position);
            (to_go_nm, right_nm, motion.altitude_ft - approach.glide_path_ft(to_go_nm))
        });
        match (self.segment, placing) {
            (Segment::ToFix, _) if self.lateral == Lateral::Route => self.pass_fix(),
            (Segment::CentreLine | Segment::GlidePath, _) if motion.has_begun_go_around => {
                self.miss()
            }
            (Segment::CentreLine, Some((to_go_nm, ..))) if to_go_nm < LAST_CAPTURE_NM => {
                self.miss()
            }
            (Segment::CentreLine, Some((_, right_nm, above_ft))) => {
                let is_placed = right_nm.abs() < CAPTURE_OFFSET_NM
                    && (0.0..CAPTURE_ABOVE_FT).contains(&above_ft)
                    && motion.indicated_kt < CAPTURE_BELOW_KT;
                if self.is_approach_armed && is_placed {
                    self.segment = Segment::GlidePath;
                }
            }
            (Segment::ClimbingAway, _) if motion.height_ft > TURN_BACK_FT => {
                self.segment = Segment::ToFix
            }
            _ => {}
        }
    }

    fn pass_fix(&mut self) {
        let Some(next) = self.route.first().map(|id| self.chart.fix(*id).at) else { return };
        let (ahead_nm, _) = self.position.ahead_and_right_nm(self.heading_deg, next);
        if ahead_nm > 0.0 || self.position.distance_nm(next) > PASSED_WITHIN_NM {
            return;
        }
        if self.route.len() > 1 {
            self.route.remove(0);
        } else {
            self.segment = Segment::CentreLine;
        }
    }

    fn wanted_turn_deg(&self) -> f64 {
        let wanted_deg = match (self.lateral, self.segment, self.approach()) {
            (_, Segment::ClimbingAway, _) => return 0.0,
            (Lateral::Hold, ..) => return f64::INFINITY,
            (Lateral::Heading(heading_deg), ..) => heading_deg,
            (_, Segment::CentreLine | Segment::GlidePath, Some(approach)) => {
                let (_, right_nm) = approach.to_go_and_right_nm(self.position);
                let cut_deg = right_nm * INTERCEPT_DEG_PER_NM;
                approach.course_deg - cut_deg.clamp(-MAX_INTERCEPT_DEG, MAX_INTERCEPT_DEG)
            }
            _ => match self.route.first() {
                Some(id) => self.position.bearing_deg(self.chart.fix(*id).at),
                None => self.heading_deg,
            },
        };
        turn_deg(self.heading_deg, wanted_deg)
    }
}
