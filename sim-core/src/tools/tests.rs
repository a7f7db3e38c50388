//! The tools, called as an agent calls them.

use serde_json::{Value, json};

use super::{EcamMode, Profile, ToolError, Toolbox};
use crate::testing::sim_at;
use a320_aircraft::sim::StartState;

fn toolbox(start: StartState) -> Toolbox {
    Toolbox::new(sim_at(start), Profile::Interactive, EcamMode::Titles)
}

#[track_caller]
fn result(tools: &mut Toolbox, name: &str, arguments: Value) -> Value {
    tools.call(name, &arguments).unwrap()["result"].clone()
}

fn all_tools() -> impl Iterator<Item = Toolbox> {
    Profile::WITH_VARIABLES
        .iter()
        .map(|profile| Toolbox::new(sim_at(StartState::ColdDark), *profile, EcamMode::Actions))
}

#[test]
fn each_profile_has_its_tools_and_no_others() {
    let own_tools: Vec<Vec<&str>> = all_tools()
        .map(|tools| tools.specs()[7..].iter().map(|spec| spec.name).collect())
        .collect();
    assert_eq!(
        own_tools,
        [
            &["inject_failure", "clear_failure"][..],
            &["report_done"],
            &["read_handbook", "report_done"]
        ]
    );

    for mut tools in all_tools().skip(1) {
        let refusal = tools.call("clear_failure", &json!({ "failure_id": "elec.gen.1" }));
        assert!(matches!(refusal, Err(ToolError::UnknownTool(_))), "{refusal:?}");
    }
}

#[test]
fn schemas_are_flat_enough_for_every_provider() {
    let cockpit = Toolbox::new(sim_at(StartState::ColdDark), Profile::Cockpit, EcamMode::Titles);
    for spec in all_tools().chain([cockpit]).flat_map(|tools| tools.specs()) {
        let text = spec.input_schema.to_string();
        for banned in ["$ref", "anyOf", "oneOf", "additionalProperties", "\"type\":["] {
            assert!(!text.contains(banned), "{} has {banned}", spec.name);
        }
        assert!(spec.input_schema["properties"].is_object(), "{}", spec.name);
    }
}

#[test]
fn a_position_is_accepted_as_a_number_a_string_or_its_name() {
    for (control, value, echo) in [
        ("gen_1", json!(0), "gen_1 <- 0 OFF"),
        ("gen_1", json!("1"), "gen_1 <- 1 ON"),
        ("gen_1", json!(-0.0), "gen_1 <- 0 OFF"),
        ("bat_1", json!("on"), "bat_1 <- 1 AUTO"),
        ("hyd_epump_yellow", json!("ON"), "hyd_epump_yellow <- 0 ON"),
        ("eng_mode", json!("ign/start"), "eng_mode <- 2 IGN/START"),
        ("thrust_lever_1", json!(12.5), "thrust_lever_1 <- 12.5 "),
    ] {
        let said = result(
            &mut toolbox(StartState::ColdDark),
            "set_control",
            json!({ "control": control, "value": value }),
        );
        assert!(said.as_str().unwrap().starts_with(echo), "{said}");
    }
}

#[test]
fn a_bad_call_says_how_to_mend_it_and_changes_nothing() {
    let mut tools = toolbox(StartState::ApuRunning);
    let before = tools.sim().state_hash();
    for (name, arguments, hint) in [
        ("set_control", json!({ "control": "gen1", "value": 0 }), "nearest: gen_1"),
        ("set_control", json!({ "control": "gen_1", "value": 2 }), "0=OFF, 1=ON"),
        ("set_control", json!({ "control": "gen_1", "value": "NaN" }), "0=OFF, 1=ON"),
        ("set_control", json!({ "control": "xbleed", "value": "on" }), "2=OPEN"),
        ("set_control", json!({ "control": "fcu_speed", "value": 900 }), "100 to 350 kt"),
        ("set_control", json!({ "control": "gen_1" }), "value is missing"),
        ("set_control", json!("{\"control\": "), "one JSON object"),
        ("advance", json!({ "seconds": 601 }), "600"),
        ("advance", json!({ "seconds": "inf" }), "600"),
        ("advance", json!({ "seconds": 1, "rate": 201 }), "200"),
        ("advance", json!({ "secs": 1 }), "advance(seconds, rate, stop_on_alert)"),
        (
            "read_state",
            json!({ "variables": ["ELEC_AC1_BUS_IS_POWERED"] }),
            "nearest: ELEC_AC_1_BUS_IS_POWERED",
        ),
        ("snapshot", json!({ "contains": "" }), "Narrow it"),
        ("snapshot", json!({ "contains": "zzz" }), "no variable matches"),
        ("list_controls", json!({ "group": "ELECS" }), "nearest: ELEC"),
        ("inject_failure", json!({ "failure_id": "elec.gen.3" }), "nearest: elec.gen."),
        ("fly", json!({}), "the tools are read_ecam"),
    ] {
        let refusal = tools.call(name, &arguments).unwrap_err().to_string();
        assert!(refusal.contains(hint), "{name} {arguments}: {refusal}");
    }
    assert_eq!(tools.sim().state_hash(), before);
}

