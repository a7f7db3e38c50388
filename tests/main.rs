//! End-to-end tests of the three programs, in one binary so that they link once.

mod attribution;
mod batches;
mod bench;
mod context_cost;
mod episode_file;
mod mcp_exchange;
mod mcp_protocol;
mod mock;
mod prices;
mod programs;
mod provider_faults;
mod providers;
mod reports;
mod requests;
mod secrets;
mod serve;
mod show;
mod streaming;
mod support;
mod terminal;
mod think_rate;
mod trust;
