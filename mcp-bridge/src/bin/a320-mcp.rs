//! An A320 behind an MCP server.

fn main() -> std::process::ExitCode {
    mcp_bridge::mcp_main(std::env::args_os().collect()).into()
}
