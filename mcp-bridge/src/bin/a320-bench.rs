//! Runs, serves and scores the benchmark.

fn main() -> std::process::ExitCode {
    mcp_bridge::bench_main(std::env::args_os().collect()).into()
}
