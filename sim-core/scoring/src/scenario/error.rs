//! Why a scenario was refused, with the file, line and field of each mistake.

use std::fmt;

use a320_names::UnknownName;

use super::limits::MAX_MISTAKES_REPORTED;
use crate::text::one_line;

/// One or more mistakes in a scenario. It prints one a line.
#[derive(Debug, Clone, PartialEq)]
pub struct ScenarioError {
    mistakes: Vec<Mistake>,
}

/// One mistake in a scenario file.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Mistake {
    /// The name that the scenario was loaded under.
    pub file: String,
    /// Counted from 1. A scenario taken from a trajectory has no lines.
    pub line: Option<usize>,
    /// The field, such as `failures[0].id`; empty for the file as a whole.
    pub path: String,
    /// What is wrong.
    pub message: String,
}

impl ScenarioError {
    /// The mistakes found.
    pub fn mistakes(&self) -> &[Mistake] {
        &self.mistakes
    }

    /// Keeps only the first few mistakes, because finding the line of each one parses the file again.
    #[doc(hidden)]
    pub fn new(mistakes: impl IntoIterator<Item = Mistake>) -> Self {
        Self { mistakes: mistakes.into_iter().take(MAX_MISTAKES_REPORTED).collect() }
    }

    pub(super) fn at(file: &str, line: Option<usize>, message: String) -> Self {
        Self::new([Mistake { file: file.into(), line, path: String::new(), message }])
    }
}

impl std::error::Error for ScenarioError {}

impl fmt::Display for ScenarioError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines: Vec<_> = self.mistakes.iter().map(Mistake::to_string).collect();
        f.write_str(&lines.join("\n"))
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = self.line.map(|line| format!(":{line}")).unwrap_or_default();
        let path = if self.path.is_empty() { String::new() } else { format!(" {}:", self.path) };
        let text = format!("{}{line}:{path} {}", self.file, self.message);
        f.write_str(&one_line(&text))
    }
}

/// A mistake in one field, before its file and line have been looked up.
#[derive(Debug)]
pub(super) struct FieldError {
    pub path: String,
    pub message: String,
}

impl FieldError {
    pub(super) fn new(path: impl Into<String>, message: impl Into<String>) -> Self {
        Self { path: path.into(), message: message.into() }
    }

    /// Rewords serde's error for an author, with the nearest valid name where one was misspelt.
    pub(super) fn from_serde(
        parent: &str,
        error: &serde_path_to_error::Error<serde_json::Error>,
    ) -> Self {
        let path = format!("{parent}.{}", error.path());
        Self::new(path.trim_matches('.'), reword(&error.inner().to_string()))
    }
}

fn reword(message: &str) -> String {
    let mut quoted = message.split('`').skip(1).step_by(2);
    if message.starts_with("unknown ")
        && let Some(wrong) = quoted.next()
    {
        let kind = if message.starts_with("unknown field") { "field" } else { "value" };
        return unknown_name(kind, wrong, quoted);
    }
    if let Some((found, _)) = message.split_once("expected struct ") {
        return format!("{found}expected fields, as `name: value`").replace("sequence", "list");
    }
    message
        .replace("expected f64", "expected a number")
        .replace("expected u32", "expected a whole number")
        .replace("expected a sequence", "expected a list")
        .replace("type: sequence", "type: list")
}

/// Says that `wrong` is not among `valid`, and which of them is nearest.
pub(super) fn unknown_name<'a>(
    kind: &'static str,
    wrong: &str,
    valid: impl IntoIterator<Item = &'a str>,
) -> String {
    let valid: Vec<_> = valid.into_iter().collect();
    let unknown = UnknownName::new(kind, wrong, valid.iter().copied());
    let wrong = unknown.name();
    match unknown.nearest().first() {
        Some(nearest) => format!(
            "unknown {kind} `{wrong}`; did you mean `{nearest}`? (valid here: {})",
            valid.join(", ")
        ),
        None => format!("unknown {kind} `{wrong}`; none is defined"),
    }
}
