//! `a320-bench validate`: the catalog check and the audit, for any scenario.

use std::path::Path;

use clap::value_parser;
use rayon::prelude::*;
use sim_core::agents::{Finding, audit};
use sim_core::{Scenario, shipped};

use crate::console::{self, Outcome};
use crate::selection::{self, Filter};

#[derive(clap::Args)]
pub struct Arguments {
    /// YAML files, folders of them, shipped ids, patterns such as 'fire-*', `all`, `line` or line-N
    #[arg(value_name = "PATH", default_value = selection::ALL)]
    scenarios: Vec<String>,

    /// How many seeds to fly each scenario at
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = value_parser!(u64).range(1..=10_000))]
    seeds: u64,

    /// Fail on advice too, and not only on faults
    #[arg(long)]
    strict: bool,

    #[command(flatten)]
    filter: Filter,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<Outcome> {
    let loaded = selection::load_each(&arguments.scenarios, &arguments.filter)?;
    let given: Vec<&Scenario> = loaded.iter().flatten().collect();
    let check = |entry: &anyhow::Result<Scenario>| match entry {
        Ok(scenario) => check(scenario, &given, arguments),
        Err(error) => (false, format!("FAIL {error:#}").replace('\n', "\n     ")),
    };

    let mut passed = 0;
    // In groups, so that results appear as they come and yet in order.
    for group in loaded.chunks(4 * rayon::current_num_threads()) {
        for (has_passed, text) in group.par_iter().with_max_len(1).map(check).collect::<Vec<_>>() {
            passed += usize::from(has_passed);
            console::print(&console::printable(&(text + "\n")))?;
        }
    }
    console::print(&format!("{passed} of {} scenarios are valid.\n", loaded.len()))?;
    Ok(Outcome::failed_if(passed < loaded.len()))
}

fn check(scenario: &Scenario, given: &[&Scenario], arguments: &Arguments) -> (bool, String) {
    let twin_id = scenario.twin();
    let twin = twin_id.and_then(|id| find_twin(id, scenario, given));
    let mut report = audit(scenario, twin.as_ref(), arguments.seeds);
    if let (Some(id), None) = (twin_id, twin) {
        report.faults.push(Finding { seed: None, message: format!("its twin {id} was not found") });
    }
    if arguments.strict {
        report.faults.append(&mut report.advice);
    }
    (report.passed(), report.to_string())
}

/// Among the scenarios given, then in the same folder, and last in the shipped suite.
fn find_twin(id: &str, scenario: &Scenario, given: &[&Scenario]) -> Option<Scenario> {
    let in_the_same_folder = || {
        let file = Path::new(".").join(scenario.file());
        let is_a_file = shipped(scenario.id()) != Some(scenario) || file.is_file();
        let neighbours = file.parent().filter(|_| is_a_file)?.read_dir().ok()?.flatten();
        let yaml =
            neighbours.filter(|entry| selection::is_yaml(&entry.file_name().to_string_lossy()));
        yaml.filter_map(|entry| selection::read(&entry.path()).ok()).find(|other| other.id() == id)
    };
    let among_those_given = given.iter().copied().find(|other| other.id() == id).cloned();
    among_those_given.or_else(in_the_same_folder).or_else(|| shipped(id).cloned())
}
