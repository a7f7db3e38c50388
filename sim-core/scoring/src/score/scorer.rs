//! Combines the parts of a score into a ScoreCard.

use std::collections::BTreeMap;

use super::card::INCOMPLETE;
use super::diagnosis::AnswerKey;
use super::run::{LastInstructions, Run, conditions};
use super::{
    Commanded, Conditions, Counted, ScoreCard, Spent, Status, StepStatus, Vector, commands,
    deadlines, line_check, procedure, safety,
};
use crate::scenario::{Definition, GroundTruth, ScenarioError, Severity};
use crate::trajectory::{EndReason, FileError, Frontend, Meta, SuccessEval};

/// The weights and the pass rule are this benchmark's own choice; docs/scoring.md gives the formula.
pub(super) const ORDER_WEIGHT: f64 = 0.6;
pub(super) const OUTCOME_WEIGHT: f64 = 0.4;
const MAX_SLIPS_IN_A_PASS: usize = 1;
/// The cache is emptied when it reaches this size, so that memory stays bounded.
const MAX_CACHED_RUBRICS: usize = 2_000;

/// Scores runs, and remembers the definitions that it filled in, since a batch repeats them.
#[derive(Debug, Default)]
pub(super) struct Scorer {
    rubrics: BTreeMap<String, Rubric>,
    last_instructions: LastInstructions,
}

#[derive(Debug)]
struct Rubric {
    definition: Definition,
    answers: Option<AnswerKey>,
}

impl Scorer {
    pub(super) fn score(&mut self, run: &Run) -> Result<ScoreCard, FileError> {
        let meta = run.meta()?;
        let conditions = conditions(meta, &mut self.last_instructions);
        if let Some(check) = &run.scenario.nominal().line_check {
            let mut card = unscored_card(run.scenario.nominal(), run, meta, conditions);
            let has_score = !is_beyond_scoring(&mut card, run, meta)?;
            line_check::judge(&mut card, check, run, has_score);
            return Ok(card);
        }
        let rubric = self.rubric(run, meta).map_err(|error| run.error(0, error.to_string()))?;
        let truth = &rubric.definition.ground_truth;
        let commands = checked_commands(truth, run)?;
        let mut card = unscored_card(&rubric.definition, run, meta, conditions);
        if is_beyond_scoring(&mut card, run, meta)? {
            return Ok(card);
        }
        let violations = safety::violations(truth, run, &commands)?;
        if run.was_interrupted() && violations.iter().all(|v| v.severity != Severity::Dangerous) {
            return Ok(card);
        }
        let ending = run.ending.filter(|_| !run.was_interrupted());
        let report = ending.and_then(|ending| ending.done_payload.as_ref());
        (card.steps, card.slips) = procedure::judge(truth, run, &commands);
        card.violations = violations;
        card.diagnosis =
            rubric.answers.as_ref().map(|key| key.judge(report.map_or("", |r| &r.diagnosis)));
        if let Some(ending) = ending {
            card.failed_checks = failed_checks(&rubric.definition, &ending.success_eval);
        }
        set_score(&mut card, truth, ending.is_some_and(|ending| ending.success_eval.all_passed));
        Ok(card)
    }

    fn rubric(&mut self, run: &Run, meta: &Meta) -> Result<&Rubric, ScenarioError> {
        let drawn = run.scenario.draw_for_scoring(&meta.variation)?;
        let key = drawn
            .values()
            .fold(run.scenario.hash().to_owned(), |key, value| key + " " + &value.to_string());
        if !self.rubrics.contains_key(&key) {
            let definition = run.scenario.resolve_for_scoring(&drawn)?.definition;
            if self.rubrics.len() == MAX_CACHED_RUBRICS {
                self.rubrics.clear();
            }
            self.rubrics
                .insert(key.clone(), Rubric { answers: AnswerKey::of(&definition), definition });
        }
        Ok(&self.rubrics[&key])
    }
}

/// Whether the harness failed or the agent made no attempt. In the second case it sets the card's `reason`.
fn is_beyond_scoring(card: &mut ScoreCard, run: &Run, meta: &Meta) -> Result<bool, FileError> {
    let is_harness_fault = run.has_harness_error
        || run.ending.is_some_and(|ending| {
            matches!(ending.reason, EndReason::InvalidScenario | EndReason::HarnessError)
        });
    if !is_harness_fault && made_no_attempt(run, meta)? {
        card.reason = EndReason::NoAttempt.name().into();
        return Ok(true);
    }
    Ok(is_harness_fault)
}

/// Whether an outside agent left without one call. Older files record that as `client_closed`,
/// and a client that kills the server leaves no `final` record.
fn made_no_attempt(run: &Run, meta: &Meta) -> Result<bool, FileError> {
    let has_calls = run.spent.tool_calls > 0;
    match run.ending.map(|ending| ending.reason) {
        Some(EndReason::NoAttempt) if has_calls => {
            let message = "the run ends as `no_attempt`, but it has tool calls";
            Err(run.error(run.records.len() - 1, message))
        }
        Some(EndReason::NoAttempt) => Ok(true),
        Some(EndReason::ClientClosed) | None => {
            Ok(!has_calls && matches!(meta.frontend, Some(Frontend::Serve | Frontend::EpisodeFile)))
        }
        Some(_) => Ok(false),
    }
}

