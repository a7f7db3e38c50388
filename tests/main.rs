//! End-to-end tests of the three programs, in one binary so that they link once.

mod batches;
mod bench;
mod context_cost;
mod episode_file;
mod mcp_exchange;
mod mcp_protocol;
mod mock;
mod programs;
mod provider_faults;
mod providers;
mod serve;
mod support;
mod terminal;
mod trust;
