use std::collections::BTreeMap;
use super::crew::Habits;
use super::generator::{Lot, is_comfortable};
use a320_scoring::trajectory::Record;

fn var(name: &str, default: &str) -> String { std::env::var(name).unwrap_or(default.into()) }
fn habits() -> Habits { match var("CREW", "c").as_str() { "2" => Habits::SECOND_CREW, "p" => Habits::POLLER, "f" => Habits::FOLLOWER, _ => Habits::CAPTAIN } }

#[test]
#[ignore]
fn probe() {
    for level in var("LEVELS", "1").split(',') {
        let (mut ok, mut faced, mut calls, mut div, mut landed) = (0, 0, 0, 0, 0);
        let n: u64 = var("N", "40").parse().unwrap();
        let (mut duties, mut bytes) = (0, 0); let mut unfaced = BTreeMap::new();
        for seed in 0..n {
            let lot = Lot { level: level.parse().unwrap(), split: None, seed };
            let choice = lot.choice(0);
            let written = if var("KEPT", "") == "" { lot.write(&choice, 0) } else { lot.generate().unwrap().written().clone() };
            let episode = lot.fly(written, habits()).unwrap();
            let card = episode.score().unwrap();
            let flight = card.line_check.as_ref().unwrap();
            faced += flight.threats.len(); duties += flight.duties.len(); bytes = bytes.max(episode.records().iter().map(|r| if let Record::ToolCall(c) = r { c.name.len() + c.args.to_string().len() + c.result.to_string().len() } else { 0 }).sum::<usize>());
            for k in &choice.kinds { if !flight.threats.iter().any(|t| t.kind == k.name) { *unfaced.entry(k.name).or_insert(0) += 1; } }
            calls += episode.records().iter().filter(|r| matches!(r, Record::ToolCall(_))).count();
            div += usize::from(flight.landing.as_ref().is_some_and(|l| l.diverted));
            landed += usize::from(flight.landing.is_some());
            if if var("CREW", "c") == "c" { is_comfortable(&card) } else { card.passed == Some(true) } { ok += 1; continue; }
            if var("QUIET", "") != "" { continue; }
            let why: Vec<String> = flight.duties.iter().filter(|d| !d.met || d.taken_s.zip(d.allowed_s).is_some_and(|(t, a)| t > 0.85 * a)).map(|d| format!("[{} {}] {}", d.kind.as_deref().unwrap_or("-"), d.time_s, d.evidence)).take(2).collect();
            println!("L{level} s{seed} {} {:?} {why:?} {}", if flight.landing.is_none() { "NOLAND" } else { "" }, episode.sim().accident(), if choice.kinds.len() < 3 { format!("{:?}", choice.kinds) } else { String::new() });
        }
        println!("== level {level}: {ok}/{n} faced {:.1} calls {} diverted {div} landed {landed} duties {duties} bytes {bytes} unfaced {unfaced:?}", faced as f64 / n as f64, calls / n as usize);
    }
}

#[test]
#[ignore]
fn show() {
    let lot = Lot { level: var("LEVELS", "1").parse().unwrap(), split: None, seed: var("S", "0").parse().unwrap() };
    let written = if var("KEPT", "") == "" { lot.write(&lot.choice(0), 0) } else { lot.generate().unwrap().written().clone() };
    let episode = lot.fly(written, habits()).unwrap();
    for record in episode.records() {
        match record {
            Record::ToolCall(c) => println!("{} {} {} {}", c.sim_time_before, c.name, c.args.as_object().unwrap().values().map(|v| v.to_string()).collect::<Vec<_>>().join(" "), if c.name == "look" || c.name.starts_with("read") || c.is_error { format!("{} | {}", c.result.get("heard").cloned().unwrap_or_default(), c.result) } else { c.result.get("heard").map(|h| h.to_string()).unwrap_or_default() }),
            Record::Threat(t) => println!("   THREAT {} {}", t.kind, t.sim_time),
            Record::Duty(d) => println!("   DUTY {} {} {}", d.met, d.sim_time, d.evidence),
            _ => {}
        }
    }
}
