//! The three native programs: `a320-mcp`, `a320-bench` and `a320-cli`.
//!
//! This library exists for them alone, and promises no API. Build on `sim-core` instead.
//! Each entry point takes a whole command line and returns the exit status, so that the Python package can run it too.
//! That package also ends its run ids as the programs do.

mod arguments;
mod batch;
mod bench;
mod call_arguments;
mod conditions;
mod console;
mod files;
mod mcp;
mod outside;
mod panics;
mod provider;
mod recorder;
mod run_id;
mod selection;
mod signals;
mod terminal;
mod transcript;
mod whole_file;

#[doc(hidden)]
pub use {
    bench::main as bench_main, mcp::main as mcp_main, run_id::unique_suffix,
    terminal::main as cli_main,
};
