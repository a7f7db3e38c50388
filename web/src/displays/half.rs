//! The left or right half of a symmetrical page.

#[derive(Clone, Copy)]
pub struct Half {
    pub number: &'static str,
    /// 1 where the middle of the screen lies to the right, and -1 where it lies to the left.
    pub inward: i32,
}

impl Half {
    pub const BOTH: [Self; 2] = [Self { number: "1", inward: 1 }, Self { number: "2", inward: -1 }];

    /// Each half, with what it shows.
    pub fn with<T>(pair: &[T; 2]) -> impl Iterator<Item = (Self, &T)> {
        Self::BOTH.into_iter().zip(pair)
    }

    /// The place that lies `from_edge` units in from this half's edge of the screen.
    pub fn x(self, from_edge: i32) -> i32 {
        300 - self.inward * (300 - from_edge)
    }

    pub fn pick<T>(self, left: T, right: T) -> T {
        if self.inward > 0 { left } else { right }
    }

    /// `pattern`, with this half's number in place of `#`.
    pub fn name(self, pattern: &str) -> String {
        pattern.replace('#', self.number)
    }
}
