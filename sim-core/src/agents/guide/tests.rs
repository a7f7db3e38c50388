use a320_scoring::scenario::{Scenario, Severity};
use a320_scoring::score::{ScoreCard, StepStatus, ViolationKind};
use serde_json::json;
use sha2::{Digest, Sha256};

use super::*;
use crate::{EpisodeOptions, Input, shipped, suite};

/// Far more than any drill needs, so a guide that reaches it is going round in circles.
const MAX_MOVES: usize = 50;

/// A person in guided mode.
struct Pupil {
    episode: Episode,
    guide: Guide,
    /// Each control that was moved, and where it was before.
    moved: Vec<(Control, f64)>,
}

impl Pupil {
    fn new(scenario: &Scenario, seed: u64) -> Self {
        let episode = Episode::new(scenario, EpisodeOptions::new("test", seed)).unwrap();
        Self { episode, guide: Guide::default(), moved: Vec::new() }
    }

    /// Gives the number of the engine that burns, too.
    fn with_a_fire() -> (Self, char) {
        let pupil = Self::new(shipped("fire-engine-a").unwrap(), 0);
        let side = if pupil.episode.sim().alerts().contains(&"ENG 1 FIRE") { '1' } else { '2' };
        (pupil, side)
    }

    fn set(&mut self, control: Control, value: f64) {
        self.moved.push((control, self.episode.sim().position(control)));
        let call = Input::call("set_control", json!({ "control": control.name(), "value": value }));
        self.episode.apply(&call.costing(Input::TICK)).reply.unwrap();
    }

    fn set_named(&mut self, name: &str, value: f64) {
        self.set(Control::named(name).unwrap(), value);
    }

    /// Obeys until it has made `moves` more moves, or the guide has no more to say. Gives the controls moved.
    fn obey(&mut self, moves: usize) -> Vec<&'static str> {
        let mut names = Vec::new();
        while names.len() < moves && !self.episode.is_over() {
            match self.guide.advice(&self.episode).clone() {
                Advice::Move(NextStep { control, value, .. }) => {
                    let is_there = self.episode.sim().position(control) == value;
                    assert!(control.is_momentary() || !is_there, "{control:?} is there already");
                    self.set(control, value);
                    names.push(control.name());
                }
                Advice::Wait { awaited, .. } => {
                    assert!(awaited.ends_with('.') && !awaited.contains(['_', '=']), "{awaited}");
                    self.wait();
                }
                Advice::LetItReact => self.wait(),
                _ => break,
            }
        }
        names
    }

    fn wait(&mut self) {
        let time = self.guide.time_to_wait(&self.episode);
        assert!(!time.is_zero());
        self.episode.apply(&Input::wait(time)).reply.unwrap();
    }

    /// The guide's last word, and the score.
    fn finish(mut self) -> (Option<Advice>, ScoreCard) {
        let id = self.episode.definition().id.clone();
        assert!(self.obey(MAX_MOVES).len() < MAX_MOVES, "{id}: {:?}", self.moved);
        let last = (!self.episode.is_over()).then(|| self.guide.advice(&self.episode).clone());
        self.episode.call("report_done", &json!({ "diagnosis": "", "actions_summary": "" })).ok();
        (last, self.episode.score().unwrap())
    }

    fn kinds_of_mistake(&self) -> Vec<MistakeKind> {
        mistakes(&self.episode).iter().map(|mistake| mistake.kind).collect()
    }
}

#[test]
fn obeying_it_scores_1_in_every_scenario() {
    for scenario in suite() {
        let mut pupil = Pupil::new(scenario, 0);
        pupil.obey(MAX_MOVES);
        assert_eq!(mistakes(&pupil.episode), [], "{}", scenario.id());
        let (last, card) = pupil.finish();
        let wanted = (Some(Advice::Finish { is_pass: true }), Some(1.0));
        assert_eq!((last, card.score), wanted, "{}", scenario.id());
    }
}

/// The least that is left of the countdowns for this step on the crew's screen, if a line there asks for it.
fn countdown_shown(episode: &Episode, step: &NextStep) -> Option<f64> {
    let lines = episode.sim().display().alerts.into_iter().flat_map(|view| view.lines);
    let demands = lines.filter_map(|line| line.demand);
    let own = demands.filter(|demand| (demand.control, demand.value) == (step.control, step.value));
    own.map(|demand| demand.wait_s).reduce(f64::min)
}

