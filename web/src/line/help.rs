//! How a line check is flown on this page, and the drawer that says so.

use leptos::prelude::*;
use sim_core::unstable::catalog::Control;
use sim_core::unstable::line::{MOMENT, TALK};

use super::LineRun;
use crate::cockpit::Drawer;
use crate::flight::{control_finder, this_flight};
use crate::glossary::explained;
use crate::route::Mode;

pub(super) fn how_to_fly() -> AnyView {
    let costs = format!(
        "A switch takes {} s of the flight and a radio call {} s, as they do for a model.",
        MOMENT.seconds(),
        TALK.seconds()
    );
    let steps = [
        "The aircraft flies its route by itself, at the speed and altitude that you select above the screens. On the runway, take off as the manual's chapter Flying says.",
        "ATC, the cabin and the company speak on the radio. Do what is addressed to your call sign. Nobody reminds you of an instruction for later.",
        "Speed the clock up or skip ahead while nothing is due. It slows down when someone speaks or a chime sounds, and you can pause it to think.",
        &costs,
        "The SEAT BELTS sign and most other switches are on the Overhead panel. If an alert comes, do its cyan lines. Some trouble raises no alert, so look at the FUEL, ENG, HYD and DOOR pages as often as the manual says.",
        "Read the chapter Landing before you descend. Once the aircraft has stopped, press Finish.",
    ];
    view! { <ol class="how-to">{steps.map(|step| view! { <li>{explained(step)}</li> })}</ol> }
        .into_any()
}

pub(super) fn drawer(run: LineRun, sought: RwSignal<Option<Control>>) -> Drawer {
    Drawer::new("Help", move || {
        let modes = [(Mode::Solo, "Fly it yourself"), (Mode::Watch, "Watch the captain fly it")];
        view! {
            {how_to_fly()}
            {control_finder(sought)}
            {this_flight(&run.link.read_value(), &modes, Callback::new(move |()| run.restart()))}
        }
        .into_any()
    })
}
