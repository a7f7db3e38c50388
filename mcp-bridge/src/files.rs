//! Finds and reads the files that paths on the command line stand for.

use std::ffi::OsStr;
use std::fs::{File, Metadata};
use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};

use sim_core::files::{MAX_FILE_BYTES, check_file_size, is_candidate, passed_over};
use sim_core::report::{Collector, Scored};
use sim_core::{FileError, ScoreCard, Trajectory};
use walkdir::{DirEntry, WalkDir};

/// What some paths on the command line stand for.
#[derive(Default)]
pub struct Listing {
    pub files: Vec<Result<PathBuf, FileError>>,
    /// What the folders hold besides, each with the reason why it is not read.
    pub passed_over: Vec<FileError>,
}

/// `path` itself, whatever its name; or, for a folder, the wanted files at any depth, in order. Hidden ones are left out.
pub fn files_under(path: &Path, is_wanted: impl Fn(&str) -> bool, what: &str) -> Listing {
    let mut listing = Listing::default();
    if !path.is_dir() {
        listing.files.push(Ok(path.to_owned()));
        return listing;
    }
    let root_length = name_of(path).len();
    let mut walk = WalkDir::new(path).follow_links(true).into_iter();
    while let Some(entry) = walk.next() {
        let (found, depth) = match &entry {
            Ok(entry) => (entry.path(), entry.depth()),
            Err(error) => (error.path().unwrap_or(path), error.depth()),
        };
        let name = found.file_name().unwrap_or_default().to_string_lossy();
        let is_hidden = depth > 0 && name.starts_with('.');
        let is_unwanted = depth > 0 && (is_hidden || !is_wanted(&name));
        let mut pass_over = |otherwise| {
            let why = passed_over(&name_of(found), root_length);
            listing.passed_over.push(why.unwrap_or_else(|| unreadable(found, otherwise)));
        };
        match entry.as_ref().map(DirEntry::file_type).map_err(walkdir::Error::io_error) {
            Ok(kind) if kind.is_dir() && is_hidden => {
                pass_over("it is hidden");
                walk.skip_current_dir();
            }
            Ok(kind) if kind.is_dir() => {}
            Ok(kind) if kind.is_file() && !is_unwanted => listing.files.push(Ok(found.to_owned())),
            Ok(_) => pass_over("it is no plain file"),
            Err(Some(io)) if is_hidden || is_unwanted && io.kind() == ErrorKind::NotFound => {
                pass_over("it is a link that leads nowhere");
            }
            Err(Some(io)) => listing.files.push(Err(unreadable(found, io))),
            // This is a link to a folder above, which has been walked already.
            Err(None) => {}
        }
    }
    if listing.files.is_empty() {
        listing.files.push(Err(unreadable(path, format!("the folder holds no {what}"))));
    }
    // They are compared as text, because comparing paths part by part is noticeably slower.
    listing.files.sort_unstable_by(|a, b| as_text(a).cmp(&as_text(b)));
    listing
}

fn as_text(file: &Result<PathBuf, FileError>) -> Result<&OsStr, &FileError> {
    file.as_ref().map(|path| path.as_os_str())
}

pub fn trajectory_files(paths: &[PathBuf]) -> Listing {
    let mut all = Listing::default();
    for listing in paths.iter().map(|path| files_under(path, is_candidate, "trajectories")) {
        all.files.extend(listing.files);
        all.passed_over.extend(listing.passed_over);
    }
    all
}

/// Reads a trajectory, a manifest or an archive. It may be a pipe.
fn read_trajectory_file(path: &Path) -> Result<Vec<u8>, FileError> {
    let mut file = File::open(path).map_err(|error| unreadable(path, error))?;
    let size = file.metadata().ok().filter(Metadata::is_file).map_or(0, |metadata| metadata.len());
    check_file_size(&name_of(path), size)?;
    let mut bytes = vec![0; size as usize];
    let read = match size {
        // One byte more than the limit is enough for the reader to refuse it.
        0 => file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes).map(drop),
        _ => file.read_exact(&mut bytes),
    };
    read.map_err(|error| unreadable(path, error))?;
    Ok(bytes)
}

pub fn score_file(collector: &mut Collector, file: Result<PathBuf, FileError>) -> Scored {
    match file.and_then(|path| Ok((read_trajectory_file(&path)?, path))) {
        Ok((bytes, path)) => collector.add_file(&name_of(&path), &bytes),
        Err(error) => collector.add_error(error),
    }
    collector.take()
}

/// Hands each run in `file` to `visit`, whole and with its card. The collector keeps all else that is found.
pub fn visit_runs(
    collector: &mut Collector,
    file: Result<PathBuf, FileError>,
    mut visit: impl FnMut(Trajectory, ScoreCard),
) {
    match file.and_then(|path| Ok((read_trajectory_file(&path)?, path))) {
        Ok((bytes, path)) => collector.visit_file(&name_of(&path), &bytes, &mut visit),
        Err(error) => collector.add_error(error),
    }
}

/// With `/` on every platform, as the page has it.
pub fn name_of(path: &Path) -> String {
    path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
}

fn unreadable(path: &Path, problem: impl ToString) -> FileError {
    FileError::new(&name_of(path), None, problem.to_string())
}
