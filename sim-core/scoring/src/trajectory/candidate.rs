//! Which files in a folder or an archive are read. The rule is the same for both, and on the page.

use super::FileError;

const EXTENSIONS: [&str; 5] = ["jsonl", "ndjson", "json", "gz", "zip"];

/// Whether a file's own name is that of a trajectory, a manifest or an archive. A hidden file's is not.
pub fn is_candidate(path: &str) -> bool {
    let name = path.rsplit(['/', '\\']).next().unwrap_or(path);
    let known =
        |(_, extension): (_, &str)| EXTENSIONS.iter().any(|e| e.eq_ignore_ascii_case(extension));
    !is_hidden(name) && name.rsplit_once('.').is_some_and(known)
}

/// Why the file at `path` is not read, if it is not. Its first `root_length` bytes name the folder or archive that
/// the user gave, which may well be hidden. All that is in a hidden folder gives the same answer, which names that folder.
pub fn passed_over(path: &str, root_length: usize) -> Option<FileError> {
    let mut end = root_length;
    for part in path.get(root_length..)?.split('/') {
        end += part.len();
        if is_hidden(part) {
            return Some(FileError::new(&path[..end], None, "it is hidden"));
        }
        end += 1;
    }
    let why = "its name does not end in .jsonl, .ndjson, .json, .gz or .zip";
    (!is_candidate(path)).then(|| FileError::new(path, None, why))
}

fn is_hidden(name: &str) -> bool {
    name.starts_with('.') && !matches!(name, "." | "..")
}
