//! Where every control stands.

use crate::catalog::{Control, ControlSet, Entry, Position};

#[derive(Debug, Clone)]
pub(crate) struct Controls {
    values: [f64; Control::COUNT],
    /// The named position at each value, looked up when the control moves so that a tick need not do it.
    positions: [Option<Position>; Control::COUNT],
    /// The controls that have been set since the last tick.
    touched: ControlSet,
    /// Whether any control has been set, or has sprung back, since the last tick began.
    have_moved: bool,
}

impl Controls {
    pub(crate) fn parked() -> Self {
        let mut controls = Self {
            values: [0.0; Control::COUNT],
            positions: [None; Control::COUNT],
            touched: ControlSet::default(),
            have_moved: true,
        };
        for control in Control::all() {
            controls.put(control, control.spec().parked);
        }
        controls
    }

    /// The control's number. Systems read this only of controls that move without steps, such as a thrust lever.
    #[inline]
    pub(crate) fn value(&self, control: Control) -> f64 {
        self.values[control.index()]
    }

    /// The named position at which the control stands, or `None` if it is between two.
    #[inline]
    pub(crate) fn position(&self, control: Control) -> Option<Position> {
        self.positions[control.index()]
    }

    /// In this crate's tests, it panics if the control has no such position.
    #[inline]
    #[cfg_attr(test, track_caller)]
    pub(crate) fn is_at(&self, control: Control, position: Position) -> bool {
        #[cfg(test)]
        control.value_of(position);
        self.position(control) == Some(position)
    }

    #[inline]
    #[cfg_attr(test, track_caller)]
    pub(crate) fn is_on(&self, control: Control) -> bool {
        self.is_at(control, Position::On)
    }

    /// Whether a button that springs back was pressed since the last tick.
    #[inline]
    pub(crate) fn is_pressed(&self, button: Control) -> bool {
        !self.is_at(button, Position::Released)
    }

    /// Whether the control was set since the last tick, even to where it already stood.
    pub(crate) fn was_touched(&self, control: Control) -> bool {
        self.touched.has(control)
    }

    pub(crate) fn set(&mut self, control: Control, position: Position) {
        self.set_value(control, control.value_of(position));
    }

    pub(crate) fn set_value(&mut self, control: Control, value: f64) {
        // Letting go of a button does not take back the press that the next tick has yet to see.
        if control.position_at(value) == Some(Position::Released) && control.is_momentary() {
            return;
        }
        self.put(control, value);
        self.touched.add(control);
    }

    /// Begins a tick: says whether any control has moved since the last one began.
    pub(crate) fn take_movement(&mut self) -> bool {
        std::mem::take(&mut self.have_moved)
    }

    /// Ends a tick: pressed buttons spring back.
    pub(crate) fn release(&mut self) {
        let touched = std::mem::take(&mut self.touched);
        for button in touched.members().filter(|control| control.is_momentary()) {
            self.put(button, button.value_of(Position::Released));
        }
    }

    fn put(&mut self, control: Control, value: f64) {
        // Adding zero turns -0 into 0, which would otherwise show in results.
        self.values[control.index()] = value + 0.0;
        self.positions[control.index()] = control.position_at(value);
        self.have_moved = true;
    }
}
