//! Keeps the replayed aircraft at the chosen moment, without holding up the page.

use std::sync::atomic::{AtomicBool, Ordering};

use gloo::timers::future::TimeoutFuture;
use js_sys::Date;
use leptos::prelude::*;
use leptos::task::spawn_local;
use sim_core::unstable::playback::{Frame, Moment, Playback};
use sim_core::{Sim, StartState};

const SLICE_MS: f64 = 12.0;
/// About as much flying as an airborne start takes.
const WARM_UP_S: f64 = 1200.0;

#[derive(Clone, Copy)]
pub struct Scrubber {
    pub frame: RwSignal<Frame>,
    /// Whether the frame is still that of an earlier choice.
    pub is_seeking: Signal<bool>,
}

impl Scrubber {
    pub fn follow(playback: Playback, cursor: RwSignal<Moment>) -> Self {
        let (frame, shown) = (RwSignal::new(playback.first_frame()), RwSignal::new(None));
        let playback = StoredValue::new(playback);
        Effect::new(move || {
            let moment = cursor.get();
            spawn_local(async move {
                // It gives way to a later choice, and ends with the pane.
                while cursor.try_get_untracked() == Some(moment) {
                    let pause_at = Date::now() + SLICE_MS;
                    let approach =
                        |it: &mut Playback| it.approach(moment, || Date::now() > pause_at);
                    match playback.try_update_value(approach) {
                        None => return,
                        Some(None) => TimeoutFuture::new(0).await,
                        Some(Some(found)) => {
                            frame.set(found);
                            shown.set(Some(moment));
                            return;
                        }
                    }
                }
            });
        });
        Self { frame, is_seeking: Signal::derive(move || shown.get() != Some(cursor.get())) }
    }
}

/// [`Playback::new`] flies a whole start sequence at one go, and a browser runs code several times
/// slower until it has seen it often. So the first time, an aircraft is ticked in slices beforehand.
pub async fn warm_up() {
    static IS_WARM: AtomicBool = AtomicBool::new(false);
    if IS_WARM.swap(true, Ordering::Relaxed) {
        return;
    }
    let Ok(mut sim) = Sim::new(StartState::ColdDark, 0) else { return };
    while sim.time_s() < WARM_UP_S {
        let pause_at = Date::now() + SLICE_MS;
        while Date::now() < pause_at && sim.advance(1.0).is_ok() {}
        TimeoutFuture::new(0).await;
    }
}
