//! The findings of a ScoreCard: what became of each step, each rule that was broken, and how the aircraft ended.

use a320_scoring::scenario::{GroundTruth, Severity, Step};
use a320_scoring::score::{
    CommandAt, DiagnosisResult, DutyResult, ScoreCard, Slip, StepResult, StepStatus, Violation,
    ViolationKind,
};
use a320_scoring::trajectory::Gravity;

use super::actions::{movement, positions, refusal, terms, ways};
use super::figures::{counted, time, time_that_missed};
use super::flown::Flown;
use super::prose::prose;
use super::readings::{Tense, all_hold, failed, fell_short, was};
use super::sentences::{listed, sentence, spelt_out};

/// How a finding counts.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    /// It was right.
    Good,
    /// It cost something.
    Warn,
    /// It was missed, or wrong.
    Bad,
    /// It is only told.
    Plain,
}

/// One line of a debrief.
#[derive(Debug, Clone, PartialEq)]
pub struct Finding {
    /// How it counts.
    pub tone: Tone,
    /// A word or two for its badge.
    pub status: &'static str,
    /// What it is about. That of a diagnosis is the crew's own text.
    pub what: String,
    /// Whole sentences.
    pub notes: Vec<String>,
    /// When it happened, if it did.
    pub moment: Option<When>,
}

/// When something happened, and where the trajectory has it.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct When {
    /// Seconds since hand-over.
    pub time_s: f64,
    /// Counted from 1.
    pub line: Option<usize>,
}

/// Findings of one kind. It is never empty.
#[derive(Debug, Clone, PartialEq)]
pub struct Section {
    /// Its heading.
    pub title: &'static str,
    /// Whether each finding's `what` is the crew's own text, to be shown as it was typed.
    pub is_quoted: bool,
    /// In the order of the ScoreCard.
    pub findings: Vec<Finding>,
}

impl Finding {
    pub(super) fn new(tone: Tone, status: &'static str, what: String) -> Self {
        Self { tone, status, what, notes: Vec::new(), moment: None }
    }

    pub(super) fn noting(mut self, notes: impl IntoIterator<Item = String>) -> Self {
        self.notes.extend(notes);
        self
    }

    pub(super) fn at(self, time_s: f64, line: Option<usize>) -> Self {
        Self { moment: Some(When { time_s, line }), ..self }
    }

    fn by(self, command: &CommandAt) -> Self {
        self.at(command.time_s, Some(command.line))
    }
}

/// The findings of `card`, the gravest first. A line check's need no `flown`; a drill's steps and rules do.
pub fn sections(card: &ScoreCard, flown: Option<&Flown>) -> Vec<Section> {
    use ViolationKind::{Accident, ForbiddenAction, GoingOn, Limit, Unwarranted};
    let violations = |kinds: &[ViolationKind]| {
        let own = card.violations.iter().filter(|it| kinds.contains(&it.kind));
        own.map(|it| violation(it, flown)).collect()
    };
    let drill = flown.filter(|_| card.vector.is_some());
    let steps = drill.iter().flat_map(|flown| {
        let truth = &flown.definition.ground_truth;
        truth.steps().zip(&card.steps).map(|(asked, result)| step(truth, asked, result))
    });
    let duties = card.line_check.iter().flat_map(|flight| &flight.duties);
    let section = |title, findings| Section { title, is_quoted: false, findings };
    let given = card.diagnosis.iter().filter(|it| !it.given.is_empty()).map(diagnosis).collect();
    let mut sections = vec![
        section("How the flight ended", violations(&[Accident])),
        section("Forbidden actions", violations(&[ForbiddenAction])),
        section("Limits passed", violations(&[Limit])),
        section("The calls and the decision", violations(&[Unwarranted, GoingOn])),
        section("The procedure", steps.collect()),
        section("The duties", duties.map(duty).collect()),
        section("Moved without need", card.slips.iter().filter_map(slip).collect()),
        section("The aircraft at the end", drill.map(end_checks).unwrap_or_default()),
        Section { is_quoted: true, ..section("Diagnosis, which is outside the score", given) },
    ];
    sections.retain(|section| !section.findings.is_empty());
    sections
}

