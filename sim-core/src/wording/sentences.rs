//! Putting clauses together.

/// Gives the words a capital letter.
pub(crate) fn capitalised(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// With a capital and a full stop.
pub(super) fn sentence(clause: &str) -> String {
    let stop = if clause.trim().ends_with(['.', '?', '!']) { "" } else { "." };
    capitalised(clause.trim()) + stop
}

/// `a, b and c`, where `last_joint` is `and`.
pub(super) fn listed(items: impl IntoIterator<Item = String>, last_joint: &str) -> String {
    let mut items: Vec<String> = items.into_iter().collect();
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} {last_joint} {last}", items.join(", ")),
        last => last.unwrap_or_default(),
    }
}

/// For a name that has no words of its own, as when a file names a control that this aircraft lacks.
pub(super) fn spelt_out(name: &str) -> String {
    name.replace(['_', ':'], " ").to_lowercase()
}
