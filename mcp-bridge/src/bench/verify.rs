//! `a320-bench verify`: replays trajectories on the aircraft.

use std::path::PathBuf;

use sim_core::files::one_line;
use sim_core::report::{is_edited, summarize};
use sim_core::{ScoreCard, Verdict};

use super::results::verify_paths;
use crate::console::{self, Outcome};

#[derive(clap::Args)]
pub struct Arguments {
    /// Trajectories, folders of them, or .zip and .gz archives
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,

    /// Fail unless every run verified: also for one that is unfinished, or from another environment
    #[arg(long)]
    strict: bool,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<Outcome> {
    let (mut runs, mut rest) = verify_paths(&arguments.paths);
    runs.sort_by(|(a, _), (b, _)| (&a.file, a.line).cmp(&(&b.file, b.line)));
    let count = |holds: fn(&Verdict) -> bool| runs.iter().filter(|run| holds(&run.1)).count();
    let (verified, failed) =
        (count(|verdict| *verdict == Verdict::Verified), count(Verdict::is_failure));
    let too_long = count(|verdict| matches!(verdict, Verdict::TooLong { .. }));
    let (differing, unchecked) = (failed - too_long, runs.len() - verified - failed);
    let mut lines: Vec<String> = runs.iter().map(describe).collect();

    // The report decides which files are errors and which are passed over, as it does for `score`.
    rest.scorecards = runs.into_iter().map(|(card, _)| card).take(1).collect();
    let report = summarize(rest);
    lines.extend(report.errors.iter().map(ToString::to_string));
    lines.extend(report.skipped.iter().map(|why| format!("passed over {why}")));

    let unreadable = report.errors.len();
    let too_long =
        if too_long > 0 { format!(", {too_long} too long to verify") } else { String::new() };
    lines.push(format!(
        "{verified} verified, {differing} differing, {unchecked} incomplete or not replayable, \
         {unreadable} unreadable{too_long}."
    ));
    console::print(&lines.iter().map(|line| one_line(line) + "\n").collect::<String>())?;
    let falls_short = arguments.strict && unchecked > 0;
    Ok(Outcome::failed_if(failed + unreadable > 0 || falls_short || report.scorecards.is_empty()))
}

fn describe((card, verdict): &(ScoreCard, Verdict)) -> String {
    const EDITED: &str = " (its scenario differs from the shipped one of that id)";
    let place = if card.line == 1 { String::new() } else { format!(", from line {}", card.line) };
    let mut line = format!("{}{place}: {verdict}", card.file);
    line.extend(is_edited(card).then_some(EDITED));
    let why_not_rated = card.line_check.as_ref().and_then(|flight| flight.why_not_rated.as_ref());
    line.extend(why_not_rated.map(|why| format!(" (not rated: {why})")));
    line
}
