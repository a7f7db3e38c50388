//! The page and the JavaScript API. Each of the features `home`, `cockpit`, `full`, `desk` and `library`
//! makes a WebAssembly file of its own, so that a visitor loads only what they use.

// Each file leaves part of the shared code unused. With every feature on, the lints see it all.
#![cfg_attr(
    not(all(feature = "full", feature = "desk", feature = "library")),
    allow(dead_code, unused_imports)
)]

#[cfg(feature = "library")]
mod api;
mod scorer;

#[cfg(feature = "page")]
mod aircraft_view;
#[cfg(feature = "page")]
mod app;
#[cfg(feature = "page")]
mod deck;
#[cfg(feature = "page")]
mod displays;
#[cfg(feature = "page")]
mod download;
#[cfg(feature = "page")]
mod glossary;
#[cfg(feature = "page")]
mod route;
#[cfg(feature = "page")]
mod said;
#[cfg(feature = "page")]
mod score_card;
#[cfg(feature = "page")]
mod story;
#[cfg(feature = "page")]
mod words;

#[cfg(feature = "home")]
mod home;
#[cfg(feature = "home")]
mod progress;
#[cfg(feature = "home")]
mod storage;

#[cfg(feature = "cockpit")]
mod cockpit;
#[cfg(feature = "cockpit")]
mod confirm;
#[cfg(feature = "cockpit")]
mod flight;

#[cfg(feature = "full")]
mod line;
#[cfg(feature = "full")]
mod sandbox;

#[cfg(feature = "desk")]
mod desk;

#[cfg(feature = "page")]
use aircraft_view::AircraftView;
