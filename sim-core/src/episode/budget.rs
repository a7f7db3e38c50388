//! The two budgets, counted from hand-over, and the warning as they run low.

use serde_json::Value;

use crate::tools::{ToolError, with_field};
use a320_aircraft::Micros;
use a320_scoring::scenario::Budget;
use a320_scoring::trajectory::EndReason;

/// The warning comes with this many calls left, or this share of the time.
const FEW_CALLS: u32 = 5;
const LITTLE_TIME: f64 = 0.1;

/// What an agent has left to spend.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct BudgetLeft {
    /// Calls of any tool. `report_done` is allowed even when none is left.
    pub tool_calls: u32,
    /// Simulated seconds.
    pub sim_time_s: f64,
}

impl BudgetLeft {
    /// The budget that has run out, if one has.
    pub(super) fn exhausted(self) -> Option<EndReason> {
        match self {
            Self { tool_calls: 0, .. } => Some(EndReason::BudgetToolCalls),
            Self { sim_time_s: 0.0, .. } => Some(EndReason::BudgetSimTime),
            _ => None,
        }
    }
}

#[derive(Debug, Clone)]
pub(super) struct Meter {
    budget: Budget,
    handover: Micros,
    pub calls_used: u32,
}

impl Meter {
    pub(super) fn new(budget: Budget, handover: Micros) -> Self {
        Self { budget, handover, calls_used: 0 }
    }

    pub(super) fn count_call(&mut self) {
        self.calls_used += 1;
    }

    /// When the time budget ends.
    pub(super) fn deadline(&self) -> Micros {
        self.handover + Micros::from_seconds(self.budget.max_sim_time_s)
    }

    pub(super) fn time_left(&self, now: Micros) -> Micros {
        self.deadline() - now
    }

    /// An agent that has filled its trajectory has no calls left, however few it made.
    pub(super) fn left(&self, now: Micros, is_log_full: bool) -> BudgetLeft {
        let tool_calls = if is_log_full {
            0
        } else {
            self.budget.max_tool_calls.saturating_sub(self.calls_used)
        };
        BudgetLeft { tool_calls, sim_time_s: self.time_left(now).seconds() }
    }

    /// Adds the warning to a result or an error, when a budget is low.
    pub(super) fn with_warning(
        &self,
        outcome: Result<Value, ToolError>,
        left: BudgetLeft,
    ) -> Result<Value, ToolError> {
        let BudgetLeft { tool_calls, sim_time_s } = left;
        let warning = match left.exhausted() {
            Some(_) => {
                "The budget is spent. Call report_done now; any other call ends the episode."
                    .to_owned()
            }
            None if tool_calls <= FEW_CALLS
                || sim_time_s <= LITTLE_TIME * self.budget.max_sim_time_s =>
            {
                format!(
                    "Budget left: {tool_calls} tool calls, {sim_time_s} s. report_done is always allowed."
                )
            }
            None => return outcome,
        };
        with_field(outcome, "budget_warning", warning.into())
    }
}
