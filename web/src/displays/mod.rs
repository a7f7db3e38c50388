//! The screens. The core decides what they show; each picture here is a plain function of that, which `screen` renders.

mod alert_area;
mod dial;
mod engine_gauges;
mod flight_display;
mod flight_screen;
mod half;
mod navigation_display;
mod pages;
mod picture;
mod screen;
mod symbols;
mod tape;
#[cfg(test)]
mod tests;

pub use flight_screen::FlightScreen;
use leptos::prelude::*;
pub use navigation_display::NavigationScreen;
use sim_core::unstable::displays::{Cockpit, ScreenContent};

use crate::AircraftView;
use picture::Picture;
use screen::Screen;

/// One of the two ECAM screens. The upper has the E/WD and the lower the system pages, until one of them is lost.
#[component]
pub fn EcamScreen(aircraft: AircraftView, #[prop(optional)] is_lower: bool) -> impl IntoView {
    let screens = aircraft.derive(|sim| sim.cockpit().screens());
    let content =
        Memo::new(move |_| if is_lower { screens.get().lower } else { screens.get().upper });
    let has_warnings = Memo::new(move |_| is_lower == screens.get().have_warnings_moved_down());
    let picture = aircraft.derive(move |sim| ecam_picture(sim.cockpit(), content.get()));
    // Titles alone are announced: a countdown among the lines would speak every second.
    let announcements = aircraft.ecam_part(move |ecam| match content.get() {
        ScreenContent::Dark => Vec::new(),
        _ => alert_area::announcements(ecam),
    });
    let page = move || match content.get() {
        ScreenContent::System(page) => Some(page.name()),
        _ => None,
    };
    let name = move || match page() {
        Some(page) => format!("System display, {page} page"),
        None if has_warnings.get() => "Engine and warning display".to_owned(),
        None => "System display".to_owned(),
    };
    view! {
        <section
            class="ecam-screen"
            data-testid=move || if has_warnings.get() { "ewd" } else { "sd" }
            data-page=page
            aria-label=name
        >
            <Show when=move || has_warnings.get()>
                <div class="visually-hidden" role="log" aria-live="assertive" aria-label="Alerts">
                    <For each=move || announcements.get() key=String::clone let:words>
                        <p>{words}</p>
                    </For>
                </div>
            </Show>
            <Screen picture view_box="0 0 600 600" />
        </section>
    }
}

fn ecam_picture(cockpit: Cockpit, content: ScreenContent) -> Picture {
    let mut picture = Picture::default();
    let drawn = match content {
        ScreenContent::Dark => None,
        ScreenContent::Warnings => cockpit.warning_display().map(|display| {
            engine_gauges::draw(&mut picture, &display);
            alert_area::draw(&mut picture, &display);
        }),
        ScreenContent::System(page) => {
            cockpit.system_display(page).map(|display| pages::draw(&mut picture, &display))
        }
    };
    if drawn.is_none() {
        picture.describe("Screen", "dark, with no power");
    }
    picture
}
