//! Text whose abbreviations explain themselves when they are pointed at, tapped or tabbed to.

use gloo::events::{EventListener, EventListenerOptions};
use leptos::ev::PointerEvent;
use leptos::html::{Abbr, Span};
use leptos::prelude::*;
use sim_core::unstable::wording::glossary::{Term, pieces};
use sim_core::unstable::wording::prose;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement, KeyboardEvent, Node};

/// The least space between a meaning and the edge of the window.
const MARGIN_PX: f64 = 8.0;

/// `text` with captions for its control ids, and with each term explained where it first appears.
///
/// Do not put it inside a button, a label or a summary, where a tap on a term would work that too.
pub fn explained(text: &str) -> AnyView {
    Passage::default().explained(text)
}

/// Texts that are read one after another. Each term is explained once in all, so that Tab has few stops.
#[derive(Default)]
pub struct Passage(Vec<Term>);

impl Passage {
    pub fn explained(&mut self, text: &str) -> AnyView {
        let text = prose(text);
        let piece = |(words, found): (&str, Option<Term>)| match found {
            Some(found) if !self.0.contains(&found) => {
                self.0.push(found);
                term(found)
            }
            _ => words.to_owned().into_any(),
        };
        pieces(&text).into_iter().map(piece).collect::<Vec<_>>().into_any()
    }
}

/// The terms, each with its meaning.
pub fn listing(terms: Vec<Term>) -> AnyView {
    let entry = |term: Term| {
        view! { <dt>{term.word}</dt> <dd>{format!("{}. {}", term.name, term.meaning)}</dd> }
    };
    view! { <dl class="glossary">{terms.into_iter().map(entry).collect_view()}</dl> }.into_any()
}

fn term(term: Term) -> AnyView {
    let word = NodeRef::<Abbr>::new();
    let is_open = RwSignal::new(false);
    let show = move |wanted: bool| {
        if is_open.try_get_untracked() == Some(!wanted) {
            is_open.set(wanted);
        }
    };
    // A finger enters and leaves with every tap and every swipe, so only a mouse hovers.
    let hover = move |event: PointerEvent, is_over| {
        if event.pointer_type() == "mouse" {
            show(is_over);
        }
    };
    let meaning = move || {
        let word = is_open.get().then(|| word.get_untracked())??;
        Some(meaning(term, word, is_open))
    };
    view! {
        <abbr
            class="term"
            tabindex="0"
            aria-description=format!("{}. {}", term.name, term.meaning)
            node_ref=word
            on:pointerenter=move |event| hover(event, true)
            on:pointerleave=move |event| hover(event, false)
            on:click=move |_| show(true)
            on:focus=move |_| show(true)
            on:blur=move |_| show(false)
        >
            {term.word}
            {meaning}
        </abbr>
    }
    .into_any()
}

/// A popover, so that no drawer clips it and no dialog covers it.
fn meaning(term: Term, word: HtmlElement, is_open: RwSignal<bool>) -> AnyView {
    let bubble = NodeRef::<Span>::new();
    let anchor = word.clone();
    bubble.on_load(move |bubble| {
        bubble.show_popover().ok();
        place(&bubble, &anchor);
    });
    let follow = move |event: &Event| {
        let target = event.target().and_then(|target| target.dyn_into::<Node>().ok());
        let is_dismissed = match event.dyn_ref::<KeyboardEvent>() {
            Some(key) => key.key() == "Escape",
            None => event.type_() == "pointerdown" && !word.contains(target.as_ref()),
        };
        if is_dismissed {
            is_open.try_set(false);
        } else if let Some(bubble) = bubble.try_get_untracked().flatten() {
            place(&bubble, &word);
        }
    };
    let capturing = EventListenerOptions::run_in_capture_phase();
    let listen = |name| EventListener::new_with_options(&window(), name, capturing, follow.clone());
    // The listeners go when the meaning does.
    StoredValue::new_local(["keydown", "pointerdown", "scroll"].map(listen));
    view! {
        <span class="meaning" role="tooltip" popover="manual" node_ref=bubble>
            <b>{term.name}</b>
            {term.meaning}
        </span>
    }
    .into_any()
}

/// Above the word, where no finger hides it, or below if there is no room.
fn place(bubble: &HtmlElement, word: &HtmlElement) {
    let (own, word) = (bubble.get_bounding_client_rect(), word.get_bounding_client_rect());
    let width = document().document_element().map_or(0, |page| page.client_width());
    let left = word.left().min(f64::from(width) - own.width() - MARGIN_PX).max(MARGIN_PX);
    let above = word.top() - own.height();
    let top = if above >= MARGIN_PX { above } else { word.bottom() };
    bubble.set_attribute("style", &format!("left:{left:.0}px;top:{top:.0}px")).ok();
}
