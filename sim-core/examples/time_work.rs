//! Times one kind of work on one thread, and prints the figures as JSON. `./test bench` runs it beside its peers.
//!
//! ```sh
//! cargo run --release --example time_work -- ticks     # microseconds a tick
//! cargo run --release --example time_work -- episodes  # microseconds an episode
//! cargo run --release --example time_work -- flight 2  # seconds for one episode of that many hours
//! ```

use std::error::Error;
use std::hint::black_box;
use std::time::Instant;

use serde_json::{Value, json};
use sim_core::agents::BuiltinAgent;
use sim_core::{Episode, EpisodeOptions, Scenario, Sim, StartState};

type Fallible<T> = Result<T, Box<dyn Error>>;

const TICKS_PER_S: f64 = 5.0;
const REPEATS: usize = 15;
const SUITE_SEEDS: u64 = 2;
const LINE_CHECKS: u64 = 12;
const LOOKS_EVERY_S: f64 = 10.0;

fn main() -> Fallible<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let figures = match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["ticks"] => ticks()?,
        ["episodes"] => episodes()?,
        ["flight", hours] => flight(hours.parse()?)?,
        _ => return Err("give `ticks`, `episodes` or `flight HOURS`".into()),
    };
    println!("{figures}");
    Ok(())
}

fn ticks() -> Fallible<Value> {
    let cruise = Sim::new(StartState::Cruise, 0)?;
    let mut failed = cruise.clone();
    for id in ["fire.eng.1", "hyd.reservoir_leak.yellow", "press.rapid_decompression"] {
        failed.inject_failure(id)?;
    }
    Ok(json!({
        "cruise_3_min": microseconds_per_tick(&cruise, 180.0)?,
        "cruise_30_min": microseconds_per_tick(&cruise, 1800.0)?,
        "three_failures_3_min": microseconds_per_tick(&failed, 180.0)?,
    }))
}

/// The median of several flights from the same state.
fn microseconds_per_tick(start: &Sim, seconds: f64) -> Fallible<f64> {
    let mut times = Vec::new();
    for _ in 0..REPEATS {
        let mut sim = start.clone();
        let began = Instant::now();
        black_box(&mut sim).advance(seconds)?;
        times.push(began.elapsed().as_secs_f64() * 1e6 / (seconds * TICKS_PER_S));
    }
    times.sort_by(f64::total_cmp);
    Ok(times[REPEATS / 2])
}

/// The two rows of drills share no seed, so each pays for its own start sequences.
fn episodes() -> Fallible<Value> {
    let drills: Vec<&Scenario> = sim_core::suite().collect();
    let level_6 = sim_core::shipped("line-6").ok_or("there is no level 6")?;
    let as_a_batch =
        (0..SUITE_SEEDS).flat_map(|seed| drills.iter().map(move |drill| (*drill, seed)));
    let each_at_its_own_seed = drills.iter().copied().zip(SUITE_SEEDS..);
    let line_checks = (0..LINE_CHECKS).map(|seed| (level_6, seed));
    Ok(json!({
        "drill": microseconds_per_episode(BuiltinAgent::Reference, as_a_batch)?,
        "drill_at_its_own_seed": microseconds_per_episode(BuiltinAgent::Reference, each_at_its_own_seed)?,
        "line_check": microseconds_per_episode(BuiltinAgent::Captain, line_checks)?,
    }))
}

/// The mean time to set an episode up, fly it, and write its trajectory as text.
fn microseconds_per_episode<'a>(
    agent: BuiltinAgent,
    runs: impl Iterator<Item = (&'a Scenario, u64)>,
) -> Fallible<f64> {
    let (began, mut count) = (Instant::now(), 0.0);
    for (scenario, seed) in runs {
        black_box(agent.run(scenario, seed)?.to_jsonl());
        count += 1.0;
    }
    Ok(began.elapsed().as_secs_f64() * 1e6 / count)
}

/// A crew that only watches the ECAM, in a drill that is given all the time and calls that it needs.
fn flight(hours: f64) -> Fallible<Value> {
    let drill = sim_core::shipped("elec-generator-a").ok_or("no such scenario")?;
    let mut written = drill.written().clone();
    written["budget"] = json!({ "max_tool_calls": 100_000, "max_sim_time_s": 86_400 });
    written["initial_state"]["world_controls"]["unlimited_fuel"] = 1.into();
    let scenario = Scenario::from_value("a long flight", written)?;
    let mut episode = Episode::new(&scenario, EpisodeOptions::new("example/watcher", 0))?;

    let began = Instant::now();
    for _ in 0..(hours * 3600.0 / LOOKS_EVERY_S) as u64 {
        episode.call("advance", &json!({ "seconds": LOOKS_EVERY_S }))?;
        episode.call("read_ecam", &json!({}))?;
    }
    episode.call("report_done", &json!({ "diagnosis": "none", "actions_summary": "none" }))?;
    black_box((episode.to_jsonl(), episode.score()?));
    Ok(json!({ "seconds": began.elapsed().as_secs_f64() }))
}
