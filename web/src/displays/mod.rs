//! The two ECAM screens.

use leptos::prelude::*;

use crate::AircraftView;

#[component]
pub fn Ewd(aircraft: AircraftView) -> impl IntoView {
    view! { <div class="ecam-screen" style="aspect-ratio:1;background:#000" data-testid="ewd">{aircraft.derive(|sim| sim.alerts().join("\n"))}</div> }
}

#[component]
pub fn SystemDisplay(aircraft: AircraftView) -> impl IntoView {
    view! { <div class="ecam-screen" style="aspect-ratio:1;background:#000">{aircraft.ecam_part(|ecam| ecam.page.name())}</div> }
}
