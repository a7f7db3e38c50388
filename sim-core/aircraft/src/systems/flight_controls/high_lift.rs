//! Slats and flaps: each has two motors, on two circuits, under two computers.

use super::Inputs;
use crate::catalog::Position::{self, Flaps0, Flaps1, Flaps2, Flaps3, Full};
use crate::catalog::markings::{FLAP_NOTCHES_DEG, SLAT_NOTCHES_DEG};
use crate::catalog::{Control, Failure};
use crate::performance::speeds::{
    DAMAGED_AFTER_S, DAMAGING_EXCESS_KT, SLAT_LIMIT_KT, flap_limit_kt,
};
use crate::systems::electrical::Bus;
use crate::systems::hydraulic::Circuit;
use crate::systems::parts::{Pair, Side, Tick, Timer, Trip};

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct HighLift {
    pub slats: HighLiftDrive,
    pub flaps: HighLiftDrive,
    /// Slat and flap control computers that have power and have failed.
    pub computer_faults: Pair<bool>,
    has_power: bool,
    /// Where the lever stood in the last tick. Before the first tick it counts as retracted.
    lever: Option<Position>,
    configuration: Configuration,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct HighLiftDrive {
    angle_deg: f64,
    /// How many of its two motors could turn.
    motors: u8,
    /// Whether a motor is drawing on each hydraulic circuit.
    is_drawing: [bool; 3],
    trip: Trip,
    has_fault: bool,
    is_locked: bool,
    overloaded: Timer,
    /// An overspeed has bent the drive, and the wing tip brakes hold it for good.
    is_damaged: bool,
}

/// What differs between slats and flaps.
struct DriveSpec {
    /// The circuits of the motors that computers 1 and 2 control.
    circuits: [Circuit; 2],
    /// The speed with both motors running. From FlightGear.
    rate_deg_s: f64,
    /// The speed limit at an angle, if the surfaces are out.
    limit_kt: fn(f64) -> Option<f64>,
    lasting_fault: Failure,
    passing_fault: Failure,
    lock: Failure,
}

const SLATS: DriveSpec = DriveSpec {
    circuits: [Circuit::Blue, Circuit::Green],
    rate_deg_s: 1.35,
    limit_kt: |angle_deg| (angle_deg > 0.5).then_some(SLAT_LIMIT_KT),
    lasting_fault: Failure::FCTL_SLATS,
    passing_fault: Failure::FCTL_SLATS_TRANSIENT,
    lock: Failure::FCTL_SLATS_LOCKED,
};
const FLAPS: DriveSpec = DriveSpec {
    circuits: [Circuit::Green, Circuit::Yellow],
    rate_deg_s: 1.17,
    limit_kt: flap_limit_kt,
    lasting_fault: Failure::FCTL_FLAPS,
    passing_fault: Failure::FCTL_FLAPS_TRANSIENT,
    lock: Failure::FCTL_FLAPS_LOCKED,
};

/// Where the slats and flaps are sent, from retracted to fully out. `FLAPS_CONF_INDEX` numbers these from 0.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Configuration {
    #[default]
    Clean,
    One,
    OnePlusF,
    Two,
    Three,
    Full,
}

impl Configuration {
    /// The notches of the slats and of the flaps. At notch 0 a surface is in.
    pub(crate) fn notches(self) -> (u8, u8) {
        match self {
            Self::Clean => (0, 0),
            Self::One => (1, 0),
            Self::OnePlusF => (1, 1),
            Self::Two => (2, 2),
            Self::Three => (2, 3),
            Self::Full => (3, 4),
        }
    }

    fn angles_deg(self) -> (f64, f64) {
        let angle_deg = |notches_deg: &[f64], notch: u8| match notch {
            0 => 0.0,
            _ => notches_deg[usize::from(notch) - 1],
        };
        let (slats, flaps) = self.notches();
        (angle_deg(&SLAT_NOTCHES_DEG, slats), angle_deg(&FLAP_NOTCHES_DEG, flaps))
    }
}

const TAKEOFF_SELECTION_KT: f64 = 100.0;
const AUTOMATIC_RETRACTION_KT: f64 = 210.0;

/// Where the airspeed stands among those that matter to the slats and flaps.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Speeds {
    is_takeoff_selection: bool,
    is_below_automatic_retraction: bool,
    overloads_slats: bool,
    overloads_flaps: bool,
}

/// What one tick asks of both drives.
struct DriveOrder {
    computers: Pair<bool>,
    has_lever_moved: bool,
}

