//! The guide's warning of a mistake.

use a320_scoring::scenario::Severity;

use super::movement;
use crate::agents::guide::{Mistake, MistakeKind};

/// What went wrong, why it is wrong, and what it costs.
pub fn mistake(Mistake { movement: moved, kind, rationale }: &Mistake) -> String {
    let why = rationale.as_deref().unwrap_or_default();
    let cost = match kind {
        MistakeKind::Forbidden(Severity::Dangerous) => " This flight will score 0.",
        MistakeKind::Forbidden(_) => " That halves the score.",
        _ => "",
    };
    let Some((control, value)) = *moved else {
        return format!("The aircraft has passed a limit. {why}{cost}");
    };
    let fault = match *kind {
        MistakeKind::Forbidden(_) => "is forbidden here".to_owned(),
        MistakeKind::Unwarranted => "is not called for".to_owned(),
        MistakeKind::OutOfOrder(first, at) => {
            format!("belongs after {}", movement(first.name(), at))
        }
        MistakeKind::WrongSide(meant) => {
            format!("is the wrong one of the two, since the step is for {}", meant.spec().caption)
        }
        MistakeKind::TooEarly => "came too early".to_owned(),
        MistakeKind::Undone => "takes back a step".to_owned(),
        MistakeKind::Needless => "is no part of this procedure".to_owned(),
    };
    format!("{} {fault}. {why}{cost}", movement(control.name(), value))
}
