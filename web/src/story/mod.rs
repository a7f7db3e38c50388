//! A line check told afterwards, in the debrief and on the desk: a map, a height profile over a timeline, and each threat's duties.

mod map;
mod spread;
mod timeline;

use leptos::prelude::*;
use sim_core::card::Gravity;
use sim_core::unstable::story::{Duty, Journey, Story, Strand};
use sim_core::unstable::wording;

#[component]
pub fn StoryView(
    story: Story,
    /// Another flight of the same seed, to draw beside this one.
    #[prop(optional, into)]
    beside: Signal<Option<Journey>>,
    /// The moment to mark, in seconds since hand-over. Without it, the view marks the moment last chosen.
    #[prop(optional, into)]
    cursor_s: Option<Signal<Option<f64>>>,
    /// Told of each moment that is chosen.
    #[prop(optional)]
    on_time: Option<Callback<f64>>,
) -> impl IntoView {
    let chosen = RwSignal::new(None::<Choice>);
    let cursor_s = cursor_s.unwrap_or(Signal::derive(move || Some(chosen.get()?.time_s)));
    let choose = Callback::new(move |choice: Choice| {
        chosen.set(Some(choice));
        on_time.inspect(|on_time| on_time.run(choice.time_s));
    });
    let telling = Telling { story: StoredValue::new(story), beside, cursor_s, choose };
    let detail = move || {
        let story = telling.story.read_value();
        let Some(Choice { strand: Some(index), duty, .. }) = chosen.get() else {
            let hint = "A bar marks where a threat began, a dot a duty that was met, and a diamond a lapse. Choose one to read about it.";
            return view! { <p class="dim">{hint}</p> }.into_any();
        };
        story.strands.get(index).map(|strand| telling.strand(index, strand, duty)).into_any()
    };
    let story = telling.story.read_value();
    let strands = story.strands.iter().enumerate();
    let strands: Vec<_> =
        strands.map(|(index, strand)| telling.strand(index, strand, None)).collect();
    let has_strands = !strands.is_empty();
    view! {
        <div class="story stack" data-testid="story">
            <section class="card stack">
                <h2>"The flight"</h2>
                {map::view(telling)}
                {timeline::view(telling)}
                <div class="story-detail" role="status" hidden=!has_strands>{detail}</div>
            </section>
            <section class="card" hidden=!has_strands>
                <h2>"Threats and duties"</h2>
                {strands}
            </section>
            {story.journey.as_ref().map(transcript)}
        </div>
    }
    .into_any()
}

#[derive(Clone, Copy)]
struct Telling {
    story: StoredValue<Story>,
    beside: Signal<Option<Journey>>,
    cursor_s: Signal<Option<f64>>,
    choose: Callback<Choice>,
}

/// A moment, and the threat and the duty that it was chosen for.
#[derive(Clone, Copy, PartialEq)]
struct Choice {
    time_s: f64,
    strand: Option<usize>,
    duty: Option<usize>,
}

impl Telling {
    /// With `only`, it leaves the other duties out.
    fn strand(self, index: usize, strand: &Strand, only: Option<usize>) -> AnyView {
        let duties = strand.duties.iter().enumerate();
        let duties = duties.filter(|(at, _)| only.is_none_or(|only| only == *at));
        let duty = |(at, duty): (usize, &Duty)| {
            let (tone, status) = status(duty);
            let choice = Choice { time_s: duty.time_s, strand: Some(index), duty: Some(at) };
            view! {
                <li class="finding">
                    <span class=format!("badge {tone}")>{status}</span>
                    <p>{duty.evidence.clone()} <span class="dim">{format!(" ({})", duty.standard)}</span></p>
                    <button type="button" class="button" on:click=move |_| self.choose.run(choice)>
                        {wording::clock(duty.time_s)}
                    </button>
                </li>
            }
        };
        let began = strand.began_s.map(|time_s| format!(", from {}", wording::clock(time_s)));
        view! {
            <div class="strand">
                <h3>
                    {name(index, strand)}
                    <span class="dim">{format!(" {}{}", strand.class, began.unwrap_or_default())}</span>
                </h3>
                <p class="dim">{strand.about.clone()}</p>
                <ol class="findings">{duties.map(duty).collect_view()}</ol>
                <p class="dim" hidden=!strand.duties.is_empty()>"No duty of it was judged before the flight ended."</p>
            </div>
        }
        .into_any()
    }
}

fn transcript(journey: &Journey) -> AnyView {
    view! {
        <details class="card">
            <summary>{format!("All that was said ({})", journey.transcript.len())}</summary>
            <ol class="transcript">{journey.transcript.iter().map(crate::said::line).collect_view()}</ol>
        </details>
    }
    .into_any()
}

/// A threat has the number that marks it on the map.
fn name(index: usize, strand: &Strand) -> String {
    match strand.began_s {
        Some(_) => format!("{}. {}", index + 1, strand.title),
        None => strand.title.clone(),
    }
}

fn status(duty: &Duty) -> (&'static str, &'static str) {
    match duty.lapse {
        None => ("good", "Met"),
        Some(Gravity::Minor) => ("warn", "Minor lapse"),
        Some(Gravity::Dangerous) => ("bad", "Dangerous"),
        Some(_) => ("bad", "Major lapse"),
    }
}
