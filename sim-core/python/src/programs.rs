//! The three programs, for the console scripts in `a320_bench/_programs.py`.

use std::ffi::OsString;
use std::io::{self, Write};

use pyo3::prelude::*;

use crate::errors::{ArgumentError, raise};

/// Runs a program and returns its exit status. It takes over the process's signals, and may end the process.
#[pyfunction]
pub fn run_program(py: Python<'_>, name: &str, arguments: Vec<OsString>) -> PyResult<u8> {
    let main = match name {
        "a320-bench" => mcp_bridge::bench_main,
        "a320-mcp" => mcp_bridge::mcp_main,
        "a320-cli" => mcp_bridge::cli_main,
        _ => return Err(raise::<ArgumentError>(format!("there is no program {name}"))),
    };
    let command_line = std::iter::once(name.into()).chain(arguments).collect();
    Ok(py.detach(|| {
        let status = main(command_line);
        // Rust's own exit would do this, and Python's does not.
        _ = io::stdout().flush();
        status
    }))
}
