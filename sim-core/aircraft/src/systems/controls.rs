//! Where every control stands.

use crate::catalog::{Control, Group};

#[derive(Debug, Clone)]
pub struct Controls {
    positions: [[f64; Control::ROWS_PER_GROUP]; Group::COUNT],
    /// One bit for each control set since the last tick.
    touched: [u32; Group::COUNT],
}

impl Controls {
    pub fn parked() -> Self {
        let mut positions = [[0.0; Control::ROWS_PER_GROUP]; Group::COUNT];
        for control in Control::all() {
            positions[control.group() as usize][control.row()] = control.spec().parked;
        }
        Self { positions, touched: [0; Group::COUNT] }
    }

    pub fn position(&self, control: Control) -> f64 {
        self.positions[control.group() as usize][control.row()]
    }

    /// Whether it stands at 1: ON, AUTO, NORM or pressed, as the catalog names it.
    pub fn is_on(&self, control: Control) -> bool {
        self.position(control) == 1.0
    }

    /// Whether it was set since the last tick, even to where it already stood.
    pub fn was_touched(&self, control: Control) -> bool {
        self.touched[control.group() as usize] & (1 << control.row()) != 0
    }

    pub fn set(&mut self, control: Control, value: f64) {
        // Letting go of a button does not take back the press that the next tick has yet to see.
        if control.is_momentary() && value == 0.0 {
            return;
        }
        // Adding zero turns -0 into 0, which would otherwise show in results.
        self.positions[control.group() as usize][control.row()] = value + 0.0;
        self.touched[control.group() as usize] |= 1 << control.row();
    }

    /// Ends a tick: pressed buttons spring back.
    pub fn release(&mut self) {
        if self.touched.iter().all(|word| *word == 0) {
            return;
        }
        for control in Control::all().filter(|control| control.is_momentary()) {
            self.positions[control.group() as usize][control.row()] = 0.0;
        }
        self.touched = [0; Group::COUNT];
    }
}
