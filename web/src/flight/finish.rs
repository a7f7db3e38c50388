//! The Finish button, and the question that it asks before the run is scored.

use leptos::ev::SubmitEvent;
use leptos::html::Dialog;
use leptos::prelude::*;

use super::ScenarioRun;
use crate::words;

pub fn button(flight: ScenarioRun) -> AnyView {
    let dialog = NodeRef::<Dialog>::new();
    let diagnosis = RwSignal::new(String::new());
    let was_running = StoredValue::new(false);
    let clock = flight.seat.clock;
    let ask = move |_| {
        was_running.set_value(clock.is_running());
        clock.pause();
        dialog.get().map(|dialog| dialog.show_modal());
    };
    let fly_on = move || {
        dialog.get().inspect(|dialog| dialog.close());
        if was_running.get_value() {
            clock.run();
        }
    };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        flight.finish(diagnosis.get());
    };
    let run_out_s = flight.seat.flown.read_untracked().definition().run_out_s;
    let run_out = format!(
        "The aircraft then flies on by itself for {}, and is judged after that.",
        words::duration(run_out_s)
    );
    view! {
        <button type="button" class="button primary" on:click=ask>"Finish"</button>
        <dialog class="card" aria-label="Finish the run" node_ref=dialog on:cancel=move |_: leptos::ev::Event| fly_on()>
            <form class="stack" on:submit=submit>
                <h2>"Finish the run?"</h2>
                <label class="stack">
                    "What was wrong with the aircraft? This is optional, and outside the score."
                    <input
                        class="field"
                        maxlength="500"
                        placeholder="Your diagnosis, such as: generator 2 failed"
                        on:input=move |event| diagnosis.set(event_target_value(&event))
                    />
                </label>
                <p class="dim" hidden=run_out_s == 0.0>{run_out}</p>
                <div class="row">
                    <button type="submit" class="button primary">"Score my run"</button>
                    <button type="button" class="button" on:click=move |_| fly_on()>"Keep flying"</button>
                </div>
            </form>
        </dialog>
    }
    .into_any()
}
