//! `a320-cli`: one aircraft behind a prompt, or behind a pipe.

mod clock;
mod commands;
mod completion;
mod ecam;
mod line;
mod session;

use std::ffi::OsString;
use std::io::{self, BufRead, IsTerminal};

use anyhow::Context;
use clap::Parser;
use completion::Completion;
use line::{Next, execute};
use rustyline::error::ReadlineError;
use rustyline::{CompletionType, Config, Editor};
use session::Session;

use crate::arguments::{AircraftArguments, CompletionsArgument};
use crate::console::{self, Outcome};
use crate::signals;

const EXAMPLES: &str = "\
Examples:
  a320-cli --start cruise
  printf 'fail elec.gen.1\\nrun 5\\necam\\n' | a320-cli --start cruise

Type `help` at the prompt for the commands.";

/// In the user's home folder.
const HISTORY_FILE: &str = ".a320_cli_history";
const HISTORY_LINES: usize = 1000;

/// An A320 to work and to break from the terminal. It also reads commands from a pipe
#[derive(Parser)]
#[command(name = "a320-cli", version, after_help = EXAMPLES)]
struct Arguments {
    #[command(flatten)]
    aircraft: AircraftArguments,

    #[command(flatten)]
    completions: CompletionsArgument,
}

pub fn main(command_line: Vec<OsString>) -> u8 {
    console::exit_status(run(Arguments::parse_from(command_line)))
}

fn run(arguments: Arguments) -> anyhow::Result<Outcome> {
    if let Some(shell) = arguments.completions.shell {
        return console::print_completions::<Arguments>(shell);
    }
    let sim = arguments.aircraft.aircraft()?;
    let ended = if io::stdin().is_terminal() {
        let start = arguments.aircraft.start;
        console::note(format_args!(
            "A320, {start}. Type help for the commands; Tab completes names."
        ));
        prompt(Session::new(sim, Some(signals::flag(signals::CTRL_C)?)))
    } else {
        read_script(Session::new(sim, None))
    };
    match ended.map_err(anyhow::Error::downcast::<io::Error>) {
        Ok(outcome) => Ok(outcome),
        Err(Ok(error)) if error.kind() == io::ErrorKind::BrokenPipe => Ok(Outcome::Done),
        Err(Ok(error)) => Err(error).context("cannot read commands or write their output"),
        Err(Err(other)) => Err(other),
    }
}

fn prompt(mut session: Session) -> anyhow::Result<Outcome> {
    let config = Config::builder().completion_type(CompletionType::List).auto_add_history(true);
    let mut editor = Editor::with_config(config.max_history_size(HISTORY_LINES)?.build())?;
    editor.set_helper(Some(Completion));
    // History is a convenience: without a home folder to keep it in, the prompt still works.
    let history = std::env::home_dir().map(|home| home.join(HISTORY_FILE));
    history.iter().for_each(|file| _ = editor.load_history(file));
    loop {
        let line = match editor.readline(&format!("a320 t={:.1}s> ", session.sim.time_s())) {
            Ok(line) => line,
            Err(ReadlineError::Interrupted) => continue,
            Err(ReadlineError::Eof) => return Ok(Outcome::Done),
            Err(error) => return Err(error.into()),
        };
        history.iter().for_each(|file| _ = editor.append_history(file));
        match execute(&mut session, &line)? {
            Next::Continue => {}
            Next::Refused(why) => console::note(format_args!("error: {why}")),
            Next::Quit => return Ok(Outcome::Done),
        }
    }
}

/// A bad line is reported and passed over, and makes the exit status 1.
fn read_script(mut session: Session) -> anyhow::Result<Outcome> {
    let mut has_failed = false;
    for (number, line) in (1..).zip(io::stdin().lock().split(b'\n')) {
        match execute(&mut session, String::from_utf8_lossy(&line?).trim_start_matches('\u{feff}'))?
        {
            Next::Continue => {}
            Next::Refused(why) => {
                console::note(format_args!("error: line {number}: {why}"));
                has_failed = true;
            }
            Next::Quit => break,
        }
    }
    Ok(Outcome::failed_if(has_failed))
}
