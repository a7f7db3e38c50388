//! The track over the ground, north up, with the planned route, the airports and where each threat began.

use leptos::prelude::*;
use sim_core::unstable::story::{Journey, Patch, Place, Spot};

use super::{Choice, Telling, status};

/// The drawing's own units.
const SIZE: (f64, f64) = (1000.0, 500.0);
const MARGIN_NM: f64 = 14.0;
const NO_TRACK: &str =
    "This run does not replay in this version of the aircraft, so it has no track or heights.";

/// Places the map in the drawing.
#[derive(Clone, Copy, PartialEq)]
struct Frame {
    middle: Place,
    units_per_nm: f64,
}

pub(super) fn view(telling: Telling) -> AnyView {
    if telling.story.read_value().journey.is_none() {
        return view! { <p class="dim">{NO_TRACK}</p> }.into_any();
    }
    let drawing = move || {
        let (story, beside) = (telling.story.read_value(), telling.beside.read());
        let journey = story.journey.as_ref()?;
        let frame = Frame::around(journey, beside.as_ref());
        let cursor = move || {
            let here =
                telling.story.read_value().journey.as_ref()?.at(telling.cursor_s.get()?)?;
            Some(view! { <span class="map-cursor" style=frame.style(here.at)></span> })
        };
        Some(view! {
            {shapes(frame, journey, beside.as_ref())}
            {labels(frame, &journey.route, "map-fix")}
            {labels(frame, &journey.airports, "map-airport")}
            {marks(telling, frame, journey)}
            {cursor}
            {frame.ruler()}
        })
    };
    view! {
        <figure class="story-map" data-testid="track">
            <div>{drawing}</div>
            <figcaption class="dim">
                <span class="key flown">"Flown"</span>
                <span class="key beside" hidden=move || telling.beside.read().is_none()>"The captain"</span>
                <span class="key planned">"Planned"</span>
                <span class="key ground">"High ground, and its safe altitude"</span>
                <span>"North is up. Numbers mark where threats began, and crosses the lapses."</span>
            </figcaption>
        </figure>
    }
    .into_any()
}

fn shapes(frame: Frame, journey: &Journey, beside: Option<&Journey>) -> AnyView {
    let patches = |patches: &[Patch], class: &'static str| {
        let circle = |patch: &Patch| {
            let (x, y) = frame.point(patch.centre);
            view! { <circle class=class cx=x cy=y r=patch.radius_nm * frame.units_per_nm/> }
        };
        patches.iter().map(circle).collect_view()
    };
    let track = |journey: &Journey| frame.points(&mut journey.track.iter().map(|sample| sample.at));
    let route = frame.points(&mut journey.route.iter().map(|spot| spot.at));
    view! {
        <svg viewBox=format!("0 0 {} {}", SIZE.0, SIZE.1) role="img" aria-label="The track that was flown">
            {patches(&journey.high_ground, "ground")}
            {patches(&journey.storms, "storm")}
            <polyline class="planned" points=route/>
            <polyline class="flown" points=track(journey)/>
            <polyline class="beside" points=beside.map(track)/>
        </svg>
    }
    .into_any()
}

/// They are not part of the drawing, so that they keep their size on a phone.
fn labels(frame: Frame, spots: &[Spot], class: &'static str) -> AnyView {
    let named = spots.iter().filter(|spot| !spot.name.is_empty() && frame.shows(spot.at));
    let label = |spot: &Spot| view! { <span class=class style=frame.style(spot.at)>{spot.name.clone()}</span> };
    named.map(label).collect_view().into_any()
}

/// The timeline has the same marks, within reach of the keyboard.
fn marks(telling: Telling, frame: Frame, journey: &Journey) -> AnyView {
    let mut marks = Vec::new();
    let mut mark = |class: String, words: String, choice: Choice| {
        marks.extend(journey.at(choice.time_s).map(|sample| {
            view! {
                <span class=class style=frame.style(sample.at) aria-hidden="true" on:click=move |_| telling.choose.run(choice)>
                    {words}
                </span>
            }
        }));
    };
    for (index, strand) in telling.story.read_value().strands.iter().enumerate() {
        let at = |time_s, duty| Choice { time_s, strand: Some(index), duty };
        if let Some(time_s) = strand.began_s {
            mark(
                format!("map-threat row-{}", index % 3),
                (index + 1).to_string(),
                at(time_s, None),
            );
        }
        for (place, duty) in strand.duties.iter().enumerate().filter(|(_, it)| it.lapse.is_some()) {
            mark(
                format!("map-lapse {}", status(duty).0),
                "×".to_owned(),
                at(duty.time_s, Some(place)),
            );
        }
    }
    marks.into_any()
}

impl Frame {
    fn around(journey: &Journey, beside: Option<&Journey>) -> Self {
        let tracks = [Some(journey), beside].into_iter().flatten().flat_map(|it| &it.track);
        let places = tracks.map(|sample| sample.at).chain(journey.route.iter().map(|spot| spot.at));
        let span = |along: fn(Place) -> f64| {
            let ends = (f64::INFINITY, f64::NEG_INFINITY);
            let (low, high) =
                places.clone().map(along).fold(ends, |ends, nm| (nm.min(ends.0), nm.max(ends.1)));
            ((low + high) / 2.0, high - low + 2.0 * MARGIN_NM)
        };
        let ((east_nm, width_nm), (north_nm, height_nm)) =
            (span(|at| at.east_nm), span(|at| at.north_nm));
        Self {
            middle: Place { east_nm, north_nm },
            units_per_nm: (SIZE.0 / width_nm).min(SIZE.1 / height_nm),
        }
    }

    fn point(self, at: Place) -> (f64, f64) {
        let x = SIZE.0 / 2.0 + (at.east_nm - self.middle.east_nm) * self.units_per_nm;
        (x, SIZE.1 / 2.0 - (at.north_nm - self.middle.north_nm) * self.units_per_nm)
    }

    fn points(self, places: &mut dyn Iterator<Item = Place>) -> String {
        places.map(|at| self.point(at)).map(|(x, y)| format!("{x:.1},{y:.1} ")).collect()
    }

    fn shows(self, at: Place) -> bool {
        let (x, y) = self.point(at);
        (0.0..SIZE.0).contains(&x) && (0.0..SIZE.1).contains(&y)
    }

    fn style(self, at: Place) -> String {
        let (x, y) = self.point(at);
        format!("left:{:.2}%;top:{:.2}%", x / SIZE.0 * 100.0, y / SIZE.1 * 100.0)
    }

    fn ruler(self) -> AnyView {
        let width = format!("width:{:.2}%", 50.0 * self.units_per_nm / SIZE.0 * 100.0);
        view! { <span class="map-ruler" style=width>"50 NM"</span> }.into_any()
    }
}
