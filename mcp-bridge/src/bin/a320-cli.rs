//! An A320 behind a prompt.

fn main() -> std::process::ExitCode {
    mcp_bridge::cli_main(std::env::args_os().collect()).into()
}