impl HighLift {
    pub(super) fn classify_speed(&self, airspeed_kt: f64) -> Speeds {
        let overloads = |drive: &HighLiftDrive, spec: &DriveSpec| {
            (spec.limit_kt)(drive.angle_deg)
                .is_some_and(|limit_kt| airspeed_kt > limit_kt + DAMAGING_EXCESS_KT)
        };
        Speeds {
            is_takeoff_selection: airspeed_kt <= TAKEOFF_SELECTION_KT,
            is_below_automatic_retraction: airspeed_kt < AUTOMATIC_RETRACTION_KT,
            overloads_slats: overloads(&self.slats, &SLATS),
            overloads_flaps: overloads(&self.flaps, &FLAPS),
        }
    }

    pub(super) fn update(&mut self, tick: &Tick, inputs: &Inputs) {
        let is_powered = Pair([inputs.buses.has(Bus::DcEss), inputs.buses.has(Bus::Dc2)]);
        self.computer_faults = Pair::from_fn(|side| {
            is_powered[side]
                && tick.has_failed(side.pick(Failure::FCTL_SFCC_1, Failure::FCTL_SFCC_2))
        });
        let lever = tick.position(Control::FLAPS_LEVER);
        let order = DriveOrder {
            computers: Pair::from_fn(|side| is_powered[side] && !self.computer_faults[side]),
            has_lever_moved: lever != self.lever.or(Some(Flaps0)),
        };
        self.has_power = is_powered.either();
        self.lever = lever;
        let speeds = inputs.high_lift_speeds;
        self.configuration = self.next_configuration(speeds);

        let (slats_deg, flaps_deg) = self.configuration.angles_deg();
        self.slats.update(tick, inputs, &SLATS, &order, slats_deg, speeds.overloads_slats);
        self.flaps.update(tick, inputs, &FLAPS, &order, flaps_deg, speeds.overloads_flaps);
    }

    /// Lever position 1 gives 1+F for take-off and when retracting from 2. On an approach it gives slats alone.
    fn next_configuration(&self, speeds: Speeds) -> Configuration {
        let keeps_flaps =
            self.configuration >= Configuration::OnePlusF && speeds.is_below_automatic_retraction;
        match self.lever {
            Some(Flaps1) if keeps_flaps || speeds.is_takeoff_selection => Configuration::OnePlusF,
            Some(Flaps1) => Configuration::One,
            Some(Flaps2) => Configuration::Two,
            Some(Flaps3) => Configuration::Three,
            Some(Full) => Configuration::Full,
            _ => Configuration::Clean,
        }
    }

    /// Whether at least one of the two computers has power.
    pub(crate) fn has_power(&self) -> bool {
        self.has_power
    }

    pub(crate) fn configuration(&self) -> Configuration {
        self.configuration
    }
}

impl HighLiftDrive {
    fn update(
        &mut self,
        tick: &Tick,
        inputs: &Inputs,
        spec: &DriveSpec,
        order: &DriveOrder,
        target_deg: f64,
        is_overloaded: bool,
    ) {
        self.has_fault = tick.has_failed(spec.lasting_fault)
            | self.trip.update(tick.has_failed(spec.passing_fault), order.has_lever_moved)
            | !order.computers.either();
        self.is_damaged |= self.overloaded.update(tick, is_overloaded).has_reached(DAMAGED_AFTER_S);
        self.is_locked = tick.has_failed(spec.lock) || self.is_damaged;

        let is_free = !self.has_fault && !self.is_locked;
        let mut speed = 0.0;
        self.motors = 0;
        for (side, circuit) in Side::BOTH.into_iter().zip(spec.circuits) {
            let can_turn = is_free && order.computers[side] && inputs.has(circuit);
            self.motors += u8::from(can_turn);
            self.is_drawing[circuit as usize] = can_turn && self.angle_deg != target_deg;
            speed += 0.5 * inputs.priority_supply[circuit as usize] * f64::from(can_turn);
        }
        self.angle_deg = tick.ramp(self.angle_deg, target_deg, speed * spec.rate_deg_s);
    }

    pub(super) fn draws_on(&self, circuit: Circuit) -> bool {
        self.is_drawing[circuit as usize]
    }

    pub(crate) fn angle_deg(&self) -> f64 {
        self.angle_deg
    }

    pub(crate) fn is_moving(&self) -> bool {
        self.is_drawing.contains(&true)
    }

    pub(crate) fn is_available(&self) -> bool {
        self.motors > 0
    }

    /// Whether only one motor can turn, which halves the speed.
    pub(crate) fn is_slow(&self) -> bool {
        self.motors == 1
    }

    /// Neither channel controls it.
    pub(crate) fn has_fault(&self) -> bool {
        self.has_fault
    }

    pub(crate) fn is_locked(&self) -> bool {
        self.is_locked
    }
}
