//! Runs the real programs in a folder of their own, and reads what they leave there.

mod session;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::Value;
pub use session::{Session, request, request_meta};
use tempfile::TempDir;

pub const MCP: &str = env!("CARGO_BIN_EXE_a320-mcp");
pub const BENCH: &str = env!("CARGO_BIN_EXE_a320-bench");
pub const CLI: &str = env!("CARGO_BIN_EXE_a320-cli");

/// Every sandbox holds this as `gate.yaml`.
pub const SCENARIO: &str = include_str!("../fixtures/ground-power.yaml");
pub const SCENARIO_ID: &str = "test-ground-power";

/// Only there to fail a test that would otherwise hang.
const PATIENCE: Duration = Duration::from_secs(120);

pub struct Sandbox(TempDir);

impl Sandbox {
    pub fn new() -> Self {
        let sandbox = Self(TempDir::new().unwrap());
        sandbox.write("gate.yaml", SCENARIO);
        sandbox
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        let path = self.path(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, contents).unwrap();
    }

    pub fn read(&self, name: impl AsRef<Path>) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    /// `arguments` are split at spaces. The developer's own keys never reach the program.
    pub fn command(&self, program: &str, arguments: &str) -> Command {
        let mut command = Command::new(program);
        command.args(arguments.split_whitespace()).current_dir(self.0.path()).env_clear();
        command.envs(std::env::vars_os().filter(|(name, _)| name == "SystemRoot"));
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn bench(&self, arguments: &str) -> Finished {
        finish(&mut self.command(BENCH, arguments), "")
    }

    /// What `score --format json` says of `paths`.
    pub fn score(&self, paths: &str) -> Value {
        self.bench(&format!("score {paths} --format json")).json()
    }

    /// The trajectory files under `folder`, sorted.
    pub fn trajectory_files(&self, folder: &str) -> Vec<PathBuf> {
        let entries = walkdir::WalkDir::new(self.path(folder)).sort_by_file_name().into_iter();
        let paths = entries.flatten().map(walkdir::DirEntry::into_path);
        paths.filter(|path| path.extension().is_some_and(|end| end == "jsonl")).collect()
    }

    pub fn trajectories(&self) -> Vec<Trajectory> {
        let files = self.trajectory_files("runs");
        files.iter().map(|file| Trajectory(json_lines(&self.read(file)))).collect()
    }

    #[track_caller]
    pub fn only_trajectory(&self) -> Trajectory {
        let mut all = self.trajectories();
        assert_eq!(all.len(), 1);
        all.remove(0)
    }
}

#[derive(Debug)]
pub struct Trajectory(pub Vec<Value>);

impl Trajectory {
    pub fn meta(&self) -> &Value {
        &self.0[0]
    }

    pub fn of_type(&self, kind: &str) -> Vec<&Value> {
        self.0.iter().filter(|record| record["type"] == kind).collect()
    }

    pub fn end_reason(&self) -> Option<&str> {
        self.of_type("final").first()?["reason"].as_str()
    }
}

pub struct Finished {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Finished {
    pub fn of(child: Child) -> Self {
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        let (stdout, stderr) = (text(output.stdout), text(output.stderr));
        assert!(!stderr.contains("panicked"), "{stderr}");
        Self { status: output.status.code(), stdout, stderr }
    }

    #[track_caller]
    pub fn exits(self, status: i32) -> Self {
        assert_eq!(self.status, Some(status), "{}{}", self.stdout, self.stderr);
        self
    }

    /// Asserts that stdout or stderr holds `text`.
    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        let said = format!("{}{}", self.stdout, self.stderr);
        assert!(said.contains(text), "expected {text:?} in:\n{said}");
        self
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|e| panic!("{e}: {}", self.stderr))
    }
}

/// Runs `command` to its end, with `input` on its stdin.
pub fn finish(command: &mut Command, input: impl AsRef<[u8]>) -> Finished {
    let mut child = command.spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    std::thread::spawn(move || stdin.write_all(&input));
    Finished::of(child)
}

pub fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// The `field` of each item of a JSON array.
pub fn column<'a>(items: &'a Value, field: &str) -> Vec<&'a Value> {
    items.as_array().unwrap().iter().map(|item| &item[field]).collect()
}

#[track_caller]
pub fn wait_until(condition: impl Fn() -> bool) {
    let start = Instant::now();
    while !condition() {
        assert!(start.elapsed() < PATIENCE, "it never happened");
        std::thread::sleep(Duration::from_millis(10));
    }
}

/// Sends a signal such as `INT` to a process that the test started.
#[cfg(unix)]
pub fn signal(child: &Child, name: &str) {
    let kill = format!("kill -{name} {}", child.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}
