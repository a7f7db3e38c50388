//! The cockpit page and the JavaScript API.

mod aircraft_view;
mod api;
mod app;
mod cockpit;
mod deck;
mod desk;
mod displays;
mod download;
mod flight;
mod home;
mod route;
mod sandbox;
mod score_card;
mod words;

use aircraft_view::AircraftView;
use wasm_bindgen::prelude::wasm_bindgen;

/// Puts the page into the document's body. Nothing runs on loading, so a worker or Node can load the same file.
#[wasm_bindgen]
pub fn mount() {
    std::panic::set_hook(Box::new(app::report_panic));
    leptos::mount::mount_to_body(app::App);
}
