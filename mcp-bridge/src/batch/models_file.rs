//! Reads the TOML file that gives each model its own settings.

use std::path::Path;

use serde::Deserialize;
use sim_core::files::decode_text;

use crate::console::BadUsage;
use crate::provider::ModelSettings;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ModelsFile {
    model: Vec<ModelSettings>,
}

/// A longer name of an unknown field may be a key.
const MAX_QUOTED_LENGTH: usize = 16;

pub fn read(path: &Path) -> Result<Vec<ModelSettings>, BadUsage> {
    let file = path.display();
    let bytes = std::fs::read(path).map_err(|error| BadUsage(format!("{file}: {error}")))?;
    let text = String::from_utf8(decode_text(&bytes).into_owned())
        .map_err(|_| BadUsage(format!("{file} is not text in UTF-8 or UTF-16")))?;
    // toml's own rendering quotes the line, which may hold a key.
    let parsed: ModelsFile = toml::from_str(&text).map_err(|error| {
        let before = error.span().and_then(|span| text.get(..span.start)).unwrap_or_default();
        let line = before.matches('\n').count() + 1;
        BadUsage(format!("{file}:{line}: {}", without_values(error.message())))
    })?;
    if parsed.model.is_empty() {
        return Err(BadUsage(format!("{file} lists no model")));
    }
    Ok(parsed.model)
}

/// serde quotes a value of the wrong type, as in `invalid type: string "KEY", expected a map`.
fn without_values(message: &str) -> String {
    if let Some(rest) = message.strip_prefix("invalid type: ")
        && let Some((_, expected)) = rest.rsplit_once(", expected ")
    {
        return format!("expected {expected}");
    }
    let is_long_quote = |at: usize, piece: &str| at % 2 == 1 && piece.len() > MAX_QUOTED_LENGTH;
    let pieces = message.split('`').enumerate();
    let pieces = pieces.map(|(at, piece)| if is_long_quote(at, piece) { "..." } else { piece });
    pieces.collect::<Vec<_>>().join("`")
}
