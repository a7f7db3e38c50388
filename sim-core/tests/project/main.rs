//! Tests of the project as a whole: its suite, and the files that are generated from its code.

mod catalog_docs;
mod page_listings;
mod shared_rules;
mod suite;

use std::path::{Path, PathBuf};
use std::{env, fs};

fn in_crate(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// Holds a generated file to what the code now gives. `UPDATE=1` rewrites it.
#[track_caller]
fn check_generated(path: &str, text: &str) {
    let on_disk = fs::read_to_string(in_crate(path)).unwrap_or_default();
    // Some of these files are compiled in, so touching one that is current would cause a rebuild.
    if env::var_os("UPDATE").is_some() && on_disk != text {
        return fs::write(in_crate(path), text).unwrap();
    }
    let first_change = text.lines().zip(on_disk.lines()).find(|(new, old)| new != old);
    assert!(
        on_disk == text,
        "{path} is out of date; run the tests with UPDATE=1. First change: {first_change:?}"
    );
}
