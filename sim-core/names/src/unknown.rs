//! The search for the names nearest to a wrong one.

const MAX_SUGGESTIONS: usize = 3;
/// Longer than any real name. Cutting there bounds the search and the message.
const MAX_NAME_CHARS: usize = 80;

/// A name that does not exist, with the nearest ones that do.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("unknown {noun} {name:?}; nearest: {}", nearest.join(", "))]
pub struct UnknownName {
    noun: &'static str,
    name: String,
    nearest: Vec<String>,
}

impl UnknownName {
    /// `noun` says what was looked for, and `known` what exists.
    pub fn new<'a>(
        noun: &'static str,
        name: &str,
        known: impl IntoIterator<Item = &'a str>,
    ) -> Self {
        let name: String = name.chars().take(MAX_NAME_CHARS).collect();
        let wanted = name.to_lowercase();
        let mut ranked: Vec<(f64, &str)> = known
            .into_iter()
            .map(|known| (likeness(&wanted, &known.to_lowercase()), known))
            .collect();
        ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
        let nearest =
            ranked.iter().take(MAX_SUGGESTIONS).map(|(_, known)| (*known).to_owned()).collect();
        Self { noun, name, nearest }
    }

    /// The name that was looked for, cut short if it was very long.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Up to three names that exist, the nearest first.
    pub fn nearest(&self) -> &[String] {
        &self.nearest
    }
}

/// Edit distance catches typing slips, and shared letter pairs catch words left out or reordered.
fn likeness(wanted: &str, known: &str) -> f64 {
    strsim::normalized_damerau_levenshtein(wanted, known) + strsim::sorensen_dice(wanted, known)
}

#[cfg(test)]
mod tests {
    use super::UnknownName;

    #[test]
    fn the_nearest_names_come_first_whatever_their_case() {
        let unknown = UnknownName::new("control", "GEN1", ["bat_1", "apu_gen", "gen_1", "xbleed"]);
        assert_eq!(
            unknown.to_string(),
            r#"unknown control "GEN1"; nearest: gen_1, apu_gen, bat_1"#
        );
    }

    #[test]
    fn a_huge_name_is_cut_short() {
        assert_eq!(UnknownName::new("control", &"é".repeat(1 << 20), ["a"]).name(), "é".repeat(80));
    }
}
