//! The tables under docs/catalog/, generated from the code.

use a320_aircraft::catalog::{Alert, Control, Domain, Failure, Group};
use a320_aircraft::ecam::handbook;
use a320_aircraft::sim::{Variable, VariableMeaning, true_value_names, variable_meanings};

use crate::check_generated;

fn check_page(name: &str, title: &str, introduction: &str, body: String) {
    let note = "<!-- Generated from the code: run the tests with UPDATE=1 to rewrite it. -->";
    check_generated(
        &format!("../docs/catalog/{name}.md"),
        &format!("# {title}\n\n{note}\n\n{introduction}\n{body}"),
    );
}

#[test]
fn the_page_of_threats_is_current() {
    let mut body = String::new();
    for class in sim_core::card::ThreatClass::ALL {
        let kinds = sim_core::line::threat_kinds().filter(|kind| kind.class == *class);
        let row = |kind: sim_core::line::ThreatKind| {
            let in_dev = if kind.is_in_dev { "yes" } else { "no" };
            vec![format!("`{}`", kind.name), kind.cue.into(), kind.duty.into(), in_dev.into()]
        };
        body += &format!(
            "\n## `{class}`\n{}",
            table(&["Kind", "What happens", "The duty", "In `dev`"], kinds.map(row))
        );
    }
    let count = sim_core::line::threat_kinds().count();
    let introduction =
        format!("[Line checks](../line-checks.md) draw from these {count} kinds of threat.");
    check_page("threats", "Threats", &introduction, body);
}

fn table(columns: &[&str], rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let rows: String =
        rows.into_iter().map(|cells| format!("| {} |\n", cells.join(" | "))).collect();
    format!("\n| {} |\n|{}\n{rows}", columns.join(" | "), "---|".repeat(columns.len()))
}

fn tables_by_group(columns: &[&str], rows: &[(Group, Vec<String>)]) -> String {
    let section = |rows: &[(Group, Vec<String>)]| {
        format!(
            "\n## {}\n{}",
            rows[0].0.name(),
            table(columns, rows.iter().map(|row| row.1.clone()))
        )
    };
    rows.chunk_by(|a, b| a.0 == b.0).map(section).collect()
}

#[test]
fn controls() {
    let row = |control: Control| {
        let spec = control.spec();
        let kind = if spec.domain == Domain::World { "world" } else { spec.kind.name() };
        let cells = [
            &format!("`{}`", spec.name),
            kind,
            &control.valid_values(),
            &control.describe(spec.parked),
            spec.description,
        ];
        (control.group(), cells.map(str::to_owned).into())
    };
    let rows: Vec<_> = Control::all().map(row).collect();
    let introduction = format!(
        "There are {}. A momentary button springs back after one tick. In a scenario, the agent has a world control only if it is granted.",
        rows.len()
    );
    check_page(
        "controls",
        "Controls",
        &introduction,
        tables_by_group(&["Name", "Kind", "Values", "Parked", "What it does"], &rows),
    );
}

#[test]
fn failures() {
    let row = |failure: Failure| {
        let spec = failure.spec();
        (
            failure.group(),
            vec![format!("`{}`", spec.id), spec.ata.to_string(), spec.description.to_owned()],
        )
    };
    let rows: Vec<_> = Failure::all().map(row).collect();
    assert!(rows.len() >= 120);
    let introduction = format!(
        "There are {}, sides counted separately. A test shows the physical effect of each, and its alert or why it has none.",
        rows.len()
    );
    check_page(
        "failures",
        "Failures",
        &introduction,
        tables_by_group(&["Id", "ATA", "What breaks"], &rows),
    );
}

#[test]
fn alerts() {
    let row = |alert: Alert| {
        let entry = handbook::entries().iter().find(|entry| entry.alert == Some(alert)).unwrap();
        (
            alert.group(),
            vec![format!("`{}`", alert.title()), entry.text.lines().next().unwrap().to_owned()],
        )
    };
    let rows: Vec<_> = Alert::all().map(row).collect();
    assert!(rows.len() >= 140);
    let introduction = format!(
        "There are {}, sides counted separately. A test raises each. The handbook has their action lines.",
        rows.len()
    );
    check_page(
        "alerts",
        "Alerts",
        &introduction,
        tables_by_group(&["Title", "What it means"], &rows),
    );
}

#[test]
fn variables() {
    let row = |meaning: &VariableMeaning| {
        let names = format!("`{}`", meaning.names.join("` `"));
        vec![names, meaning.unit.to_owned(), meaning.text.clone()]
    };
    let section = |meanings: &[VariableMeaning]| {
        let table = table(&["Names", "Unit", "Meaning"], meanings.iter().map(row));
        format!("\n## {}\n{table}", meanings[0].system)
    };
    let introduction = format!(
        "An agent can read {} variables. Another {} begin with `TRUE_`: no instrument shows those, and only a scenario's \
         predicates can name them. A flag is 1 when its meaning holds or its light is lit, and otherwise 0.",
        Variable::all().count(),
        true_value_names().len()
    );
    let sections = variable_meanings().chunk_by(|a, b| a.system == b.system).map(section).collect();
    check_page("variables", "Variables", &introduction, sections);
}

#[test]
fn scenarios() {
    let row = |scenario: &sim_core::Scenario| {
        let definition = scenario.nominal();
        let words = [
            definition.difficulty.map(|difficulty| difficulty.name()),
            definition.kind.map(|kind| kind.name()),
            definition.split.map(|split| split.name()),
            definition.twin.as_ref().map(|_| "yes"),
        ];
        let link = format!("[`{}`](../../{})", scenario.id(), scenario.file());
        [link, definition.title.clone()]
            .into_iter()
            .chain(words.map(|word| word.unwrap_or_default().to_owned()))
            .collect()
    };
    let introduction = format!(
        "Suite {} has {} scenarios. Their files hold the answers.",
        sim_core::SUITE_VERSION,
        sim_core::suite().count()
    );
    let columns = ["Id", "Title", "Difficulty", "Kind", "Split", "Twin"];
    check_page(
        "scenarios",
        "Scenarios",
        &introduction,
        table(&columns, sim_core::suite().map(row)),
    );
}
