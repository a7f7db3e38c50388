//! The track over the ground, north up, with the planned route, the airports and where each threat began.

use leptos::prelude::*;
use sim_core::unstable::story::{Journey, Patch, Place, Spot};

use super::spread::{Point, spread};
use super::{Choice, Telling, status};

/// The drawing's own units.
const SIZE: (f64, f64) = (1000.0, 500.0);
const MARGIN_NM: f64 = 14.0;
/// A number keeps its size as the map shrinks, so the numbers are laid out twice and the CSS shows one set.
/// Each has its class, and the gap in the drawing's units that parts two numbers on its smallest map.
const NUMBER_LAYOUTS: [(&str, f64); 2] = [("if-wide", 36.0), ("if-narrow", 70.0)];
const NO_TRACK: &str =
    "This run does not replay in this version of the aircraft, so it has no track or heights.";

/// Places the map in the drawing.
#[derive(Clone, Copy, PartialEq)]
struct Projection {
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
        let projection = Projection::around(journey, beside.as_ref());
        let cursor = move || {
            let here =
                telling.story.read_value().journey.as_ref()?.at(telling.cursor_s.get()?)?;
            Some(view! { <span class="map-cursor" style=projection.style(here.at)></span> })
        };
        Some(view! {
            {shapes(projection, journey, beside.as_ref())}
            {labels(projection, &journey.route, "map-fix")}
            {labels(projection, &journey.airports, "map-airport")}
            {projection.ruler()}
            {threats(telling, projection, journey)}
            {lapses(telling, projection, journey)}
            {cursor}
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
                <span>"North is up. Numbers point to where threats began, and crosses mark the lapses."</span>
            </figcaption>
        </figure>
    }
    .into_any()
}

fn shapes(projection: Projection, journey: &Journey, beside: Option<&Journey>) -> AnyView {
    let patches = |patches: &[Patch], class: &'static str| {
        let circle = |patch: &Patch| {
            let (x, y) = projection.point(patch.centre);
            view! { <circle class=class cx=x cy=y r=patch.radius_nm * projection.units_per_nm/> }
        };
        patches.iter().map(circle).collect_view()
    };
    let track =
        |journey: &Journey| projection.points(&mut journey.track.iter().map(|sample| sample.at));
    let route = projection.points(&mut journey.route.iter().map(|spot| spot.at));
    view! {
        <svg viewBox=view_box() role="img" aria-label="The track that was flown">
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
fn labels(projection: Projection, spots: &[Spot], class: &'static str) -> AnyView {
    let named = spots.iter().filter(|spot| !spot.name.is_empty() && projection.shows(spot.at));
    let label = |spot: &Spot| view! { <span class=class style=projection.style(spot.at)>{spot.name.clone()}</span> };
    named.map(label).collect_view().into_any()
}

/// Each threat's number, with a line to where it began. The timeline has the same marks, within reach of the keyboard.
fn threats(telling: Telling, projection: Projection, journey: &Journey) -> AnyView {
    let story = telling.story.read_value();
    let began = story.strands.iter().enumerate().filter_map(|(index, strand)| {
        let time_s = strand.began_s?;
        Some(((index, time_s), projection.point(journey.at(time_s)?.at)))
    });
    let (threats, anchors): (Vec<_>, Vec<_>) = began.unzip();
    let layout = |(class, gap): (&'static str, f64)| {
        let places = spread(&anchors, &obstacles(projection, journey, gap), SIZE, gap);
        let line = |(from, to): (&Point, &Point)| {
            format!("M{:.1} {:.1} {:.1} {:.1}", from.0, from.1, to.0, to.1)
        };
        let lines: String = anchors.iter().zip(&places).map(line).collect();
        let numbers = threats.iter().zip(places).map(|(&(index, time_s), place)| {
            let choice = Choice { time_s, strand: Some(index), duty: None };
            mark(telling, format!("map-threat {class}"), (index + 1).to_string(), place, choice)
        });
        view! {
            <svg class=format!("map-leaders {class}") viewBox=view_box() aria-hidden="true"><path d=lines/></svg>
            {numbers.collect_view()}
        }
    };
    NUMBER_LAYOUTS.map(layout).into_any()
}

/// What a number should not cover: the track, the ruler's words, and each name, which runs down and to the right of its spot.
fn obstacles(projection: Projection, journey: &Journey, gap: f64) -> Vec<Point> {
    let spots = journey.route.iter().chain(&journey.airports).filter(|spot| !spot.name.is_empty());
    let names = spots.flat_map(|spot| {
        let (x, y) = projection.point(spot.at);
        [(0.0, 0.0), (0.6, 0.5), (1.2, 0.5), (1.8, 0.5)]
            .map(|(right, down)| (x + right * gap, y + down * gap))
    });
    let ruler = [0.8, 1.4, 2.0, 2.6].map(|right| (right * gap, SIZE.1 - 0.8 * gap));
    let track = journey.track.iter().map(|sample| projection.point(sample.at));
    track.chain(names).chain(ruler).collect()
}

fn lapses(telling: Telling, projection: Projection, journey: &Journey) -> AnyView {
    let mut crosses = Vec::new();
    for (index, strand) in telling.story.read_value().strands.iter().enumerate() {
        for (place, duty) in strand.duties.iter().enumerate().filter(|(_, it)| it.lapse.is_some()) {
            let class = format!("map-lapse {}", status(duty).0);
            let choice = Choice { time_s: duty.time_s, strand: Some(index), duty: Some(place) };
            let at = journey.at(duty.time_s).map(|sample| projection.point(sample.at));
            crosses.extend(at.map(|at| mark(telling, class, "×".to_owned(), at, choice)));
        }
    }
    crosses.into_any()
}

fn mark(telling: Telling, class: String, words: String, at: Point, choice: Choice) -> AnyView {
    view! {
        <span class=class style=style_at(at) aria-hidden="true" on:click=move |_| telling.choose.run(choice)>
            {words}
        </span>
    }
    .into_any()
}

fn view_box() -> String {
    format!("0 0 {} {}", SIZE.0, SIZE.1)
}

fn style_at((x, y): Point) -> String {
    format!("left:{:.2}%;top:{:.2}%", x / SIZE.0 * 100.0, y / SIZE.1 * 100.0)
}

impl Projection {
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

    fn point(self, at: Place) -> Point {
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
        style_at(self.point(at))
    }

    fn ruler(self) -> AnyView {
        let width = format!("width:{:.2}%", 50.0 * self.units_per_nm / SIZE.0 * 100.0);
        view! { <span class="map-ruler" style=width>"50 NM"</span> }.into_any()
    }
}
