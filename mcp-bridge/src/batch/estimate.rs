//! What the rest of a batch will use and cost, for `--dry-run`.

use std::collections::BTreeMap;
use std::path::Path;

use rayon::prelude::*;
use serde_json::{Value, json};
use sim_core::ScoreCard;
use sim_core::agents::BuiltinAgent;
use sim_core::card::{Prices, Usage};
use sim_core::report::dollars;

use super::{Agent, PlannedRun};
use crate::conditions::Conditions;
use crate::console;

/// An end-to-end test holds this to a real tokenizer, on a drill and on a line check.
const REHEARSAL_BYTES_PER_TOKEN: f64 = 3.3;

const FROM_REHEARSAL: &str = "\
From a rehearsal: builtin/reference flew each scenario once, and each of its calls is taken as one request that sends the whole
conversation again, at 3.3 bytes a token. It looks at no more than it must and never thinks aloud, so expect a model to use more, and far
more output if it reasons. Where the cost is a range, it runs from a cache that always hits to none. Fly one seed first for a closer figure.";
const FROM_OWN_RUNS: &str = "\
From its own runs: the mean of what that model used in the runs of this batch that are finished, on the same scenario if there are any,
and otherwise on the other drills.";

/// Input, cached input, cache writes and output. A mean of counts need not be whole.
#[derive(Clone, Copy, Default)]
struct ExpectedTokens([f64; 4]);

impl ExpectedTokens {
    fn of(usage: Usage) -> Self {
        let counts = [
            usage.input_tokens,
            usage.cached_tokens,
            usage.cache_write_tokens,
            usage.output_tokens,
        ];
        Self(counts.map(|count| count as f64))
    }

    fn plus(self, other: Self) -> Self {
        Self(std::array::from_fn(|at| self.0[at] + other.0[at]))
    }

    fn mean(all: &[Self]) -> Option<Self> {
        let sum = all.iter().copied().reduce(Self::plus)?;
        Some(Self(sum.0.map(|count| count / all.len() as f64)))
    }

    fn without_cache(self) -> Self {
        let [input, _, _, output] = self.0;
        Self([input, 0.0, 0.0, output])
    }

    fn usage(self) -> Usage {
        let mut usage = Usage::default();
        [usage.input_tokens, usage.cached_tokens, usage.cache_write_tokens, usage.output_tokens] =
            self.0.map(|count| count.round() as u64);
        usage
    }
}

/// What one model used in its finished runs.
struct Experience<'a> {
    by_scenario: BTreeMap<&'a str, ExpectedTokens>,
    of_drills: Option<ExpectedTokens>,
}

impl<'a> Experience<'a> {
    fn of(agent: &Agent, finished: &'a [ScoreCard]) -> Self {
        let (mut by_scenario, mut drills) = (BTreeMap::<_, Vec<_>>::new(), Vec::new());
        for card in finished.iter().filter(|card| agent.flew(card)) {
            let Some(tokens) = card.spent.tokens.map(ExpectedTokens::of) else { continue };
            by_scenario.entry(card.scenario.as_str()).or_default().push(tokens);
            drills.extend(card.line_check.is_none().then_some(tokens));
        }
        let means =
            by_scenario.iter().filter_map(|(id, all)| Some((*id, ExpectedTokens::mean(all)?)));
        Self { by_scenario: means.collect(), of_drills: ExpectedTokens::mean(&drills) }
    }

    /// A line check's length depends on its level, so no other scenario stands in for it.
    fn expected_in(&self, run: &PlannedRun) -> Option<ExpectedTokens> {
        let of_drills = self.of_drills.filter(|_| run.scenario.level().is_none());
        self.by_scenario.get(run.scenario.id()).copied().or(of_drills)
    }
}

/// One model's runs that are still to fly, summed by how they were estimated.
#[derive(Default)]
struct Forecast {
    from_own_runs: Option<ExpectedTokens>,
    from_rehearsal: Option<ExpectedTokens>,
    /// The runs whose scenario could not be set up.
    unknown: usize,
}

/// A table with a row for each model that has runs to fly, and how it was made. It is empty if there is no such model.
pub fn estimate(
    agents: &[Agent],
    finished: &[ScoreCard],
    to_fly: &[PlannedRun],
    conditions: &Conditions,
) -> String {
    let models = agents.iter().filter(|agent| !agent.is_builtin()).map(|agent| {
        let runs: Vec<_> = to_fly.iter().filter(|run| run.is_flown_by(agent)).collect();
        (agent, Experience::of(agent, finished), runs)
    });
    let models: Vec<_> = models.filter(|(.., runs)| !runs.is_empty()).collect();
    let mut first_runs = BTreeMap::new();
    for (_, experience, runs) in &models {
        for run in runs.iter().filter(|run| experience.expected_in(run).is_none()) {
            first_runs.entry(run.scenario.id()).or_insert(*run);
        }
    }
    let rehearsed: BTreeMap<_, _> =
        first_runs.into_par_iter().map(|(id, run)| (id, rehearse(run, conditions))).collect();
    let forecasts = models.iter().map(|(agent, experience, runs)| {
        let mut forecast = Forecast::default();
        let add = |sum: &mut Option<ExpectedTokens>, more| {
            *sum = Some(sum.unwrap_or_default().plus(more))
        };
        for run in runs {
            match (experience.expected_in(run), rehearsed.get(run.scenario.id())) {
                (Some(tokens), _) => add(&mut forecast.from_own_runs, tokens),
                (None, Some(Some(tokens))) => add(&mut forecast.from_rehearsal, *tokens),
                (None, _) => forecast.unknown += 1,
            }
        }
        (*agent, forecast)
    });
    describe(&Vec::from_iter(forecasts))
}

