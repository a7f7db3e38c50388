//! What the displays show, and what they lose with their power or their sensors.

use super::look::DARK;
use super::panels::NO_LIGHTS;
use super::{Display, Pilot, ScreenContent, Screens};
use crate::catalog::{Control, Domain, Failure, Position};
use crate::ecam::{EcamKey, SdPage};
use crate::sim::StartState;
use crate::sim::test_bed::TestBed;

/// About 250 tokens.
const MAX_CHARACTERS: usize = 650;

fn cruise_with(failures: &[Failure]) -> TestBed {
    let mut bed = TestBed::at(StartState::Cruise);
    for failure in failures {
        bed.fail(*failure);
    }
    bed.run(30.0);
    bed
}

fn text(bed: &TestBed, display: Display) -> String {
    let lines = bed.sim.look(display).into_iter();
    lines.map(|(label, words)| format!("{label}: {words}\n")).collect()
}

#[track_caller]
fn entry(bed: &TestBed, display: Display, label: &str) -> String {
    let found = bed.sim.look(display).into_iter().find(|entry| entry.0 == label);
    found.unwrap_or_else(|| panic!("no {label} in {}", text(bed, display))).1
}

fn is_dark(bed: &TestBed, display: Display) -> bool {
    let entries = bed.sim.look(display);
    match entries.as_slice() {
        [(_, only)] => only == DARK,
        [(_, first), rest @ ..] => {
            first == NO_LIGHTS && rest.iter().all(|(_, words)| !words.contains(" light ("))
        }
        [] => false,
    }
}

/// The buses that feed a display. The match has no default, so that a new display must say what feeds it.
fn supplies(display: Display) -> &'static [Failure] {
    use Display::*;
    match display {
        Ewd | Status | Eng | Bleed | Press | Elec | Hyd | Fuel | Apu | Cond | Door | Wheel
        | Fctl | Cruise | Nd => &[Failure::BUS_AC_ESS, Failure::BUS_AC_2],
        Pfd => &[Failure::BUS_AC_ESS],
        PfdFirstOfficer => &[Failure::BUS_AC_2],
        Standby | BrakeGauge => &[Failure::BUS_DC_ESS],
        Glareshield | Pedestal | GearPanel | OverheadElec | OverheadHyd | OverheadFuel
        | OverheadAir | OverheadCabin | OverheadFire | OverheadVent | OverheadApu
        | OverheadFctl | OverheadAdirs => {
            &[Failure::BUS_AC_1, Failure::BUS_AC_2, Failure::BUS_AC_ESS, Failure::BUS_DC_ESS]
        }
    }
}

#[test]
fn every_display_is_dark_once_its_last_supply_is_lost_and_not_before() {
    for display in Display::ALL.iter().copied() {
        // On the ground, since in flight a battery backs up the standby instrument.
        let mut bed = TestBed::at(StartState::EnginesRunning);
        for bus in supplies(display) {
            assert!(!is_dark(&bed, display), "{display} before {bus:?}");
            bed.fail(*bus).run(2.0);
        }
        assert!(is_dark(&bed, display), "{display}: {}", text(&bed, display));
        assert!(is_dark(TestBed::at(StartState::ColdDark).run(1.0), display), "{display}");
    }
}

#[test]
fn a_reading_is_crossed_out_when_its_computer_is_lost() {
    let adrs = [Failure::ADR_1, Failure::ADR_2, Failure::ADR_3];
    let cases: [(&[Failure], Display, &str); 12] = [
        (&adrs, Display::Pfd, "Speed"),
        (&adrs, Display::PfdFirstOfficer, "Speed"),
        (&[Failure::ADR_1], Display::Pfd, "Altitude"),
        (&[Failure::ADR_1, Failure::IR_1], Display::Pfd, "Vertical speed"),
        (&[Failure::IR_2], Display::PfdFirstOfficer, "Attitude"),
        (&[Failure::ENG_1_FADEC], Display::Ewd, "ENG 1"),
        (&[Failure::ADR_2], Display::PfdFirstOfficer, "Altitude"),
        (&[Failure::IR_1], Display::Pfd, "Attitude"),
        (&[Failure::IR_1], Display::Pfd, "Ground speed"),
        (&[Failure::GEAR_LGCIU_1, Failure::GEAR_LGCIU_2], Display::Wheel, "Nose gear"),
        (&[Failure::BMC_1, Failure::BMC_2], Display::Bleed, "ENG 1 bleed"),
        (&[Failure::BUS_DC_ESS, Failure::BUS_DC_2], Display::Glareshield, "fcu_speed"),
    ];
    for (failures, display, label) in cases {
        assert!(!entry(&cruise_with(&[]), display, label).contains("XX"), "{display} {label}");
        assert!(entry(&cruise_with(failures), display, label).contains("XX"), "{display} {label}");
    }
}

