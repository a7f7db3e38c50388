//! What never changes on the map: airfields, fixes, approaches and high ground.

use super::Point;

/// An approach begins at a fix on the runway's centre line, this far from the threshold.
pub const JOINING_NM: f64 = 16.0;
/// A three-degree glide path.
const GLIDE_PATH_FT_PER_NM: f64 = 318.4;
const THRESHOLD_HEIGHT_FT: f64 = 50.0;
/// The safe altitude where there is no high ground.
const LOWEST_SAFE_FT: f64 = 3000.0;
/// Around high ground the safe altitude falls away at this rate, so that a crew is warned before it meets the ground.
const FOOTHILLS_FT_PER_NM: f64 = 1000.0;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Chart {
    pub airfields: Vec<Airfield>,
    pub fixes: Vec<Fix>,
    pub high_ground: Vec<HighGround>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Airfield {
    pub code: String,
    /// Every one of its runways has its threshold here.
    pub at: Point,
    pub elevation_ft: f64,
}

/// A fix's place in the chart's list.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct FixId(pub usize);

#[derive(Debug, Clone, PartialEq)]
pub struct Fix {
    pub name: String,
    pub at: Point,
    /// The approach that begins here, if one does.
    pub approach: Option<Approach>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Approach {
    /// The airfield's code and the runway's number, as in `KOLM 27`.
    pub name: String,
    pub threshold: Point,
    pub course_deg: f64,
    pub elevation_ft: f64,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct HighGround {
    pub centre: Point,
    pub radius_nm: f64,
    pub safe_ft: f64,
}

impl Chart {
    pub fn fix(&self, id: FixId) -> &Fix {
        &self.fixes[id.0]
    }

    pub fn fix_named(&self, name: &str) -> Option<FixId> {
        self.fixes.iter().position(|fix| fix.name.eq_ignore_ascii_case(name)).map(FixId)
    }

    pub fn safe_altitude_ft(&self, at: Point) -> f64 {
        self.safe_altitude_by(|centre| centre.distance_nm(at))
    }

    /// The highest safe altitude on the straight line between two points.
    pub(super) fn safe_altitude_between_ft(&self, from: Point, to: Point) -> f64 {
        self.safe_altitude_by(|centre| centre.distance_to_leg_nm(from, to))
    }

    /// The ground is as high as the nearest airfield.
    pub(crate) fn ground_ft(&self, at: Point) -> f64 {
        let distance_nm = |airfield: &&Airfield| airfield.at.distance_nm(at);
        let nearest =
            self.airfields.iter().min_by(|a, b| distance_nm(a).total_cmp(&distance_nm(b)));
        nearest.map_or(0.0, |airfield| airfield.elevation_ft)
    }

    fn safe_altitude_by(&self, distance_nm: impl Fn(Point) -> f64) -> f64 {
        let safe_ft = |ground: &HighGround| {
            let outside_nm = (distance_nm(ground.centre) - ground.radius_nm).max(0.0);
            ((ground.safe_ft - outside_nm * FOOTHILLS_FT_PER_NM) / 100.0).ceil() * 100.0
        };
        self.high_ground.iter().map(safe_ft).fold(LOWEST_SAFE_FT, f64::max)
    }
}

impl Approach {
    /// How far a point is short of the threshold, and how far to the right of the centre line.
    pub(super) fn to_go_and_right_nm(&self, at: Point) -> (f64, f64) {
        let (ahead_nm, right_nm) = self.threshold.ahead_and_right_nm(self.course_deg, at);
        (-ahead_nm, right_nm)
    }

    pub(super) fn glide_path_ft(&self, to_go_nm: f64) -> f64 {
        self.elevation_ft + THRESHOLD_HEIGHT_FT + to_go_nm * GLIDE_PATH_FT_PER_NM
    }
}
