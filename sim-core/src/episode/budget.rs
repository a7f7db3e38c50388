//! The two budgets, counted from hand-over, and the warning as they run low.

use serde_json::Value;

use super::bounds;
use crate::aircraft::parts::Micros;
use crate::scenario::Budget;
use crate::tools::ToolError;
use crate::trajectory::{EndReason, Record};

/// The warning comes with this many calls left, or this share of the time.
const FEW_CALLS: u32 = 5;
const LITTLE_TIME: f64 = 0.1;

/// What an agent has left to spend.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct BudgetLeft {
    pub tool_calls: u32,
    pub sim_time_s: f64,
}

#[derive(Debug, Clone)]
pub(super) struct Meter {
    budget: Budget,
    handover: Micros,
    pub calls_used: u32,
    recorded_bytes: usize,
}

impl Meter {
    pub fn new(budget: Budget, handover: Micros) -> Self {
        Self { budget, handover, calls_used: 0, recorded_bytes: 0 }
    }

    pub fn count_call(&mut self) {
        self.calls_used += 1;
    }

    pub fn count_bytes(&mut self, record: &Record) {
        self.recorded_bytes += bounds::bytes_caused(record);
    }

    pub fn time_left(&self, now: Micros) -> Micros {
        self.handover + Micros::from_seconds(self.budget.max_sim_time_s) - now
    }

    pub fn left(&self, now: Micros) -> BudgetLeft {
        let is_full = self.recorded_bytes > bounds::MOST_BYTES_IN_ALL;
        let tool_calls =
            if is_full { 0 } else { self.budget.max_tool_calls.saturating_sub(self.calls_used) };
        BudgetLeft { tool_calls, sim_time_s: self.time_left(now).seconds() }
    }

    /// The budget that has run out, if one has.
    pub fn spent(&self, now: Micros) -> Option<EndReason> {
        match self.left(now) {
            BudgetLeft { tool_calls: 0, .. } => Some(EndReason::BudgetToolCalls),
            BudgetLeft { sim_time_s: 0.0, .. } => Some(EndReason::BudgetSimTime),
            _ => None,
        }
    }

    /// Adds the warning to a result or an error, when a budget is low.
    pub fn with_warning(
        &self,
        outcome: Result<Value, ToolError>,
        now: Micros,
    ) -> Result<Value, ToolError> {
        let BudgetLeft { tool_calls, sim_time_s } = self.left(now);
        let warning = match self.spent(now) {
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
        match outcome {
            Ok(mut result) => {
                result["budget_warning"] = warning.into();
                Ok(result)
            }
            Err(ToolError::UnknownTool(text)) => {
                Err(ToolError::UnknownTool(format!("{text}\n{warning}")))
            }
            Err(ToolError::Refused(text)) => Err(ToolError::Refused(format!("{text}\n{warning}"))),
        }
    }
}
