//! The version of all that decides what happens in a run, and where each released version can be flown.

/// The version of how the aircraft, the ECAM, the tools and the rules of an episode behave, together.
///
/// A run replays only in the version that it was flown in. Wording is no part of it, so a message
/// can be put better, or a gauge added, without a new version.
pub const ENVIRONMENT_VERSION: &str = "2-b850b5ce0f5a";

/// Each released environment, and a commit of this project whose `verify` replays it.
pub(crate) const RELEASED: &[(&str, &str)] = &[("1-b48cd9c21c62", "b112c4c")];

/// Tells the holder of a run from another environment where it can be verified.
pub(crate) fn where_to_replay(environment: &str, released: &[(&str, &str)]) -> String {
    let environment: String = environment.chars().take(40).collect();
    let advice = match released.iter().find(|(version, _)| *version == environment) {
        Some((_, commit)) => format!("commit {commit} replays it"),
        None => "no earlier release had that one, so it is newer or was never released".to_owned(),
    };
    format!(
        "it was flown in environment {environment:?}, and this is {ENVIRONMENT_VERSION:?}; {advice}"
    )
}

#[cfg(test)]
mod tests {
    use super::where_to_replay;

    #[test]
    fn an_older_environment_is_given_with_its_commit() {
        let released = [("0-aa", "1234567"), ("0-bb", "89abcde")];
        assert!(where_to_replay("0-bb", &released).ends_with("; commit 89abcde replays it"));
        assert!(where_to_replay("9-zz", &released).contains("no earlier release had that one"));
    }
}
