//! Imports run one way.

use std::fs;
use std::path::{Path, PathBuf};

use crate::in_crate;

/// Each module, and the only others that it may name.
const MAY_IMPORT: [(&str, &[&str]); 10] = [
    ("catalog", &[]),
    ("aircraft", &["catalog"]),
    ("ecam", &["catalog", "aircraft"]),
    ("sim", &["catalog", "aircraft", "ecam"]),
    ("tools", &["catalog", "aircraft", "ecam", "sim"]),
    ("scenario", &[]),
    ("trajectory", &["scenario"]),
    ("score", &["scenario", "trajectory"]),
    (
        "episode",
        &["catalog", "aircraft", "ecam", "sim", "tools", "scenario", "trajectory", "score"],
    ),
    (
        "agents",
        &[
            "catalog",
            "aircraft",
            "ecam",
            "sim",
            "tools",
            "scenario",
            "trajectory",
            "score",
            "episode",
        ],
    ),
];

/// The source under `folder`, without its tests, which may fly the whole aircraft.
fn sources(folder: &Path) -> Vec<(PathBuf, String)> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let read = |path: PathBuf| match path.extension() {
        None => sources(&path),
        Some(extension) if extension == "rs" => {
            let text = fs::read_to_string(&path).unwrap();
            vec![(path, text.split("#[cfg(test)]\nmod tests {").next().unwrap().to_owned())]
        }
        Some(_) => Vec::new(),
    };
    paths
        .filter(|path| !path.file_stem().unwrap().to_str().unwrap().ends_with("tests"))
        .flat_map(read)
        .collect()
}

#[test]
fn each_module_imports_only_from_below() {
    for (module, allowed) in MAY_IMPORT {
        for (path, text) in sources(&in_crate("src").join(module)) {
            let code = text.lines().filter(|line| !line.trim_start().starts_with("//"));
            for import in code.flat_map(|line| line.split("crate::").skip(1)) {
                let name = import.split(|letter: char| !letter.is_alphanumeric()).next().unwrap();
                assert!(
                    name == module || allowed.contains(&name),
                    "{} imports crate::{import}",
                    path.display()
                );
            }
        }
    }
}

#[test]
fn alerts_and_variables_never_name_a_failure() {
    for (path, text) in
        ["src/ecam", "src/sim/variables"].iter().flat_map(|folder| sources(&in_crate(folder)))
    {
        assert!(!text.contains("Failure::") && !text.contains("FailureSet"), "{}", path.display());
    }
}