#[test]
fn it_keeps_to_the_ecams_countdowns_in_every_scenario() {
    let (mut agreed, mut contradicted) = (0, Vec::new());
    for scenario in suite() {
        let mut pupil = Pupil::new(scenario, 0);
        loop {
            let (step, is_a_move) = match pupil.guide.advice(&pupil.episode).clone() {
                Advice::Move(step) => (Some(step), true),
                Advice::Wait { step, .. } => (step, false),
                Advice::LetItReact => (None, false),
                _ => break,
            };
            let advised_s = pupil.guide.time_to_wait(&pupil.episode).as_secs_f64().ceil();
            let shown_s = step.as_ref().and_then(|step| countdown_shown(&pupil.episode, step));
            match shown_s.filter(|shown_s| *shown_s > 0.0) {
                Some(shown_s) if shown_s == advised_s => agreed += 1,
                Some(shown_s) => contradicted.push((scenario.id(), step, advised_s, shown_s)),
                None => {}
            }
            if is_a_move { _ = pupil.obey(1) } else { pupil.wait() }
        }
    }
    assert!(contradicted.is_empty() && agreed >= 10, "{agreed} agreed; {contradicted:#?}");
}

#[test]
fn a_wait_is_given_in_seconds_only_if_they_are_the_ecams() {
    let (mut pupil, side) = Pupil::with_a_fire();
    let (mut waits, mut bottle_times) = (Vec::new(), Vec::new());
    while bottle_times.len() < 2 {
        match pupil.guide.advice(&pupil.episode).clone() {
            Advice::Move(step) => {
                if step.control.name().starts_with(&format!("eng_{side}_agent")) {
                    bottle_times.push(pupil.episode.sim().time());
                }
                pupil.obey(1);
            }
            Advice::Wait { awaited, .. } => {
                waits.push(awaited);
                pupil.wait();
            }
            _ => pupil.wait(),
        }
    }
    assert!(waits[0].starts_with("10 s must pass after"), "{waits:?}");
    assert_eq!(waits[1..], ["Until the ECAM's countdown ends."]);
    assert!((bottle_times[1] - bottle_times[0]).seconds() >= 30.0);
}

/// A step ahead of its turn, the last switch clicked back, a forbidden action, or any control at all.
fn stray_move(pupil: &Pupil, kind: usize, draw: impl Fn(usize) -> usize) -> Option<(Control, f64)> {
    let truth = &pupil.episode.definition().ground_truth;
    let candidates: Vec<(Control, f64)> = match kind {
        0 => pupil.episode.bound().steps().map(|it| (it.control, it.step.value)).collect(),
        1 => pupil.moved.last().copied().into_iter().collect(),
        2 => (truth.forbidden_actions.iter())
            .filter_map(|it| {
                Some((Control::named(&it.control).ok()?, it.value.or(it.min).or(it.max)?))
            })
            .collect(),
        _ => (pupil.episode.controls())
            .flat_map(|control| control.spec().positions.iter().map(move |it| (control, it.0)))
            .collect(),
    };
    let changes = |(control, value): &(Control, f64)| {
        control.accepts(*value) && pupil.episode.sim().position(*control) != *value
    };
    let candidates: Vec<_> = candidates.into_iter().filter(changes).collect();
    (!candidates.is_empty()).then(|| candidates[draw(candidates.len())])
}

/// The scorer is the judge. `STRAYS=40` tries that many in each drill.
#[test]
fn after_a_stray_move_it_advises_nothing_forbidden_and_claims_no_false_success() {
    let rounds = std::env::var("STRAYS").map_or(2, |rounds| rounds.parse().unwrap());
    let (mut flown, mut punished, mut made_safe) = (0, 0, 0);
    for (index, scenario) in suite().enumerate() {
        for round in 0..rounds {
            let digest = Sha256::digest(format!("{} {round}", scenario.id()));
            let draw =
                |at: usize, of| usize::from(u16::from_le_bytes([digest[at], digest[at + 1]])) % of;
            let mut pupil = Pupil::new(scenario, round as u64);
            let kind = (index + round) % 4;
            pupil.obey(usize::from(kind == 1) + draw(0, pupil.episode.bound().steps().count()));
            let Some(stray) = stray_move(&pupil, kind, |of| draw(2, of)) else { continue };
            let (line, case) = (pupil.episode.line_count() + 1, (scenario.id(), round, stray));
            pupil.set(stray.0, stray.1);
            let was_warned = mistakes(&pupil.episode).iter().any(|it| it.movement == Some(stray));

            let (last, card) = pupil.finish();
            for violation in &card.violations {
                if matches!(
                    violation.kind,
                    ViolationKind::ForbiddenAction | ViolationKind::Unwarranted
                ) {
                    assert!(violation.lines == [line] && was_warned, "{case:?}: {violation:?}");
                    punished += 1;
                }
            }
            if let Some(Advice::Finish { is_pass }) = last {
                let verdict = (card.vector.unwrap().outcome, card.passed);
                assert_eq!(verdict, (1.0, Some(is_pass)), "{case:?}");
                made_safe += 1;
            } else {
                println!("{case:?}: {last:?} {:?} {:?}", card.passed, card.failed_checks);
            }
            flown += 1;
        }
    }
    println!("{flown} flights: {punished} strays broke a rule, and {made_safe} were made safe");
    assert!(punished * 10 > flown && made_safe * 10 > flown * 7, "{flown} {punished} {made_safe}");
}

