//! How the electrical system behaves in a whole aircraft.

mod distribution;

use super::Bus::{self, *};
use super::Source;
use crate::catalog::Position::{Auto, ManOn, Off, On, PluggedIn, Press, Start};
use crate::catalog::{Alert, AlertSource, Control, Failure};
use crate::sim::StartState::{ApuRunning, Climb, ColdDark, Cruise, EnginesRunning};
use crate::sim::test_bed::TestBed;
use crate::systems::parts::Side;

fn is_live(bed: &TestBed, bus: Bus) -> bool {
    bed.aircraft().electrical.is_powered(bus)
}

fn reset(bed: &mut TestBed, pushbuttons: &[Control]) {
    for position in [Off, On] {
        for pushbutton in pushbuttons {
            bed.set(*pushbutton, position);
        }
        bed.run(3.0);
    }
}

#[test]
fn losing_the_apu_generator_raises_two_cautions_that_ground_power_clears() {
    let mut bed = TestBed::at(ApuRunning);
    assert_eq!(bed.alerts(), []);
    bed.fail(Failure::APU_GEN).run(5.0);
    let shown = bed
        .alerts()
        .into_iter()
        .map(|alert| (alert.spec().id, alert.spec().system, alert.spec().source));
    let flagged = |id| (id, "ELEC", AlertSource::VendorFlag);
    assert_eq!(
        shown.collect::<Vec<_>>(),
        [flagged("elec.ac_ess_feed.fault"), flagged("elec.apu_gen.fault")]
    );
    assert_eq!([Ac1, Dc1, DcBat, DcEss].map(|bus| is_live(&bed, bus)), [false, false, true, true]);

    let mut after_reset = bed.clone();
    reset(&mut after_reset, &[Control::APU_GEN]);
    assert_eq!(after_reset.run(120.0).alerts(), [Alert::AC_ESS_BUS_FAULT, Alert::APU_GEN_FAULT]);
    for mut bed in [bed, after_reset] {
        bed.set(Control::APU_GEN, Off)
            .set(Control::EXT_PWR_AVAIL, PluggedIn)
            .set(Control::EXT_PWR, On)
            .run(3.0);
        assert_eq!(bed.alerts(), []);
        assert!([Ac1, Ac2, AcEss, Dc1, Dc2].iter().all(|bus| is_live(&bed, *bus)));
    }
}

#[test]
fn a_lost_generator_costs_no_bus_but_sheds_the_galley_until_the_apu_helps() {
    let mut bed = TestBed::at(Cruise);
    assert!((33.0..42.0).contains(&bed.read("ELEC_ENG_GEN_1_LOAD")));
    assert!((26.0..33.0).contains(&bed.read("ELEC_ENG_GEN_2_LOAD")));
    bed.fail(Failure::GEN_1);
    for _ in 0..25 {
        bed.run(0.2);
        assert!(Bus::all().all(|bus| is_live(&bed, bus) || bus == AcStatInv));
    }
    assert_eq!(bed.alerts(), [Alert::GEN_1_FAULT]);
    assert!(bed.is("ELEC_GALLEY_IS_SHED"));
    bed.set(Control::APU_MASTER, On).set(Control::APU_START, Start).run(65.0);
    assert!(bed.is("ELEC_CONTACTOR_3XS_IS_CLOSED") && !bed.is("ELEC_CONTACTOR_11XU2_IS_CLOSED"));
    assert!(!bed.is("ELEC_GALLEY_IS_SHED"));
}

#[test]
fn a_lasting_fault_and_a_trip_look_alike_until_the_reset() {
    for (start, lasting, passing) in [
        (Cruise, Failure::GEN_2, Failure::GEN_2_TRIP),
        (ApuRunning, Failure::APU_GEN, Failure::APU_GEN_TRIP),
    ] {
        let seen = |failure| TestBed::at(start).fail(failure).run(30.0).sim.state_hash();
        assert_eq!(seen(lasting), seen(passing));
    }
}

