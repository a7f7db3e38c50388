//! Every start state is what it says, and stays so.

use crate::catalog::Control;
use crate::catalog::Position::PluggedIn;
use crate::sim::test_bed::TestBed;
use crate::sim::{Sim, SimError, StartState};

fn prepared(
    world: &[(Control, f64)],
    start: StartState,
    altitude_ft: Option<f64>,
) -> Result<TestBed, SimError> {
    let mut sim = Sim::parked(3);
    for (control, value) in world {
        sim.set(*control, *value)?;
    }
    sim.reach(start, altitude_ft)?;
    Ok(TestBed { sim })
}

#[test]
fn every_start_state_keeps_a_clear_ecam_and_status_for_half_an_hour() {
    for (seed, start) in (1..).zip(StartState::ALL.iter().copied()) {
        let mut bed = TestBed { sim: Sim::new(start, seed).unwrap() };
        for second in 0..1800 {
            assert_eq!(bed.alerts(), [], "{start}, seed {seed}, after {second} s");
            bed.run(1.0);
        }
        assert_eq!(bed.sim.status().inoperative, Vec::<String>::new(), "{start}");
    }
}

#[test]
fn the_ground_states_are_as_described() {
    let cold = TestBed::at(StartState::ColdDark);
    assert!(cold.sim.time_s() == 0.0 && !cold.is("ELEC_DC_BAT_BUS_IS_POWERED"));
    let apu = TestBed::at(StartState::ApuRunning);
    assert!(apu.is("ELEC_CONTACTOR_3XS_IS_CLOSED") && !apu.is("EXT_PWR_AVAIL:1"));
    let engines = TestBed::at(StartState::EnginesRunning);
    assert!(
        engines.is("ELEC_CONTACTOR_9XU1_IS_CLOSED") && engines.is("ELEC_CONTACTOR_9XU2_IS_CLOSED")
    );
    assert_eq!([engines.read("APU_N"), engines.read("GROUND_SPEED_KT")], [0.0, 0.0]);
}

#[test]
fn a_cruise_is_steady_at_any_altitude() {
    for altitude_ft in [500.0, 9000.0, 24_000.0, 35_000.0, 39_000.0] {
        let mut bed = prepared(&[], StartState::Cruise, Some(altitude_ft)).unwrap();
        let airspeed_kt = bed.read("AIRSPEED_KT");
        assert_eq!(bed.run(300.0).read("ALTITUDE_FT"), altitude_ft);
        assert!((bed.read("AIRSPEED_KT") - airspeed_kt).abs() < 1.5, "at {altitude_ft} ft");
    }
    assert!((TestBed::at(StartState::Cruise).read("MACH") - 0.78).abs() < 0.005);
}

#[test]
fn the_world_is_kept_as_the_scenario_set_it() {
    let plugged_in = prepared(
        &[(Control::EXT_PWR_AVAIL, Control::EXT_PWR_AVAIL.value_of(PluggedIn))],
        StartState::ApuRunning,
        None,
    )
    .unwrap();
    assert!(plugged_in.is("OVHD_ELEC_EXT_PWR_PB_IS_AVAILABLE"));
    let heavy =
        prepared(&[(Control::FUEL_TANK_LEFT_MAIN, 1600.0)], StartState::Cruise, None).unwrap();
    assert!(heavy.read("FUEL_LEFT_KG") - heavy.read("FUEL_RIGHT_KG") > 2000.0);
}

#[test]
fn a_start_that_cannot_be_flown_names_the_step() {
    let error =
        |world, start, altitude_ft| prepared(world, start, altitude_ft).err().unwrap().to_string();
    let no_left = [(Control::FUEL_TANK_LEFT_MAIN, 0.0), (Control::FUEL_TANK_LEFT_AUX, 0.0)];
    let no_right = [(Control::FUEL_TANK_RIGHT_MAIN, 0.0), (Control::FUEL_TANK_RIGHT_AUX, 0.0)];
    assert!(error(&no_left, StartState::ApuRunning, None).contains("the APU did not start"));
    assert!(
        error(&no_right, StartState::Cruise, None)
            .contains("cannot reach cruise: an engine stopped")
    );
    assert!(error(&[], StartState::Cruise, Some(f64::NAN)).contains("give 500 to 39000 ft"));
}

#[test]
fn the_environment_can_be_set_and_is_checked() {
    let mut bed = TestBed::at(StartState::Cruise);
    bed.sim.set_environment(8000.0, 230.0, 20.0, 1000.0).unwrap();
    bed.run(120.0);
    assert_eq!(
        [bed.read("ALTITUDE_FT"), bed.read("AIRSPEED_KT").round(), bed.read("SAT_C").round()],
        [8000.0, 230.0, 20.0]
    );

    let before = bed.sim.state_hash();
    for bad in [
        [-1.0, 0.0, 15.0, 1013.0],
        [0.0, f64::NAN, 15.0, 1013.0],
        [0.0, 0.0, 300.0, 1013.0],
        [0.0, 0.0, 15.0, 29.92],
    ] {
        assert!(matches!(
            bed.sim.set_environment(bad[0], bad[1], bad[2], bad[3]),
            Err(SimError::OutOfRange(_))
        ));
    }
    assert_eq!(bed.sim.state_hash(), before);

    bed.sim.set_environment(20_000.0, 0.0, -25.0, 1013.0).unwrap();
    assert!(bed.run(300.0).read("AIRSPEED_KT") > 150.0);
}
