//! How the pictures read the aircraft: by the same named variables as an agent.

use sim_core::Sim;
use sim_core::unstable::catalog::{Control, Position};

/// What `ENGINE_STATE` reads for a running engine.
const ENGINE_RUNNING: f64 = 1.0;
/// What `ENGINE_STATE` reads during a start.
const ENGINE_STARTING: f64 = 2.0;

#[derive(Clone, Copy)]
pub struct Sensors<'a> {
    sim: &'a Sim,
    /// What a `#` in a name stands for.
    part: &'a str,
}

impl<'a> Sensors<'a> {
    pub fn new(sim: &'a Sim) -> Self {
        Self { sim, part: "" }
    }

    /// The sensors of one of several like parts: `of("2").number("ENGINE_N1:#")`.
    pub fn of(self, part: &'a str) -> Self {
        Self { part, ..self }
    }

    pub fn part(self) -> &'a str {
        self.part
    }

    /// `pattern` with the part's name in it.
    pub fn name(self, pattern: &str) -> String {
        pattern.replace('#', self.part)
    }

    /// A name that the aircraft lacks shows as no data on the page, and fails the tests.
    pub fn number(self, pattern: &str) -> f64 {
        let reading = self.sim.read(&self.name(pattern));
        #[cfg(test)]
        assert!(reading.is_ok(), "{reading:?}");
        reading.unwrap_or(f64::NAN)
    }

    /// A reading that exists only while its computer is awake.
    pub fn number_if(self, is_valid: bool, pattern: &str) -> f64 {
        let value = self.number(pattern);
        if is_valid { value } else { f64::NAN }
    }

    pub fn flag(self, pattern: &str) -> bool {
        self.number(pattern) > 0.0
    }

    pub fn time_s(self) -> f64 {
        self.sim.time_s()
    }

    pub fn position(self, control: Control) -> f64 {
        self.sim.position(control)
    }

    pub fn is_on(self, control: Control) -> bool {
        self.is_at(control, Position::On)
    }

    pub fn is_at(self, control: Control, position: Position) -> bool {
        control.position_at(self.position(control)) == Some(position)
    }

    /// Whether the engine that is this part is at or above idle.
    pub fn is_engine_running(self) -> bool {
        self.number("ENGINE_STATE:#") == ENGINE_RUNNING
    }

    pub fn is_engine_starting(self) -> bool {
        self.number("ENGINE_STATE:#") == ENGINE_STARTING
    }
}

/// The left or right half of a symmetrical page.
#[derive(Clone, Copy)]
pub struct Half {
    pub number: &'static str,
    pub wing: &'static str,
    /// 1 where the middle of the screen lies to the right, and -1 where it lies to the left.
    pub inward: i32,
}

impl Half {
    pub const BOTH: [Self; 2] = [
        Self { number: "1", wing: "LEFT", inward: 1 },
        Self { number: "2", wing: "RIGHT", inward: -1 },
    ];

    /// The place that lies `from_edge` units in from this half's edge of the screen.
    pub fn x(self, from_edge: i32) -> i32 {
        300 - self.inward * (300 - from_edge)
    }

    pub fn pick<T>(self, left: T, right: T) -> T {
        if self.inward > 0 { left } else { right }
    }
}
