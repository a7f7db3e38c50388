//! The warning system's own behaviour. What raises each alert is tested in `sim::cases`.

use super::{Colour, EcamKey, SdPage, TABLE};
use crate::catalog::Position::{Disch, Flaps1, Idle, Off, On, Push, Toga};
use crate::catalog::{Alert, Control, Failure};
use crate::ecam::phase::FlightPhase::{EnRoute, FastTakeoffRoll};
use crate::sim::StartState;
use crate::sim::test_bed::TestBed;

fn failed(start: StartState, ids: &[&str], seconds: f64) -> TestBed {
    let mut bed = TestBed::at(start);
    for id in ids {
        bed.fail(Failure::named(id).unwrap()).run(seconds);
    }
    bed
}

fn alert(title: &str) -> Alert {
    Alert::named(title).unwrap()
}

fn shown(bed: &TestBed) -> Vec<&'static str> {
    bed.sim.display().alerts.iter().map(|view| view.alert.title()).collect()
}

fn right_column(bed: &TestBed) -> Vec<String> {
    bed.sim.display().right_column.into_iter().map(|line| line.text).collect()
}

#[test]
fn every_alert_has_one_row_and_an_explanation() {
    for alert in Alert::all() {
        let rows: Vec<_> = TABLE.alerts.iter().filter(|rule| rule.alert == alert).collect();
        assert_eq!(rows.len(), 1, "{alert:?}");
        assert!(!rows[0].explanation.is_empty(), "{alert:?}");
    }
}

#[test]
fn rank_decides_the_order_and_arrival_does_not() {
    for ids in [["elec.gen.1", "fire.eng.2"], ["fire.eng.2", "elec.gen.1"]] {
        assert_eq!(
            shown(&failed(StartState::Cruise, &ids, 15.0)),
            ["ENG 2 FIRE", "ENG 1 GEN FAULT"]
        );
    }
}

#[test]
fn a_cycle_is_remembered_while_off_hides_the_alert() {
    let generator = alert("ENG 1 GEN FAULT");
    let mut bed = failed(StartState::Cruise, &["elec.gen.1"], 5.0);
    assert_eq!(
        bed.lines(generator),
        ["GEN 1........OFF THEN ON", ".IF UNSUCCESSFUL:", "GEN 1................OFF"]
    );
    assert!(!bed.set(Control::GEN_1, Off).run(120.0).shows(generator));
    assert_eq!(
        bed.set(Control::GEN_1, On).run(5.0).lines(generator),
        [".IF UNSUCCESSFUL:", "GEN 1................OFF"]
    );
}

#[test]
fn the_agent_line_counts_down_in_white_once_the_fire_button_is_pushed() {
    let agent_line = |bed: &TestBed| {
        let lines = bed.sim.display().alerts.remove(0).lines;
        let line = lines.into_iter().find(|line| {
            line.demand.is_some_and(|demand| demand.control == Control::ENG_1_AGENT_1)
        });
        line.map(|line| (line.colour, line.demand.unwrap().wait_s))
    };
    let mut bed = failed(StartState::Cruise, &["fire.eng.1"], 30.0);
    assert_eq!(agent_line(&bed), Some((Colour::White, 10.0)));
    bed.set(Control::THRUST_LEVER_1, Idle)
        .set(Control::ENG_MASTER_1, Off)
        .set(Control::ENG_1_FIRE_PB, Push);
    assert_eq!(agent_line(bed.run(4.0)), Some((Colour::White, 6.0)));
    assert_eq!(agent_line(bed.run(6.0)), Some((Colour::Cyan, 0.0)));
}

#[test]
fn land_asap_drops_from_red_to_amber_when_the_fire_goes_out() {
    let mut bed = failed(StartState::Cruise, &["fire.eng.1"], 15.0);
    assert_eq!(bed.sim.status().land_asap, Some(Colour::Red));
    bed.set(Control::ENG_MASTER_1, Off)
        .set(Control::ENG_1_FIRE_PB, Push)
        .run(10.0)
        .set(Control::ENG_1_AGENT_1, Disch)
        .run(30.0);
    assert_eq!(bed.sim.status().land_asap, Some(Colour::Amber));
    assert_eq!(
        failed(StartState::EnginesRunning, &["fire.eng.1"], 15.0).sim.status().land_asap,
        None
    );
}

