//! What holds of every entry of the catalog.

use std::collections::BTreeSet;

use super::{Alert, Control, Failure, Group, Position};

#[track_caller]
fn assert_unique(names: impl Iterator<Item = &'static str>) {
    let mut seen = BTreeSet::new();
    for name in names {
        assert!(!name.is_empty() && seen.insert(name), "{name:?} is empty or declared twice");
    }
}

#[test]
fn no_name_is_declared_twice() {
    assert_unique(Control::all().map(Control::name));
    assert_unique(Failure::all().map(Failure::id));
    assert_unique(Alert::all().map(Alert::title));
    assert_unique(Alert::all().map(|alert| alert.spec().id));
}

#[test]
fn every_control_is_described_parked_validly_and_settable_by_the_name_of_each_position() {
    for control in Control::all() {
        let spec = control.spec();
        assert!(!spec.description.is_empty() && control.accepts(spec.parked), "{control:?}");
        for (value, name) in spec.positions {
            assert!(
                control.accepts(*value) && control.parse_value(name) == Some(*value),
                "{control:?} {name}"
            );
        }
    }
}

/// Scripts and scenarios written for the original system, and for every release since, rely on these.
#[test]
fn the_promised_names_exist() {
    let each_side = |names: &'static str, separator| {
        names
            .split(separator)
            .map(str::trim)
            .flat_map(|name| ["1", "2"].map(|side| name.replace('#', side)))
    };
    let controls = "bat_# ext_pwr apu_gen bus_tie gen_# gen_1_line hyd_eng_#_pump hyd_epump_blue hyd_epump_yellow \
        hyd_epump_blue_ovrd hyd_ptu hyd_rat_man_on hyd_leak_measurement_g hyd_leak_measurement_b hyd_leak_measurement_y \
        park_brake apu_master apu_start apu_bleed eng_master_# eng_mode xbleed fuel_pump_left_# fuel_pump_right_# \
        ext_pwr_avail fuel_tank_center fuel_tank_left_main fuel_tank_left_aux fuel_tank_right_main fuel_tank_right_aux \
        unlimited_fuel fuel_pump_apu ac_ess_feed idg_#_disconnect emer_elec_man_on fuel_xfeed eng_#_bleed pack_# \
        eng_#_fire_pb eng_1_agent_# eng_2_agent_# apu_fire_pb apu_agent thrust_lever_# gear_lever gear_gravity_extension \
        fcu_altitude fcu_speed speed_brake crew_oxygen_masks atc_call cabin_call flight_decision";
    let failures = "elec.tr.# elec.tr.3 elec.static_inverter elec.gen.# elec.apu_gen.1 elec.bus.ac.# elec.bus.ac_ess \
        elec.bus.ac_ess_shed elec.bus.ac_static_inv elec.bus.ac_gnd_flt_svc elec.bus.dc.# elec.bus.dc_ess \
        elec.bus.dc_ess_shed elec.bus.dc_bat elec.bus.dc_hot.# elec.bus.dc_gnd_flt_svc hyd.reservoir_leak.green \
        hyd.reservoir_leak.blue hyd.reservoir_leak.yellow hyd.reservoir_air_leak.green hyd.reservoir_air_leak.blue \
        hyd.reservoir_air_leak.yellow hyd.reservoir_return_leak.green hyd.reservoir_return_leak.blue \
        hyd.reservoir_return_leak.yellow hyd.eng_pump_overheat.green hyd.eng_pump_overheat.yellow \
        hyd.elec_pump_overheat.blue hyd.elec_pump_overheat.yellow eng.flameout.# fire.eng.# fire.apu fuel.leak.left \
        fuel.leak.right air.bleed.# air.pack.# press.rapid_decompression";
    let alerts = "APU GEN FAULT, ENG # GEN FAULT, AC ESS BUS FAULT, ELEC TR # FAULT, HYD ENG # PUMP FAULT, \
        HYD B ELEC PUMP FAULT, HYD Y ELEC PUMP FAULT, HYD G SYS LO PR, HYD B SYS LO PR, HYD Y SYS LO PR, APU FAULT";
    let missing: Vec<_> = (each_side(controls, ' ').filter_map(|name| Control::named(&name).err()))
        .chain(each_side(failures, ' ').filter_map(|id| Failure::named(&id).err()))
        .chain(each_side(alerts, ',').filter_map(|title| Alert::named(&title).err()))
        .collect();
    assert_eq!(missing, []);
}

#[test]
fn each_constant_names_its_own_row_in_its_own_system() {
    let ends = [
        (Failure::TR_1, "elec.tr.1", Group::Electrical),
        (Failure::EXT_PWR_SUPPLY, "elec.ext_pwr", Group::Electrical),
        (Failure::APU_OVERSPEED, "apu.overspeed", Group::Apu),
        (Failure::BRAKES_OVERHEAT, "brakes.overheat", Group::Gear),
    ];
    for (failure, id, group) in ends {
        assert_eq!((failure.id(), failure.group()), (id, group));
    }
    assert!(Failure::all().map(Failure::group).is_sorted());
}

#[test]
fn a_position_has_the_number_that_its_own_control_gives_it() {
    assert_eq!(Control::GEN_1.value_of(Position::On), 1.0);
    assert_eq!(Control::HYD_EPUMP_YELLOW.value_of(Position::On), 0.0);
    assert_eq!(Control::THRUST_LEVER_1.position_at(25.0), Some(Position::Cl));
    assert_eq!(Control::THRUST_LEVER_1.position_at(24.0), None);
}

#[test]
#[should_panic(expected = "bus_tie has no position ON")]
fn a_position_that_the_control_lacks_is_caught() {
    Control::BUS_TIE.value_of(Position::On);
}

#[test]
fn a_group_is_found_in_either_case_and_an_unknown_one_is_quoted_as_typed() {
    assert_eq!(Group::named_in_any_case("hyd"), Ok(Group::Hydraulic));
    assert!(Group::named_in_any_case("wings").unwrap_err().to_string().contains("wings"));
}

/// An agent can list the failures during a drill, and must not learn there what the drill is testing.
#[test]
fn a_failure_is_described_by_what_breaks_and_never_by_its_cure() {
    let telling = [
        "reset",
        "restart",
        "relight",
        "relit",
        "recycl",
        "cure",
        "recover",
        "restore",
        "works",
        "for good",
        "once",
        "until",
        "unless",
        "again",
        "never",
        "at idle",
        "as long as",
        "puts out",
        "put out",
        "both bottles",
        "attempt",
    ];
    for failure in Failure::all() {
        let description = failure.spec().description.to_lowercase();
        let word = telling.iter().find(|word| description.contains(*word));
        assert_eq!(word, None, "{}: {description}", failure.id());
    }
    assert_unique(Failure::all().map(|failure| failure.spec().description));
}
