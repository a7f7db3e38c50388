//! The little that is read from a model's name. None of it changes a value that the user gave.

/// Whether it is `gpt-5` or later, or one of the older models that only the Responses API serves.
pub fn needs_responses_api(model: &str) -> bool {
    let is_older_one = || model.split('-').any(|part| matches!(part, "codex" | "pro"));
    number_after("gpt-", model).is_some_and(|version| version >= 5 || is_older_one())
}

/// OpenAI's reasoning models know the limit on output only as `max_completion_tokens`.
pub fn refuses_max_tokens(model: &str) -> bool {
    number_after("gpt-", model).is_some_and(|version| version >= 5)
        || number_after("o", model).is_some()
}

pub fn is_claude(model: &str) -> bool {
    model.to_lowercase().contains("claude") || model.starts_with("anthropic/")
}

/// From version 5, Claude thinks unless told not to, so asking for a summary changes nothing else.
pub fn is_claude_that_thinks_by_default(model: &str) -> bool {
    let name = model.split_once("claude-").map_or("", |(_, name)| name);
    let version = name.split(['-', '.', '@']).find_map(|part| part.parse::<u8>().ok());
    version.is_some_and(|version| version >= 5)
}

/// Anthropic demands a limit on output, and refuses one above what the model can write.
pub fn default_anthropic_max_tokens(model: &str) -> u64 {
    let is_any = |names: &[&str]| names.iter().any(|name| model.contains(name));
    match () {
        () if is_any(&["claude-3-opus", "claude-3-haiku"]) => 4096,
        () if is_any(&["claude-3-5"]) => 8192,
        () if is_any(&["opus-4-0", "opus-4-1", "opus-4-2025", "opus-4@"]) => 32_000,
        () => 64_000,
    }
}

/// The single digit that follows `prefix`. Azure's `gpt-35-turbo` has none.
fn number_after(prefix: &str, model: &str) -> Option<u32> {
    let mut digits = model.strip_prefix(prefix)?.chars().map_while(|c| c.to_digit(10));
    digits.next().filter(|_| digits.next().is_none())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn versions_are_read_from_names() {
        let openai =
            ["gpt-5.6-sol", "gpt-6", "gpt-4o", "gpt-35-turbo", "gpt-oss-20b", "o3", "olmo"];
        assert_eq!(
            openai.map(needs_responses_api),
            [true, true, false, false, false, false, false]
        );
        assert_eq!(openai.map(refuses_max_tokens), [true, true, false, false, false, true, false]);
        let claude = ["claude-opus-5-5", "us.anthropic.claude-sonnet-5", "claude-opus-4-5", "m-5"];
        assert_eq!(claude.map(is_claude_that_thinks_by_default), [true, true, false, false]);
    }
}
