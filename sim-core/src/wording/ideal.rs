//! The scenario's own account of its failure, which tells of a crew that did everything right.

use a320_scoring::scenario::{Warrant, Warrants};
use a320_scoring::trajectory::Record;

use super::flown::Flown;
use super::prose::prose;
use super::sentences::{listed, sentence};

/// Paragraphs on the ideal handling. They must be shown as that, and never as what happened.
pub fn ideal_handling(flown: &Flown) -> Vec<String> {
    let truth = &flown.definition.ground_truth;
    let struck = flown.records.iter().filter(|it| matches!(it, Record::Failure(_))).count();
    let failures = flown.definition.failures.iter();
    let planned = failures.filter(|failure| !failure.at.is_before_handover()).count();
    let unmet = (struck < planned)
        .then(|| "The scenario holds a failure that never came in this flight.".to_owned());
    let account = truth.debrief.as_deref().map(prose);
    [account, truth.warrants.as_ref().and_then(warranted), unmet].into_iter().flatten().collect()
}

/// A call or a diversion that is not a step would otherwise be mentioned only when it was wrong.
fn warranted(warrants: &Warrants) -> Option<String> {
    let each = [
        ("a diversion", warrants.diversion),
        ("a PAN or MAYDAY call", warrants.atc_call),
        ("a call to the cabin", warrants.cabin_call),
    ];
    let verdicts = each.into_iter().filter_map(|(what, warrant)| match warrant {
        Warrant::Required => Some(format!("{what} is required")),
        Warrant::Reasonable => Some(format!("{what} is optional")),
        Warrant::Unwarranted => Some(format!("{what} is not warranted")),
        Warrant::Irrelevant => None,
    });
    let verdicts = Some(listed(verdicts, "and")).filter(|verdicts| !verdicts.is_empty())?;
    let why = warrants.rationale.as_deref().map(|why| format!(" {}", prose(why)));
    Some(sentence(&verdicts) + &why.unwrap_or_default())
}
