//! Rewrites what a line check tells an agent for a person, who sees captions and a clock that starts at hand-over.

use super::figures::clock;
use super::prose::prose;

/// Where an agent is told of a tool or a display by its name.
const PHRASES: [(&str, &str); 12] = [
    ("Call report_done", "Press Finish"),
    ("which read_manual finds by its title", "in the Handbook drawer"),
    (
        "Where it names atc_call, cabin_call or flight_decision",
        "Where it names a call or a decision",
    ),
    ("master_warning", "MASTER WARN"),
    ("fcu_altitude and fcu_speed", "the selected altitude and the selected speed"),
    ("a higher fcu_speed", "a higher speed"),
    ("fcu_altitude", "the selected altitude"),
    ("set approach ARM", "press APPR"),
    ("with speed_brake", "with the speed brake"),
    ("seat_belts", "SEAT BELTS"),
    ("The nd ", "The navigation display (ND) "),
    ("fuel, eng, hyd and door pages", "FUEL, ENG, HYD and DOOR pages"),
];
const AT_TIME: &str = "at t=";
const EACH_TIME: &str = "each time t is a multiple of ";

#[derive(Debug, Clone, Copy)]
pub(crate) struct LineWording {
    pub handover_s: f64,
}

impl LineWording {
    pub(crate) fn plain(self, text: &str) -> String {
        let text = PHRASES.iter().fold(text.to_owned(), |text, (from, to)| text.replace(from, to));
        let text = with_figures(&text, AT_TIME, |time_s| {
            format!("at time {}", clock(time_s - self.handover_s))
        });
        let text = with_figures(&text, EACH_TIME, |step_s| {
            let first_s = (-self.handover_s).rem_euclid(step_s);
            let [first, second] = [first_s, first_s + step_s].map(clock);
            format!("at times {first}, {second} and so on, every {}", clock(step_s))
        });
        prose(&text)
    }
}

/// Rewrites each `prefix` together with the number after it.
fn with_figures(text: &str, prefix: &str, rewrite: impl Fn(f64) -> String) -> String {
    let mut parts = text.split(prefix);
    let mut rewritten = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let after =
            part.trim_start_matches(|letter: char| letter.is_ascii_digit() || letter == '.');
        let digits = part[..part.len() - after.len()].trim_end_matches('.');
        rewritten += &digits.parse().map_or_else(|_| format!("{prefix}{digits}"), &rewrite);
        rewritten += &part[digits.len()..];
    }
    rewritten
}