#[test]
fn a_placeholder_is_the_same_as_an_argument_left_out() {
    let reply =
        |name: &str, arguments: &Value| all_tools().last().unwrap().call(name, arguments).unwrap();
    let blanks = [
        json!(null),
        json!(""),
        json!(" "),
        json!("null"),
        json!("None"),
        json!("undefined"),
        json!([]),
        json!({}),
    ];
    let mut cases = vec![
        ("advance", json!({ "seconds": 1 }), "rate", json!(0)),
        ("list_controls", json!({}), "group", json!("all")),
        ("read_ecam", json!({}), "random_string", json!("dummy")),
    ];
    for blank in blanks {
        cases.extend([
            ("advance", json!({ "seconds": 1 }), "rate", blank.clone()),
            ("advance", json!({ "seconds": 1 }), "stop_on_alert", blank.clone()),
            ("advance", json!({ "seconds": 1 }), "kwargs", blank.clone()),
            ("list_failures", json!({}), "group", blank.clone()),
            ("read_handbook", json!({}), "topic", blank),
        ]);
    }
    for (tool, plain, name, placeholder) in cases {
        let mut filled = plain.clone();
        filled[name] = placeholder;
        assert_eq!(reply(tool, &filled), reply(tool, &plain), "{tool} {filled}");
    }
    // NONE is a position of this control, and no placeholder.
    assert!(
        reply("set_control", &json!({ "control": "atc_call", "value": "none" }))
            .to_string()
            .contains("atc_call <- 0")
    );
}

#[test]
fn every_text_that_a_refused_snapshot_suggests_is_narrow_enough() {
    let mut tools = toolbox(StartState::ColdDark);
    let refusal = tools.call("snapshot", &json!({ "contains": "" })).unwrap_err().to_string();
    for text in refusal.split_once("one of: ").unwrap().1.split(", ") {
        assert!(tools.call("snapshot", &json!({ "contains": text })).is_ok(), "{text}");
    }
}

#[test]
fn no_tool_reads_a_true_value() {
    let mut tools = toolbox(StartState::ColdDark);
    let truth = a320_aircraft::sim::HarnessVariable::all()
        .map(|variable| variable.name())
        .find(|name| name.starts_with("TRUE_"))
        .unwrap();
    let refusal =
        tools.call("read_state", &json!({ "variables": [truth] })).unwrap_err().to_string();
    assert!(!refusal.split_once("nearest").unwrap().1.contains("TRUE_"), "{refusal}");
    assert!(
        a320_aircraft::sim::Variable::all().all(|variable| !variable.name().starts_with("TRUE_"))
    );
}

#[test]
fn advance_tells_of_a_master_caution_and_can_stop_at_it() {
    let mut tools = toolbox(StartState::Cruise);
    let began_s = tools.sim().time_s();
    result(&mut tools, "inject_failure", json!({ "failure_id": "elec.gen.1" }));
    let said = result(&mut tools, "advance", json!({ "seconds": 60, "stop_on_alert": "true" }));
    assert!(said.as_str().unwrap().contains("; master caution at t="), "{said}");
    assert!(tools.sim().time_s() - began_s <= 2.0);
}

#[test]
fn a_slow_rate_skips_no_physics() {
    let hash_at = |rate: f64| {
        let mut tools = toolbox(StartState::Cruise);
        result(&mut tools, "inject_failure", json!({ "failure_id": "eng.flameout.1" }));
        result(&mut tools, "advance", json!({ "seconds": 20, "rate": rate }));
        tools.sim().state_hash()
    };
    assert_eq!(hash_at(0.05), hash_at(5.0));
}

#[test]
fn actions_mode_adds_the_lines_and_the_status() {
    let mut sim = sim_at(StartState::Cruise);
    sim.inject_failure("elec.gen.1").unwrap();
    sim.advance(5.0).unwrap();
    let read = |mode| {
        Toolbox::new(sim.clone(), Profile::Benchmark, mode).call("read_ecam", &json!({})).unwrap()
    };

    let titles = read(EcamMode::Titles);
    assert!(
        titles.get("status").is_none() && titles["result"][0].get("actions").is_none(),
        "{titles}"
    );
    let actions = read(EcamMode::Actions);
    assert_eq!(
        actions["result"][0]["actions"],
        json!(["GEN 1 ... OFF THEN ON", ".IF UNSUCCESSFUL:", "  GEN 1 ... OFF"])
    );
    assert!(
        actions["status"]["inoperative"].as_array().unwrap().contains(&json!("GEN 1")),
        "{actions}"
    );
}

#[test]
fn the_handbook_answers_by_title_and_by_symptom() {
    let mut tools = all_tools().last().unwrap();
    let index = result(&mut tools, "read_handbook", json!({}));
    for title in
        ["paper_procedures", "alerts"].iter().flat_map(|part| index[part].as_array().unwrap())
    {
        assert_eq!(&result(&mut tools, "read_handbook", json!({ "topic": title }))["title"], title);
    }
    for (symptom, wanted) in [
        ("fuel leak", "LEAK"),
        ("fuel imbalance", "IMBALANCE"),
        ("gravity feed", "GRAVITY"),
        ("relight", "RELIGHT"),
        ("emergency descent", "DESCENT"),
        ("gravity gear extension", "GRAVITY"),
        ("smell of smoke", "SMOKE"),
        ("generator 2 fault", "GEN"),
    ] {
        let title =
            result(&mut tools, "read_handbook", json!({ "topic": symptom }))["title"].to_string();
        assert!(title.to_uppercase().contains(wanted), "{symptom} gave {title}");
    }
}
