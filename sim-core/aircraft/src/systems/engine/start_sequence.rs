//! The FADEC's sequencing of starter, igniters and HP fuel valve: starts, cranks, aborts and relights.

use super::Inputs;
use super::cockpit_controls::{CockpitControls, Mode};
use super::fadec::START_EGT_LIMIT_C;
use super::gas_generator::{GasGenerator, QUICK_RELIGHT_N2_PERCENT};
use super::ignition::IgnitionDemand;
use crate::systems::parts::{Tick, Timer};

/// From the CFM56's automatic start.
const IGNITION_N2_PERCENT: f64 = 16.0;
/// From the CFM56's automatic start.
const GROUND_FUEL_N2_PERCENT: f64 = 22.0;
/// From the CFM56's automatic start.
const FLIGHT_FUEL_N2_PERCENT: f64 = 15.0;
/// From the CFM56's automatic start.
const STARTER_CUTOUT_N2_PERCENT: f64 = 50.0;

/// How long the FADEC waits for a flame before it reports a start fault. No source confirms it.
const GROUND_LIGHT_UP_S: f64 = 15.0;
/// How long the FADEC waits for a flame before it reports a start fault. No source confirms it.
const FLIGHT_LIGHT_UP_S: f64 = 30.0;
/// A lit engine that has not reached idle after this long has hung. No source confirms it.
const MAX_ACCELERATION_S: f64 = 75.0;
/// A core that is still too slow for fuel after this long has too little starter air. No source confirms it.
const MAX_CRANK_S: f64 = 45.0;
/// No source confirms it.
const DRY_CRANK_S: f64 = 30.0;

#[derive(Debug, Clone, Default)]
pub(crate) struct StartSequence {
    phase: Phase,
    in_phase: Timer,
    cranking: Timer,
    awaiting_light_up: Timer,
    accelerating: Timer,
    is_manual: bool,
    is_starter_assisting: bool,
    /// The engine failed by itself, and has not run since.
    pub has_failed_since_running: bool,
    pub fault: Option<StartFault>,
    pub(super) commands: Commands,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
enum Phase {
    #[default]
    Off,
    Starting,
    Running,
    /// The core fell below idle with the master still on.
    Failed,
    /// An aborted start's fuel is being blown out.
    DryCranking,
    Aborted,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum StartFault {
    LowAirPressure,
    NoLightUp,
    Hot,
    Hung,
}

#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Commands {
    pub starter: bool,
    pub fuel: bool,
    pub ignition: IgnitionDemand,
}

impl StartSequence {
    pub(super) fn update(
        &mut self,
        tick: &Tick,
        inputs: &Inputs,
        controls: &CockpitControls,
        core: &GasGenerator,
        is_fadec_in_control: bool,
    ) {
        if self.phase == Phase::Starting {
            self.fault = self.detect_fault(inputs, core);
        }
        let phase = self.next_phase(inputs, controls, core, is_fadec_in_control);
        self.in_phase.update(tick, phase == self.phase);
        if matches!(phase, Phase::Off | Phase::Running) {
            self.fault = None;
            self.is_manual = controls.is_man_start_on;
        }
        self.phase = phase;
        self.has_failed_since_running =
            phase == Phase::Failed || (self.has_failed_since_running && phase != Phase::Running);
        // In flight the starter joins in only if the airflow is too weak, and then stays to the end.
        self.is_starter_assisting = phase == Phase::Starting
            && (self.is_starter_assisting
                || !inputs.is_airborne
                || core.n2_percent < FLIGHT_FUEL_N2_PERCENT);

        self.commands = self.commands_for(inputs, controls, core);
        if !is_fadec_in_control {
            self.commands = Commands { fuel: self.commands.fuel, ..Commands::default() };
        }
        let (is_starting, has_fuel) = (phase == Phase::Starting, self.commands.fuel);
        self.cranking.update(tick, is_starting && !has_fuel);
        self.awaiting_light_up.update(tick, is_starting && has_fuel && !core.is_lit);
        self.accelerating.update(tick, is_starting && core.is_lit);
    }

    pub(crate) fn is_starting(&self) -> bool {
        self.phase == Phase::Starting
    }

    pub(crate) fn has_engine_failed(&self) -> bool {
        self.phase == Phase::Failed
    }

