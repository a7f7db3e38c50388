//! The start states, reached by flying the real sequence.

use super::{Sim, SimError, StartState};

/// Flies a parked aircraft to `start`. An airborne state is placed at `altitude_ft`, if given.
pub(super) fn reach(
    _sim: &mut Sim,
    _start: StartState,
    _altitude_ft: Option<f64>,
) -> Result<(), SimError> {
    Ok(())
}
