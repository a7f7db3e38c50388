//! From a line of text to the command that it names.

use std::io;

use sim_core::UnknownName;

use super::commands::COMMANDS;
use super::session::Session;

/// What the prompt does after a line.
pub enum Next {
    Continue,
    Refused(String),
    Quit,
}

/// Fails only if the output cannot be written.
pub fn execute(session: &mut Session, line: &str) -> io::Result<Next> {
    let without_comment = line.split('#').next().unwrap_or_default();
    let words: Vec<&str> = without_comment.split_whitespace().collect();
    let Some((name, arguments)) = words.split_first() else { return Ok(Next::Continue) };
    let name = name.to_lowercase();
    if matches!(name.as_str(), "quit" | "exit") {
        return Ok(Next::Quit);
    }
    let Some(command) = COMMANDS.iter().find(|command| command.name == name) else {
        let unknown = UnknownName::new("command", &name, COMMANDS.iter().map(|known| known.name));
        return Ok(Next::Refused(unknown.to_string()));
    };
    if !command.argument_count.contains(&arguments.len()) {
        return Ok(Next::Refused(format!("usage: {}", command.usage())));
    }
    match (command.run)(session, arguments).map_err(anyhow::Error::downcast::<io::Error>) {
        Ok(()) => Ok(Next::Continue),
        Err(Ok(unwritable)) => Err(unwritable),
        Err(Err(refusal)) => Ok(Next::Refused(refusal.to_string())),
    }
}
