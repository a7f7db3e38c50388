//! The aircraft at the prompt, and how its readings are written.

use std::io::Write;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use sim_core::Sim;
use sim_core::unstable::Variable;

pub struct Session {
    pub sim: Sim,
    /// Shown as they change, whenever time passes.
    pub watched: Vec<Variable>,
    /// Set by Ctrl-C. `None` when commands come from a pipe.
    pub interrupt: Option<Arc<AtomicBool>>,
}

impl Session {
    pub fn new(sim: Sim, interrupt: Option<Arc<AtomicBool>>) -> Self {
        Self { sim, watched: Vec::new(), interrupt }
    }
}

/// Writes `text` and a newline, in colour only where stdout shows colour.
pub fn say(text: impl AsRef<str>) -> anyhow::Result<()> {
    let line = format!("{}\n", text.as_ref().trim_end());
    Ok(anstream::stdout().write_all(line.as_bytes())?)
}

/// To three decimals at most.
pub fn reading(sim: &Sim, variable: Variable) -> String {
    // Adding zero turns -0 into 0.
    ((sim.value(variable) * 1000.0).round() / 1000.0 + 0.0).to_string()
}
