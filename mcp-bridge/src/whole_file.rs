//! Writes files so that nobody ever reads half of one.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use anyhow::Context;
use tempfile::NamedTempFile;

/// Replaces a file all at once.
pub fn replace(path: &Path, text: &str) -> anyhow::Result<()> {
    let written = if is_special(path) {
        fs::write(path, text)
    } else {
        staged(path, text).and_then(|staged| Ok(staged.persist(path).map(drop)?))
    };
    written.with_context(|| cannot_write(path))
}

/// As [`replace`], but a file that is there stays.
pub fn write_unless_present(path: &Path, text: &str) -> anyhow::Result<()> {
    if is_special(path) {
        return Ok(());
    }
    match staged(path, text).and_then(|staged| Ok(staged.persist_noclobber(path)?)) {
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => Ok(()),
        written => written.map(drop).with_context(|| cannot_write(path)),
    }
}

/// Finds out now whether [`replace`] will work later, and removes what could pass for its result.
pub fn make_way(path: &Path) -> io::Result<()> {
    match path {
        _ if path.is_dir() => Err(io::ErrorKind::IsADirectory.into()),
        _ if is_special(path) => Ok(()),
        _ if path.exists() => staged(path, "").and_then(|_| fs::remove_file(path)),
        _ => staged(path, "").map(drop),
    }
}

/// A device, a pipe or a link has to be written through, not replaced.
fn is_special(path: &Path) -> bool {
    fs::symlink_metadata(path).is_ok_and(|existing| !existing.is_file())
}

pub fn make_folder_for(path: &Path) -> io::Result<&Path> {
    let folder = path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    Ok(folder)
}

/// A hidden file beside `path` that holds `text`, and that is removed unless it is put in place.
pub fn staged(path: &Path, text: &str) -> io::Result<NamedTempFile> {
    let folder = make_folder_for(path)?;
    // Opened by hand, because tempfile would make it private to its owner.
    let mut file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    file.as_file_mut().write_all(text.as_bytes())?;
    Ok(file)
}

pub fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}
