//! The reviewer's desk.

use leptos::prelude::*;

#[component]
pub fn Desk() -> impl IntoView {
    view! { <div class="page"><h1>"Score trajectories"</h1></div> }
}
