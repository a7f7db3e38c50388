//! When each threat strikes. They gather round a few busy moments, and more of them round each as the level rises.

use crate::line::check::RUSH_EVERY_S;
use crate::line::dice::Dice;
use crate::line::flight::Threat;
use crate::line::threats::{FlightEnd, Kind, Window};

/// No busy moment is this close to the approach.
const LAST_S: f64 = 100.0;
/// An instruction for later is given once more for each so many levels, so that more are open at once in the same time.
const LEVELS_A_REPEAT: u32 = 5;
const MAX_REPEATS: u32 = 4;
const MAX_VARIANT: f64 = 1_000_000.0;

/// `span_s` is how long the flight would take to the start of its approach.
pub(super) fn place(
    level: u32,
    kinds: &[&'static Kind],
    span_s: f64,
    dice: &mut Dice,
) -> Vec<Threat> {
    let is_gathered = |kind: &&&Kind| matches!(kind.window, Window::Busy | Window::Ahead);
    let at_once = 1 + level as usize / 4;
    let count = kinds.iter().filter(is_gathered).count().div_ceil(at_once).max(1);
    let rushes = (2..)
        .map(|rush| f64::from(rush) * RUSH_EVERY_S)
        .take_while(|rush_s| *rush_s < span_s - LAST_S);
    let mut moments = dice.shuffled(rushes.collect());
    moments.truncate(count);
    let count = moments.len();
    let spread_s = (100.0 - 3.0 * f64::from(level)).max(3.0 * f64::from(level));

    let mut turns = dice.shuffled((0..count * at_once).collect()).into_iter();
    let mut threats: Vec<Threat> = Vec::new();
    for kind in kinds {
        let repeats = if kind.can_repeat { (level / LEVELS_A_REPEAT).min(MAX_REPEATS) } else { 0 };
        let mut busy_s = || moments[turns.next().unwrap_or_default() % count];
        let (after_s, to_go_nm, lead_s) = match kind.window {
            // A landing that is urgent must not be at the destination merely because it comes so late.
            Window::Busy if kind.ending == FlightEnd::Nearest => {
                let nearby = moments
                    .iter()
                    .copied()
                    .filter(|moment_s| (0.25..0.62).contains(&(moment_s / span_s)));
                let drawn_s = dice.between(0.25, 0.55) * span_s;
                (
                    Some(
                        dice.shuffled(nearby.collect()).pop().unwrap_or(drawn_s)
                            - dice.between(0.0, spread_s),
                    ),
                    None,
                    0.0,
                )
            }
            Window::Start | Window::TakeOff => (Some(0.0), None, 0.0),
            Window::Soon => (Some(dice.between(20.0, 300.0)), None, 0.0),
            Window::Early if kind.ending == FlightEnd::Nearest => {
                (Some(dice.between(60.0, 0.2 * span_s)), None, 0.0)
            }
            Window::Early => (Some(dice.between(120.0, 0.45 * span_s)), None, 0.0),
            Window::Busy => (Some(busy_s() - dice.between(0.0, spread_s)), None, 0.0),
            Window::Ahead => {
                // One that is to be repeated begins early enough for that.
                let latest_s = (((span_s - LAST_S) / RUSH_EVERY_S).floor() - f64::from(repeats))
                    .max(2.0)
                    * RUSH_EVERY_S;
                let due_s = busy_s().min(latest_s) + dice.between(-0.5, 0.5) * spread_s;
                (Some(due_s), None, dice.between(150.0, 600.0).min(due_s - 30.0))
            }
            Window::ToGo(near_nm, far_nm) => {
                (None, Some((dice.between(near_nm, far_nm) * 10.0).round() / 10.0), 0.0)
            }
        };
        let variant = dice.between(0.0, MAX_VARIANT) as u32;
        threats.push(Threat {
            kind: kind.name.to_owned(),
            after_s: after_s.map(f64::round),
            to_go_nm,
            lead_s: lead_s.round(),
            repeats,
            variant,
        });
    }
    let strikes_s = |threat: &Threat| {
        threat
            .after_s
            .map_or(span_s * 2.0 - threat.to_go_nm.unwrap_or_default(), |s| s - threat.lead_s)
    };
    threats.sort_by(|a, b| strikes_s(a).total_cmp(&strikes_s(b)));
    threats
}