#[test]
fn a_fire_button_pushed_early_is_warned_of_and_left_alone() {
    let (mut pupil, side) = Pupil::with_a_fire();
    let button = format!("eng_{side}_fire_pb");
    pupil.set_named(&button, 1.0);
    assert!(matches!(pupil.kinds_of_mistake()[..], [MistakeKind::OutOfOrder(..)]));
    assert!(!pupil.obey(MAX_MOVES).contains(&button.as_str()));
    let (last, card) = pupil.finish();
    assert_eq!((last, card.violations), (Some(Advice::Finish { is_pass: false }), vec![]));
}

#[test]
fn a_switch_clicked_back_is_asked_for_again() {
    let (mut pupil, side) = Pupil::with_a_fire();
    let master = format!("eng_master_{side}");
    pupil.obey(2);
    pupil.set_named(&master, 1.0);
    assert_eq!(pupil.kinds_of_mistake(), [MistakeKind::Forbidden(Severity::Dangerous)]);
    assert_eq!(pupil.obey(1), [master.as_str()]);
}

#[test]
fn the_good_engines_lever_is_warned_of_and_put_back() {
    let (mut pupil, side) = Pupil::with_a_fire();
    let levers = [Control::THRUST_LEVER_1, Control::THRUST_LEVER_2];
    let [bad, good] = if side == '1' { levers } else { [levers[1], levers[0]] };
    pupil.set(good, 0.0);
    assert_eq!(pupil.kinds_of_mistake(), [MistakeKind::WrongSide(bad)]);
    assert_eq!(pupil.obey(2), [good.name(), bad.name()]);
    assert_eq!(pupil.finish().0, Some(Advice::Finish { is_pass: true }));
}

#[test]
fn a_wait_for_the_aircraft_is_worded_as_the_debrief_would() {
    let (pupil, side) = Pupil::with_a_fire();
    let words = awaited::goal(&pupil.episode);
    assert!(words.starts_with(&format!("Until engine {side} is free of fire and ")), "{words}");
}

#[test]
fn a_needless_switch_is_put_back_first() {
    let (mut pupil, _) = Pupil::with_a_fire();
    pupil.set_named("hyd_ptu", 0.0);
    assert_eq!(pupil.obey(1), ["hyd_ptu"]);
    assert_eq!(pupil.kinds_of_mistake(), [MistakeKind::Needless]);
    assert_eq!(pupil.finish().0, Some(Advice::Finish { is_pass: true }));
}

#[test]
fn a_step_done_too_early_is_asked_for_again_unless_it_emptied_its_bottle() {
    let (mut pupil, side) = Pupil::with_a_fire();
    let agent = format!("eng_{side}_agent_1");
    pupil.set_named(&agent, 1.0);
    let (_, card) = pupil.finish();
    assert!(card.steps.iter().all(|step| step.status == StepStatus::Done), "{card:?}");

    let (mut pupil, _) = Pupil::with_a_fire();
    pupil.obey(3);
    pupil.set_named(&agent, 1.0);
    assert_eq!(pupil.kinds_of_mistake(), [MistakeKind::TooEarly]);
    assert!(!pupil.obey(MAX_MOVES).contains(&agent.as_str()));
}

#[test]
fn a_spent_budget_is_not_called_done() {
    let (mut pupil, _) = Pupil::with_a_fire();
    while pupil.episode.budget_left().tool_calls > 0 {
        pupil.set_named("seat_belts", 1.0);
    }
    assert_eq!(pupil.finish().0, Some(Advice::OutOfBudget));
}