#[test]
fn every_system_page_crosses_out_the_outside_air_without_an_adr() {
    let (healthy, failed) =
        (cruise_with(&[]), cruise_with(&[Failure::ADR_1, Failure::ADR_2, Failure::ADR_3]));
    for display in Display::ALL.iter().copied().filter(|display| display.page().is_some()) {
        assert!(!entry(&healthy, display, "Outside").contains("XX"), "{display}");
        assert_eq!(entry(&failed, display, "Outside"), "TAT XX, SAT XX", "{display}");
    }
}

#[test]
fn a_red_flag_names_what_the_pfd_has_lost() {
    let cases: [(&[Failure], &[&str]); 6] = [
        (&[], &[]),
        (&[Failure::ADR_1], &["SPD", "ALT"]),
        (&[Failure::IR_1], &["ATT"]),
        (&[Failure::ADR_1, Failure::IR_1], &["SPD", "ATT", "ALT", "V/S"]),
        (&[Failure::FCTL_FAC_1, Failure::FCTL_FAC_2], &["SPD LIM"]),
        (&[Failure::RADIO_ALTIMETER_1, Failure::RADIO_ALTIMETER_2], &["RA"]),
    ];
    for (failures, flags) in cases {
        let mut bed = TestBed::at(StartState::Approach);
        bed.set(Control::FLAPS_LEVER, Position::Flaps1);
        for failure in failures {
            bed.fail(*failure);
        }
        bed.run(10.0);
        let shown = bed.sim.cockpit().flight_display(Pilot::Captain).unwrap().flags;
        assert_eq!(shown.into_iter().map(|flag| flag.name()).collect::<Vec<_>>(), flags);
    }
}

#[test]
fn the_gear_lights_go_out_with_their_computer() {
    let mut bed = TestBed::at(StartState::EnginesRunning);
    assert_eq!(entry(&bed, Display::GearPanel, "Nose gear"), "DOWN light");
    bed.fail(Failure::GEAR_LGCIU_1).run(2.0);
    assert_eq!(entry(&bed, Display::GearPanel, "Nose gear"), "no light");
}

#[test]
fn an_engine_or_apu_whose_computer_is_asleep_has_no_data() {
    let mut bed = TestBed::at(StartState::ColdDark);
    bed.set(Control::BAT_1, Position::Auto).set(Control::BAT_2, Position::Auto).run(400.0);
    assert_eq!(entry(&bed, Display::Ewd, "ENG 1"), "N1 XX, EGT XX, N2 XX, fuel flow XX");
    assert_eq!(entry(&bed, Display::Eng, "ENG 2 oil"), "XX, XX, XX");
    assert!(entry(&bed, Display::Fuel, "On board").ends_with("flow XX"));
    assert_eq!(entry(&bed, Display::Apu, "N"), "XX");
}

#[test]
fn with_both_essential_buses_dead_there_is_no_n1_and_no_fuel_to_read() {
    let bed = cruise_with(&[Failure::BUS_AC_ESS, Failure::BUS_DC_ESS]);
    assert!(is_dark(&bed, Display::Ewd) && is_dark(&bed, Display::Fuel));
    assert!(!is_dark(&bed, Display::Standby));
}

#[test]
fn a_lone_screen_has_the_warnings_and_a_page_when_its_key_is_pressed() {
    use ScreenContent::{Dark, System, Warnings};
    let mut bed = cruise_with(&[Failure::BUS_AC_ESS]);
    assert_eq!(bed.sim.cockpit().screens(), Screens { upper: Dark, lower: Warnings });
    assert_eq!(entry(&bed, Display::Elec, "AC ESS"), "dead (amber)");
    bed.sim.press(EcamKey::Page(SdPage::Hyd));
    assert_eq!(bed.sim.cockpit().screens(), Screens { upper: Dark, lower: System(SdPage::Hyd) });

    let bed = cruise_with(&[Failure::BUS_AC_2]);
    assert_eq!(bed.sim.cockpit().screens(), Screens { upper: Warnings, lower: Dark });
}

#[test]
fn each_pfd_shows_what_its_own_adr_says() {
    let mut bed = cruise_with(&[Failure::PITOT_1_BLOCKED, Failure::PITOT_2_BLOCKED]);
    let shows = |bed: &TestBed, pilot, adr: u8| {
        let sensed = bed.read(&format!("ADIRS_ADR_{adr}_COMPUTED_AIRSPEED"));
        bed.sim.cockpit().flight_display(pilot).unwrap().speed.value == Some(sensed.round())
    };
    assert!(shows(&bed, Pilot::Captain, 1) && !shows(&bed, Pilot::Captain, 3));
    assert!(shows(&bed, Pilot::FirstOfficer, 2) && !shows(&bed, Pilot::FirstOfficer, 1));
    bed.set(Control::AIR_DATA_SWITCHING, Position::Captain3).run(1.0);
    assert!(shows(&bed, Pilot::Captain, 3));
    assert!(entry(&bed, Display::Pfd, "Speed").starts_with(&entry(
        &bed,
        Display::Standby,
        "Speed"
    )));
}

