//! A display in words: labels, each with what is read beside it.

use std::fmt::Display;

#[derive(Default)]
pub(super) struct Entries(pub Vec<(String, String)>);

impl Entries {
    /// An empty text leaves the label out too.
    pub(super) fn put(&mut self, label: impl Display, text: impl Display) {
        let text = text.to_string();
        if !text.is_empty() {
            self.0.push((label.to_string(), text));
        }
    }

    /// Several things under one label. Empty ones are left out.
    pub(super) fn list(&mut self, label: impl Display, parts: impl IntoIterator<Item: Display>) {
        self.put(label, joined(parts, ", "));
    }
}

pub(super) fn joined(parts: impl IntoIterator<Item: Display>, separator: &str) -> String {
    let parts = parts.into_iter().map(|part| part.to_string());
    parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join(separator)
}

/// The words if they apply, and else nothing.
pub(super) fn when(applies: bool, words: &str) -> String {
    if applies { words.to_owned() } else { String::new() }
}

/// `name` and the thing, if it is shown.
pub(super) fn named(name: &str, shown: Option<impl Display>) -> String {
    shown.map_or_else(String::new, |shown| format!("{name} {shown}").trim_start().to_owned())
}

/// A line of ECAM text, without the padding that fills the screen's width.
pub(super) fn unpadded(line: &str) -> String {
    let mut line = line.trim().to_owned();
    while line.contains("....") {
        line = line.replace("....", "...");
    }
    line
}
