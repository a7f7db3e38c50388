//! When each threat strikes. They gather round a few busy moments, and more of them round each as the level rises.

use crate::line::dice::Dice;
use crate::line::flight::Threat;
use crate::line::threats::{Ending, Kind, Window};

/// The first minutes are quiet, so that an instruction can be given before it falls due.
const FIRST_S: f64 = 330.0;
const MAX_VARIANT: f64 = 1_000_000.0;

/// `span_s` is how long the flight would take to the start of its approach.
pub(super) fn place(level: u32, kinds: &[&'static Kind], span_s: f64, dice: &mut Dice) -> Vec<Threat> {
    let is_gathered = |kind: &&&Kind| matches!(kind.window, Window::Busy | Window::Ahead);
    let at_once = 1 + level as usize / 4;
    let count = kinds.iter().filter(is_gathered).count().div_ceil(at_once).max(1);
    let stretch_s = (span_s - FIRST_S - 120.0) / count as f64;
    let moments: Vec<f64> = (0..count).map(|index| FIRST_S + (index as f64 + dice.between(0.2, 0.8)) * stretch_s).collect();
    let spread_s = (80.0 - 3.0 * f64::from(level)).max(15.0);

    let mut turns = dice.shuffled((0..count * at_once).collect()).into_iter();
    let mut threats: Vec<Threat> = Vec::new();
    for kind in kinds {
        let mut busy_s = || moments[turns.next().unwrap_or_default() % count];
        let (after_s, to_go_nm, lead_s) = match kind.window {
            // A landing that is urgent must not be at the destination merely because it comes so late.
            Window::Busy if kind.ending == Ending::Nearest => {
                let nearby = moments.iter().copied().filter(|moment_s| (0.25..0.62).contains(&(moment_s / span_s)));
                let drawn_s = dice.between(0.25, 0.55) * span_s;
                (Some(dice.shuffled(nearby.collect()).pop().unwrap_or(drawn_s) - dice.between(0.0, spread_s)), None, 0.0)
            }
            Window::Start | Window::TakeOff => (Some(0.0), None, 0.0),
            Window::Soon => (Some(dice.between(20.0, 300.0)), None, 0.0),
            Window::Early if kind.ending == Ending::Nearest => (Some(dice.between(60.0, 0.2 * span_s)), None, 0.0),
            Window::Early => (Some(dice.between(120.0, 0.45 * span_s)), None, 0.0),
            Window::Busy => (Some(busy_s() - dice.between(0.0, spread_s)), None, 0.0),
            Window::Ahead => {
                let due_s = busy_s() + dice.between(-0.5, 0.5) * spread_s;
                (Some(due_s), None, dice.between(150.0, 600.0).min(due_s - 30.0))
            }
            Window::ToGo(near_nm, far_nm) => (None, Some((dice.between(near_nm, far_nm) * 10.0).round() / 10.0), 0.0),
        };
        let variant = dice.between(0.0, MAX_VARIANT) as u32;
        threats.push(Threat { kind: kind.name.to_owned(), after_s: after_s.map(f64::round), to_go_nm, lead_s: lead_s.round(), variant });
    }
    let strikes_s = |threat: &Threat| threat.after_s.map_or(span_s * 2.0 - threat.to_go_nm.unwrap_or_default(), |s| s - threat.lead_s);
    threats.sort_by(|a, b| strikes_s(a).total_cmp(&strikes_s(b)));
    threats
}
