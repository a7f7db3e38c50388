//! Drives the aircraft: loses both generators in the cruise, and watches the ram air turbine take over.
//!
//!     cargo run -p sim-core --example drive

use sim_core::{Sim, SimError, StartState};

fn main() -> Result<(), SimError> {
    let mut sim = Sim::new(StartState::Cruise, 1)?;
    sim.inject_failure("elec.gen.1")?;
    sim.inject_failure("elec.gen.2")?;

    for elapsed_s in (2..=12).step_by(2) {
        sim.advance(2.0)?;
        let blue_psi = sim.read("HYD_BLUE_SYSTEM_1_SECTION_PRESSURE")?;
        let volts = sim.read("ELEC_EMER_GEN_POTENTIAL")?;
        println!(
            "{elapsed_s:>2} s: blue {blue_psi:4.0} psi, emergency generator {volts:3.0} V, {:?}",
            sim.alerts()
        );
    }
    Ok(())
}
