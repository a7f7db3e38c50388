//! Says where two JSON values first part.

use serde_json::Value;

use crate::tools::excerpt;

/// `None` if they are the same. Key order does not count, and `1` is `1.0`, since tools that rewrite JSON change both.
pub(super) fn first_difference(recorded: &Value, replayed: &Value) -> Option<String> {
    let (path, recorded, replayed) = find(recorded, replayed)?;
    let path = path.trim_start_matches('.').replace(char::is_control, " ");
    Some(format!(
        "{path} is {} in the file and {} in the replay",
        excerpt(recorded),
        excerpt(replayed)
    ))
}

fn find<'a>(recorded: &'a Value, replayed: &'a Value) -> Option<(String, &'a Value, &'a Value)> {
    let under = |place: String, (path, recorded, replayed): (String, _, _)| {
        (place + &path, recorded, replayed)
    };
    match (recorded, replayed) {
        (Value::Object(these), Value::Object(those)) => {
            let mut keys = those.keys().chain(these.keys().filter(|key| !those.contains_key(*key)));
            keys.find_map(|key| {
                find(&recorded[key], &replayed[key]).map(|found| under(format!(".{key}"), found))
            })
        }
        (Value::Array(these), Value::Array(those)) if these.len() == those.len() => {
            let mut pairs = these.iter().zip(those).enumerate();
            pairs.find_map(|(index, (this, that))| {
                find(this, that).map(|found| under(format!("[{index}]"), found))
            })
        }
        (Value::Number(this), Value::Number(that)) if this.as_f64() == that.as_f64() => None,
        _ if recorded == replayed => None,
        _ => Some((String::new(), recorded, replayed)),
    }
}
