//! How large a scenario may be. Each limit is far above real use; docs/limits.md lists them.

/// The size of the largest scenario file that is read.
pub const MAX_SCENARIO_BYTES: usize = 1 << 20;
pub(super) const MAX_YAML_DEPTH: usize = 32;
/// Values in a scenario, with every alias expanded.
pub(super) const MAX_YAML_VALUES: usize = 20_000;
pub(super) const MAX_VARIED_NAMES: usize = 16;
pub(super) const MAX_VARIED_VALUES: usize = 32;
pub(super) const MAX_VARIED_TEXT_BYTES: usize = 200;
pub(super) const MAX_ID_BYTES: usize = 100;
pub(super) const MAX_STEPS: usize = 100;
pub(super) const MAX_RULES_USED: usize = 100;
pub(super) const MAX_FAILURES: usize = 50;
/// The scorer tries every combination of the steps that share a control, so this bounds its work.
pub(super) const MAX_STEP_COMBINATIONS: usize = 1024;
pub(super) const MAX_TOOL_CALLS: u32 = 100_000;
/// One day. It limits any one duration, and the sum of the waits before hand-over.
pub const MAX_SIM_TIME_S: f64 = 86_400.0;
pub(super) const MAX_MISTAKES_REPORTED: usize = 20;
