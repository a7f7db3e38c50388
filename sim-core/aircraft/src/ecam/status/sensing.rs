//! Which rows of the performance tables apply, judged from the aircraft's sensors.

use crate::catalog::Control;
use crate::catalog::Position::{Flaps0, Turn};
use crate::performance::capability::CapabilityLoss;
use crate::performance::fuel::Drag;
use crate::performance::landing_failures::{self as rows, LandingFailure};
use crate::systems::Aircraft;
use crate::systems::adirs::Adiru;
use crate::systems::electrical::{Bus, Contactor, Source};
use crate::systems::flight_controls::Computer::{self, Elac1, Elac2, Fac1, Fac2, Sec1, Sec2, Sec3};
use crate::systems::flight_controls::HighLiftDrive;
use crate::systems::hydraulic::Circuit;
use crate::systems::parts::Side;

/// A row already allows for all that its failure takes with it, so those losses get no row of their own.
pub(super) fn landing_failures(aircraft: &Aircraft) -> Vec<LandingFailure> {
    let Aircraft { flight_controls, electrical, engines, .. } = aircraft;
    if !engines.running().either() {
        return vec![rows::NO_ENGINE];
    }
    let is_emergency = electrical.is_emergency_configuration();
    let lost = Circuit::ALL.map(|circuit| !aircraft.hydraulic.is_pressurized(circuit));
    let [green, blue, yellow] =
        [Circuit::Green, Circuit::Blue, Circuit::Yellow].map(|circuit| lost[circuit as usize]);
    let hydraulic = match (green, blue, yellow) {
        (true, _, true) => Some(rows::GREEN_AND_YELLOW),
        (true, true, _) => Some(rows::GREEN_AND_BLUE),
        (_, true, true) => Some(rows::BLUE_AND_YELLOW),
        _ => (green || yellow).then_some(rows::GREEN_OR_YELLOW),
    };
    let supply = if is_emergency {
        Some(rows::EMERGENCY_ELECTRICAL)
    } else {
        (!electrical.is_powered(Bus::Dc2)).then_some(rows::DC_BUS_2)
    };
    let law = if is_emergency || (green && (blue || yellow)) {
        None
    } else if [Sec1, Sec2, Sec3].into_iter().all(|sec| !works(aircraft, sec)) {
        Some(rows::ALL_SECS)
    } else if references_left(aircraft) < 2 {
        Some(rows::TWO_ADRS_OR_IRS)
    } else {
        // With no radio altimeter, direct law is still to come when the gear is lowered.
        (!flight_controls.is_normal_law() || !aircraft.adirs.has_radio_altimeter())
            .then_some(rows::ALTERNATE_LAW)
    };
    let is_anti_skid_covered = is_emergency || (green && yellow);
    let anti_skid =
        (!aircraft.brakes.has_anti_skid() && !is_anti_skid_covered).then_some(rows::ANTI_SKID);
    // No sensor feels buffet. The crew answers it by shutting the engine down.
    let has_buffet = |side| engines[side].reverser.is_unlatched && !engines.is_running(side);
    let reverser = Side::BOTH.into_iter().any(has_buffet).then_some(rows::REVERSER_UNLOCKED);
    [hydraulic, supply, law, anti_skid, reverser, jammed_surfaces(aircraft)]
        .into_iter()
        .flatten()
        .collect()
}

/// Surfaces that have only lost their two hydraulic circuits are in the row for that loss.
fn jammed_surfaces(aircraft: &Aircraft) -> Option<LandingFailure> {
    let high_lift = &aircraft.flight_controls.high_lift;
    let drives = [&high_lift.slats, &high_lift.flaps];
    let [slats_deg, flaps_deg] = drives.map(stuck_at_deg);
    let has_own_fault = drives.iter().any(|drive| drive.has_fault() || drive.is_locked());
    let is_hydraulic = circuits_lost(aircraft) >= 2 && !has_own_fault;
    rows::jammed(slats_deg, flaps_deg).filter(|_| !is_hydraulic)
}

