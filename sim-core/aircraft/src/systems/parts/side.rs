//! The two sides of the aircraft, and things that come one to a side.

use std::ops::{Index, IndexMut};

use crate::catalog::Control;

/// Left is number 1, right is number 2.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Side {
    Left,
    Right,
}

impl Side {
    pub(crate) const BOTH: [Self; 2] = [Self::Left, Self::Right];

    pub(crate) fn pick<T>(self, left: T, right: T) -> T {
        match self {
            Self::Left => left,
            Self::Right => right,
        }
    }

    pub(crate) fn number(self) -> u8 {
        self.pick(1, 2)
    }

    pub(crate) fn other(self) -> Self {
        self.pick(Self::Right, Self::Left)
    }

    #[inline]
    pub(crate) fn engine_master(self) -> Control {
        self.pick(Control::ENG_MASTER_1, Control::ENG_MASTER_2)
    }

    #[inline]
    pub(crate) fn thrust_lever(self) -> Control {
        self.pick(Control::THRUST_LEVER_1, Control::THRUST_LEVER_2)
    }

    #[inline]
    pub(crate) fn fire_button(self) -> Control {
        self.pick(Control::ENG_1_FIRE_PB, Control::ENG_2_FIRE_PB)
    }
}

/// One `T` for each side.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Pair<T>(pub [T; 2]);

impl<T> Pair<T> {
    pub(crate) fn from_fn(mut make: impl FnMut(Side) -> T) -> Self {
        Self([make(Side::Left), make(Side::Right)])
    }
}

impl Pair<bool> {
    pub(crate) fn either(self) -> bool {
        self.0[0] || self.0[1]
    }

    pub(crate) fn both(self) -> bool {
        self.0[0] && self.0[1]
    }
}

impl<T> Index<Side> for Pair<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        &self.0[side as usize]
    }
}

impl<T> IndexMut<Side> for Pair<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self.0[side as usize]
    }
}
