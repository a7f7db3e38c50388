//! The flight path: a point mass that follows the FCU within what thrust and drag allow.

mod accident;
mod airframe;
mod atmosphere;
mod autoflight;
mod envelope;
mod guidance;
#[cfg(test)]
mod hazard_tests;
#[cfg(test)]
mod performance_tests;
mod runway;
mod terrain;
#[cfg(test)]
mod tests;
mod warnings;

pub use accident::Accident;
use airframe::Airframe;
use atmosphere::{Air, AirConditions, FREEZING_K};
pub(crate) use atmosphere::{SEA_LEVEL_PSI, standard_temperature_c};
use autoflight::Autoflight;
pub use envelope::BackupSpeed;
use guidance::MIN_FLYING_M_S;
pub(crate) use runway::Touchdown;
use terrain::Terrain;
pub(crate) use terrain::TerrainAlert;

use super::electrical::Bus;
use super::parts::{Feet, Knots, MetresPerSecond, Pair, Side, Tick, Timer};
use super::{Aircraft, Controls};
use crate::catalog::Control;
use crate::world::{Motion, Navigator};

const GRAVITY_M_S2: f64 = 9.806_65;
/// The vertical acceleration with which the flight path changes: 0.15 g.
const PITCH_RESPONSE_M_S2: f64 = 1.5;
/// This close to the selected altitude, it is held exactly.
const CAPTURED_FT: f64 = 0.5;

#[derive(Debug, Clone)]
pub(crate) struct FlightPath {
    is_airborne: bool,
    altitude_ft: f64,
    true_m_s: f64,
    vertical_m_s: f64,
    /// The vertical speed that the pilot flying last asked for.
    ordered_m_s: f64,
    thrust_demand: Pair<f64>,
    air: Air,
    airframe: Airframe,
    calibrated_per_true: f64,
    maximum_speed_kt: f64,
    touchdown: Option<Touchdown>,
    runway_used_m: f64,
    /// How much runway the present take-off or landing roll has used.
    this_roll_m: Option<f64>,
    pub autoflight: Autoflight,
    is_landing: bool,
    terrain: Terrain,
    is_stalled: bool,
    far_too_fast: Timer,
    accident: Option<Accident>,
    /// `None` while the aircraft is in no world.
    pub navigator: Option<Navigator>,
    field_elevation_ft: f64,
}

pub(crate) struct Inputs {
    airframe: Airframe,
    is_gear_down: bool,
    is_a_leg_down: bool,
    /// The share of the spoilers that are up.
    lift_dumped: f64,
    thrust_n: f64,
    idle_thrust_n: f64,
    limit_thrust_n: f64,
    braking_m_s2: f64,
    is_nose_forced_down: bool,
    is_normal_law: bool,
    is_autopilot_available: bool,
    is_autothrust_available: bool,
    /// The airspeed that the automatics or the pilot are given, over the real one.
    speed_error_ratio: f64,
    is_burnt_through: bool,
    has_crew_passed_out: bool,
}

impl Inputs {
    pub(crate) fn sense(aircraft: &Aircraft) -> Self {
        let Aircraft { engines, flight_controls, gear, adirs, electrical, .. } = aircraft;
        Self {
            airframe: Airframe {
                mass_kg: aircraft.controls.value(Control::ZERO_FUEL_WEIGHT)
                    + aircraft.fuel.on_board_kg(),
                slats_deg: flight_controls.slats_deg(),
                flaps_deg: flight_controls.flaps_deg(),
                gear_fraction: gear.extension_fraction(),
                spoiler_fraction: flight_controls.spoiler_fraction(),
                dead_engines: Side::BOTH
                    .into_iter()
                    .map(|side| u8::from(!engines.is_running(side)))
                    .sum(),
                has_floating_aileron: !flight_controls.surfaces.ailerons.both(),
            },
            is_gear_down: gear.is_down_and_locked(),
            is_a_leg_down: gear.is_a_leg_downlocked(),
            lift_dumped: flight_controls.spoilers.raised_share(),
            thrust_n: engines.thrust_n(),
            idle_thrust_n: engines.idle_thrust_n(),
            limit_thrust_n: engines.limit_thrust_n(),
            braking_m_s2: aircraft.brakes.deceleration_m_s2(),
            is_nose_forced_down: flight_controls.is_normal_law()
                && adirs.is_stall_protection_triggered(),
            is_normal_law: flight_controls.is_normal_law(),
            is_autopilot_available: flight_controls.is_autopilot_available(),
            is_autothrust_available: adirs.can_guide()
                && engines.running().either()
                && electrical.is_powered(Bus::DcEss)
                && !electrical.is_emergency_configuration(),
            speed_error_ratio: adirs.speed_error_ratio(),
            is_burnt_through: aircraft.fire.has_burnt_through(),
            has_crew_passed_out: aircraft.pressurization.oxygen.has_crew_passed_out(),
        }
    }
}

