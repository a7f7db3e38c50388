//! The shared rules and the names of positions, against the catalog and the docs.

use a320_aircraft::catalog::Control;
use a320_scenarios::SUITE_1_HASHES;
use a320_scoring::scenario::shared_rules;
use sha2::{Digest, Sha256};
use sim_core::{Scenario, check_names, shipped};

use crate::{check_generated, in_crate};

#[test]
fn the_table_of_positions_is_the_catalogs() {
    let mut table =
        "# Generated from the catalog. Run the tests of sim-core with UPDATE=1 to rewrite it.\n"
            .to_owned();
    for control in Control::all() {
        let positions = control.spec().positions.iter();
        let named: Vec<_> = positions.map(|(value, name)| format!("{value}={name}")).collect();
        table += format!("{}: {}", control.name(), named.join(", ")).trim_end();
        table.push('\n');
    }
    check_generated("scoring/shared/positions.txt", &table);
}

#[test]
fn every_shared_rule_loads_names_what_exists_and_is_in_the_docs() {
    let docs = std::fs::read_to_string(in_crate("../docs/formats.md")).unwrap();
    assert!(shared_rules().count() > 20);
    for rule in shared_rules().filter(|rule| !rule.starts_with("required_")) {
        let yaml = format!(
            "{{ schema_version: 3, id: a, title: A, system: ELEC, task_prompt: Fly, vary: {{ side: [1, 2] }},
               initial_state: {{ start: cruise }}, failures: [{{ id: elec.gen.1, at: {{ after_setup_s: 1 }} }}],
               ground_truth: {{ source: {{ document: A, revision: B, accessed: 2026-12-25 }}, use: [{}],
                 warrants: {{ diversion: required, atc_call: required, cabin_call: required }},
                 diagnosis: {{ accepted: [gen 1] }} }},
               success: {{ ecam_clear_of: [APU FIRE] }}, budget: {{ max_tool_calls: 9, max_sim_time_s: 9 }} }}",
            rule.replace("(n)", "(<other>)")
        );
        let scenario = Scenario::from_yaml(rule, &yaml).unwrap_or_else(|error| panic!("{error}"));
        check_names(&scenario).unwrap_or_else(|error| panic!("{error}"));
        assert_eq!(scenario.nominal().ground_truth.steps().count(), 3);
        assert!(docs.contains(&format!("`{rule}`")), "docs/formats.md lacks {rule}");
    }
}

#[test]
fn the_hashes_of_suite_1_are_those_that_it_released() {
    let entries = || SUITE_1_HASHES.lines().filter_map(|line| line.split_once(' '));
    let digest = Sha256::digest(entries().map(|(_, hash)| hash).collect::<String>());
    assert_eq!(hex::encode(&digest[..4]), "b1e4e591", "suite 1 was version 1-b1e4e591");
    assert!(entries().all(|(id, _)| shipped(id).is_some()));
}