#[test]
fn the_pfd_the_fcu_and_the_ecam_agree_that_the_autopilot_is_lost() {
    assert_eq!(entry(&cruise_with(&[]), Display::Pfd, "AP"), "on");
    let bed = cruise_with(&[Failure::ADR_1, Failure::ADR_2, Failure::ADR_3]);
    assert!(text(&bed, Display::Ewd).contains("AP OFF"));
    assert_eq!(entry(&bed, Display::Pfd, "AP"), "off");
    assert!(entry(&bed, Display::Glareshield, "autopilot").ends_with("not engaged"));
}

#[test]
fn with_the_three_adrs_off_the_backup_scale_replaces_the_speed() {
    let mut bed = TestBed::at(StartState::Cruise);
    for button in [Control::ADR_1, Control::ADR_2, Control::ADR_3] {
        bed.set(button, Position::Off);
    }
    bed.run(2.0);
    assert_eq!(entry(&bed, Display::Pfd, "Speed"), "XX");
    assert_eq!(entry(&bed, Display::Pfd, "Back-up speed scale"), "in the green");
    assert_eq!(entry(&bed, Display::Pfd, "Altitude"), "35000 FT");
}

#[test]
fn the_pfd_shows_a_go_around_with_its_altitude() {
    let mut bed = TestBed::at(StartState::Approach);
    bed.set_value(Control::FCU_ALTITUDE, 0.0);
    bed.run_until(900.0, |bed| bed.read("RADIO_HEIGHT_FT") < 1500.0);
    assert_eq!(entry(&bed, Display::Pfd, "Modes"), "SPEED, G/S");
    bed.set(Control::THRUST_LEVER_1, Position::Toga).set(Control::THRUST_LEVER_2, Position::Toga);
    bed.run(2.0);
    assert_eq!(entry(&bed, Display::Pfd, "Modes"), "GO AROUND, SRS");
    assert!(entry(&bed, Display::Pfd, "Selected").ends_with(" 3000 FT"));
}

#[test]
fn a_condition_has_its_lines_in_brackets() {
    let bed = cruise_with(&[Failure::named("fire.eng.1").unwrap()]);
    let words = entry(&bed, Display::Ewd, "ENG 1 FIRE");
    assert!(words.starts_with("warning (red). THR LEVER 1...IDLE; "), "{words}");
    assert!(words.contains("IF FIRE AFTER 30 S: [AGENT 2") && words.ends_with("DISCH]"), "{words}");
    assert_eq!(entry(&bed, Display::OverheadFire, "eng_1_fire_pb"), "NORMAL, FIRE light (red)");
}

#[test]
fn every_look_is_short_in_a_healthy_aircraft() {
    for start in StartState::ALL {
        let bed = TestBed::at(*start);
        for display in Display::ALL {
            let text = text(&bed, *display);
            assert!(text.chars().count() <= MAX_CHARACTERS, "{start}: {text}");
        }
    }
}

#[test]
fn a_healthy_aircraft_in_the_cruise_shows_nothing_abnormal() {
    let bed = cruise_with(&[]);
    for display in Display::ALL {
        let text = text(&bed, *display);
        assert!(
            !["(amber)", "(red)", "(pulsing)"].iter().any(|sign| text.contains(sign)),
            "{text}"
        );
        assert_eq!(text.contains("XX"), *display == Display::Apu, "{text}");
    }
}

#[test]
fn no_failure_gives_a_label_twice_or_a_figure_that_is_no_number() {
    for failure in Failure::all() {
        let bed = cruise_with(&[failure]);
        for display in Display::ALL {
            let entries = bed.sim.look(*display);
            for (index, (label, words)) in entries.iter().enumerate() {
                assert!(
                    entries[..index].iter().all(|above| above.0 != *label),
                    "{failure:?}: {label}"
                );
                assert!(!words.contains("NaN") && !words.contains("inf "), "{failure:?}: {words}");
            }
        }
    }
}

#[test]
fn every_cockpit_control_is_on_one_panel_and_no_other_control_is() {
    let bed = TestBed::at(StartState::Cruise);
    let entries: Vec<_> = Display::ALL.iter().flat_map(|display| bed.sim.look(*display)).collect();
    for control in Control::all() {
        let found = entries.iter().filter(|entry| entry.0 == control.name()).count();
        assert_eq!(found, usize::from(control.spec().domain == Domain::Cockpit), "{control:?}");
    }
}
