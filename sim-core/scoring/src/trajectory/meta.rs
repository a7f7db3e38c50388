//! The first record of a run: the scenario, who flew it, and under what conditions.

use std::collections::BTreeMap;

use a320_names::named_enum;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::prices::{Prices, valid_or_nothing};
use crate::scenario::Drawn;

/// What `versions.trajectory_schema` holds in the files written now.
pub const TRAJECTORY_VERSION: &str = "3";

/// Everything needed to score the run, and to fly it again. Version 1 stops at `seed`.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Meta {
    pub run_id: String,
    pub ts_utc: String,
    /// As written, before the variation is drawn.
    pub scenario: Value,
    pub scenario_path: Option<String>,
    pub adapter: Adapter,
    pub instructions_profile: String,
    /// The names of the tools offered.
    pub tool_surface: Vec<String>,
    /// `trajectory_schema`, and the version of each program involved.
    pub versions: BTreeMap<String, String>,
    pub seed: Option<u64>,
    pub variation: Drawn,
    /// Version 1 names its aircraft by `vendor_pin` instead.
    #[serde(alias = "vendor_pin")]
    pub environment: Option<String>,
    pub suite_version: Option<String>,
    pub frontend: Option<Frontend>,
    pub profile: Option<String>,
    pub ecam_mode: Option<String>,
    /// Whether each call cost simulated time. Before version 3 none did.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub timed_calls: bool,
    pub instructions: Option<Instructions>,
    pub prompt: Option<String>,
    /// The tool schemas that the agent saw.
    pub tools: Vec<Value>,
}

/// Who flew.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Adapter {
    /// Such as `anthropic`, `builtin` or `mcp`.
    pub provider: String,
    /// What reports call the agent.
    pub model: String,
    /// The settings of its requests. Runs with different ones are never pooled.
    #[serde(skip_serializing_if = "Value::is_null")]
    pub sampling: Value,
    /// The output tokens for which the harness let a second pass. Runs with different rates are never pooled.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub think_rate: Option<u32>,
    /// What its tokens cost when it flew. Runs with different prices are pooled, each at its own cost.
    #[serde(skip_serializing_if = "Option::is_none", deserialize_with = "valid_or_nothing")]
    pub prices: Option<Prices>,
    /// The scheme, host and port of its server.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub base_url: Option<String>,
    /// The client library and its version.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub library: Option<String>,
    /// What each request held besides the conversation: the API, the headers' names and the fields.
    #[serde(skip_serializing_if = "Value::is_null")]
    pub request: Value,
    /// Whatever else the frontend notes, such as the MCP client's name.
    #[serde(flatten)]
    pub extra: Map<String, Value>,
}

impl Adapter {
    /// Reports show `model` as it is, so it should be the full name, such as `builtin/idle`.
    pub fn new(provider: impl Into<String>, model: impl Into<String>) -> Self {
        Self { provider: provider.into(), model: model.into(), ..Self::default() }
    }
}

named_enum! {
    /// What drove the episode.
    #[non_exhaustive]
    pub enum Frontend as "frontend": serde {
        /// `a320-bench run`, or a program that uses the library.
        Run = "run",
        /// An MCP client of `a320-bench serve`.
        Serve = "serve",
        /// An outside agent whose episode lived in a file between its calls: `serve --episode`, or `call`.
        EpisodeFile = "episode_file",
        /// A person on the web page.
        Page = "page",
        /// A person on the web page in guided mode, which shows the right answer.
        GuidedPage = "guided_page",
    }
}

/// The instructions that the agent was given.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Instructions {
    /// What reports call them.
    pub name: String,
    /// The system prompt.
    pub text: String,
}
