//! Finds and reads the files that paths on the command line stand for.

use std::ffi::OsStr;
use std::fs::{File, Metadata};
use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};

use sim_core::FileError;
use sim_core::files::{MAX_FILE_BYTES, check_file_size, is_candidate};
use sim_core::report::{Collector, Scored};
use walkdir::WalkDir;

/// `path` itself, whatever its name; or, for a folder, the wanted files at any depth, in order.
pub fn files_under(
    path: &Path,
    is_wanted: impl Fn(&str) -> bool,
    what: &str,
) -> Vec<Result<PathBuf, FileError>> {
    if !path.is_dir() {
        return vec![Ok(path.to_owned())];
    }
    let is_hidden = |name: &OsStr| name.as_encoded_bytes().starts_with(b".");
    // A link that leads nowhere is an error before its name is looked at.
    let is_passed_over = |error: &walkdir::Error| {
        let name = error.path().and_then(Path::file_name).filter(|_| error.depth() > 0);
        let is_gone = error.io_error().is_some_and(|io| io.kind() == ErrorKind::NotFound);
        name.is_some_and(|name| is_hidden(name) || is_gone && !is_wanted(&name.to_string_lossy()))
    };
    let walk = WalkDir::new(path).follow_links(true).into_iter();
    let mut files = Vec::new();
    for entry in walk.filter_entry(|entry| entry.depth() == 0 || !is_hidden(entry.file_name())) {
        match entry {
            Ok(file)
                if file.file_type().is_file() && is_wanted(&file.file_name().to_string_lossy()) =>
            {
                files.push(Ok(file.into_path()));
            }
            Ok(_) => {}
            Err(error) if is_passed_over(&error) => {}
            Err(error) => {
                // Without an I/O error it is a link to a folder above, already walked.
                let problem =
                    error.io_error().map(|io| unreadable(error.path().unwrap_or(path), io));
                files.extend(problem.map(Err));
            }
        }
    }
    if files.is_empty() {
        files.push(Err(unreadable(path, format!("the folder holds no {what}"))));
    }
    // As text, since comparing paths part by part is slow enough to show.
    files.sort_unstable_by(|a, b| as_text(a).cmp(&as_text(b)));
    files
}

fn as_text(file: &Result<PathBuf, FileError>) -> Result<&OsStr, &FileError> {
    file.as_ref().map(|path| path.as_os_str())
}

pub fn trajectory_files(paths: &[PathBuf]) -> Vec<Result<PathBuf, FileError>> {
    paths.iter().flat_map(|path| files_under(path, is_candidate, "trajectories")).collect()
}

/// Reads a trajectory, a manifest or an archive. It may be a pipe.
pub fn read_trajectory_file(path: &Path) -> Result<Vec<u8>, FileError> {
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

/// With `/` on every platform, as the page has it.
pub fn name_of(path: &Path) -> String {
    path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
}

fn unreadable(path: &Path, problem: impl ToString) -> FileError {
    FileError::new(&name_of(path), None, problem.to_string())
}