    pub(crate) fn is_dry_cranking(&self) -> bool {
        self.phase == Phase::DryCranking
    }

    pub(crate) fn is_aborted(&self) -> bool {
        matches!(self.phase, Phase::DryCranking | Phase::Aborted)
    }

    fn next_phase(
        &self,
        inputs: &Inputs,
        controls: &CockpitControls,
        core: &GasGenerator,
        is_fadec_in_control: bool,
    ) -> Phase {
        let may_start = is_fadec_in_control
            && !controls.is_fire_button_pushed
            && (controls.mode == Mode::IgnitionStart || core.n2_percent > QUICK_RELIGHT_N2_PERCENT);
        match self.phase {
            _ if !controls.is_master_on => Phase::Off,
            _ if core.is_lit && core.is_at_speed => Phase::Running,
            Phase::Running if core.is_at_speed => Phase::Running,
            _ if controls.is_fire_button_pushed => Phase::Off,
            Phase::Off if may_start => Phase::Starting,
            Phase::Starting if self.must_abort(inputs) => Phase::DryCranking,
            Phase::Running => Phase::Failed,
            Phase::DryCranking if self.in_phase.has_reached(DRY_CRANK_S) => Phase::Aborted,
            unchanged => unchanged,
        }
    }

    fn detect_fault(&self, inputs: &Inputs, core: &GasGenerator) -> Option<StartFault> {
        let light_up_s = if inputs.is_airborne { FLIGHT_LIGHT_UP_S } else { GROUND_LIGHT_UP_S };
        if core.is_lit && core.egt_c > START_EGT_LIMIT_C {
            Some(StartFault::Hot)
        } else if self.accelerating.has_reached(MAX_ACCELERATION_S) {
            Some(StartFault::Hung)
        } else if self.awaiting_light_up.has_reached(light_up_s) {
            Some(StartFault::NoLightUp)
        } else {
            self.cranking.has_reached(MAX_CRANK_S).then_some(StartFault::LowAirPressure)
        }
    }

    /// The FADEC never aborts a start in flight, and aborts a manual start only if it overheats. With low air pressure
    /// it keeps waiting.
    fn must_abort(&self, inputs: &Inputs) -> bool {
        !inputs.is_airborne
            && match self.fault {
                Some(StartFault::Hot) => true,
                Some(StartFault::Hung | StartFault::NoLightUp) => !self.is_manual,
                Some(StartFault::LowAirPressure) | None => false,
            }
    }

    fn commands_for(
        &self,
        inputs: &Inputs,
        controls: &CockpitControls,
        core: &GasGenerator,
    ) -> Commands {
        let may_crank = core.n2_percent < STARTER_CUTOUT_N2_PERCENT;
        let cranks = |starter| Commands { starter, ..Commands::default() };
        match self.phase {
            Phase::Off => {
                cranks(controls.is_man_start_on && controls.mode != Mode::Normal && may_crank)
            }
            Phase::Starting => self.start_commands(inputs, core),
            Phase::Running | Phase::Failed => {
                let is_selected = inputs.is_airborne && controls.mode == Mode::IgnitionStart;
                let is_continuous = is_selected || controls.is_anti_ice_on || !core.is_lit;
                let ignition =
                    if is_continuous { IgnitionDemand::Both } else { IgnitionDemand::None };
                Commands { starter: false, fuel: true, ignition }
            }
            Phase::DryCranking => cranks(may_crank),
            Phase::Aborted => Commands::default(),
        }
    }

    fn start_commands(&self, inputs: &Inputs, core: &GasGenerator) -> Commands {
        let n2_percent = core.n2_percent;
        let is_below_cutout = n2_percent < STARTER_CUTOUT_N2_PERCENT;
        let fuel_n2_percent =
            if inputs.is_airborne { FLIGHT_FUEL_N2_PERCENT } else { GROUND_FUEL_N2_PERCENT };
        let ignition = if inputs.is_airborne || self.is_manual {
            IgnitionDemand::Both
        } else if n2_percent >= IGNITION_N2_PERCENT && (is_below_cutout || !core.is_lit) {
            IgnitionDemand::One
        } else {
            IgnitionDemand::None
        };
        Commands {
            starter: self.is_starter_assisting && is_below_cutout,
            fuel: self.is_manual || self.commands.fuel || n2_percent >= fuel_n2_percent,
            ignition,
        }
    }
}
