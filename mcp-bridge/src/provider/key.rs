//! Finds a model's API key in the environment.

use super::settings::ModelSettings;

/// A longer word in a variable's name is more likely a key that was pasted in its place.
const MAX_WORD_IN_NAME: usize = 12;

pub enum Key {
    Set(String),
    NotNeeded,
    /// With what to tell the user. A dry run gives its estimate first, so this is no error yet.
    Missing(String),
}

/// `usual` are the provider's variables, of which the first that is set counts.
pub fn find(
    usual: &[&str],
    settings: &ModelSettings,
    variable: &impl Fn(&str) -> Option<String>,
) -> Result<Key, String> {
    let own_variable = settings.api_key_env.as_deref();
    let is_in_a_name = |c: char| c.is_ascii_uppercase() || c.is_ascii_digit() || c == '_';
    if own_variable.is_some_and(|name| name.is_empty() || !name.chars().all(is_in_a_name)) {
        // It may well be the key itself, so it is not quoted.
        return Err("api_key_env takes the name of a variable, such as MY_API_KEY".to_owned());
    }
    let names = own_variable.map_or(usual.to_vec(), |name| vec![name]);
    let found = names.iter().find_map(|name| {
        let key = variable(name)?.trim().to_owned();
        (!key.is_empty()).then_some((name, key))
    });
    let may_go_without = own_variable.is_none() && settings.base_url.is_some();
    match (found, names.first()) {
        (Some((_, key)), _) if key.bytes().all(|byte| byte.is_ascii_graphic()) => Ok(Key::Set(key)),
        (Some((name, _)), _) => Err(format!("{name} holds characters that no key has")),
        (None, _) if may_go_without => Ok(Key::NotNeeded),
        (None, Some(name)) if reads_like_a_name(name) => {
            Ok(Key::Missing(format!("no API key: set {name}")))
        }
        (None, Some(_)) => {
            Err("no API key: api_key_env must name a variable that is set".to_owned())
        }
        (None, None) => Ok(Key::NotNeeded),
    }
}

/// False for what is more likely a key that was pasted in place of its variable's name.
pub fn reads_like_a_name(name: &str) -> bool {
    let digits = name.bytes().filter(u8::is_ascii_digit).count();
    digits <= 2 && name.split('_').all(|word| word.len() <= MAX_WORD_IN_NAME)
}