impl FlightPath {
    pub(crate) fn new() -> Self {
        let (air, airframe) = (Air::at(AirConditions::STANDARD_SEA_LEVEL), Airframe::default());
        Self {
            is_airborne: false,
            altitude_ft: 0.0,
            true_m_s: 0.0,
            vertical_m_s: 0.0,
            ordered_m_s: 0.0,
            thrust_demand: Pair([1.0; 2]),
            air,
            airframe,
            calibrated_per_true: 1.0,
            maximum_speed_kt: airframe.maximum_speed_kt(&air),
            touchdown: None,
            runway_used_m: 0.0,
            this_roll_m: None,
            autoflight: Autoflight::default(),
            is_landing: false,
            terrain: Terrain::default(),
            is_stalled: false,
            far_too_fast: Timer::default(),
            accident: None,
            navigator: None,
            field_elevation_ft: 0.0,
        }
    }

    pub(crate) fn update(&mut self, tick: &Tick, inputs: &Inputs) {
        self.airframe = inputs.airframe;
        self.autoflight.update(tick, inputs, self.is_airborne.then_some(self.altitude_ft));
        if self.accident.is_some() {
            return;
        }
        let drag_n = self.airframe.drag_n(&self.air, self.true_m_s, self.is_airborne);
        if self.is_airborne {
            self.fly(tick, inputs, drag_n);
        } else {
            self.roll(tick, inputs, drag_n);
        }
        self.update_air_data(tick.controls);
        self.navigate(tick);
    }

    /// Puts the aircraft on a map. One that is on the ground stays on the ground.
    pub(crate) fn enter(&mut self, navigator: Navigator) {
        self.field_elevation_ft = navigator.chart.ground_ft(navigator.position);
        if !self.is_airborne {
            self.altitude_ft = self.field_elevation_ft;
        }
        let ground_speed_kt = self.ground_speed_kt();
        self.navigator.insert(navigator).ground_speed_kt = ground_speed_kt;
    }

    fn navigate(&mut self, tick: &Tick) {
        let motion = Motion {
            true_kt: MetresPerSecond(self.true_m_s).to_knots().0,
            indicated_kt: self.airspeed_kt(),
            altitude_ft: self.altitude_ft,
            height_ft: self.radio_height_ft(),
            is_airborne: self.is_airborne,
            has_begun_go_around: self.autoflight.has_begun_go_around,
        };
        let Some(navigator) = &mut self.navigator else { return };
        navigator.update(tick.dt_s, &motion);
        if self.is_airborne {
            self.field_elevation_ft = navigator.chart.ground_ft(navigator.position);
        }
    }

    /// Puts the aircraft in level flight, or on the runway if that is its altitude. A wreck stays where it is.
    pub(crate) fn place(&mut self, controls: &Controls, Feet(altitude_ft): Feet, airspeed: Knots) {
        if self.accident.is_some() {
            return;
        }
        self.terrain = Terrain::default();
        self.this_roll_m = None;
        self.is_stalled = false;
        self.altitude_ft = altitude_ft;
        self.is_airborne = altitude_ft > self.field_elevation_ft();
        self.vertical_m_s = 0.0;
        self.update_air_data(controls);
        self.true_m_s = self.air.true_airspeed(airspeed).0.min(self.air.sound_m_s);
        self.update_air_data(controls);
    }

