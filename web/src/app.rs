//! The frame around every page: the route, the site's links, the title and the focus.

use std::any::Any;
use std::panic::PanicHookInfo;

use leptos::ev;
use leptos::html::Main;
use leptos::prelude::*;
use wasm_bindgen::prelude::{UnwrapThrowExt, wasm_bindgen};

use crate::route::Route;

const SITE_NAME: &str = "A320 failure benchmark";

/// The page that is mounted in the document. Freeing it unmounts it, so that another wasm file can mount its own.
#[wasm_bindgen]
pub struct Mounted(#[expect(dead_code, reason = "it is held to be dropped")] Box<dyn Any>);

/// Shows those pages that this file was built with. Nothing runs on loading.
#[wasm_bindgen]
pub fn mount() -> Mounted {
    std::panic::set_hook(Box::new(report_panic));
    Mounted(Box::new(leptos::mount::mount_to(document().body().unwrap_throw(), App)))
}

#[component]
fn App() -> impl IntoView {
    let hash = RwSignal::new(current_hash());
    let route = Memo::new(move |_| Route::parse(&hash.get()));
    let listener = window_event_listener(ev::hashchange, move |_| hash.set(current_hash()));
    on_cleanup(move || listener.remove());

    let main = NodeRef::<Main>::new();
    Effect::new(move |earlier: Option<()>| {
        let route = route.get();
        let page = route.as_ref().map_or(Some("Not found"), title);
        document()
            .set_title(&page.map_or(SITE_NAME.into(), |page| format!("{page} · {SITE_NAME}")));
        let top = scroll_of(&route);
        request_animation_frame(move || {
            if earlier.is_some() {
                main.try_get_untracked().flatten().map(|main| main.focus());
            }
            window().scroll_to_with_x_and_y(0.0, top);
        });
    });

    let link = move |to: Route, name: &'static str| {
        let href = to.href();
        let is_here =
            move || route.with(|route| route.as_ref().is_ok_and(|at| title(at) == title(&to)));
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

/// `main.js` loads the file that has the route's page.
fn page(route: Result<Route, String>) -> AnyView {
    match route {
        #[cfg(feature = "home")]
        Ok(Route::Home) => view! { <crate::home::Home/> }.into_any(),
        #[cfg(feature = "cockpit")]
        Ok(Route::Flight(link)) => view! { <crate::flight::FlightPage link/> }.into_any(),
        #[cfg(feature = "full")]
        Ok(Route::Sandbox { start, seed }) => {
            view! { <crate::sandbox::SandboxPage start seed/> }.into_any()
        }
        #[cfg(feature = "desk")]
        Ok(Route::Score) => view! { <crate::desk::Desk/> }.into_any(),
        #[cfg(not(all(feature = "full", feature = "desk")))]
        Ok(_) => ().into_any(),
        Err(why) => problem("This link leads nowhere", why),
    }
}

fn scroll_of(route: &Result<Route, String>) -> f64 {
    match route {
        #[cfg(feature = "home")]
        Ok(Route::Home) => crate::home::last_scroll(),
        _ => 0.0,
    }
}

fn title(route: &Route) -> Option<&'static str> {
    match route {
        Route::Home => None,
        #[cfg(feature = "home")]
        Route::Flight(link)
            if let Some(listing) =
                link.id.as_deref().and_then(crate::home::ScenarioListing::find) =>
        {
            Some(listing.title)
        }
        Route::Flight(_) => Some("Scenario"),
        Route::Sandbox { .. } => Some("Sandbox"),
        Route::Score => Some("Score runs"),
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
fn report_panic(panic: &PanicHookInfo) {
    leptos::logging::error!("{panic}");
    if let Some(body) = document().body() {
        body.set_inner_text(&format!("The page has stopped: {panic}\nReload it to go on."));
    }
}

fn current_hash() -> String {
    window().location().hash().unwrap_or_default()
}
