//! What one tick of the whole aircraft costs, as JSON, in microseconds. `./test bench` runs it beside its peers.

use std::hint::black_box;
use std::time::Instant;

use a320_aircraft::sim::{Sim, SimError, StartState};

const TICKS_PER_S: f64 = 5.0;
const REPEATS: usize = 15;

fn main() -> Result<(), SimError> {
    let cruise = Sim::new(StartState::Cruise, 0)?;
    let mut failed = cruise.clone();
    for id in ["fire.eng.1", "hyd.reservoir_leak.yellow", "press.rapid_decompression"] {
        failed.inject_failure(id)?;
    }
    let figures = serde_json::json!({
        "cruise_3_min": microseconds_per_tick(&cruise, 180.0)?,
        "cruise_30_min": microseconds_per_tick(&cruise, 1800.0)?,
        "three_failures_3_min": microseconds_per_tick(&failed, 180.0)?,
    });
    println!("{figures}");
    Ok(())
}

/// The median of several flights from the same state.
fn microseconds_per_tick(start: &Sim, seconds: f64) -> Result<f64, SimError> {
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
