//! The reviewer's desk.

use leptos::prelude::*;

#[component]
pub fn Desk() -> impl IntoView {}
