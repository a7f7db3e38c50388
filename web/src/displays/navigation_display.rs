//! The navigation display, as a compass rose with the heading up, and the keys that choose its range.

use leptos::prelude::*;
use sim_core::Sim;
use sim_core::unstable::displays::{Area, Map, NavigationDisplay, Offset, Scenery};
use sim_core::unstable::ecam::Colour;
use sim_core::unstable::line::Lateral;

use super::picture::{Ink, LARGE, Picture, Point, SMALL, Style, circle};
use super::screen::{Screen, screen_key};
use crate::AircraftView;

const CENTRE: Point = (300, 312);
const RADIUS: f64 = 250.0;
/// From the aircraft to the rose, in nautical miles.
const RANGES_NM: [u32; 5] = [10, 20, 40, 80, 160];

#[component]
pub fn NavigationScreen(aircraft: AircraftView) -> impl IntoView {
    let range_nm = RwSignal::new(None::<u32>);
    let picture = aircraft.derive(move |sim| navigation_picture(sim, range_nm.get()));
    let key = move |choice: Option<u32>| {
        let word = choice.map_or("AUTO".to_owned(), |nm| nm.to_string());
        screen_key(word.clone(), format!("Range {word}"), range_nm, choice)
    };
    view! {
        <div class="navigation-screen">
            <section class="ecam-screen" data-testid="nd" aria-label="Navigation display">
                <Screen picture view_box="0 0 600 600" />
            </section>
            <div class="range-keys" role="group" aria-label="Range in nautical miles">
                {key(None)}
                {RANGES_NM.map(Some).map(key)}
            </div>
        </div>
    }
    .into_any()
}

/// With no range chosen, it is the least that shows the runway.
fn navigation_picture(sim: &Sim, range_nm: Option<u32>) -> Picture {
    let mut picture = Picture::default();
    match (sim.cockpit().navigation_display(), sim.cockpit().scenery()) {
        (Some(NavigationDisplay::Map(map)), Some(around)) => {
            let to_runway_nm = around.threshold.map_or(0.0, |at| at.ahead_nm.hypot(at.right_nm));
            let fitting = RANGES_NM.into_iter().find(|nm| f64::from(*nm) > to_runway_nm);
            let range_nm = range_nm.or(fitting).unwrap_or(RANGES_NM[RANGES_NM.len() - 1]);
            let mut rose = Rose { picture: &mut picture, range_nm };
            rose.ground(&around);
            rose.route(&around);
            rose.airfields(&around);
            rose.frame(&map);
            corners(&mut picture, &map);
        }
        (None, _) => picture.describe("Screen", "dark, with no power"),
        _ => _ = picture.state(CENTRE, Ink::Red, "MAP NOT AVAIL").size(LARGE),
    }
    picture
}

struct Rose<'a> {
    picture: &'a mut Picture,
    range_nm: u32,
}