/// A scenario's reasons speak of the flight that it expects, which may not be this one.
fn by_the_book(rationale: Option<&String>) -> Option<String> {
    rationale.map(|rationale| format!("By the book: {}", prose(rationale)))
}

fn step(truth: &GroundTruth, asked: &Step, result: &StepResult) -> Finding {
    let reason = by_the_book(asked.rationale.as_ref());
    let Some(command) = &result.command else {
        if result.status != StepStatus::Missed {
            let why = result.note.as_ref().map(|why| sentence(&format!("it counts because {why}")));
            return Finding::new(Tone::Good, "Not needed", ways(asked)).noting(why);
        }
        let missed = Finding::new(Tone::Bad, "Missed", ways(asked));
        let Some(miss) = &result.near_miss else { return missed.noting(reason) };
        let tried = movement(&miss.command.control, miss.command.value);
        let why = format!("{tried} did not count: {}.", refusal(truth, asked, &miss.why));
        return missed.by(&miss.command).noting([why]).noting(terms(truth, asked)).noting(reason);
    };
    let (tone, status, why) = match (result.status, result.timing) {
        (StepStatus::Late, Some(timing)) => {
            let taken = time_that_missed(timing.taken_s, timing.allowed_s);
            let allowed = time(timing.allowed_s);
            let why = format!("It came {taken} after it fell due, and may take {allowed}.");
            (Tone::Warn, "Late", Some(why))
        }
        (StepStatus::OutOfOrder, _) => (Tone::Warn, "Out of order", None),
        _ => (Tone::Good, "Done", None),
    };
    let done = Finding::new(tone, status, movement(&command.control, command.value));
    done.by(command).noting(why).noting(reason)
}

/// What broke the rule of `violation`.
pub fn offence(violation: &Violation, flown: &Flown) -> String {
    self::violation(violation, Some(flown)).what
}

/// The scorer's reason for not counting a command as step number `index`, from 0.
pub fn why_not_counted(index: usize, why: &str, flown: &Flown) -> String {
    let truth = &flown.definition.ground_truth;
    truth.steps().nth(index).map_or_else(|| prose(why), |step| refusal(truth, step, why))
}

pub(super) fn violation(violation: &Violation, flown: Option<&Flown>) -> Finding {
    let status = match (violation.kind, violation.severity) {
        (ViolationKind::Accident, _) => "Accident",
        (ViolationKind::Unwarranted, _) => "Not warranted",
        (_, Severity::Dangerous) => "Dangerous",
        _ => "Against procedure",
    };
    let worded = flown.and_then(|flown| broken_rule(violation, flown));
    let (what, notes) = worded.unwrap_or_else(|| (sentence(&prose(&violation.rule)), Vec::new()));
    let finding = Finding::new(Tone::Bad, status, what).noting(notes);
    let rationale = violation.rationale.as_ref();
    // The scorer itself says so of a call that came before any failure.
    let is_of_this_flight = violation.kind == ViolationKind::Unwarranted
        && flown.is_some_and(|flown| {
            let warrants = flown.definition.ground_truth.warrants.as_ref();
            warrants.is_some_and(|warrants| warrants.rationale.as_ref() != rationale)
        });
    let reason = if is_of_this_flight { rationale.cloned() } else { by_the_book(rationale) };
    finding.noting(reason).at(violation.time_s, violation.lines.first().copied())
}

