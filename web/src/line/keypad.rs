//! A figure that is typed, or keyed in by pointer.

use leptos::prelude::*;

const KEYS: [&str; 11] = ["1", "2", "3", "4", "5", "6", "7", "8", "9", ".", "0"];
/// A frequency, with its point, is the longest.
const MAX_LENGTH: usize = 7;

/// The field and its keys. They belong in a form, so that Enter sends it.
pub fn view(name: &'static str, figure: RwSignal<String>) -> AnyView {
    let key = move |key: &'static str| {
        let press = move |_| {
            if figure.read().len() < MAX_LENGTH {
                figure.write().push_str(key);
            }
        };
        view! { <button type="button" class="button" on:click=press>{key}</button> }
    };
    let field = NodeRef::<leptos::html::Input>::new();
    field.on_load(|field| request_animation_frame(move || drop(field.focus())));
    view! {
        <div class="keypad">
            <input
                class="field"
                inputmode="none"
                autocomplete="off"
                maxlength=MAX_LENGTH
                aria-label=name
                placeholder=name
                node_ref=field
                prop:value=figure
                on:input=move |event| figure.set(event_target_value(&event))
            />
            {KEYS.map(key)}
            <button type="button" class="button" aria-label="Rub out" on:click=move |_| _ = figure.write().pop()>
                "⌫"
            </button>
        </div>
    }
    .into_any()
}
