//! What the screens and panels may know of the aircraft: everything the crew sees, and no way to change it.

use leptos::prelude::*;
use sim_core::Sim;
use sim_core::unstable::Variable;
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

    /// A variable in multiples of `step`, which changes only when its readout would.
    /// A name that the aircraft lacks reads as NaN, and is logged as an error.
    pub fn rounded(self, name: &str, step: f64) -> Memo<f64> {
        let variable = resolve(name);
        self.steady(move |sim| {
            let value = variable.map_or(f64::NAN, |variable| sim.value(variable));
            // Adding zero turns -0 into 0.
            (value / step).round() * step + 0.0
        })
    }

    /// Whether a variable is other than zero.
    pub fn flag(self, name: &str) -> Memo<bool> {
        let variable = resolve(name);
        self.derive(move |sim| variable.is_some_and(|variable| sim.value(variable) != 0.0))
    }

    pub fn position(self, control: Control) -> Memo<f64> {
        self.steady(move |sim| sim.position(control))
    }

    /// Anything else that can be worked out from the aircraft.
    pub fn derive<T>(self, read: impl Fn(&Sim) -> T + Send + Sync + 'static) -> Memo<T>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        Memo::new(move |_| read(&self.sim.read()))
    }

    /// What the ECAM shows. It is built once a frame, however many read it.
    pub fn ecam(self) -> Memo<EcamDisplay> {
        self.ecam
    }

    /// One part of what the ECAM shows.
    pub fn ecam_part<T>(self, read: impl Fn(&EcamDisplay) -> T + Send + Sync + 'static) -> Memo<T>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        Memo::new(move |_| read(&self.ecam.read()))
    }

    /// Compares bits, since NaN would otherwise count as a change in every frame.
    fn steady(self, read: impl Fn(&Sim) -> f64 + Send + Sync + 'static) -> Memo<f64> {
        Memo::new_with_compare(
            move |_| read(&self.sim.read()),
            |old, new| old.map(|value| value.to_bits()) != new.map(|value| value.to_bits()),
        )
    }
}

fn resolve(name: &str) -> Option<Variable> {
    Variable::named(name).inspect_err(|unknown| leptos::logging::error!("{unknown}")).ok()
}
