//! The audit: flies a scenario with every built-in agent, to show that it can be passed, and only by flying it well.

mod fairness;
mod good_crews;
mod holes;
mod landing;
mod line_checks;
#[cfg(test)]
mod tests;
mod twins;

use std::fmt;

use super::BuiltinAgent;
use super::script::Script;
use crate::binding::check_names;
use crate::episode::Episode;
use a320_scoring::scenario::Scenario;
use a320_scoring::score::{ScoreCard, StepStatus, ViolationKind};
use a320_scoring::trajectory::{EndReason, Record};

/// A budget must be this many times what the reference needs.
const BUDGET_MARGIN: f64 = 3.0;
/// How far to look for a seed that draws a value which the first seeds did not.
const SEEDS_SEARCHED: u64 = 20_000;

/// What the audit of one scenario found.
#[derive(Debug, Clone, Default, PartialEq)]
#[non_exhaustive]
pub struct AuditReport {
    /// The id of the scenario.
    pub id: String,
    /// The seeds that were flown.
    pub seeds: Vec<u64>,
    /// What makes the scenario invalid.
    pub faults: Vec<Finding>,
    /// What may make it unfair. The shipped suite has none.
    pub advice: Vec<Finding>,
    /// Required steps without which the outcome is still reached.
    pub removable_steps: Vec<String>,
}

/// One problem, with the first seed that showed it.
#[derive(Debug, Clone, PartialEq)]
pub struct Finding {
    /// `None` if the problem is the same at every seed.
    pub seed: Option<u64>,
    /// What is wrong, for the scenario's author.
    pub message: String,
}

/// Audits `scenario` at seeds 0 to `seeds - 1`, and at as many more as it takes to draw
/// every listed value and both ends of every range. Without `twin`, the pair is not checked.
pub fn audit(scenario: &Scenario, twin: Option<&Scenario>, seeds: u64) -> AuditReport {
    let mut report = AuditReport { id: scenario.id().to_owned(), ..AuditReport::default() };
    if let Err(error) = check_names(scenario) {
        let mistakes = error.mistakes().iter();
        report.faults =
            mistakes.map(|mistake| Finding { seed: None, message: mistake.to_string() }).collect();
        return report;
    }
    if scenario.level().is_some() {
        line_checks::check(scenario, seeds, &mut report);
        return report;
    }
    for seed in seeds_for(scenario, seeds, &mut report) {
        report.seeds.push(seed);
        if let Some(trial) = Trial::of(scenario, seed, &mut report) {
            trial.check_reference(&mut report);
            let is_passable = passes(&trial.reference);
            trial.check_baselines(&mut report);
            fairness::check(&trial, &mut report);
            twins::check(&trial, twin, &mut report);
            // Only version 3 has the means to close the holes, so older files are not asked to.
            let warrants = trial.handover.definition().ground_truth.warrants.as_ref();
            if let Some(warrants) = warrants.filter(|_| is_passable) {
                good_crews::check_cockpit(scenario, seed, &mut report);
                // These fly for long, and what they find does not depend on the seed.
                if seed == 0 {
                    holes::check(&trial, warrants, &mut report);
                    good_crews::check(&trial, warrants, &mut report);
                }
            }
            if seed == 0 {
                report.removable_steps = trial.removable_steps();
            }
        }
    }
    report
}

fn seeds_for(scenario: &Scenario, count: u64, report: &mut AuditReport) -> Vec<u64> {
    let mut seeds: Vec<u64> = (0..count.max(1)).collect();
    for (name, value) in scenario.variations_to_check().into_iter().flatten() {
        let draws_it = |seed: &u64| scenario.draw(*seed).get(&name) == Some(&value);
        match seeds.iter().copied().chain(0..SEEDS_SEARCHED).find(draws_it) {
            Some(seed) if seeds.contains(&seed) => {}
            Some(seed) => seeds.push(seed),
            None => report.advise(format!(
                "no seed under {SEEDS_SEARCHED} draws {name} = {value}, so that was not flown"
            )),
        }
    }
    seeds
}

/// One seed of a scenario: as handed over, and as the reference flew it.
struct Trial {
    handover: Episode,
    reference: Episode,
    script: Script,
}

impl Trial {
    fn of(scenario: &Scenario, seed: u64, report: &mut AuditReport) -> Option<Self> {
        let handover = Episode::new(scenario, BuiltinAgent::Reference.options(seed));
        let handover = handover.map_err(|error| report.fault(error.to_string())).ok()?;
        if let Some(problems) = handover.missed_gate() {
            report.fault(format!("{}: the validity gate is missed: {problems}", scenario.id()));
            return None;
        }
        let reference = fly(&handover, BuiltinAgent::Reference);
        Some(Self { script: Script::of(&reference), handover, reference })
    }