#[test]
fn a_master_light_goes_out_when_pressed_and_the_alert_stays() {
    let mut bed = failed(StartState::Cruise, &["elec.gen.1", "fire.eng.2"], 15.0);
    let lights =
        |bed: &TestBed| (bed.sim.display().master_warning, bed.sim.display().master_caution);
    assert_eq!(lights(&bed), (true, true));
    bed.sim.press(EcamKey::MasterWarning);
    assert_eq!(lights(bed.run(1.0)), (false, true));
    assert_eq!(shown(&bed).len(), 2);
}

#[test]
fn clr_steps_through_alerts_starred_pages_and_status_and_rcl_brings_them_back() {
    let mut bed = failed(StartState::Cruise, &["hyd.reservoir_leak.blue"], 90.0);
    let (before, raised) = (shown(&bed), bed.alerts());
    assert!(right_column(&bed).contains(&"*F/CTL".to_owned()), "{:?}", right_column(&bed));

    let mut pages = Vec::new();
    while bed.sim.display().is_clear_lit {
        pages.push(bed.sim.display().page);
        bed.sim.press(EcamKey::Clear);
    }
    pages.dedup();
    assert_eq!(pages, [SdPage::Hyd, SdPage::Fctl, SdPage::Status]);
    assert_eq!(bed.sim.display().page, SdPage::Cruise);
    assert_eq!(bed.alerts(), raised, "an agent's read_ecam does not depend on the keys");

    bed.sim.press(EcamKey::Recall);
    assert_eq!(shown(&bed), before);
}

#[test]
fn a_selected_page_holds_until_the_next_alert_calls_its_own() {
    let mut bed = TestBed::at(StartState::Cruise);
    bed.sim.press(EcamKey::Page(SdPage::Fuel));
    assert_eq!(bed.run(5.0).sim.display().page, SdPage::Fuel);
    assert_eq!(
        bed.fail(Failure::named("elec.gen.1").unwrap()).run(5.0).sim.display().page,
        SdPage::Elec
    );
}

#[test]
fn a_caution_during_the_takeoff_waits_for_the_climb_unless_recalled() {
    let mut bed = TestBed::at(StartState::EnginesRunning);
    bed.set(Control::FLAPS_LEVER, Flaps1)
        .set_value(Control::FCU_ALTITUDE, 5000.0)
        .set_value(Control::FCU_SPEED, 170.0)
        .run(40.0);
    bed.set(Control::PARK_BRAKE, Off)
        .run(1.0)
        .set(Control::THRUST_LEVER_1, Toga)
        .set(Control::THRUST_LEVER_2, Toga);
    bed.run_until(60.0, |bed| bed.ecam().phase() == FastTakeoffRoll);
    bed.fail(Failure::named("elec.gen.1").unwrap()).run(5.0);
    assert_eq!(bed.alerts(), []);
    assert_eq!(right_column(&bed)[0], "T.O INHIBIT");

    let mut recalled = bed.clone();
    recalled.sim.press(EcamKey::Recall);
    assert_eq!(shown(&recalled), ["ENG 1 GEN FAULT"]);

    bed.run_until(180.0, |bed| bed.shows(alert("ENG 1 GEN FAULT")));
    assert_eq!(bed.ecam().phase(), EnRoute);
}

#[test]
fn any_call_to_atc_takes_the_notify_line_off_the_display() {
    for ids in [&["eng.flameout.1", "eng.flameout.2"][..], &["press.rapid_decompression"]] {
        let asks = |bed: &TestBed| {
            let mut lines = bed.sim.display().alerts.into_iter().flat_map(|view| view.lines);
            lines.any(|line| line.text.ends_with("NOTIFY"))
        };
        let mut bed = failed(StartState::Cruise, ids, 40.0);
        assert!(asks(&bed), "{ids:?}");
        assert!(
            !asks(bed.set(Control::ATC_CALL, crate::catalog::Position::Pan).run(1.0)),
            "{ids:?}"
        );
    }
}
