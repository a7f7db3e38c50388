//! The single chime of a caution and the repetitive chime of a warning, synthesized, and their mute.

use std::cell::OnceCell;
use std::time::Duration;

use js_sys::Reflect;
use leptos::prelude::*;
use wasm_bindgen::JsValue;
use web_sys::AudioContext;

use super::Clock;
use crate::AircraftView;
use crate::storage::Slot;

/// A struck bell, by ear: the frequency in hertz and the loudness of each partial.
const PARTIALS: [(f32, f32); 3] = [(990.0, 0.10), (1980.0, 0.025), (2970.0, 0.012)];
const SINGLE_RING_S: f64 = 1.0;
const REPEATED_RING_S: f64 = 0.45;
const REPEAT_EVERY: Duration = Duration::from_millis(330);

/// The mute button. The chimes sound for as long as it is on the page.
#[component]
pub fn Chimes(aircraft: AircraftView, clock: Clock) -> impl IntoView {
    let is_muted = RwSignal::new(mute_slot().read().unwrap_or(false));
    let chimes = aircraft.ecam_part(|ecam| ecam.single_chimes);
    let warning = aircraft.ecam_part(|ecam| ecam.master_warning);
    let caution = aircraft.ecam_part(|ecam| ecam.master_caution);

    Effect::new(move |heard: Option<u32>| {
        let count = chimes.get();
        let is_lit = || warning.get_untracked() || caution.get_untracked();
        if heard.map_or_else(is_lit, |heard| count > heard) && !is_muted.get_untracked() {
            ring(SINGLE_RING_S);
        }
        count
    });
    Effect::new(move || {
        if warning.get() && clock.is_running() && !is_muted.get() {
            let repeat = set_interval_with_handle(|| ring(REPEATED_RING_S), REPEAT_EVERY).ok();
            on_cleanup(move || repeat.into_iter().for_each(|repeat| repeat.clear()));
        }
    });

    let toggle = move |_| {
        is_muted.set(!is_muted.get());
        mute_slot().write(&is_muted.get());
    };
    view! {
        <button type="button" class="button" aria-pressed=move || is_muted.get().to_string() on:click=toggle>
            "Mute"
        </button>
    }
}

fn mute_slot() -> Slot {
    Slot::lasting("muted")
}

/// Where the browser gives no sound, the lights say the same.
fn ring(seconds: f64) {
    thread_local! {
        static AUDIO: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
    }
    if may_make_sound() {
        AUDIO.with(|audio| {
            let audio = audio.get_or_init(|| AudioContext::new().ok());
            audio.as_ref().map(|audio| strike(audio, seconds))
        });
    }
}

/// Browsers allow sound only once the user has clicked or typed.
fn may_make_sound() -> bool {
    let activation = Reflect::get(&window().navigator(), &"userActivation".into());
    let has_been_active =
        activation.and_then(|found| Reflect::get(&found, &"hasBeenActive".into()));
    has_been_active.is_ok_and(|active| active.is_truthy())
}

fn strike(audio: &AudioContext, seconds: f64) -> Result<(), JsValue> {
    // Its promise is of no use: a context that is still suspended stays silent.
    let _ = audio.resume()?;
    let now = audio.current_time();
    for (hertz, loudness) in PARTIALS {
        let (tone, fade) = (audio.create_oscillator()?, audio.create_gain()?);
        tone.frequency().set_value(hertz);
        fade.gain().set_value_at_time(loudness, now)?;
        fade.gain().exponential_ramp_to_value_at_time(0.0001, now + seconds)?;
        tone.connect_with_audio_node(&fade)?.connect_with_audio_node(&audio.destination())?;
        tone.start()?;
        tone.stop_with_when(now + seconds)?;
    }
    Ok(())
}
