//! How large a trajectory file may be. Each limit is far above real use; docs/limits.md lists them.

use super::FileError;

const MIB: u64 = 1 << 20;

/// The size of the largest trajectory file that is read, both before and after unpacking.
pub const MAX_FILE_BYTES: u64 = 256 * MIB;
/// One record, which is normally one line.
pub(super) const MAX_RECORD_BYTES: usize = 16 << 20;
pub(super) const MAX_RECORDS_PER_RUN: usize = 1_000_000;
/// JSON values in the arguments, results and raw replies that a full read builds. An episode stops
/// an agent at about 4 million, which count as up to twice as many here.
pub(super) const MAX_VALUES_PER_RUN: usize = 9_000_000;
pub(super) const MAX_VALUES_PER_RECORD: usize = 500_000;
/// Everything in one archive together.
pub(super) const MAX_UNPACKED_BYTES: u64 = 2048 * MIB;
/// This allows a gzipped file inside a zip inside a zip.
pub(super) const MAX_ARCHIVE_DEPTH: usize = 3;
pub(super) const MAX_ERRORS_PER_FILE: usize = 20;

/// Refuses a file by its size, so that a frontend need not load it first.
pub fn check_file_size(file: &str, bytes: u64) -> Result<(), FileError> {
    if bytes > MAX_FILE_BYTES {
        let message = format!("the file is larger than the limit of {}", in_mib(MAX_FILE_BYTES));
        return Err(FileError::new(file, None, message));
    }
    Ok(())
}

pub(super) fn in_mib(bytes: u64) -> String {
    format!("{} MiB", bytes / MIB)
}
