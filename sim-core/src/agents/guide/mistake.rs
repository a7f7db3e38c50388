//! What the guide warns of.

use a320_aircraft::catalog::Control;
use a320_scoring::scenario::Severity;

/// A wrong move, or a limit that the aircraft was let to pass.
#[derive(Debug, Clone, PartialEq)]
pub struct Mistake {
    /// The control and where it was put. A passed limit has none.
    pub movement: Option<(Control, f64)>,
    /// What was wrong with it.
    pub kind: MistakeKind,
    /// Why, in the scenario's words.
    pub rationale: Option<String>,
}

/// The ways to go wrong.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum MistakeKind {
    /// It breaks a rule of the scenario.
    Forbidden(Severity),
    /// It is a call or a diversion that nothing warrants.
    Unwarranted,
    /// It is a step, but this other one comes first.
    OutOfOrder(Control, f64),
    /// It is a step, but was not due yet.
    TooEarly,
    /// It takes back a step that was done.
    Undone,
    /// It is the twin of this control, which is the one to move.
    WrongSide(Control),
    /// It is no part of the procedure.
    Needless,
}
