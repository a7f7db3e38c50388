//! The ECAM's lines against the catalog's controls, and the audit against broken scenarios.

use super::audit;
use super::follower::next_demand;
use crate::testing::{generator_scenario, sim_at};
use a320_aircraft::catalog::{Domain, Failure};
use a320_aircraft::sim::StartState;
use a320_scoring::scenario::Scenario;

/// More lines than any failure brings.
const MAX_LINES: usize = 60;

/// Obeys each line as it appears, and returns those that are still demanded long afterwards.
fn lines_left_after_obeying(failure: Failure) -> Vec<String> {
    let mut sim = sim_at(StartState::Cruise);
    sim.set_failed(failure, true);
    let mut obeyed = Vec::new();
    for _ in 0..10 {
        sim.advance(60.0).unwrap();
        while let Some((alert, demand)) =
            next_demand(&sim.raised_alerts(), |control| sim.position(control), &obeyed)
        {
            assert_eq!(demand.control.spec().domain, Domain::Cockpit, "{alert:?}");
            assert!(obeyed.len() < MAX_LINES, "{failure:?} never runs out of lines");
            sim.advance(demand.wait_s).unwrap();
            if let Some(away) = demand.first_position() {
                sim.set(demand.control, away).unwrap();
                sim.advance(3.0).unwrap();
            }
            sim.set(demand.control, demand.value).unwrap();
            sim.advance(12.0).unwrap();
            obeyed.push((alert, demand.control));
        }
    }
    let lines = sim
        .raised_alerts()
        .into_iter()
        .flat_map(|view| view.lines.into_iter().map(move |line| (view.alert, line)));
    lines
        .filter(|(_, line)| line.demand.is_some())
        .map(|(alert, line)| format!("{failure:?}: {alert:?}: {}", line.text))
        .collect()
}

#[test]
fn after_any_single_failure_in_the_cruise_every_action_line_can_be_carried_out() {
    let left: Vec<String> = Failure::all().flat_map(lines_left_after_obeying).collect();
    assert!(left.is_empty(), "{left:#?}");
}

fn fixture(edits: &[(&str, &str)]) -> Scenario {
    generator_scenario(edits).unwrap()
}

#[test]
fn a_sound_scenario_passes_on_both_sides_with_advice_on_what_is_unfair() {
    let report = audit(&fixture(&[]), None, 1);
    assert!(
        report.passed() && report.seeds.len() == 2 && report.removable_steps.is_empty(),
        "{report}"
    );
    let text = report.to_string();
    assert!(
        text.contains("ENG 1 GEN FAULT asks for gen_1 1") && text.contains("housekeeping"),
        "{text}"
    );
}

#[test]
fn the_audit_finds_each_kind_of_fault() {
    for (old, new, fault) in [
        (
            "task_prompt:",
            "expected_ecam: { must_appear: [APU FIRE] }\ntask_prompt:",
            "APU FIRE is not shown",
        ),
        ("max_s: 30", "min_s: 500", "reference does not score 1"),
        ("max_tool_calls: 30", "max_tool_calls: 17", "under 3 times the 6"),
        ("max_sim_time_s: 400", "max_sim_time_s: 200", "max_sim_time_s is 200"),
        ("gen_<side>, value: 0", "gen_<side>, value: 1", "already satisfied"),
        (", window: { after: caution, max_s: 30 }", "", "counts before anything has failed"),
        ("Parked, with", "Mind elec.gen.<side>, with", "away"),
        ("control: bus_tie", "control: bus_tye", "nearest: bus_tie"),
    ] {
        let report = audit(&fixture(&[(old, new)]), None, 1);
        assert!(!report.passed() && report.to_string().contains(fault), "{new}: {report}");
    }
}

#[test]
fn twins_with_one_answer_or_different_briefings_are_refused() {
    let twin = |id: &str, other: &str, briefing| {
        fixture(&[
            ("id: fixture-generator", &format!("id: {id}\ntwin: {other}\nfamily: pair")),
            ("Parked", briefing),
        ])
    };
    let report = audit(&twin("a", "b", "Parked"), Some(&twin("b", "a", "Standing")), 1).to_string();
    assert!(report.contains("can be told from it") && report.contains("pass both"), "{report}");
}

#[test]
fn a_step_that_changes_no_outcome_is_listed() {
    let report = audit(&fixture(&[("  ecam_clear_of: [ENG <side> GEN FAULT]\n", "")]), None, 1);
    assert_eq!(report.removable_steps.len(), 1, "{report}");
}

#[test]
fn both_ends_of_a_wide_range_are_flown() {
    let scenario =
        fixture(&[("vary:\n", "vary:\n  spare: { min: 0, max: 1000 }\n"), ("Parked", "<spare>")]);
    let seeds = audit(&scenario, None, 1).seeds;
    let drawn: Vec<_> = seeds.iter().map(|seed| scenario.draw(*seed)["spare"].clone()).collect();
    assert!(drawn.contains(&0.into()) && drawn.contains(&1000.into()), "{drawn:?}");
}

#[test]
fn only_the_first_unknown_names_are_reported() {
    let names = format!("ground_truth:\n  free_controls: [{}]\n", ["x"; 5000].join(", "));
    assert_eq!(audit(&fixture(&[("ground_truth:\n", &names)]), None, 1).faults.len(), 20);
}

/// Otherwise a crew that obeys the line at once would be marked wrong.
#[test]
fn the_ecam_never_asks_for_a_step_before_it_may_be_done() {
    use super::{BuiltinAgent, progress};
    use crate::Episode;

    let mut too_soon = std::collections::BTreeSet::new();
    for scenario in crate::suite() {
        let mut episode = Episode::new(scenario, BuiltinAgent::Reference.options(0)).unwrap();
        if episode.bound().steps().all(|bound| bound.step.conditions.is_empty()) {
            continue;
        }
        let mut flown = episode.clone();
        BuiltinAgent::Reference.fly(&mut flown);
        for input in flown.inputs().take_while(|input| !matches!(&input.action, crate::Action::Call { tool, .. } if tool == "report_done")) {
            let before = episode.clone();
            let open = progress::Progress::of(&before).open;
            episode.apply_watched(&input, &mut |sim| {
                let alerts = sim.raised_alerts();
                // The crew sets this one off itself, if it lowers the lever before the handbook says.
                let unprovoked = alerts.iter().filter(|view| view.alert.title() != "L/G GEAR NOT DOWNLOCKED");
                let firsts = unprovoked.filter_map(|view| view.lines.iter().find(|line| line.demand.is_some()));
                let asked = firsts.filter(|line| line.depth == 0).filter_map(|line| line.demand);
                for demand in asked.filter(|demand| demand.wait_s == 0.0 && !demand.is_cycle) {
                    let is_it = |open: &&progress::OpenStep| (open.control, open.step.value) == (demand.control, demand.value);
                    if open.iter().filter(is_it).any(|open| !open.condition.holds(sim)) {
                        too_soon.insert(format!("{}: {}", scenario.id(), demand.control.name()));
                    }
                }
            });
        }
    }
    assert!(too_soon.is_empty(), "{too_soon:#?}");
}