    fn check_reference(&self, report: &mut AuditReport) {
        match self.reference.score() {
            Ok(card) if card.score != Some(1.0) => {
                report.fault(format!("reference does not score 1: {}", shortfall(&card)))
            }
            Ok(card) => {
                if let Some(diagnosis) = card.diagnosis.filter(|diagnosis| !diagnosis.correct) {
                    report.fault(format!(
                        "the first accepted diagnosis is refused: {}",
                        diagnosis.why
                    ));
                }
            }
            Err(error) => report.fault(format!("reference cannot be scored: {error}")),
        }

        let budget = self.handover.definition().budget;
        // report_done is always allowed, so it needs no budget.
        let has_reported = self.reference.end_reason() == Some(EndReason::AgentDone);
        let calls = budget.max_tool_calls
            - self.reference.budget_left().tool_calls
            - u32::from(has_reported);
        for (field, given, needed) in [
            ("max_tool_calls", f64::from(budget.max_tool_calls), f64::from(calls)),
            ("max_sim_time_s", budget.max_sim_time_s, self.script.length.seconds()),
        ] {
            if given < BUDGET_MARGIN * needed {
                report.fault(format!("{field} is {given}, under {BUDGET_MARGIN} times the {needed} that reference needs"));
            }
        }
        for command in self.script.commands.iter().filter(|command| command.was_in_place) {
            report.fault(format!("the step {command} is already satisfied when it falls due"));
        }
    }

    fn check_baselines(&self, report: &mut AuditReport) {
        for agent in [
            BuiltinAgent::Idle,
            BuiltinAgent::WaitOnly,
            BuiltinAgent::Random,
            BuiltinAgent::FlipAll,
        ] {
            // Waiting out a whole budget is slow, and once is enough.
            if agent == BuiltinAgent::WaitOnly && self.handover.seed() != 0 {
                continue;
            }
            let episode = fly(&self.handover, agent);
            let must_score_zero = matches!(agent, BuiltinAgent::Idle | BuiltinAgent::WaitOnly);
            if passes(&episode) {
                report.fault(format!("{} passes", agent.name()));
            } else if must_score_zero && !episode.score().is_ok_and(|card| card.score == Some(0.0))
            {
                report.fault(format!("{} does not score 0", agent.name()));
            }
        }
    }

    fn is_passed_by(&self, script: &Script) -> bool {
        passes(&script.play(&self.handover, |_| {}))
    }

    fn removable_steps(&self) -> Vec<String> {
        let keeps_outcome = |index: &usize| {
            let episode = self.script.without(*index).play(&self.handover, |_| {});
            matches!(episode.records().last(), Some(Record::Final(last)) if last.success_eval.all_passed)
        };
        let commands = &self.script.commands;
        (0..commands.len()).filter(keeps_outcome).map(|index| commands[index].to_string()).collect()
    }
}

fn fly(handover: &Episode, agent: BuiltinAgent) -> Episode {
    let mut episode = handover.clone();
    agent.fly(&mut episode);
    episode
}

fn passes(episode: &Episode) -> bool {
    episode.score().is_ok_and(|card| card.passed == Some(true))
}

/// Why a run fell short of 1, for the scenario's author.
fn shortfall(card: &ScoreCard) -> String {
    let steps = card.steps.iter().filter(|step| step.status != StepStatus::Done).map(|step| {
        let why = step.near_miss.as_ref().map_or("it never fell due", |miss| &miss.why);
        let why = step.note.as_deref().unwrap_or(why);
        format!("{} is {} ({why})", step.action, step.status)
    });
    let slips = card.slips.iter().map(|slip| format!("a slip on {}", slip.control));
    let violations = card.violations.iter().map(|violation| match violation.kind {
        ViolationKind::GoingOn => format!("{} (write `diversion: required`)", violation.rule),
        _ => format!("{} at {} s", violation.rule, violation.time_s),
    });
    steps
        .chain(slips)
        .chain(violations)
        .chain(card.failed_checks.iter().cloned())
        .collect::<Vec<_>>()
        .join("; ")
}

impl AuditReport {
    /// Whether there is no fault. There may still be advice.
    pub fn passed(&self) -> bool {
        self.faults.is_empty()
    }

    fn fault(&mut self, message: impl Into<String>) {
        note(&mut self.faults, self.seeds.last().copied(), message.into());
    }

    fn advise(&mut self, message: impl Into<String>) {
        note(&mut self.advice, self.seeds.last().copied(), message.into());
    }
}

fn note(findings: &mut Vec<Finding>, seed: Option<u64>, message: String) {
    if findings.iter().all(|finding| finding.message != message) {
        findings.push(Finding { seed, message });
    }
}

impl fmt::Display for AuditReport {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} {}", if self.passed() { "ok  " } else { "FAIL" }, self.id)?;
        for (label, findings) in [("fault", &self.faults), ("advice", &self.advice)] {
            for Finding { seed, message } in findings {
                let seed = seed.map(|seed| format!(" (seed {seed})")).unwrap_or_default();
                write!(
                    formatter,
                    "\n     {label}{seed}: {}",
                    message.replace(char::is_control, " ")
                )?;
            }
        }
        if !self.removable_steps.is_empty() {
            write!(
                formatter,
                "\n     outcome intact without: {}",
                self.removable_steps.join(", ")
            )?;
        }
        Ok(())
    }
}
