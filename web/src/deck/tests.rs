//! The deck in a real document.

use leptos::prelude::*;
use leptos::task::tick;
use sim_core::unstable::catalog::{Control, Domain};
use sim_core::{Sim, StartState};
use wasm_bindgen::JsCast;
use wasm_bindgen_test::wasm_bindgen_test;
use web_sys::HtmlElement;

use super::{Crew, FlightDeck};
use crate::AircraftView;

/// A deck over an aircraft in the cruise, which notes commands and does not carry them out.
struct Bench {
    root: HtmlElement,
    sim: RwSignal<Sim>,
    commands: RwSignal<Vec<(Control, f64)>>,
}

impl Bench {
    fn new() -> Self {
        let root: HtmlElement = document().create_element("div").unwrap().unchecked_into();
        let sim = RwSignal::new(Sim::new(StartState::Cruise, 0).unwrap());
        let commands = RwSignal::new(Vec::new());
        let deck = move || {
            let set = Callback::new(move |command| commands.write().push(command));
            let crew = Crew { set, press: Callback::new(|_| ()) };
            view! { <FlightDeck aircraft=AircraftView::new(sim) crew=Some(crew)/> }
        };
        leptos::mount::mount_to(root.clone(), deck).forget();
        Self { root, sim, commands }
    }

    fn find(&self, selector: &str) -> HtmlElement {
        self.root.query_selector(selector).unwrap().expect(selector).unchecked_into()
    }

    fn count(&self, selector: &str) -> u32 {
        self.root.query_selector_all(selector).unwrap().length()
    }
}

#[wasm_bindgen_test]
fn every_cockpit_control_is_on_the_deck_once() {
    let bench = Bench::new();
    for control in Control::all() {
        let expected = u32::from(control.spec().domain == Domain::Cockpit);
        let found = bench.count(&format!("[data-control='{}']", control.name()));
        assert_eq!(found, expected, "{control:?}");
    }
}

#[wasm_bindgen_test]
fn every_legend_and_guard_of_the_catalog_is_drawn() {
    let bench = Bench::new();
    for control in Control::all().filter(|control| control.spec().domain == Domain::Cockpit) {
        let within =
            |part: &str| bench.count(&format!("[data-control='{}'] {part}", control.name()));
        assert_eq!(within(".guard"), u32::from(control.spec().guarded), "{control:?}");
        for (word, _) in control.spec().lights {
            assert_eq!(within(&format!("[data-legend='{word}']")), 1, "{control:?} {word}");
        }
    }
}

#[wasm_bindgen_test]
async fn the_deck_is_dark_until_a_fault_lights_its_button() {
    let bench = Bench::new();
    assert_eq!(bench.count(".legend.is-lit"), 0);

    bench.sim.update(|sim| {
        sim.inject_failure("elec.gen.1").unwrap();
        sim.advance(5.0).unwrap();
    });
    tick().await;

    let name = bench.find("[data-control=gen_1]").get_attribute("aria-label");
    assert_eq!(name.as_deref(), Some("GEN 1: ON, FAULT light on"));
    assert_eq!(bench.count("[data-key='MASTER CAUT'].is-lit"), 1);
}

#[wasm_bindgen_test]
fn a_guard_takes_the_first_click() {
    let bench = Bench::new();
    let button = bench.find("[data-control=idg_1_disconnect]");

    button.click();
    assert_eq!(bench.commands.get_untracked(), []);

    button.click();
    assert_eq!(bench.commands.get_untracked(), [(Control::IDG_1_DISCONNECT, 1.0)]);
}

#[wasm_bindgen_test]
async fn without_the_essential_bus_the_warnings_move_down_and_the_first_officer_has_the_speed() {
    let bench = Bench::new();
    bench.sim.update(|sim| {
        sim.inject_failure("elec.bus.ac_ess").unwrap();
        sim.advance(5.0).unwrap();
    });
    tick().await;
    let spoken = || bench.find("[data-testid=pfd]").get_attribute("aria-label").unwrap();
    assert_eq!(bench.count(".lower-screen [data-testid=ewd]"), 1);
    assert_eq!(bench.count(".upper-screen text"), 0);
    assert_eq!(spoken(), "The flight display is dark");

    bench.find(".pfd-tabs :nth-child(2)").click();
    tick().await;
    assert!(spoken().contains(" KT"), "{}", spoken());
}
