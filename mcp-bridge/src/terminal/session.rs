//! The aircraft at the prompt, and the step from a line of text to a command.

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use sim_core::unstable::Variable;
use sim_core::{Sim, UnknownName};

use super::commands::COMMANDS;

pub struct Session {
    pub sim: Sim,
    /// Shown as they change, whenever time passes.
    pub watched: Vec<Variable>,
    /// Set by Ctrl-C. `None` when commands come from a pipe.
    pub interrupt: Option<Arc<AtomicBool>>,
}

pub enum Next {
    Continue,
    Refused(String),
    Quit,
}

impl Session {
    pub fn new(sim: Sim, interrupt: Option<Arc<AtomicBool>>) -> Self {
        Self { sim, watched: Vec::new(), interrupt }
    }

    /// Fails only if the output cannot be written.
    pub fn execute(&mut self, line: &str) -> io::Result<Next> {
        let without_comment = line.split('#').next().unwrap_or_default();
        let words: Vec<&str> = without_comment.split_whitespace().collect();
        let Some((name, arguments)) = words.split_first() else { return Ok(Next::Continue) };
        let name = name.to_lowercase();
        if matches!(name.as_str(), "quit" | "exit") {
            return Ok(Next::Quit);
        }
        let Some(command) = COMMANDS.iter().find(|command| command.name == name) else {
            let unknown =
                UnknownName::new("command", &name, COMMANDS.iter().map(|known| known.name));
            return Ok(Next::Refused(unknown.to_string()));
        };
        if !command.argument_count.contains(&arguments.len()) {
            return Ok(Next::Refused(format!("usage: {}", command.usage())));
        }
        match (command.run)(self, arguments).map_err(anyhow::Error::downcast::<io::Error>) {
            Ok(()) => Ok(Next::Continue),
            Err(Ok(unwritable)) => Err(unwritable),
            Err(Err(refusal)) => Ok(Next::Refused(refusal.to_string())),
        }
    }
}

/// Writes `text` and a newline, in colour only where stdout shows colour.
pub fn say(text: impl AsRef<str>) -> anyhow::Result<()> {
    let line = format!("{}\n", text.as_ref().trim_end());
    Ok(anstream::stdout().write_all(line.as_bytes())?)
}

/// To three decimals at most.
pub fn reading(sim: &Sim, variable: Variable) -> String {
    // Adding zero turns -0 into 0.
    ((sim.value(variable) * 1000.0).round() / 1000.0 + 0.0).to_string()
}
