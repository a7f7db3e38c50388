//! Why a file, or one run in it, could not be read or scored.

use std::fmt;

use serde::{Deserialize, Serialize};

/// Parsers quote what they found, which can be a whole file.
const MAX_MESSAGE_CHARS: usize = 600;

/// A file, or a run in it, that could not be read or scored.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
pub struct FileError {
    /// The name that the file was read under.
    pub file: String,
    /// Counted from 1; `None` for the file as a whole.
    pub line: Option<usize>,
    /// What is wrong.
    pub message: String,
}

impl FileError {
    /// An error in `file`. A very long message is cut short.
    pub fn new(file: &str, line: Option<usize>, message: impl Into<String>) -> Self {
        let mut message = message.into();
        if let Some((end, _)) = message.char_indices().nth(MAX_MESSAGE_CHARS) {
            message.replace_range(end.., "...");
        }
        Self { file: file.into(), line, message }
    }
}

impl std::error::Error for FileError {}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = self.line.map(|line| format!(", line {line}")).unwrap_or_default();
        let text = format!("{}{line}: {}", self.file, self.message);
        f.write_str(&crate::one_line(&text))
    }
}