    fn fly(&mut self, tick: &Tick, inputs: &Inputs, drag_n: f64) {
        let selected_ft = self.autoflight.go_around_ft.unwrap_or(tick.value(Control::FCU_ALTITUDE));
        self.is_landing = match &self.navigator {
            Some(navigator) => navigator.is_on_glide_path(),
            None => selected_ft <= self.field_elevation_ft(),
        };
        let orders = self.guide(tick, inputs, Feet(selected_ft), drag_n);
        let path_m_s = self.true_m_s.max(MIN_FLYING_M_S);
        self.thrust_demand = Pair([orders.thrust_demand; 2]);
        self.ordered_m_s = orders.vertical_m_s;
        self.vertical_m_s = tick
            .ramp(self.vertical_m_s, orders.vertical_m_s, PITCH_RESPONSE_M_S2)
            .clamp(-path_m_s, path_m_s);
        let acceleration_m_s2 = (inputs.thrust_n - drag_n) / self.airframe.mass_kg
            - GRAVITY_M_S2 * self.vertical_m_s / path_m_s;
        let acceleration_m_s2 = orders.held_in_stall_m_s2.unwrap_or(acceleration_m_s2);
        self.true_m_s = (self.true_m_s + acceleration_m_s2 * tick.dt_s).max(0.0);

        let gap_ft = selected_ft - self.altitude_ft;
        let is_captured = gap_ft.abs() < CAPTURED_FT
            && gap_ft * self.vertical_m_s > 0.0
            && self.glide_path_ft().is_none();
        self.altitude_ft = if is_captured {
            selected_ft
        } else {
            self.altitude_ft + MetresPerSecond(self.vertical_m_s).over(tick.dt_s).to_feet().0
        };
        if self.radio_height_ft() <= 0.0 && self.vertical_m_s < 0.0 {
            self.touch_down(inputs);
        } else if self.terrain.update(
            tick,
            self.altitude_ft,
            self.vertical_speed_fpm(),
            self.is_landing,
        ) {
            self.end_in(Accident::Terrain);
        } else if inputs.is_burnt_through {
            self.end_in(Accident::Fire);
        } else if inputs.has_crew_passed_out {
            self.end_in(Accident::Hypoxia);
        } else {
            self.check_envelope(tick);
        }
    }

    /// Works out the air around the aircraft, and the speeds that depend on it.
    fn update_air_data(&mut self, controls: &Controls) {
        let conditions = AirConditions {
            altitude_ft: self.altitude_ft,
            isa_deviation_c: controls.value(Control::ISA_DEVIATION),
            qnh_hpa: controls.value(Control::QNH),
        };
        if conditions != self.air.conditions {
            self.air = Air::at(conditions);
        }
        self.calibrated_per_true = self.air.calibrated_per_true(self.mach());
        self.maximum_speed_kt = self.airframe.maximum_speed_kt(&self.air);
    }

    pub(crate) fn is_airborne(&self) -> bool {
        self.is_airborne
    }

    pub(crate) fn altitude_ft(&self) -> f64 {
        self.altitude_ft
    }

    pub(crate) fn radio_height_ft(&self) -> f64 {
        self.altitude_ft - self.field_elevation_ft()
    }

    pub(crate) fn field_elevation_ft(&self) -> f64 {
        self.field_elevation_ft
    }

    fn glide_path_ft(&self) -> Option<f64> {
        self.navigator.as_ref()?.glide_path_ft()
    }

    pub(crate) fn airspeed_kt(&self) -> f64 {
        MetresPerSecond(self.true_m_s * self.calibrated_per_true).to_knots().0
    }

    pub(crate) fn ground_speed_kt(&self) -> f64 {
        match &self.navigator {
            Some(navigator) if self.is_airborne => navigator.ground_speed_kt,
            _ => MetresPerSecond(self.true_m_s).to_knots().0,
        }
    }

    pub(crate) fn mach(&self) -> f64 {
        self.true_m_s / self.air.sound_m_s
    }

    /// The indicated airspeed that this Mach number gives here.
    pub(crate) fn airspeed_at_mach_kt(&self, mach: f64) -> f64 {
        self.air.calibrated_airspeed(mach).0
    }

    pub(crate) fn vertical_speed_fpm(&self) -> f64 {
        MetresPerSecond(self.vertical_m_s).over(60.0).to_feet().0
    }

    pub(crate) fn ambient_pressure_psi(&self) -> f64 {
        SEA_LEVEL_PSI * self.air.pressure_ratio
    }

    pub(crate) fn ambient_temperature_c(&self) -> f64 {
        self.air.temperature_k - FREEZING_K
    }

    pub(crate) fn total_temperature_c(&self) -> f64 {
        self.air.temperature_k * (1.0 + 0.2 * self.mach() * self.mach()) - FREEZING_K
    }

    pub(crate) fn density_ratio(&self) -> f64 {
        self.air.density_ratio
    }

    pub(crate) fn mass_kg(&self) -> f64 {
        self.airframe.mass_kg
    }

    /// Where between idle (0) and its lever's limit (1) each engine is asked to run. On the ground it
    /// is 1, but 0 from touchdown until the engine's lever is moved.
    pub(crate) fn thrust_demand(&self) -> Pair<f64> {
        self.thrust_demand
    }

    /// Whether the aircraft is on its way down to the runway.
    pub(crate) fn is_landing(&self) -> bool {
        self.is_airborne && self.is_landing
    }

    /// Whether a go-around is still climbing to its altitude.
    pub(crate) fn is_going_around(&self) -> bool {
        self.autoflight.go_around_ft.is_some_and(|top_ft| self.altitude_ft < top_ft - CAPTURED_FT)
    }

    pub(crate) fn accident(&self) -> Option<Accident> {
        self.accident
    }
}
