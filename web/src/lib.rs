//! The cockpit page and the JavaScript API.

mod aircraft_view;
mod api;
mod desk;
mod displays;
mod download;

pub use aircraft_view::AircraftView;
