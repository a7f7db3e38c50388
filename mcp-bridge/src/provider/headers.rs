//! The headers that the user adds to every request.

use std::collections::BTreeMap;

use reqwest::header::{HeaderMap, HeaderName, HeaderValue};

use super::key::reads_like_a_name;
use super::secrets::Secrets;

/// The HTTP client must be free to set these.
const RESERVED: &[&str] = &["host", "content-length", "transfer-encoding", "accept-encoding"];

/// These choose an API's behaviour, so their values are recorded. Any other may hold a key.
const PUBLIC: &[&str] = &["content-type", "anthropic-version", "anthropic-beta", "openai-beta"];

const NOT_SET: &str = "names a variable that is not set";

/// Checks each header, and fills in `${VARIABLE}`. Errors quote no value.
///
/// A variable that is not set stands for a missing key, and the second result tells of the first one.
pub fn resolve(
    given: &BTreeMap<String, String>,
    variable: &impl Fn(&str) -> Option<String>,
    secrets: &mut Secrets,
) -> Result<(HeaderMap, Option<String>), String> {
    let (mut headers, mut missing_key) = (HeaderMap::new(), None);
    for (name, template) in given {
        let name = HeaderName::try_from(name.trim())
            .map_err(|_| "a header's name may hold only letters, digits and hyphens")?;
        if RESERVED.contains(&name.as_str()) {
            return Err(format!("the header {name} cannot be set"));
        }
        let (text, is_incomplete) = fill_in(template.trim(), variable, secrets)
            .map_err(|problem| format!("the header {name} {problem}"))?;
        missing_key = missing_key.or(is_incomplete.then(|| format!("the header {name} {NOT_SET}")));
        if !PUBLIC.contains(&name.as_str()) {
            // The second is for a value such as `Bearer KEY`, of which a server may echo the key.
            secrets.add(&text);
            secrets.add(text.rsplit(' ').next().unwrap_or_default());
        }
        let value = HeaderValue::try_from(text)
            .map_err(|_| format!("the header {name} holds a control character"))?;
        headers.insert(name, value);
    }
    Ok((headers, missing_key))
}

/// The value, if it is fit to show.
pub fn public_value<'a>(name: &HeaderName, value: &'a HeaderValue) -> Option<&'a str> {
    value.to_str().ok().filter(|_| PUBLIC.contains(&name.as_str()))
}

/// Gives the text, and whether a variable in it is not set.
fn fill_in(
    template: &str,
    variable: &impl Fn(&str) -> Option<String>,
    secrets: &mut Secrets,
) -> Result<(String, bool), &'static str> {
    let mut pieces = template.split("${");
    let mut text = pieces.next().unwrap_or_default().to_owned();
    let mut is_incomplete = false;
    for piece in pieces {
        let (name, rest) = piece.split_once('}').ok_or("has a ${ without its }")?;
        let value = variable(name).unwrap_or_default();
        if value.trim().is_empty() {
            if name.is_empty() || !reads_like_a_name(name) {
                return Err(NOT_SET);
            }
            is_incomplete = true;
        }
        secrets.add(value.trim());
        text.extend([value.trim(), rest]);
    }
    Ok((text, is_incomplete))
}