impl Rose<'_> {
    fn ground(&mut self, around: &Scenery) {
        for (area, safe_ft) in &around.high_ground {
            self.area(area);
            // At long range the figures of harmless hills would only hide the route.
            if area.colour != Colour::Green || self.range_nm <= 40 {
                self.label(area.centre, (0, 6), area.colour.into(), &format!("{safe_ft} FT"));
            }
        }
        if let Some(storm) = &around.storm {
            self.area(storm);
            self.label(storm.centre, (0, 6), storm.colour.into(), "STORM");
        }
    }

    fn route(&mut self, around: &Scenery) {
        let ahead = around.route.iter().map(|fix| fix.at).chain(around.threshold);
        let points: Vec<Point> =
            [CENTRE].into_iter().chain(ahead.map(|at| self.point(at))).collect();
        let style = if around.is_following_route { Style::Thick } else { Style::Dashed };
        self.picture.line(Ink::Green, &points).style(style);
        for (index, fix) in around.route.iter().enumerate() {
            let (ink, (x, y)) =
                (if index == 0 { Ink::White } else { Ink::Green }, self.point(fix.at));
            self.picture
                .polygon(ink, &[(x, y - 8), (x + 8, y), (x, y + 8), (x - 8, y)])
                .style(Style::Opaque);
            self.label(fix.at, (44, 6), ink, &fix.name);
        }
    }

    fn airfields(&mut self, around: &Scenery) {
        for field in &around.airfields {
            let (x, y) = self.point(field.at);
            self.picture
                .path(Ink::Magenta, format!("M{x} {y}m-9 0h18m-9-9v18m-6-15l12 12m0-12l-12 12"));
            self.label(field.at, (0, 28), Ink::Magenta, &field.name);
        }
    }

    /// It hides whatever was drawn outside the rose.
    fn frame(&mut self, map: &Map) {
        let outside = format!("M-9-9h618v618h-618z{}", circle(CENTRE, RADIUS));
        self.picture.path(Ink::White, outside).style(Style::Opaque);
        self.picture.path(Ink::Grey, circle(CENTRE, RADIUS / 2.0)).style(Style::Dashed);
        let on_ring = |bearing_deg: f64, radius: f64| {
            let (sine, cosine) = (bearing_deg - map.heading_deg).to_radians().sin_cos();
            (CENTRE.0 + (sine * radius) as i32, CENTRE.1 - (cosine * radius) as i32)
        };
        for tens in 0..36 {
            let bearing_deg = f64::from(tens * 10);
            self.picture
                .line(Ink::White, &[RADIUS, RADIUS + 8.0].map(|it| on_ring(bearing_deg, it)));
            if tens % 3 == 0 {
                let (x, y) = on_ring(bearing_deg, RADIUS + 23.0);
                self.picture.text((x, y + 6), Ink::White, &tens.to_string()).size(SMALL);
            }
        }
        if let Lateral::Heading(selected_deg) = map.lateral {
            let corners = [(0.0, 0.0), (-2.5, -18.0), (2.5, -18.0)];
            let bug = corners.map(|(deg, inward)| on_ring(selected_deg + deg, RADIUS + inward));
            self.picture.polygon(Ink::Cyan, &bug).style(Style::Filled);
        }
        let (x, y) = CENTRE;
        self.picture
            .path(Ink::Yellow, format!("M{x} {y}m-20 0h40m-20-12v40m-8-6h16"))
            .style(Style::Thick);
        self.picture.line(Ink::Yellow, &[(x, y - 262), (x, y - 238)]).style(Style::Thick);
        self.picture
            .text((x - 100, y + 106), Ink::Cyan, &(self.range_nm / 2).to_string())
            .size(SMALL);
    }

    fn area(&mut self, area: &Area) {
        let outline = circle(self.point(area.centre), area.radius_nm * self.scale());
        self.picture.path(area.colour.into(), outline).style(Style::Shaded);
    }

    fn label(&mut self, at: Offset, (right, down): Point, ink: Ink, words: &str) {
        if at.ahead_nm.hypot(at.right_nm) < f64::from(self.range_nm) * 0.96 {
            let (x, y) = self.point(at);
            self.picture.text((x + right, y + down), ink, words).size(SMALL);
        }
    }

    fn point(&self, at: Offset) -> Point {
        let scaled = |nm: f64| (nm * self.scale()).round() as i32;
        (CENTRE.0 + scaled(at.right_nm), CENTRE.1 - scaled(at.ahead_nm))
    }

    fn scale(&self) -> f64 {
        RADIUS / f64::from(self.range_nm)
    }
}

fn corners(picture: &mut Picture, map: &Map) {
    picture.text((8, 26), Ink::White, "GS").size(SMALL).start();
    picture.text((38, 26), Ink::Green, &map.ground_speed.figure()).size(LARGE).start();
    let steering = match map.lateral {
        Lateral::Route => "NAV",
        Lateral::Heading(_) => "HDG",
        Lateral::Hold => "HOLD",
    };
    picture.text((8, 54), Ink::Green, &format!("{steering} {:03}°", map.heading_deg)).start();
    match (map.is_on_glide_path, map.is_approach_armed) {
        (true, _) => _ = picture.text((8, 80), Ink::Green, "G/S").start(),
        (_, true) => _ = picture.text((8, 80), Ink::Cyan, "APPR").start(),
        _ => {}
    }
    if let Some((_, name, distance)) = map.fixes.first() {
        picture.text((592, 26), Ink::White, name).size(LARGE).end();
        picture.text((592, 54), Ink::Green, &distance.to_string()).end();
    }
    if let Some((name, distance)) = &map.runway {
        picture.text((592, 564), Ink::White, name).end();
        picture.text((592, 591), Ink::Green, &format!("{distance} TO GO")).end();
    }
    picture.text((8, 564), Ink::White, "SAFE AHEAD").size(SMALL).start();
    picture.text((8, 591), Ink::Magenta, &map.safe_altitude_ahead.to_string()).start();
    if let Some(echo) = map.storm {
        let (left_deg, right_deg) = echo.between_deg;
        let words = format!("STORM {} {left_deg:03}-{right_deg:03}°", echo.distance);
        picture.state((300, 500), if echo.is_ahead { Ink::Red } else { Ink::Amber }, &words);
    }
}
