//! Keeps two processes that share a folder from flying the same run.
//!
//! Each lists the runs that it will fly in a hidden file, and holds a lock for as long as it lives.
//! The system frees that lock however the process dies, so a list without a lock means nothing.

use std::collections::HashSet;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use sim_core::report::CLAIMS_FOLDER;

use super::plan::PlannedRun;
use crate::whole_file::cannot_write;
use crate::{console, run_id};

/// Locked by one process at a time, from reading the lists until it has written its own.
const GATE: &str = "gate";

/// The list and its lock are two files, because Windows lets nobody read a locked one.
const LIST: &str = "runs";
const LOCK: &str = "lock";

/// What other processes are flying. While this exists, none of them can claim anything more.
pub struct Claims {
    folder: PathBuf,
    /// `None` where the folder cannot be locked.
    gate: Option<File>,
    taken: HashSet<String>,
}

/// The runs of this process, which are free again when it is dropped.
pub struct Claim {
    path: PathBuf,
    _lock: File,
}

impl Claims {
    /// Read these before looking for finished runs, or one that finishes in between is flown twice.
    pub fn read(out: &Path) -> anyhow::Result<Self> {
        let folder = out.join(CLAIMS_FOLDER);
        let gate = fs::create_dir_all(&folder).and_then(|()| lock(&folder.join(GATE)));
        let gate = gate.inspect_err(|error| {
            let out = out.display();
            console::note(format_args!(
                "warning: cannot lock {out}, so run no other batch there: {error}"
            ));
        });
        let taken = if gate.is_ok() { read_live_lists(&folder) } else { Ok(HashSet::new()) };
        let taken = taken.with_context(|| format!("cannot read {}", folder.display()))?;
        Ok(Self { folder, gate: gate.ok(), taken })
    }

    /// Fails if another process is flying any of `runs`.
    pub fn claim(self, runs: &[PlannedRun]) -> anyhow::Result<Option<Claim>> {
        if let Some(run) = runs.iter().find(|run| self.taken.contains(&run.run_id_prefix)) {
            bail!(
                "another process is already flying these runs into this folder, among them {run}\n\
                 Wait for it to end. To share a batch between processes, give each its own --shard."
            );
        }
        if self.gate.is_none() {
            return Ok(None);
        }
        let path = self.folder.join(format!("{:016x}", run_id::random_number()));
        let list: String = runs.iter().flat_map(|run| [&run.run_id_prefix, "\n"]).collect();
        let claim = lock(&path.with_extension(LOCK)).and_then(|_lock| {
            let claim = Claim { path: path.clone(), _lock };
            fs::write(path.with_extension(LIST), list).map(|()| claim)
        });
        claim.map(Some).with_context(|| cannot_write(&path))
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        remove(&self.path);
    }
}

fn open(path: &Path) -> io::Result<File> {
    File::options().create(true).truncate(false).write(true).open(path)
}

fn lock(path: &Path) -> io::Result<File> {
    let file = open(path)?;
    file.lock().map(|()| file)
}

/// What is left behind does no harm, and the next batch tries again.
fn remove(path: &Path) {
    for extension in [LIST, LOCK] {
        _ = fs::remove_file(path.with_extension(extension));
    }
}

fn read_live_lists(folder: &Path) -> io::Result<HashSet<String>> {
    let mut taken = HashSet::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.extension().is_none_or(|extension| extension != LOCK) {
            continue;
        }
        match open(&path)?.try_lock() {
            Ok(()) => remove(&path),
            Err(TryLockError::WouldBlock) => match fs::read_to_string(path.with_extension(LIST)) {
                Ok(list) => taken.extend(list.lines().map(str::to_owned)),
                // Its process has just ended.
                Err(error) if error.kind() == io::ErrorKind::NotFound => {}
                Err(error) => return Err(error),
            },
            Err(TryLockError::Error(error)) => return Err(error),
        }
    }
    Ok(taken)
}