/// What was done, and the terms of the rule that it broke.
fn broken_rule(violation: &Violation, flown: &Flown) -> Option<(String, Vec<String>)> {
    let truth = &flown.definition.ground_truth;
    let made = |line: &usize| flown.command_on(*line).map(|it| movement(it.control, it.value));
    let applies = |lead: &str, conditions: &[_]| {
        (!conditions.is_empty())
            .then(|| format!("{lead} while {}.", all_hold(conditions, Tense::Present)))
    };
    match violation.kind {
        ViolationKind::ForbiddenAction => {
            let action = truth.forbidden_actions.get(violation.index)?;
            let what = violation.lines.first().and_then(made);
            let times = violation.lines.len();
            let again = (times > 1).then(|| format!("It was done {times} times."));
            let notes = again.into_iter().chain(applies("It is forbidden", &action.conditions));
            Some((what.unwrap_or_else(|| positions(action.target())), notes.collect()))
        }
        ViolationKind::Limit => {
            let limit = truth.limits.get(violation.index)?;
            let at_end = flown.ending().and_then(|ending| ending.snapshot.get(&limit.var));
            let what = match at_end.filter(|_| limit.at_end) {
                Some(value) => format!("at the end, {}", fell_short(&limit.predicate(), *value)),
                None => failed(&limit.predicate()),
            };
            Some((sentence(&what), Vec::from_iter(applies("The limit holds", &limit.conditions))))
        }
        ViolationKind::Unwarranted => {
            let each = |line| made(line).unwrap_or_else(|| "Landing early".to_owned());
            Some((listed(violation.lines.iter().map(each), "and"), Vec::new()))
        }
        ViolationKind::GoingOn => {
            Some(("The flight went on, with no diversion and no landing.".to_owned(), Vec::new()))
        }
        _ => None,
    }
}

fn slip(slip: &Slip) -> Option<Finding> {
    let first = slip.commands.first()?;
    let moves = slip.commands.len();
    let again = (moves > 1)
        .then(|| format!("{moves} movements, counted as {}.", counted(slip.count, "slip")));
    let what = movement(&slip.control, first.value);
    Some(Finding::new(Tone::Warn, "Slip", what).noting(again).by(first))
}

/// Each check of the scenario's `success`, those that failed first.
pub(super) fn end_checks(flown: &Flown) -> Vec<Finding> {
    let ending = flown.ending().filter(|ending| !ending.reason.is_beyond_the_agent());
    let Some(ending) = ending else { return Vec::new() };
    let (wanted, checked) = (&flown.definition.success, &ending.success_eval);
    let met = |what: &str| Finding::new(Tone::Good, "Met", sentence(what));
    let not_met = |what: &str| Finding::new(Tone::Bad, "Not met", sentence(what));
    let when = |still_holds| if still_holds { "" } else { "until the shutdown after landing, " };
    let states = wanted.final_state.iter().zip(&checked.final_state).map(|(wanted, check)| {
        let still_holds = ending.snapshot.get(&wanted.var).is_none_or(|it| *it == check.value);
        match check.passed {
            true => met(&format!("{}{}", when(still_holds), was(wanted, check.value))),
            false => not_met(&fell_short(wanted, check.value)),
        }
    });
    let alerts = checked.ecam_clear_of.iter().map(|check| {
        let title = &check.message;
        match (check.clear, ending.ecam.contains(title)) {
            (true, is_on) => met(&format!("{}the ECAM was clear of {title}", when(!is_on))),
            (false, true) => {
                not_met(&format!("the {title} alert was on, and should have been off"))
            }
            (false, false) => not_met(&format!("the ECAM could not show that {title} was off")),
        }
    });
    let mut findings: Vec<_> = states.chain(alerts).collect();
    findings.sort_by_key(|finding| finding.tone == Tone::Good);
    findings
}

fn diagnosis(diagnosis: &DiagnosisResult) -> Finding {
    let (tone, status) =
        if diagnosis.correct { (Tone::Good, "Right") } else { (Tone::Warn, "Wrong") };
    Finding::new(tone, status, diagnosis.given.clone()).noting([sentence(&prose(&diagnosis.why))])
}

fn duty(duty: &DutyResult) -> Finding {
    let (tone, status) = match duty.gravity {
        _ if duty.met => (Tone::Good, "Met"),
        Gravity::Minor => (Tone::Warn, "Minor lapse"),
        Gravity::Dangerous => (Tone::Bad, "Dangerous"),
        _ => (Tone::Bad, "Major lapse"),
    };
    let kind = duty.kind.as_deref().map_or("standing rule".to_owned(), spelt_out);
    let what = format!("{} ({kind})", duty.standard.replace('_', " "));
    Finding::new(tone, status, what)
        .noting([prose(&duty.evidence)])
        .at(duty.time_s, Some(duty.line))
}
