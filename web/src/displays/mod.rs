//! The two ECAM screens. Each picture is a plain function of the aircraft, which `screen` renders.

mod alert_area;
mod dial;
mod engine_gauges;
mod pages;
mod picture;
mod screen;
mod sensors;
mod symbols;
#[cfg(test)]
mod tests;

use leptos::prelude::*;
use sim_core::Sim;
use sim_core::unstable::ecam::{EcamDisplay, SdPage};

use crate::AircraftView;
use picture::Picture;
use screen::Screen;
use sensors::Sensors;

/// The engine and warning display: the upper ECAM screen.
#[component]
pub fn Ewd(aircraft: AircraftView) -> impl IntoView {
    let ecam = aircraft.ecam();
    let picture = aircraft.derive(move |sim| warning_display(sim, &ecam.read()));
    // Titles alone are announced: a countdown among the lines would speak every second.
    let announcements = aircraft.ecam_part(alert_area::announcements);
    view! {
        <section class="ecam-screen" data-testid="ewd" aria-label="Engine and warning display">
            <div class="visually-hidden" role="log" aria-live="assertive" aria-label="Alerts">
                <For each=move || announcements.get() key=String::clone let:words>
                    <p>{words}</p>
                </For>
            </div>
            <Screen picture />
        </section>
    }
}

/// The system display: the lower ECAM screen, with the page that the ECAM or the crew has called.
#[component]
pub fn SystemDisplay(aircraft: AircraftView) -> impl IntoView {
    let ecam = aircraft.ecam();
    let page = aircraft.ecam_part(|ecam| ecam.page);
    let picture = aircraft.derive(move |sim| system_display(sim, &ecam.read(), page.get()));
    view! {
        <section
            class="ecam-screen"
            data-testid="sd"
            data-page=move || page.get().name()
            aria-label=move || format!("System display, {} page", page.get().name())
        >
            <Screen picture />
        </section>
    }
}

fn warning_display(sim: &Sim, ecam: &EcamDisplay) -> Picture {
    lit(ecam, |picture| {
        engine_gauges::draw(picture, Sensors::new(sim));
        alert_area::draw(picture, ecam);
    })
}

fn system_display(sim: &Sim, ecam: &EcamDisplay, page: SdPage) -> Picture {
    lit(ecam, |picture| pages::draw(picture, page, Sensors::new(sim), &ecam.status))
}

fn lit(ecam: &EcamDisplay, draw: impl FnOnce(&mut Picture)) -> Picture {
    let mut picture = Picture::default();
    if ecam.is_powered {
        draw(&mut picture);
    } else {
        picture.describe("Screen", "dark, with no power");
    }
    picture
}