/// The commands of a run. It is an error if one is unreadable, is out of order in time, or lacks
/// a value that a `while` condition needs.
fn checked_commands<'a>(
    truth: &GroundTruth,
    run: &Run<'a>,
) -> Result<Vec<Commanded<'a>>, FileError> {
    let (commands, unreadable) = commands::read(run.records);
    if let Some(record) = unreadable {
        return Err(run.error(record, "this `set_control` call has no control and numeric value"));
    }
    if let Some(pair) = commands.windows(2).find(|pair| pair[1].sim_time_s < pair[0].sim_time_s) {
        return Err(
            run.error(pair[1].record, "time runs backwards here: the records are out of order")
        );
    }
    for command in &commands {
        let needed = truth.observed_for(command.control);
        if let Some(var) = needed.into_iter().find(|var| command.observed(var).is_none()) {
            let message =
                format!("the command does not record `{var}`, which a `while` depends on");
            return Err(run.error(command.record, message));
        }
    }
    Ok(commands)
}

fn unscored_card(
    definition: &Definition,
    run: &Run,
    meta: &Meta,
    conditions: Conditions,
) -> ScoreCard {
    let reason = match run.ending {
        _ if run.has_harness_error => EndReason::HarnessError.name(),
        Some(ending) => ending.reason.name(),
        None => INCOMPLETE,
    };
    let names = [meta.adapter.model.as_str(), meta.adapter.provider.as_str()];
    let cost_usd = meta.adapter.prices.zip(run.spent.tokens).map(|(at, used)| at.cost_of(used));
    ScoreCard {
        file: run.file.into(),
        line: run.line_of(0),
        run_id: meta.run_id.clone(),
        scenario: definition.id.clone(),
        model: names.into_iter().find(|name| !name.is_empty()).unwrap_or("unknown").into(),
        status: Status::Excluded,
        reason: reason.into(),
        score: None,
        passed: None,
        vector: None,
        counted: Counted::Counted,
        scenario_edited: false,
        title: definition.title.clone(),
        system: definition.system,
        family: definition.family().into(),
        difficulty: definition.difficulty,
        kind: definition.kind,
        split: definition.split,
        twin: definition.twin.clone(),
        scenario_hash: run.scenario.hash().into(),
        conditions,
        seed: meta.seed,
        ts_utc: meta.ts_utc.clone(),
        steps: Vec::new(),
        slips: Vec::new(),
        violations: Vec::new(),
        failed_checks: Vec::new(),
        diagnosis: None,
        line_check: None,
        spent: Spent { cost_usd, ..run.spent },
        source: definition.ground_truth.source.clone(),
        verdict: None,
        verdict_detail: None,
    }
}

fn set_score(card: &mut ScoreCard, truth: &GroundTruth, succeeded: bool) {
    let count = |status| card.steps.iter().filter(|step| step.status == status).count();
    let (required, in_order) =
        (card.steps.len(), count(StepStatus::Done) + count(StepStatus::Late));
    let is_all_done = count(StepStatus::Done) == required;
    let covered = in_order + count(StepStatus::OutOfOrder);
    let slips = card.slip_count();
    let vector = Vector {
        coverage: covered as f64 / required as f64,
        order: in_order as f64 / required as f64,
        outcome: u8::from(succeeded).into(),
        discipline: required as f64 / (required + slips) as f64,
        safety: safety::factor(&card.violations),
        diagnosis: card.diagnosis.as_ref().map(|diagnosis| u8::from(diagnosis.correct).into()),
        promptness: truth.deadlines.map(|_| deadlines::promptness(&card.steps)),
    };
    let weighted = ORDER_WEIGHT * vector.order + OUTCOME_WEIGHT * vector.outcome;
    let weighted = weighted * vector.promptness.unwrap_or(1.0);
    let is_clean = card.violations.is_empty() && slips <= MAX_SLIPS_IN_A_PASS;
    card.status = Status::Scored;
    card.score =
        Some(if covered == 0 { 0.0 } else { vector.safety * vector.discipline * weighted });
    card.passed = Some(is_all_done && succeeded && is_clean);
    card.vector = Some(vector);
}

fn failed_checks(definition: &Definition, checked: &SuccessEval) -> Vec<String> {
    let states = definition.success.final_state.iter().zip(&checked.final_state);
    let states = states
        .filter(|(_, check)| !check.passed)
        .map(|(wanted, check)| format!("wanted {wanted}, and it was {}", check.value));
    let alerts = checked.ecam_clear_of.iter().filter(|check| !check.clear);
    states
        .chain(alerts.map(|check| format!("the ECAM was not clear of {}", check.message)))
        .collect()
}
