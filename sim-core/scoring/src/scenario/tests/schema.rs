//! Generates the JSON Schema from the types, and checks that the committed one is current.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::scenario::Definition;
use crate::scenario::typos::FIELDS;
use crate::scenario::variation::Range;

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../scenarios/scenario.schema.json");

fn schema() -> Value {
    let mut generator = schemars::SchemaGenerator::default();
    let range = generator.subschema_for::<Range>();
    let mut schema = generator.into_root_schema_for::<Definition>().to_value();
    allow_placeholders(&mut schema);
    schema["title"] = json!("A320 failure-management scenario");
    schema["properties"]["schema_version"] = json!({ "enum": [1, 2, 3] });
    // The shared rules supply what a file leaves out of these.
    schema["$defs"]["Deadlines"]["required"] = json!([]);
    schema["$defs"]["GroundTruth"]["required"] = json!(["source"]);
    schema["properties"]["vary"] = json!({
        "description": "Values drawn from the seed. `<name>` in any text, key or number is replaced.",
        "type": "object",
        "additionalProperties": {
            "anyOf": [{ "type": "array", "minItems": 1, "items": { "type": ["number", "string"] } }, range]
        }
    });
    schema
}

/// The types describe a scenario once it is filled in; in the file, a number may be a placeholder
/// or the name of a position.
fn allow_placeholders(schema: &mut Value) {
    match schema {
        Value::Array(items) => items.iter_mut().for_each(allow_placeholders),
        Value::Object(fields) => {
            fields.values_mut().for_each(allow_placeholders);
            if let Some(format) = fields.shift_remove("format") {
                let number = if format == "double" { "number" } else { "integer" };
                fields.insert("type".into(), json!([number, "string"]));
                fields.insert(
                    "pattern".into(),
                    json!("^(-?<\\w+>|-?[0-9.]+|on|off|[A-Z][A-Z0-9 /]*)$"),
                );
            }
        }
        _ => {}
    }
}

#[test]
fn the_committed_schema_is_current() {
    let current = serde_json::to_string_pretty(&schema()).unwrap() + "\n";
    if std::env::var_os("UPDATE").is_some() {
        std::fs::write(PATH, &current).unwrap();
    }
    let committed = std::fs::read_to_string(PATH).unwrap_or_default();
    assert!(committed == current, "stale schema: run `UPDATE=1 cargo test -p a320-scoring schema`");
}

#[test]
fn the_typo_checks_know_every_field() {
    fn collect(schema: &Value, names: &mut BTreeSet<String>) {
        names.extend(
            schema["properties"].as_object().into_iter().flat_map(|fields| fields.keys().cloned()),
        );
        let definitions = schema["$defs"].as_object().into_iter().flatten();
        definitions.for_each(|(_, definition)| collect(definition, names));
    }
    let mut names = BTreeSet::new();
    collect(&schema(), &mut names);
    assert_eq!(names, FIELDS.split_whitespace().map(String::from).collect());
}