#[test]
fn ground_power_outranks_the_apu_and_both_need_the_bus_tie() {
    let mut bed = TestBed::at(ApuRunning);
    bed.set(Control::EXT_PWR_AVAIL, PluggedIn).set(Control::EXT_PWR, On).run(1.0);
    assert!(bed.is("ELEC_CONTACTOR_3XG_IS_CLOSED") && !bed.is("ELEC_CONTACTOR_3XS_IS_CLOSED"));
    bed.set(Control::BUS_TIE, Off).run(1.0);
    assert!(!bed.aircraft().electrical.has_main_ac());
}

#[test]
fn ground_power_does_not_reach_a_flying_aircraft() {
    let mut bed = TestBed::at(Cruise);
    bed.set(Control::EXT_PWR_AVAIL, PluggedIn)
        .set(Control::EXT_PWR, On)
        .fail(Failure::GEN_1)
        .run(1.0);
    assert!(!bed.is("ELEC_CONTACTOR_3XG_IS_CLOSED"));
}

#[test]
fn the_essential_buses_come_back_three_seconds_after_ac_1_is_lost() {
    let mut bed = TestBed::at(Cruise);
    bed.fail(Failure::BUS_AC_1).run(2.8);
    assert!(![AcEss, AcEssShed, DcEss, DcEssShed].iter().any(|bus| is_live(&bed, *bus)));
    assert!(is_live(&bed, Dc1));
    bed.run(0.2);
    assert!([AcEss, AcEssShed, DcEss, DcEssShed].iter().all(|bus| is_live(&bed, *bus)));
}

#[test]
fn losing_both_generators_extends_the_rat_and_restores_the_essential_buses() {
    let mut bed = TestBed::at(Cruise);
    bed.fail(Failure::GEN_1).fail(Failure::GEN_2).run(0.2);
    assert!(is_live(&bed, AcEss) && is_live(&bed, DcEss) && !is_live(&bed, AcEssShed));
    let coupling_s = bed.run_until(15.0, |bed| is_live(bed, AcEssShed) && is_live(bed, DcEssShed));
    assert!((7.0..11.0).contains(&coupling_s), "{coupling_s}");
    assert!(bed.aircraft().hydraulic.is_rat_extended());
    assert!(bed.run(60.0).shows(Alert::EMER_CONFIG) && !bed.shows(Alert::ESS_BUSES_ON_BAT));
    assert_eq!(bed.read("ELEC_BAT_1_CURRENT").round(), -1.0);
}

#[test]
fn the_batteries_alone_keep_ac_ess_for_about_half_an_hour() {
    let mut bed = TestBed::at(Climb);
    bed.set_value(Control::FCU_ALTITUDE, 10_000.0)
        .fail(Failure::EMER_GEN)
        .fail(Failure::GEN_1)
        .fail(Failure::GEN_2)
        .run(1.0);
    let minutes = bed.run_until(3600.0, |bed| !is_live(bed, AcEss)) / 60.0;
    assert!((25.0..36.0).contains(&minutes), "{minutes}");
}

#[test]
fn on_batteries_alone_the_apu_start_waits_45_seconds() {
    let mut bed = TestBed::at(Climb);
    bed.fail(Failure::EMER_GEN)
        .fail(Failure::GEN_1)
        .fail(Failure::GEN_2)
        .set(Control::APU_MASTER, On);
    assert!(!is_live(bed.run(44.0), DcBat));
    assert!(is_live(bed.run(2.0), DcBat));
    let mut unused = bed.clone();
    assert!(!is_live(unused.run(180.0), DcBat));
    assert!(is_live(bed.set(Control::APU_START, Start).run(65.0), Ac1));
}

#[test]
fn a_short_circuit_lets_the_sound_side_back_only_with_the_bus_tie_off() {
    let mut bed = TestBed::at(Cruise);
    bed.fail(Failure::SHORT_CIRCUIT_AC_1).run(15.0);
    reset(&mut bed, &[Control::GEN_1, Control::GEN_2]);
    assert!(bed.shows(Alert::EMER_CONFIG));
    reset(bed.set(Control::BUS_TIE, Off), &[Control::GEN_1, Control::GEN_2]);
    assert_eq!([Ac1, Ac2, AcEss].map(|bus| is_live(&bed, bus)), [false, true, true]);
    assert!(bed.set(Control::BUS_TIE, Auto).run(3.0).shows(Alert::EMER_CONFIG));
}