pub(super) fn drags(aircraft: &Aircraft) -> impl Iterator<Item = Drag> {
    let Aircraft { flight_controls, gear, controls, .. } = aircraft;
    let is_stuck_out = |drive| stuck_at_deg(drive).is_some_and(|angle_deg| angle_deg > 0.5);
    let high_lift = &flight_controls.high_lift;
    let surfaces = match (is_stuck_out(&high_lift.slats), is_stuck_out(&high_lift.flaps)) {
        (true, true) => Some(Drag::SlatsAndFlaps),
        (true, false) => Some(Drag::Slats),
        (false, true) => Some(Drag::Flaps),
        (false, false) => None,
    };
    // Gear that is down for an ordinary take-off or landing is no penalty.
    let stays_down = controls.is_at(Control::GEAR_GRAVITY_EXTENSION, Turn)
        || !aircraft.hydraulic.is_pressurized(Circuit::Green)
        || (controls.is_at(Control::FLAPS_LEVER, Flaps0) && !aircraft.flight.is_landing());
    let gear_drag =
        if circuits_lost(aircraft) >= 2 { Drag::GearWithTwoCircuitsLost } else { Drag::Gear };
    let gear = (gear.is_a_leg_downlocked() && stays_down).then_some(gear_drag);
    let aileron = (!flight_controls.surfaces.ailerons.both()).then_some(Drag::Aileron);
    [surfaces, gear, aileron].into_iter().flatten()
}

pub(super) fn has_lost(aircraft: &Aircraft, loss: CapabilityLoss) -> bool {
    let Aircraft { electrical, flight_controls, adirs, .. } = aircraft;
    match loss {
        CapabilityLoss::Engine => !aircraft.engines.running().both(),
        CapabilityLoss::GeneratorOrRectifier => Side::BOTH.into_iter().any(|side| {
            !electrical.is_closed(Contactor::generator_line(side))
                || !electrical.has_output(Source::rectifier(side))
        }),
        CapabilityLoss::FlightComputer => {
            [Elac1, Elac2, Fac1, Fac2].into_iter().any(|computer| !works(aircraft, computer))
        }
        CapabilityLoss::YawDamper => !flight_controls.rudder.yaw_dampers.both(),
        CapabilityLoss::AirDataOrInertial => references_left(aircraft) < 3,
        CapabilityLoss::HydraulicCircuit => circuits_lost(aircraft) > 0,
        CapabilityLoss::Steering => !aircraft.brakes.has_steering(),
        CapabilityLoss::RadioAltimeter => {
            adirs.radios.altimeters.0.iter().any(|radio| !radio.is_working())
        }
        CapabilityLoss::Autothrust => !aircraft.flight.autoflight.autothrust.is_available(),
        CapabilityLoss::AcBus2OrEssential => {
            !electrical.is_powered(Bus::Ac2) || !electrical.is_powered(Bus::AcEss)
        }
        CapabilityLoss::BothRadioAltimeters => !adirs.has_radio_altimeter(),
        CapabilityLoss::Autopilot => {
            !flight_controls.is_autopilot_available() || !flight_controls.is_normal_law()
        }
    }
}

fn stuck_at_deg(drive: &HighLiftDrive) -> Option<f64> {
    (!drive.is_available()).then(|| drive.angle_deg())
}

fn works(aircraft: &Aircraft, computer: Computer) -> bool {
    aircraft.flight_controls.computers.is_working(computer)
}

fn circuits_lost(aircraft: &Aircraft) -> usize {
    Circuit::ALL.into_iter().filter(|circuit| !aircraft.hydraulic.is_pressurized(*circuit)).count()
}

/// How many ADRs or IRs work, whichever are fewer.
fn references_left(aircraft: &Aircraft) -> usize {
    let air_data = Adiru::ALL.into_iter().filter(|unit| aircraft.adirs.is_air_data_valid(*unit));
    let inertial = Adiru::ALL.into_iter().filter(|unit| aircraft.adirs.is_inertial_valid(*unit));
    air_data.count().min(inertial.count())
}