/// Has the reference fly the run, and counts what a model would send and write to make the same calls.
fn rehearse(run: &PlannedRun, conditions: &Conditions) -> Option<ExpectedTokens> {
    // Nothing is written, so the folder does not matter.
    let (mut episode, _) = conditions.begin(run.attempt(), Path::new("")).ok()?;
    let tools = episode.tools().iter().map(|tool| {
        json!({ "name": tool.name, "description": tool.description, "parameters": tool.input_schema })
    });
    let opening = episode.instructions().len() + episode.prompt().len();
    let mut conversation = opening + Value::from_iter(tools).to_string().len();
    BuiltinAgent::Reference.fly(&mut episode);
    let (mut input, mut output, mut last_sent) = (0, 0, 0);
    let jsonl = episode.to_jsonl();
    let records = jsonl.lines().filter_map(|line| serde_json::from_str::<Value>(line).ok());
    for call in records.filter(|record| record["type"] == "tool_call") {
        let written = json!({ "name": call["name"], "arguments": call["args"] }).to_string().len();
        (input, output, last_sent) = (input + conversation, output + written, conversation);
        conversation += written + call["result"].to_string().len();
    }
    // A cache that always hits is written each part of the conversation once, and serves all the rest.
    let bytes = [input, input - last_sent, last_sent, output];
    (input > 0).then(|| ExpectedTokens(bytes.map(|bytes| bytes as f64 / REHEARSAL_BYTES_PER_TOKEN)))
}

impl Forecast {
    fn total(&self, rehearsal: fn(ExpectedTokens) -> ExpectedTokens) -> Usage {
        let rehearsed = rehearsal(self.from_rehearsal.unwrap_or_default());
        self.from_own_runs.unwrap_or_default().plus(rehearsed).usage()
    }

    /// The least and the most that the cache can make it cost.
    fn cost(&self, prices: Prices) -> [f64; 2] {
        let cached = prices.cost_of(self.total(|tokens| tokens));
        let uncached = prices.cost_of(self.total(ExpectedTokens::without_cache));
        [cached.min(uncached), cached.max(uncached)]
    }

    fn basis(&self) -> &'static str {
        match (self.from_own_runs, self.from_rehearsal) {
            (Some(_), Some(_)) => "its own runs and a rehearsal",
            (Some(_), None) => "its own runs",
            (None, _) => "a rehearsal",
        }
    }
}

fn range([least, most]: [f64; 2]) -> String {
    let (least, most) = (dollars(least), dollars(most));
    if least == most { least } else { format!("{least} to {most}") }
}

fn describe(forecasts: &[(&Agent, Forecast)]) -> String {
    if forecasts.is_empty() {
        return String::new();
    }
    let cost = |(agent, forecast): &(&Agent, Forecast)| Some(forecast.cost(agent.adapter.prices?));
    let row = |entry: &(&Agent, Forecast)| {
        let (agent, forecast) = entry;
        let usage = forecast.total(|tokens| tokens);
        [
            console::printable(&agent.label()),
            usage.input_tokens.to_string(),
            usage.output_tokens.to_string(),
            cost(entry).map_or_else(|| "no prices".to_owned(), range),
            forecast.basis().to_owned(),
        ]
    };
    let heading = ["estimate for", "tokens in", "tokens out", "cost", "from"].map(str::to_owned);
    let mut lines =
        vec![console::columns(std::iter::once(heading).chain(forecasts.iter().map(row)))];
    let costs: Vec<_> = forecasts.iter().filter_map(cost).collect();
    if costs.len() > 1 {
        let total = [0, 1].map(|end| costs.iter().map(|cost| cost[end]).sum());
        lines.push(format!("The models that have prices cost {} together.\n", range(total)));
    }
    let any = |holds: fn(&Forecast) -> bool| forecasts.iter().any(|(_, forecast)| holds(forecast));
    let notes = [
        (any(|it| it.from_rehearsal.is_some()), FROM_REHEARSAL),
        (any(|it| it.from_own_runs.is_some()), FROM_OWN_RUNS),
        (
            any(|it| it.unknown > 0),
            "Runs whose scenario could not be set up are not in the estimate.",
        ),
        (costs.len() < forecasts.len(), "For a cost, give the model `prices` in a --models-file."),
    ];
    lines.extend(notes.iter().filter(|note| note.0).map(|note| format!("{}\n", note.1)));
    format!("\n{}", lines.concat())
}
