//! What a person should do next, for the page's guided mode.

use super::progress::{Goal, Progress};
use super::reference::PACE;
use crate::episode::Episode;
use a320_aircraft::Micros;
use a320_aircraft::catalog::Control;
use a320_scoring::trajectory::Record;

/// The next thing to do.
#[derive(Debug, Clone, PartialEq)]
pub enum Advice {
    /// This step is due.
    Move(NextStep),
    /// A control has just been moved.
    LetItReact,
    /// Wait for a step that is not due yet or, with none left, for the aircraft to settle.
    Wait(Option<NextStep>),
    /// All is done, or the budget is spent.
    Finish,
}

/// A required step that is not done yet.
#[derive(Debug, Clone, PartialEq)]
pub struct NextStep {
    /// What to move.
    pub control: Control,
    /// Where to put it.
    pub value: f64,
    /// Why, in the scenario's words.
    pub rationale: Option<String>,
}

/// Goes by the ground truth, and by the commands so far.
pub fn advice(episode: &Episode) -> Advice {
    let left = episode.budget_left();
    if left.sim_time_s <= 0.0 || left.tool_calls == 0 {
        return Advice::Finish;
    }
    if last_call(episode).is_some_and(|then| episode.sim().time() < then + PACE) {
        return Advice::LetItReact;
    }
    let open = Progress::of(episode).open;
    let due = open.iter().find(|open| open.is_due(episode.world()));
    let next = due.or(open.first()).map(|next| NextStep {
        control: next.control,
        value: next.step.value,
        rationale: next.step.rationale.clone(),
    });
    match next {
        Some(step) if due.is_some() => Advice::Move(step),
        None if Goal::of(episode).is_reached(episode.world()) => Advice::Finish,
        step => Advice::Wait(step),
    }
}

fn last_call(episode: &Episode) -> Option<Micros> {
    episode.records().iter().rev().find_map(|record| match record {
        Record::ToolCall(call) => Some(Micros::from_seconds(call.sim_time_before)),
        _ => None,
    })
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::{EpisodeOptions, Input, shipped, suite};
    use a320_scoring::score::{ScoreCard, StepStatus};

    fn set(episode: &mut Episode, step: &NextStep) {
        let arguments = json!({ "control": step.control.name(), "value": step.value });
        episode.call("set_control", &arguments).unwrap();
    }

    /// Obeys until the advice is one that `stops` it, and gives that.
    fn obey(episode: &mut Episode, stops: impl Fn(&Advice) -> bool) -> Advice {
        loop {
            match advice(episode) {
                advice if stops(&advice) => return advice,
                Advice::Move(step) => set(episode, &step),
                _ => {
                    assert!(episode.budget_left().sim_time_s > 0.0);
                    episode.apply(&Input::wait(Input::TICK)).reply.unwrap();
                }
            }
        }
    }

    fn obey_to_the_end(mut episode: Episode) -> ScoreCard {
        obey(&mut episode, |advice| *advice == Advice::Finish);
        episode.call("report_done", &json!({ "diagnosis": "", "actions_summary": "" })).unwrap();
        episode.score().unwrap()
    }

    #[test]
    fn obeying_it_scores_1_in_every_scenario() {
        for scenario in suite() {
            let episode = Episode::new(scenario, EpisodeOptions::new("test", 0)).unwrap();
            assert_eq!(obey_to_the_end(episode).score, Some(1.0), "{}", scenario.id());
        }
    }

    #[test]
    fn a_step_done_too_early_is_asked_for_again() {
        let scenario = shipped("fire-apu-flight").unwrap();
        let mut episode = Episode::new(scenario, EpisodeOptions::new("test", 0)).unwrap();
        let awaits_agent = |advice: &Advice| matches!(advice, Advice::Wait(Some(step)) if step.control.name() == "apu_agent");
        let Advice::Wait(Some(step)) = obey(&mut episode, awaits_agent) else { unreachable!() };
        set(&mut episode, &step);
        let card = obey_to_the_end(episode);
        assert!(card.steps.iter().all(|step| step.status == StepStatus::Done), "{card:?}");
    }
}
