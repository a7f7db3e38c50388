//! The commands of the prompt. Help and completion are read from the same table.

use std::ops::RangeInclusive;

use anyhow::{Context, Result, bail};
use sim_core::unstable::Variable;
use sim_core::unstable::catalog::{Control, Failure};

use super::clock::{self, USUAL_RATE_HZ};
use super::ecam;
use super::session::{Session, reading, say};
use crate::console::columns;

pub struct Command {
    pub name: &'static str,
    /// As help shows them. Completion goes by these words too.
    pub parameters: &'static str,
    pub argument_count: RangeInclusive<usize>,
    summary: &'static str,
    pub run: Action,
}

type Action = fn(&mut Session, &[&str]) -> Result<()>;

const ANY: usize = usize::MAX;
const DEFAULT_STEP_MS: f64 = 200.0;

pub const COMMANDS: &[Command] = &[
    command(
        "set",
        "CONTROL VALUE",
        2..=ANY,
        set,
        "Move a control, to a number or to on, off, auto...",
    ),
    command("get", "VAR...", 1..=ANY, get, "Read variables"),
    command("step", "[MS]", 0..=1, step, "Let 200 ms pass, or as many as given"),
    command("run", "SECONDS [HZ]", 1..=2, run, "Let time pass, at 5 Hz unless told"),
    command("env", "ALT_FT IAS_KT OAT_C QNH", 4..=4, env, "Place the aircraft; QNH in hPa"),
    command("snapshot", "[TEXT]", 0..=1, snapshot, "Read every variable whose name holds TEXT"),
    command("controls", "[TEXT]", 0..=1, controls, "List the controls, with their positions"),
    command("vars", "[TEXT]", 0..=1, vars, "List the variables' names"),
    command("failures", "[TEXT]", 0..=1, failures, "List the failures, and mark the active ones"),
    command("fail", "ID", 1..=1, |session, id| set_failed(session, id[0], true), "Break a part"),
    command("unfail", "ID", 1..=1, |session, id| set_failed(session, id[0], false), "Mend a part"),
    command("ecam", "", 0..=0, |session, _| say(ecam::render(&session.sim)), "Show the ECAM"),
    command("watch", "VAR...", 0..=ANY, watch, "Show variables as they change; none stops it"),
    command("help", "[COMMAND]", 0..=1, help, "Show this"),
    command("quit", "", 0..=0, |_, _| Ok(()), "Leave"),
];

const fn command(
    name: &'static str,
    parameters: &'static str,
    argument_count: RangeInclusive<usize>,
    run: Action,
    summary: &'static str,
) -> Command {
    Command { name, parameters, argument_count, summary, run }
}

impl Command {
    pub fn usage(&self) -> String {
        format!("{} {}", self.name, self.parameters).trim_end().to_owned()
    }
}

fn set(session: &mut Session, arguments: &[&str]) -> Result<()> {
    let (control, text) = (Control::named(arguments[0])?, arguments[1..].join(" "));
    let Some(value) = control.parse_value(&text) else {
        bail!(
            "{} cannot be set to {text}; valid values: {}",
            control.name(),
            control.valid_values()
        );
    };
    session.sim.set(control, value)?;
    say(format!(
        "{} <- {value} {}",
        control.name(),
        control.position_name(value).unwrap_or_default()
    ))
}

fn get(session: &mut Session, names: &[&str]) -> Result<()> {
    say_readings(session, &variables_named(names)?)
}

fn step(session: &mut Session, arguments: &[&str]) -> Result<()> {
    let milliseconds = arguments.first().map_or(Ok(DEFAULT_STEP_MS), |text| number(text))?;
    clock::run(session, milliseconds / 1000.0, USUAL_RATE_HZ)
}

fn run(session: &mut Session, arguments: &[&str]) -> Result<()> {
    let rate_hz = arguments.get(1).map_or(Ok(USUAL_RATE_HZ), |text| number(text))?;
    clock::run(session, number(arguments[0])?, rate_hz)
}

