//! A button that asks before it does what cannot be undone.

use leptos::html::Dialog;
use leptos::prelude::*;

/// Asks `question` in a dialog, whose answers are "Cancel" and "Yes, " with the label. Cancel has the focus.
pub fn button(
    label: &'static str,
    question: &'static str,
    action: impl Fn() + Send + Sync + 'static,
) -> AnyView {
    view(label, question, Callback::new(move |()| action()))
}

fn view(label: &'static str, question: &'static str, action: Callback<()>) -> AnyView {
    let dialog = NodeRef::<Dialog>::new();
    let ask = move |_| drop(dialog.get().map(|dialog| dialog.show_modal()));
    let answer = move |is_yes: bool| {
        dialog.get().inspect(|dialog| dialog.close());
        if is_yes {
            action.run(());
        }
    };
    view! {
        <button type="button" class="button" aria-haspopup="dialog" on:click=ask>{label}</button>
        <dialog class="card confirm" role="alertdialog" aria-label=question node_ref=dialog>
            <p>{question}</p>
            <div class="row">
                <button type="button" class="button" on:click=move |_| answer(false)>"Cancel"</button>
                <button type="button" class="button primary" on:click=move |_| answer(true)>
                    {format!("Yes, {}", label.to_ascii_lowercase())}
                </button>
            </div>
        </dialog>
    }
    .into_any()
}
