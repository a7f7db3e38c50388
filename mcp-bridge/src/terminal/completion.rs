//! What Tab offers: commands, and then the names that each one takes.

use rustyline::completion::Completer;
use rustyline::highlight::Highlighter;
use rustyline::hint::Hinter;
use rustyline::validate::Validator;
use rustyline::{Context, Helper};
use sim_core::unstable::Variable;
use sim_core::unstable::catalog::{Control, Failure};

use super::commands::COMMANDS;

pub struct Completion;

impl Completer for Completion {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        Ok(complete(line.get(..cursor).unwrap_or(line)))
    }
}

impl Hinter for Completion {
    type Hint = String;
}

impl Highlighter for Completion {}

impl Validator for Completion {}

impl Helper for Completion {}

/// Where the last word of `typed` starts, and what it could become.
fn complete(typed: &str) -> (usize, Vec<String>) {
    let start = typed.rfind(' ').map_or(0, |space| space + 1);
    let (earlier, partial) = typed.split_at(start);
    let mut candidates = names_after(&earlier.split_whitespace().collect::<Vec<_>>());
    candidates.retain(|name| name.to_lowercase().starts_with(&partial.to_lowercase()));
    (start, candidates)
}

fn names_after(words: &[&str]) -> Vec<String> {
    let parameter = match words.split_first() {
        None => "[COMMAND]",
        Some((name, arguments)) => {
            let command = COMMANDS.iter().find(|command| command.name == *name);
            let parameters = command.map_or("", |command| command.parameters);
            let repeated = parameters.ends_with("...").then_some(parameters);
            repeated.or(parameters.split(' ').nth(arguments.len())).unwrap_or_default()
        }
    };
    match (parameter, words) {
        ("[COMMAND]", _) => COMMANDS.iter().map(|command| command.name.to_owned()).collect(),
        ("CONTROL", _) => Control::all().map(|control| control.name().to_owned()).collect(),
        ("ID", _) => Failure::all().map(|failure| failure.id().to_owned()).collect(),
        ("VAR...", _) => Variable::all().map(|variable| variable.name().to_owned()).collect(),
        ("VALUE", [_, control]) => {
            let positions =
                Control::named(control).map_or(&[][..], |control| control.spec().positions);
            positions.iter().map(|(_, name)| name.to_lowercase().replace(' ', "_")).collect()
        }
        _ => Vec::new(),
    }
}

#[cfg(test)]
mod tests {
    use super::complete;

    #[test]
    fn each_word_completes_from_its_own_catalog() {
        for (typed, start, expected) in [
            ("fa", 0, &["failures", "fail"][..]),
            ("set bat_", 4, &["bat_1", "bat_2"]),
            ("set xbleed o", 11, &["open"]),
            ("unfail elec.gen.", 7, &["elec.gen.1", "elec.gen.2"]),
            ("get A elec_ac_1_bus_is_p", 6, &["ELEC_AC_1_BUS_IS_POWERED"]),
            ("run é", 4, &[]),
        ] {
            let (found_start, found) = complete(typed);
            assert_eq!(found, expected, "{typed}");
            assert_eq!(found_start, start, "{typed}");
        }
    }
}