#[test]
fn an_overload_left_alone_takes_one_generator_after_the_other() {
    let mut bed = TestBed::at(Cruise);
    bed.fail(Failure::CABIN_OVERLOAD_2).run(310.0);
    assert_eq!(bed.alerts(), [Alert::GEN_2_FAULT, Alert::GEN_1_OVERLOAD]);
    assert!(bed.run(300.0).shows(Alert::EMER_CONFIG));
}

#[test]
fn the_smoke_configuration_keeps_generator_1_excited_and_asks_for_nothing_back() {
    let mut bed = TestBed::at(Cruise);
    bed.set(Control::GEN_1_LINE, Off).set(Control::EMER_ELEC_MAN_ON, ManOn).run(10.0);
    assert!(bed.is("ELEC_EMER_GEN_POTENTIAL_NORMAL") && !bed.is("ELEC_CONTACTOR_2XE_IS_CLOSED"));
    bed.set(Control::APU_GEN, Off).set(Control::GEN_2, Off).run(0.2);
    assert!(bed.is("ELEC_CONTACTOR_2XE_IS_CLOSED") && bed.is("ELEC_ENG_GEN_1_POTENTIAL_NORMAL"));
    assert!(bed.run(5.0).shows(Alert::EMER_CONFIG));
    assert!(
        !bed.lines(Alert::EMER_CONFIG)
            .iter()
            .any(|line| line.contains("GEN") || line.contains("APU"))
    );
}

#[test]
fn a_drive_disconnects_only_while_turning_and_then_for_good() {
    let mut parked = TestBed::at(ApuRunning);
    assert!(
        parked.set(Control::IDG_1_DISCONNECT, Press).run(1.0).is("ELEC_ENG_GEN_1_IDG_IS_CONNECTED")
    );
    let mut bed = TestBed::at(EnginesRunning);
    bed.set(Control::IDG_1_DISCONNECT, Press).run(1.0);
    reset(&mut bed, &[Control::GEN_1]);
    assert_eq!(bed.read("ELEC_ENG_GEN_1_POTENTIAL"), 0.0);
}

#[test]
fn batteries_left_on_cut_off_before_they_are_flat_and_ground_power_recharges_them() {
    let mut bed = TestBed::at(ColdDark);
    assert_eq!(bed.run(600.0).read("TRUE_ELEC_BAT_1_CHARGE_AH"), 23.0);
    bed.set(Control::BAT_1, Auto).set(Control::BAT_2, Auto).run(3.0);
    assert_eq!(bed.alerts(), [Alert::AC_ESS_BUS_FAULT]);
    bed.run_until(4.0 * 3600.0, |bed| !is_live(bed, DcBat));
    assert!((22.0..23.0).contains(&bed.run(60.0).read("ELEC_BAT_1_POTENTIAL")));

    bed.set(Control::EXT_PWR_AVAIL, PluggedIn).set(Control::EXT_PWR, On);
    for position in [Off, Auto] {
        bed.set(Control::BAT_1, position).set(Control::BAT_2, position).run(3.0);
    }
    assert_eq!(bed.read("ELEC_BAT_1_CURRENT"), 10.0);
    bed.run_until(3.0 * 3600.0, |bed| !bed.is("ELEC_CONTACTOR_6PB1_IS_CLOSED"));
    assert!(bed.read("TRUE_ELEC_BAT_1_CHARGE_AH") > 22.0);
}

#[test]
fn a_battery_left_off_is_a_silent_caution_and_a_generator_left_off_chimes_after_5_s() {
    let mut bed = TestBed::at(Cruise);
    assert!(bed.set(Control::BAT_1, Off).run(6.0).shows(Alert::BAT_1_OFF));
    assert!(!bed.set(Control::GEN_2, Off).run(4.0).sim.display().master_caution);
    assert!(bed.run(2.0).shows(Alert::GEN_2_OFF) && bed.sim.display().master_caution);
}

#[test]
fn a_generator_is_fully_loaded_by_72_kw() {
    let bed = TestBed::at(Cruise);
    let load_w = bed.aircraft().electrical.loads.on(Source::generator(Side::Left));
    assert!((bed.read("ELEC_ENG_GEN_1_LOAD") - 100.0 * load_w / 72_000.0).abs() < 1e-9);
}
