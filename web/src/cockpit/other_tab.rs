//! What covers the page once another tab has taken its run over.

use leptos::ev::Event;
use leptos::html::Dialog;
use leptos::mount::mount_to;
use leptos::prelude::*;

const NEWS: &str = "This flight has been opened or changed in another tab.";

/// The cover stays until the page is left. Its button reloads, which takes the run up as it now stands.
pub fn cover_when(is_overtaken: RwSignal<bool>) {
    let is_overtaken = Memo::new(move |_| is_overtaken.get());
    Effect::new(move || {
        let body = document().body().filter(|_| is_overtaken.get());
        StoredValue::new_local(body.map(|body| mount_to(body, cover)));
    });
}

fn cover() -> AnyView {
    let dialog = NodeRef::<Dialog>::new();
    dialog.on_load(|dialog| drop(dialog.show_modal()));
    let reload = || drop(window().location().reload());
    view! {
        <dialog class="card confirm" role="alertdialog" aria-label=NEWS node_ref=dialog on:close=move |_: Event| reload()>
            <p>{NEWS} " It has stopped here, so that nothing done there is lost."</p>
            <div class="row">
                <a class="button" href="#/">"Back to the scenarios"</a>
                <button type="button" class="button primary" on:click=move |_| reload()>"Continue here"</button>
            </div>
        </dialog>
    }
    .into_any()
}
