//! Renders a [`Picture`] as SVG. Leptos patches the shapes in place, so a frame touches only what moved.

use leptos::prelude::*;

use super::picture::{Anchor, Emphasis, Ink, Picture, Stroke, Style, Text};

#[component]
pub fn Screen(picture: Memo<Picture>, view_box: &'static str) -> impl IntoView {
    let description = Memo::new(move |_| picture.read().descriptions.join(". "));
    view! {
        <svg viewBox=view_box>
            <g aria-hidden="true">
                {move || picture.read().strokes.iter().map(stroke).collect_view()}
            </g>
            <g>{move || picture.read().texts.iter().map(text).collect_view()}</g>
        </svg>
        <p class="visually-hidden">{description}</p>
    }
}

/// A key that makes `choice` the `chosen` one. It is no button, since a replay disables every button on the deck and this must still work.
pub fn screen_key<T: Copy + PartialEq + Send + Sync + 'static>(
    word: String,
    name: String,
    chosen: RwSignal<T>,
    choice: T,
) -> AnyView {
    view! {
        <span
            role="button"
            tabindex="0"
            aria-label=name
            aria-pressed=move || (chosen.get() == choice).to_string()
            on:click=move |_| chosen.set(choice)
            on:keydown=move |event| {
                if matches!(event.key().as_str(), "Enter" | " ") {
                    event.prevent_default();
                    event.stop_propagation();
                    chosen.set(choice);
                }
            }
        >
            {word}
        </span>
    }
    .into_any()
}

fn stroke(stroke: &Stroke) -> impl IntoView + use<> {
    let style = match stroke.style {
        Style::Thin => "",
        Style::Thick => "thick",
        Style::Dashed => "dashed",
        Style::Filled => "filled",
        Style::Shaded => "shaded",
        Style::Opaque => "opaque",
    };
    view! { <path d=stroke.path.clone() data-ink=ink_name(stroke.ink) class=style /> }
}

fn text(text: &Text) -> impl IntoView + use<> {
    let anchor = match text.anchor {
        Anchor::Start => "start",
        Anchor::Middle => "middle",
        Anchor::End => "end",
    };
    let emphasis = match text.emphasis {
        None => "",
        Some(Emphasis::Abnormal) => "abnormal",
        Some(Emphasis::Advisory) => "advisory",
    };
    view! {
        <text
            x=text.at.0
            y=text.at.1
            dx=kerning(text)
            font-size=text.size
            text-anchor=anchor
            textLength=text.squeezed_to
            lengthAdjust="spacingAndGlyphs"
            data-ink=ink_name(text.ink)
            class=emphasis
        >
            {text.words.clone()}
        </text>
    }
}

/// The font's full stop sits at the left of its cell, so that 85.9 would read as two numbers.
fn kerning(text: &Text) -> Option<String> {
    let is_inner_stop = |around: &[u8]| {
        around[1] == b'.' && around[0].is_ascii_alphanumeric() && around[2].is_ascii_alphanumeric()
    };
    let stop = text.words.as_bytes().windows(3).position(is_inner_stop)? + 1;
    Some(format!("{}-{}", "0 ".repeat(stop + 1), text.size * 3 / 10))
}

fn ink_name(ink: Ink) -> &'static str {
    match ink {
        Ink::Red => "red",
        Ink::Amber => "amber",
        Ink::Green => "green",
        Ink::Cyan => "cyan",
        Ink::White => "white",
        Ink::Magenta => "magenta",
        Ink::Grey => "grey",
        Ink::Slate => "slate",
        Ink::Yellow => "yellow",
        Ink::Sky => "sky",
        Ink::Earth => "earth",
        Ink::Tape => "tape",
    }
}
