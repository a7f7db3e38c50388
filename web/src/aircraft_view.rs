//! What the screens and panels may know of the aircraft: everything the crew sees, and no way to change it.

use leptos::prelude::*;
use sim_core::Sim;
use sim_core::unstable::catalog::Control;
use sim_core::unstable::ecam::EcamDisplay;

/// A reactive, read-only handle on a [`Sim`].
///
/// The aircraft changes every frame. Each reading is a memo, so the DOM is touched only where a
/// value has changed. Make readings once, when a component is built, and not inside a closure.
#[derive(Clone, Copy)]
pub struct AircraftView {
    sim: Signal<Sim>,
    ecam: Memo<EcamDisplay>,
}

impl AircraftView {
    pub fn new(sim: impl Into<Signal<Sim>>) -> Self {
        let sim = sim.into();
        Self { sim, ecam: Memo::new(move |_| sim.read().display()) }
    }

    pub fn position(self, control: Control) -> Memo<f64> {
        self.derive(move |sim| sim.position(control))
    }

    /// Anything else that can be worked out from the aircraft.
    pub fn derive<T>(self, read: impl Fn(&Sim) -> T + Send + Sync + 'static) -> Memo<T>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        Memo::new(move |_| read(&self.sim.read()))
    }

    /// One part of what the ECAM shows, which is built once a frame however many read it.
    pub fn ecam_part<T>(self, read: impl Fn(&EcamDisplay) -> T + Send + Sync + 'static) -> Memo<T>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        Memo::new(move |_| read(&self.ecam.read()))
    }
}
