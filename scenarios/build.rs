//! Embeds every YAML file of the suite, so that installed binaries and the page need no checkout.

use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let root = env::var("CARGO_MANIFEST_DIR")?;
    println!("cargo::rerun-if-changed=.");

    let mut paths: Vec<String> = Vec::new();
    for folder in fs::read_dir(&root)? {
        let folder = folder?;
        if !folder.file_type()?.is_dir() {
            continue;
        }
        for file in fs::read_dir(folder.path())? {
            let path = format!("{}/{}", folder.file_name().display(), file?.file_name().display());
            if path.ends_with(".yaml") {
                paths.push(path);
            }
        }
    }
    paths.sort();

    let mut table = String::from("&[\n");
    for path in paths {
        let on_disk = format!("{root}/{path}");
        writeln!(table, "ScenarioFile {{ path: {path:?}, yaml: include_str!({on_disk:?}) }},")?;
    }
    table.push(']');
    fs::write(Path::new(&env::var("OUT_DIR")?).join("files.rs"), table)?;
    Ok(())
}
