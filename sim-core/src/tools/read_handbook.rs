//! `read_handbook`, and `read_manual`, which is its name in the `cockpit` profile.

use a320_aircraft::ecam::handbook;
use serde_json::{Value, json};

use super::arguments::{Argument, TEXT, any_text};
use super::effect::Effect;
use super::error::{ToolError, excerpt};
use super::facts;
use super::profile::Profile;
use super::tool::{Impact, Time, Tool};
use crate::line::Library;

const MAX_RELATED_TOPICS: usize = 6;

const TOPIC: Argument<String> = Argument::new("topic", TEXT, any_text);

pub(super) const READ_HANDBOOK: Tool = Tool {
    name: "read_handbook",
    profiles: &[Profile::OpenBook],
    description: |_| "A procedure, by alert title or symptom. No topic gives the index.",
    parameters: &[TOPIC.optional()],
    impact: Impact::None,
    time: Time::Study,
    facts: facts::none,
    interpret: |arguments, _, _| {
        look_up(arguments.optional(&TOPIC)?.as_deref()).map(Effect::Answer)
    },
};

pub(super) const READ_MANUAL: Tool = Tool {
    name: "read_manual",
    profiles: &[Profile::Cockpit],
    description: |access| match access.library {
        Some(_) => {
            "A chapter of the operator's manual (flying, radio, hazards, failures or landing), or the handbook's \
             procedure for an alert's title or a symptom. No topic gives the index."
        }
        None => (READ_HANDBOOK.description)(access),
    },
    interpret: |arguments, _, access| {
        let topic = arguments.optional(&TOPIC)?;
        match access.library() {
            Some(library) => look_up_in(library, topic.as_deref()),
            None => look_up(topic.as_deref()),
        }
        .map(Effect::Answer)
    },
    ..READ_HANDBOOK
};

/// The operator's manual comes first, and takes the place of the handbook's pages on normal flying.
fn look_up_in(library: &Library, topic: Option<&str>) -> Result<Value, ToolError> {
    let chapter = |topic: &str| {
        library
            .chapter(topic)
            .map(|(title, text)| json!({ "result": { "title": title, "procedure": text } }))
    };
    let Some(topic) = topic else {
        let papers = handbook::entries()
            .iter()
            .filter(|entry| entry.alert.is_none() && library.chapter(entry.title).is_none());
        let papers: Value = papers.map(|entry| entry.title).collect();
        return Ok(
            json!({ "result": { "chapters": Library::chapters().collect::<Value>(), "paper_procedures": papers } }),
        );
    };
    if let Some(chapter) = chapter(topic) {
        return Ok(chapter);
    }
    let page = look_up(Some(topic))?;
    Ok(page["result"]["title"].as_str().and_then(chapter).unwrap_or(page))
}

fn look_up(topic: Option<&str>) -> Result<Value, ToolError> {
    let Some(topic) = topic else {
        let titles = |is_paper: bool| {
            let entries =
                handbook::entries().iter().filter(|entry| entry.alert.is_none() == is_paper);
            entries.map(|entry| entry.title).collect::<Vec<_>>()
        };
        return Ok(
            json!({ "result": { "paper_procedures": titles(true), "alerts": titles(false) } }),
        );
    };
    let found = handbook::search(topic);
    let Some(entry) = handbook::look_up(topic).or(found.first().copied()) else {
        let topic = excerpt(&topic.into());
        return Err(ToolError::Refused(format!(
            "the handbook has nothing on {topic}; give no topic for its index"
        )));
    };
    let related = found
        .iter()
        .map(|other| other.title)
        .filter(|title| *title != entry.title)
        .take(MAX_RELATED_TOPICS);
    Ok(
        json!({ "result": { "title": entry.title, "procedure": entry.text, "see_also": related.collect::<Value>() } }),
    )
}
