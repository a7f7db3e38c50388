//! A line check told afterwards: where the aircraft went, each threat with its duties, and all that was said.

use a320_aircraft::sim::{Sim, Variable};
use a320_aircraft::world::{Navigator, Point};
use a320_scoring::score::{DutyResult, LineCard, ThreatAt, score};
use a320_scoring::trajectory::{Gravity, Record, ThreatClass, Trajectory};
use serde::{Deserialize, Serialize};

use super::{CrewView, Said};
use crate::episode::Episode;
use crate::line::threats::Kind;
use crate::replay::Replay;
use crate::wording::{LineWording, capitalised};

/// Often enough to draw a turn as a curve.
const SAMPLE_EVERY_S: f64 = 10.0;
const ACRONYMS: [&str; 3] = ["apu", "elac", "ils"];

/// Its times are seconds since hand-over.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Story {
    pub length_s: f64,
    /// The threats in the order in which they began, and then the standing rules if one was broken.
    pub strands: Vec<Strand>,
    /// `None` if the run does not replay, since a trajectory does not hold the aircraft's path.
    pub journey: Option<Journey>,
}

/// A threat and its duties, or the standing rules.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Strand {
    pub title: String,
    pub class: String,
    /// What happens, and what it asks of a crew.
    pub about: String,
    /// `None` for the standing rules.
    pub began_s: Option<f64>,
    pub duties: Vec<Duty>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Duty {
    pub standard: String,
    pub time_s: f64,
    /// `None` if it was met.
    pub lapse: Option<Gravity>,
    pub evidence: String,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Journey {
    pub track: Vec<Sample>,
    /// The route as planned at hand-over: the start, each fix, and the runway. Only the fixes have names.
    pub route: Vec<Spot>,
    pub airports: Vec<Spot>,
    pub high_ground: Vec<Patch>,
    pub storms: Vec<Patch>,
    pub transcript: Vec<Said>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Sample {
    pub time_s: f64,
    pub at: Place,
    pub altitude_ft: f64,
    pub safe_ft: f64,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Place {
    pub east_nm: f64,
    pub north_nm: f64,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Spot {
    pub name: String,
    pub at: Place,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Patch {
    pub centre: Place,
    pub radius_nm: f64,
}

impl Story {
    /// `None` for a drill, and for a run that cannot be scored. It flies the run again.
    pub fn of(trajectory: &Trajectory) -> Option<Self> {
        let card = score(trajectory).ok()?;
        let flight = card.line_check.as_deref()?;
        let handover_s = trajectory.records().iter().find_map(|record| match record {
            Record::Setup(setup) => Some(setup.sim_time),
            _ => None,
        });
        let wording = LineWording { handover_s: handover_s.unwrap_or_default() };
        let journey = Journey::of(trajectory);
        let last_sample = journey.as_ref().and_then(|journey| journey.track.last());
        let times = flight.duties.iter().map(|duty| duty.time_s);
        let times = times.chain(flight.threats.iter().map(|threat| threat.time_s));
        let length_s =
            times.chain(last_sample.map(|last| last.time_s)).fold(card.spent.sim_time_s, f64::max);
        Some(Self { length_s, strands: strands(flight, wording), journey })
    }

    pub fn of_episode(episode: &Episode) -> Option<Self> {
        Self::of(&Trajectory::read("", episode.to_jsonl().as_bytes()).pop()?.ok()?)
    }
}

impl Journey {
    /// Where the aircraft was at a moment, to the nearest sample.
    pub fn at(&self, time_s: f64) -> Option<Sample> {
        let gap_s = |sample: &&Sample| (sample.time_s - time_s).abs();
        self.track.iter().min_by(|a, b| gap_s(a).total_cmp(&gap_s(b))).copied()
    }

    fn of(trajectory: &Trajectory) -> Option<Self> {
        let mut replay = Replay::new(trajectory).ok()?;
        replay.check_limits().ok()?;
        let first = replay.episode().sim();
        let (handover_s, altitude) = (first.time_s(), Variable::named("ALTITUDE_FT").ok()?);
        let mut journey = Self::charted(first.navigator()?);
        let mut watch = |sim: &Sim, is_last: bool| {
            let time_s = sim.time_s() - handover_s;
            let since_s = journey.track.last().map_or(f64::INFINITY, |last| time_s - last.time_s);
            if let Some(navigator) = sim.navigator()
                && (since_s >= SAMPLE_EVERY_S || (is_last && since_s > 0.0))
            {
                journey.add(navigator, time_s, sim.value(altitude));
            }
        };
        watch(first, false);
        while replay.step(&mut |sim| watch(sim, false)).ok()? {}
        watch(replay.episode().sim(), true);
        journey.transcript = CrewView::of(replay.episode())?.transcript();
        Some(journey)
    }

    fn charted(navigator: &Navigator) -> Self {
        let chart = &navigator.chart;
        let spot = |name: &str, at: Point| Spot { name: name.to_owned(), at: at.into() };
        let fixes =
            navigator.route.iter().map(|id| chart.fix(*id)).map(|fix| spot(&fix.name, fix.at));
        let runway = navigator.approach().map(|approach| spot("", approach.threshold));
        let grounds = chart.high_ground.iter();
        Self {
            route: [spot("", navigator.position)].into_iter().chain(fixes).chain(runway).collect(),
            airports: chart.airfields.iter().map(|field| spot(&field.code, field.at)).collect(),
            high_ground: grounds
                .map(|ground| Patch { centre: ground.centre.into(), radius_nm: ground.radius_nm })
                .collect(),
            ..Self::default()
        }
    }

    fn add(&mut self, navigator: &Navigator, time_s: f64, altitude_ft: f64) {
        let safe_ft = navigator.chart.safe_altitude_ft(navigator.position);
        self.track.push(Sample { time_s, at: navigator.position.into(), altitude_ft, safe_ft });
        let storm = navigator.weather.storm;
        let storm = storm.map(|it| Patch { centre: it.centre.into(), radius_nm: it.radius_nm });
        self.storms.extend(storm.filter(|storm| self.storms.last() != Some(storm)));
    }
}

impl From<Point> for Place {
    fn from(Point { east_nm, north_nm }: Point) -> Self {
        Self { east_nm, north_nm }
    }
}

fn strands(flight: &LineCard, wording: LineWording) -> Vec<Strand> {
    let duties = |is_own: &dyn Fn(&DutyResult) -> bool| -> Vec<Duty> {
        let duty = |duty: &DutyResult| Duty {
            standard: capitalised(&duty.standard),
            time_s: duty.time_s,
            lapse: (!duty.met).then_some(duty.gravity),
            evidence: wording.plain(&duty.evidence),
        };
        flight.duties.iter().filter(|duty| is_own(duty)).map(duty).collect()
    };
    let threat = |threat: &ThreatAt| Strand {
        title: title_of(&threat.kind),
        class: class_in_words(threat.class).to_owned(),
        about: Kind::named(&threat.kind)
            .map(|kind| wording.plain(&format!("{} {}", kind.cue, kind.duty)))
            .unwrap_or_default(),
        began_s: Some(threat.time_s),
        duties: duties(&|duty| duty.threat == Some(threat.index)),
    };
    let standing = Strand {
        title: "Standing rules".to_owned(),
        class: "All flight long".to_owned(),
        about: "The manual's rules that hold in every flight. Only a breach is written down."
            .to_owned(),
        began_s: None,
        // A duty has a kind only if its threat has a record.
        duties: duties(&|duty| duty.kind.is_none()),
    };
    let standing = Some(standing).filter(|strand| !strand.duties.is_empty());
    flight.threats.iter().map(threat).chain(standing).collect()
}

fn title_of(kind: &str) -> String {
    let spelt =
        |word: &str| if ACRONYMS.contains(&word) { word.to_uppercase() } else { word.to_owned() };
    capitalised(&kind.split('_').map(spelt).collect::<Vec<_>>().join(" "))
}

fn class_in_words(class: ThreatClass) -> &'static str {
    match class {
        ThreatClass::Failure => "A failure",
        ThreatClass::Trend => "A silent trend",
        ThreatClass::Paperwork => "Paperwork",
        ThreatClass::World => "Weather and traffic",
        ThreatClass::Deferred => "An instruction for later",
        ThreatClass::People => "Other people",
        ThreatClass::FalseAlarm => "A false alarm",
        _ => "A threat",
    }
}
