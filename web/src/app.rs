//! The frame around every page: the route, the site's links, the title and the focus.

use std::panic::PanicHookInfo;

use leptos::ev;
use leptos::html::Main;
use leptos::prelude::*;

use crate::desk::Desk;
use crate::flight::FlightPage;
use crate::home::Home;
use crate::route::Route;
use crate::sandbox::Sandbox;

const SITE_NAME: &str = "A320 failure benchmark";

#[component]
pub fn App() -> impl IntoView {
    let hash = RwSignal::new(current_hash());
    let route = Memo::new(move |_| Route::parse(&hash.get()));
    let gallery_scroll = StoredValue::new(0.0);
    window_event_listener(ev::hashchange, move |_| {
        if route.get_untracked() == Ok(Route::Home) {
            gallery_scroll.set_value(window().scroll_y().unwrap_or(0.0));
        }
        hash.set(current_hash());
    });

    let main = NodeRef::<Main>::new();
    Effect::new(move |earlier: Option<()>| {
        let route = route.get();
        let page = route.as_ref().map_or(Some("Not found"), Route::title);
        document()
            .set_title(&page.map_or(SITE_NAME.into(), |page| format!("{page} · {SITE_NAME}")));
        if earlier.is_some() {
            let top = if route == Ok(Route::Home) { gallery_scroll.get_value() } else { 0.0 };
            request_animation_frame(move || {
                main.get_untracked().map(|main| main.focus());
                window().scroll_to_with_x_and_y(0.0, top);
            });
        }
    });

    let link = move |to: Route, name: &'static str| {
        let href = to.href();
        let is_here =
            move || route.with(|route| route.as_ref().is_ok_and(|at| at.title() == to.title()));
        view! { <a href=href aria-current=move || is_here().then_some("page")>{name}</a> }
    };
    view! {
        <nav class="site" aria-label="Site">
            <a class="brand" href="#/">{SITE_NAME}</a>
            {link(Route::Home, "Scenarios")}
            {link(Route::sandbox(), "Sandbox")}
            {link(Route::Score, "Score runs")}
        </nav>
        <main tabindex="-1" node_ref=main>{move || page(route.get())}</main>
    }
}

fn page(route: Result<Route, String>) -> AnyView {
    match route {
        Ok(Route::Home) => view! { <Home/> }.into_any(),
        Ok(Route::Flight(link)) => view! { <FlightPage link=link/> }.into_any(),
        Ok(Route::Sandbox { start, seed }) => view! { <Sandbox start=start seed=seed/> }.into_any(),
        Ok(Route::Score) => view! { <Desk/> }.into_any(),
        Err(why) => problem("This link leads nowhere", why),
    }
}

/// A page that says why the one asked for cannot be shown.
pub fn problem(title: &'static str, why: String) -> AnyView {
    view! {
        <div class="page stack">
            <h1>{title}</h1>
            <p class="verbatim" role="alert">{why}</p>
            <p><a href="#/">"Back to the scenarios"</a></p>
        </div>
    }
    .into_any()
}

/// Without this, a panic would leave a frozen page and no word of why.
pub fn report_panic(panic: &PanicHookInfo) {
    leptos::logging::error!("{panic}");
    if let Some(body) = document().body() {
        body.set_inner_text(&format!("The page has stopped: {panic}\nReload it to go on."));
    }
}

fn current_hash() -> String {
    window().location().hash().unwrap_or_default()
}
