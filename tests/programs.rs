//! What all three programs do alike: version, help, completions, and output that cannot be written.

use std::io::Write;

use crate::support::{BENCH, CLI, Finished, MCP, Sandbox, finish};

/// Each program, with arguments and input that make it write something.
const WRITERS: [(&str, &str, &str); 4] = [
    (BENCH, "list", ""),
    (BENCH, "run --scenario gate.yaml --model builtin/idle", ""),
    (CLI, "", "controls\n"),
    (MCP, "", "{\"jsonrpc\": \"2.0\", \"id\": 1, \"method\": \"ping\"}\n"),
];

fn write_to(
    stdout: impl Into<std::process::Stdio>,
    (program, arguments, input): (&str, &str, &str),
) -> Finished {
    let sandbox = Sandbox::new();
    let mut child = sandbox.command(program, arguments).stdout(stdout).spawn().unwrap();
    child.stdin.as_mut().unwrap().write_all(input.as_bytes()).unwrap();
    Finished::of(child)
}

#[test]
fn each_has_a_version_examples_and_completions() {
    let sandbox = Sandbox::new();
    for (program, name, completions) in [
        (MCP, "a320-mcp", "--completions"),
        (BENCH, "a320-bench", "completions"),
        (CLI, "a320-cli", "--completions"),
    ] {
        let run = |arguments: &str| finish(&mut sandbox.command(program, arguments), "");
        run("--version").exits(0).says(&format!("{name} {}", env!("CARGO_PKG_VERSION")));
        run("--help").exits(0).says(&format!("Examples:\n  {name} "));
        run("--no-such-option").exits(2);
        for shell in ["bash", "zsh", "fish", "powershell"] {
            run(&format!("{completions} {shell}")).exits(0).says(name).says("seed");
        }
    }
}

#[test]
fn a_closed_pipe_is_a_clean_exit() {
    for writer in WRITERS {
        let (_, closed) = std::io::pipe().unwrap();
        assert!(!write_to(closed, writer).exits(0).stderr.contains("error:"));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_a_clear_error() {
    for writer in WRITERS {
        let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
        write_to(full, writer).exits(1).says("No space left");
    }
}
