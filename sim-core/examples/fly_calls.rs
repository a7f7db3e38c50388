//! Flies lists of tool calls, and prints each run's trajectory and then its score card.
//!
//! ```sh
//! echo '[{"scenario": "elec-generator-a", "seed": 0, "calls": [["read_ecam", {}]]}]' | cargo run --example fly_calls
//! ```
//!
//! With `ROUNDS THREADS` as its arguments, it flies the list that often on each thread, and prints only the seconds
//! that took. The Python package is held to both outputs.

use std::error::Error;
use std::time::Instant;
use std::{env, hint, io, thread};

use serde::Deserialize;
use serde_json::Value;
use sim_core::{Episode, EpisodeOptions, ScoreCard};

type Fallible<T> = Result<T, Box<dyn Error + Send + Sync>>;

#[derive(Deserialize)]
struct Plan {
    scenario: String,
    seed: u64,
    calls: Vec<(String, Value)>,
}

fn main() -> Fallible<()> {
    let plans: Vec<Plan> = serde_json::from_reader(io::stdin().lock())?;
    let numbers =
        env::args().skip(1).map(|word| word.parse()).collect::<Result<Vec<usize>, _>>()?;
    match numbers[..] {
        [] => {
            for plan in &plans {
                let (trajectory, card) = fly(plan)?;
                println!("{trajectory}{}", serde_json::to_string(&card)?);
            }
        }
        [rounds, threads] => println!("{}", seconds_to_fly(&plans, rounds, threads)?),
        _ => return Err("give no arguments, or ROUNDS and THREADS".into()),
    }
    Ok(())
}

fn fly(plan: &Plan) -> Fallible<(String, ScoreCard)> {
    let scenario = sim_core::shipped(&plan.scenario).ok_or("no such scenario")?;
    let mut options = EpisodeOptions::new("example/calls", plan.seed);
    options.run_id = "calls".to_owned();
    options.ts_utc = "2026-01-31T12:00:00Z".to_owned();
    let mut episode = Episode::new(scenario, options)?;
    for (tool, arguments) in &plan.calls {
        // A refusal is recorded like any other result.
        _ = episode.call(tool, arguments);
    }
    Ok((episode.to_jsonl(), episode.score()?))
}

fn seconds_to_fly(plans: &[Plan], rounds: usize, threads: usize) -> Fallible<f64> {
    let fly_all = || plans.iter().try_for_each(|plan| hint::black_box(fly(plan)).map(drop));
    // The first round parses the scenarios, which a process does only once.
    fly_all()?;
    let began = Instant::now();
    thread::scope(|scope| {
        let work = || (0..rounds).try_for_each(|_| fly_all());
        let workers: Vec<_> = (0..threads).map(|_| scope.spawn(work)).collect();
        workers.into_iter().try_for_each(|worker| worker.join().map_err(|_| "a thread panicked")?)
    })?;
    Ok(began.elapsed().as_secs_f64())
}
