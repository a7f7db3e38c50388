//! The Finish button, and the questions that it asks before the run is scored.

use leptos::ev::SubmitEvent;
use leptos::html::Dialog;
use leptos::prelude::*;
use sim_core::unstable::catalog::Control;
use sim_core::unstable::wording::{self, Question, open_questions};

use super::ScenarioRun;
use crate::glossary::explained;

/// The positions chosen in the dialog. Nothing moves until the run is scored.
type Answers = StoredValue<Vec<(Control, f64)>>;

pub fn button(flight: ScenarioRun) -> AnyView {
    let dialog = NodeRef::<Dialog>::new();
    let diagnosis = RwSignal::new(String::new());
    let was_running = StoredValue::new(false);
    let (questions, answers) = (RwSignal::new(Vec::new()), Answers::default());
    let clock = flight.seat.clock;
    let ask = move |_| {
        was_running.set_value(clock.is_running());
        clock.pause();
        answers.write_value().clear();
        questions.set(open_questions(&flight.seat.flown.read()));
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
        for (control, value) in answers.get_value() {
            flight.seat.set(control, value);
        }
        flight.finish(diagnosis.get());
    };
    let run_out_s = flight.seat.flown.read_untracked().definition().run_out_s;
    let run_out = format!(
        "The aircraft then flies on by itself for {}, and is judged after that.",
        wording::clock(run_out_s)
    );
    view! {
        <button type="button" class="button primary" on:click=ask>"Finish"</button>
        <dialog class="card" aria-label="Finish the run" node_ref=dialog on:cancel=move |_: leptos::ev::Event| fly_on()>
            <form class="stack" on:submit=submit>
                // With the focus on the field, a phone's keyboard would cover the questions.
                <h2 tabindex="-1" autofocus>"Finish the run?"</h2>
                {move || still_open(questions.get(), answers)}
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

fn still_open(questions: Vec<Question>, answers: Answers) -> Option<AnyView> {
    (!questions.is_empty()).then(|| {
        view! {
            <p class="dim">
                "These are still open, and are part of the score. Some failures call for them and some do not. An answer counts as given now."
            </p>
            {questions.into_iter().map(|each| question(each, answers)).collect::<Vec<_>>()}
        }
        .into_any()
    })
}

fn question(question: Question, answers: Answers) -> AnyView {
    let control = question.control;
    let choice = |(index, &(value, words)): (usize, &(f64, &'static str))| {
        let choose = move |_| {
            let mut answers = answers.write_value();
            answers.retain(|(answered, _)| *answered != control);
            answers.extend((index > 0).then_some((control, value)));
        };
        view! {
            <label class="button">
                <input type="radio" name=control.name() prop:checked=index == 0 on:change=choose/>
                {words}
            </label>
        }
    };
    view! {
        <fieldset class="question">
            <legend>{explained(question.text)}</legend>
            <div class="row">{question.answers.iter().enumerate().map(choice).collect_view()}</div>
        </fieldset>
    }
    .into_any()
}
