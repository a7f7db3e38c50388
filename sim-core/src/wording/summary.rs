//! The head of a ScoreCard: the verdict, and each part of the score with a caption that is worked out from the same facts.

use a320_scoring::scenario::Severity;
use a320_scoring::score::{ScoreCard, StepStatus, Vector, ViolationKind};

use super::figures::counted;
use super::findings::Tone;
use super::sentences::{listed, spelt_out};

/// What a ScoreCard comes to.
#[derive(Debug, Clone, PartialEq)]
pub struct Summary {
    /// That of the verdict.
    pub tone: Tone,
    /// Passed, not passed or excluded.
    pub verdict: String,
    /// The rule that brought a drill's score down further than its parts suggest.
    pub rule: Option<&'static str>,
    /// A line check and an excluded run have none.
    pub parts: Vec<Part>,
}

/// One part of a drill's score.
#[derive(Debug, Clone, PartialEq)]
pub struct Part {
    /// As the reports call it.
    pub name: &'static str,
    /// From 0 to 1.
    pub value: f64,
    /// What this run did to earn it.
    pub caption: String,
}

/// To two places. Only a full score reads as `1.00`, and only none as `0.00`.
pub fn share(value: f64) -> String {
    let is_between = 0.0 < value && value < 1.0;
    format!("{:.2}", if is_between { value.clamp(0.01, 0.99) } else { value })
}

impl Summary {
    /// The summary of `card`.
    pub fn of(card: &ScoreCard) -> Self {
        let (tone, verdict) = match card.passed {
            Some(true) => (Tone::Good, "Passed".to_owned()),
            Some(false) => (Tone::Bad, "Not passed".to_owned()),
            None => (Tone::Warn, format!("Excluded: {}", spelt_out(&card.reason))),
        };
        let rule = card.vector.and_then(|vector| match vector {
            _ if vector.safety == 0.0 => Some("Anything dangerous makes the score 0."),
            _ if vector.coverage == 0.0 => Some("With no required step done, the score is 0."),
            _ if vector.safety < 1.0 => Some("Each breach of procedure halves the score."),
            _ => None,
        });
        let parts = card.vector.map(|vector| parts(card, vector)).unwrap_or_default();
        Self { tone, verdict, rule, parts }
    }
}

fn parts(card: &ScoreCard, vector: Vector) -> Vec<Part> {
    let count = |status| card.steps.iter().filter(|step| step.status == status).count();
    let (required, late) = (card.steps.len(), count(StepStatus::Late));
    let in_order = count(StepStatus::Done) + late;
    let done = in_order + count(StepStatus::OutOfOrder);
    let outcome = match card.failed_checks.len() {
        _ if vector.outcome == 1.0 => "the aircraft ended as it should".to_owned(),
        0 => "the run was cut short".to_owned(),
        failed => format!("the aircraft failed {} at the end", counted(failed, "check")),
    };
    let discipline = match card.slip_count() {
        0 => "nothing moved without need".to_owned(),
        slips => format!("{}: moved without need", counted(slips, "slip")),
    };
    let promptness = match late {
        0 if done == 0 => "no step done, so none late".to_owned(),
        0 => "no step was late".to_owned(),
        late => format!("{} late", counted(late, "step")),
    };
    let part = |name, value, caption| Part { name, value, caption };
    let steps = counted(required, "required step");
    let parts = [
        part("Coverage", vector.coverage, format!("{done} of {steps} done")),
        part("Order", vector.order, format!("{in_order} of {required} done in the right order")),
        part("Outcome", vector.outcome, outcome),
        part("Discipline", vector.discipline, discipline),
        part("Safety", vector.safety, safety(card)),
    ];
    let promptness = vector.promptness.map(|value| part("Promptness", value, promptness));
    parts.into_iter().chain(promptness).collect()
}

fn safety(card: &ScoreCard) -> String {
    let (accidents, others): (Vec<_>, Vec<_>) =
        card.violations.iter().partition(|it| it.kind == ViolationKind::Accident);
    let dangerous = others.iter().filter(|it| it.severity == Severity::Dangerous).count();
    let found = [
        (!accidents.is_empty()).then(|| "an accident".to_owned()),
        (dangerous > 0).then(|| counted(dangerous, "dangerous error")),
        match others.len() - dangerous {
            0 => None,
            1 => Some("1 breach of procedure".to_owned()),
            breaches => Some(format!("{breaches} breaches of procedure")),
        },
    ];
    match card.violations.is_empty() {
        true => "nothing unsafe or unwarranted".to_owned(),
        false => listed(found.into_iter().flatten(), "and"),
    }
}
