//! What the three programs share at the terminal: messages, output and exit statuses.

use std::fmt::Display;
use std::io::{self, Write};

use anyhow::Context;
use clap::CommandFactory;
use clap_complete::Shell;
use sim_core::files::one_line;

/// How a command ended, once it got as far as doing its work.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    /// The work was done, however badly the agent flew.
    Done = 0,
    /// A run was invalid, a provider failed, or a file was unreadable or failed its check.
    Failed = 1,
    /// As shells report a death by SIGINT.
    Interrupted = 130,
}

impl Outcome {
    pub fn failed_if(failed: bool) -> Self {
        if failed { Self::Failed } else { Self::Done }
    }
}

/// The command line asks for something that cannot be done.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct BadUsage(pub String);

/// The status that clap also uses.
const BAD_USAGE_STATUS: u8 = 2;

/// Reports an error, if there was one, and gives the process's exit status.
pub fn exit_status(result: anyhow::Result<Outcome>) -> u8 {
    match result {
        Ok(outcome) => outcome as u8,
        Err(error) => {
            note(format_args!("error: {error:#}"));
            if error.is::<BadUsage>() { BAD_USAGE_STATUS } else { Outcome::Failed as u8 }
        }
    }
}

/// Writes a line to stderr. Unlike `eprintln!`, it survives a closed stderr.
pub fn note(message: impl Display) {
    let line = printable(&format!("{message}\n"));
    let _nowhere_left_to_report_it = io::stderr().write_all(line.as_bytes());
}

/// Writes to stdout. A reader that has seen enough, such as `head`, is no error.
pub fn print(text: &str) -> anyhow::Result<()> {
    let mut stdout = io::stdout().lock();
    match stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        other => other.context("cannot write to standard output"),
    }
}

/// Replaces control characters and those that turn text round, so that text from a file or a server cannot steer the terminal.
pub fn printable(text: &str) -> String {
    text.split('\n').map(one_line).collect::<Vec<_>>().join("\n")
}

/// Lines up the cells of `rows`.
pub fn columns<const N: usize>(rows: impl IntoIterator<Item = [String; N]>) -> String {
    let rows: Vec<_> = rows.into_iter().collect();
    let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max();
    let widths: [usize; N] = std::array::from_fn(|column| width(column).unwrap_or(0));
    let line = |row: &[String; N]| {
        let cells = row.iter().zip(widths).map(|(cell, width)| format!("{cell:width$}  "));
        format!("{}\n", cells.collect::<String>().trim_end())
    };
    rows.iter().map(line).collect()
}

/// Prints the completion script of the program whose arguments are `Arguments`.
pub fn print_completions<Arguments: CommandFactory>(shell: Shell) -> anyhow::Result<Outcome> {
    let mut command = Arguments::command();
    let name = command.get_name().to_owned();
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, name, &mut script);
    print(&String::from_utf8_lossy(&script))?;
    Ok(Outcome::Done)
}