fn env(session: &mut Session, arguments: &[&str]) -> Result<()> {
    let [altitude_ft, airspeed_kt, oat_c, qnh_hpa] = [0, 1, 2, 3].map(|at| number(arguments[at]));
    let (altitude_ft, airspeed_kt, oat_c, qnh_hpa) = (altitude_ft?, airspeed_kt?, oat_c?, qnh_hpa?);
    session.sim.set_environment(altitude_ft, airspeed_kt, oat_c, qnh_hpa)?;
    say(format!("{altitude_ft} ft, {airspeed_kt} kt, {oat_c} °C, QNH {qnh_hpa} hPa"))
}

fn snapshot(session: &mut Session, filter: &[&str]) -> Result<()> {
    say_readings(session, &matching(Variable::all(), |variable| [variable.name()], filter)?)
}

fn vars(_: &mut Session, filter: &[&str]) -> Result<()> {
    let variables = matching(Variable::all(), |variable| [variable.name()], filter)?;
    say(columns(variables.into_iter().map(|variable| [variable.name().to_owned()])))
}

fn controls(session: &mut Session, filter: &[&str]) -> Result<()> {
    let row = |control: Control| {
        let position = control.describe(session.sim.position(control));
        let meaning = format!("{} [{}]", control.spec().description, control.valid_values());
        [control.name().to_owned(), position, meaning]
    };
    let found =
        matching(Control::all(), |control| [control.name(), control.group().name()], filter)?;
    say(columns(found.into_iter().map(row)))
}

fn failures(session: &mut Session, filter: &[&str]) -> Result<()> {
    let active = session.sim.active_failures();
    let row = |failure: Failure| {
        let mark = if active.contains(&failure) { "ACTIVE" } else { "" };
        [failure.id(), mark, failure.spec().description].map(str::to_owned)
    };
    let found = matching(Failure::all(), |failure| [failure.id(), failure.group().name()], filter)?;
    say(columns(found.into_iter().map(row)))
}

fn set_failed(session: &mut Session, id: &str, has_failed: bool) -> Result<()> {
    session.sim.set_failed(Failure::named(id)?, has_failed);
    say(format!("{} {id}", if has_failed { "injected" } else { "cleared" }))
}

fn watch(session: &mut Session, names: &[&str]) -> Result<()> {
    session.watched = variables_named(names)?;
    clock::watch(session)
}

fn help(_: &mut Session, filter: &[&str]) -> Result<()> {
    let commands = matching(COMMANDS.iter(), |command| [command.name], filter)?;
    say(columns(commands.iter().map(|command| [command.usage(), command.summary.to_owned()])))?;
    say("Nothing reacts until time passes, in step, run or watch.")
}

fn say_readings(session: &Session, variables: &[Variable]) -> Result<()> {
    let line = |variable: &Variable| {
        format!("{} = {}\n", variable.name(), reading(&session.sim, *variable))
    };
    say(variables.iter().map(line).collect::<String>())
}

fn variables_named(names: &[&str]) -> Result<Vec<Variable>> {
    Ok(names.iter().map(|name| Variable::named(&name.to_uppercase())).collect::<Result<_, _>>()?)
}

/// Those of `all` with a name that holds the filter's text, in either case.
fn matching<T, const N: usize>(
    all: impl Iterator<Item = T>,
    names: impl Fn(&T) -> [&'static str; N],
    filter: &[&str],
) -> Result<Vec<T>> {
    let text = filter.first().copied().unwrap_or_default();
    let holds_text = |name: &&str| name.to_lowercase().contains(&text.to_lowercase());
    let found: Vec<T> = all.filter(|item| names(item).iter().any(holds_text)).collect();
    if found.is_empty() {
        bail!("no name holds {text:?}");
    }
    Ok(found)
}

fn number(text: &str) -> Result<f64> {
    let parsed = text.parse().ok().filter(|number: &f64| number.is_finite());
    parsed.with_context(|| format!("{text:?} is not a number"))
}
