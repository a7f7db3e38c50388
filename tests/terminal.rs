//! `a320-cli`, driven through a pipe.

use crate::support::{CLI, Finished, Sandbox, finish};

fn script(options: &str, lines: impl AsRef<[u8]>) -> Finished {
    finish(&mut Sandbox::new().command(CLI, options), lines)
}

#[test]
fn a_failure_is_injected_seen_and_handled() {
    let lines = "\u{feff}fail elec.apu_gen.1\r\nrun 5 50 # at 50 Hz\n\necam\nfailures apu_gen\n\
                 set apu_gen off\nset ext_pwr_avail 1\nSET ext_pwr on\nstep 3000\necam\n\
                 get elec_ac_1_bus_is_powered\nunfail elec.apu_gen.1\nquit\nnever read";
    let finished = script("--start apu-running --seed 4", lines).exits(0);
    let (before, after) = finished.stdout.split_once("apu_gen <- 0 OFF").unwrap();
    assert!(
        before.contains("\nAPU GEN FAULT (caution)\n") && before.contains("ACTIVE"),
        "{before}"
    );
    assert!(
        after.contains("No alerts") && after.contains("ELEC_AC_1_BUS_IS_POWERED = 1\n"),
        "{after}"
    );
    assert!(!finished.stdout.contains('\u{1b}'), "a pipe gets no colour");
}

#[test]
fn the_ecam_is_in_colour_where_colour_is_wanted() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command(CLI, "--start apu-running");
    command.env("CLICOLOR_FORCE", "1");
    finish(&mut command, "fail elec.apu_gen.1\nrun 5\necam")
        .exits(0)
        .says("\u{1b}[33mAPU GEN FAULT");
}

#[test]
fn an_accident_is_told_when_it_happens_and_in_place_of_the_ecam() {
    let finished = script("--start approach", "set fcu_altitude 0\nrun 600\necam").exits(0);
    let told = "ACCIDENT: The aircraft has landed on its belly";
    assert_eq!(finished.stdout.matches(told).count(), 2, "{}", finished.stdout);
}

#[test]
fn time_passes_by_exactly_what_was_asked() {
    let finished = script("", "step\nstep 50\nrun 1 3\nrun 0.75 0.1\nrun 0\necam").exits(0);
    assert_eq!(finished.stdout, "t=0.2s\nt=0.25s\nt=1.25s\nt=2.0s\nt=2.0s\nECAM unpowered\n");
}

#[test]
fn watched_variables_are_shown_as_they_change() {
    let lines =
        "watch ELEC_DC_BAT_BUS_IS_POWERED\nset bat_1 auto\nrun 9\nwatch\nset bat_1 0\nrun 9";
    let stdout = script("", lines).exits(0).stdout;
    let shown: Vec<_> = stdout.lines().filter_map(|line| line.split_once("IS_POWERED=")).collect();
    assert_eq!(shown.iter().map(|(_, value)| *value).collect::<Vec<_>>(), ["0", "1"]);
}

#[test]
fn env_places_the_aircraft() {
    let lines = "env 12000 250 -5 1013\nrun 20\nget ALTITUDE_FT AIRSPEED_KT\nenv 99999 250 0 1013";
    let finished = script("--start cruise", lines).exits(1).says("error: line 4");
    finished.says("ALTITUDE_FT = 12000\nAIRSPEED_KT = 250");
}

#[test]
fn the_catalogs_can_be_listed_and_searched() {
    script("", "help\ncontrols\nvars _bus_\nsnapshot AC_ESS_BUS\nfailures")
        .exits(0)
        .says("run SECONDS [HZ]")
        .says("0=SHUT, 1=AUTO, 2=OPEN")
        .says("\nELEC_DC_1_BUS_IS_POWERED\n")
        .says("ELEC_AC_ESS_BUS_IS_POWERED = 0")
        .says("elec.tr.1");
}

#[test]
fn each_bad_line_is_reported_by_number_and_the_rest_still_run() {
    let bad = [
        ("sett bat_1 1", "nearest: set"),
        ("set bat1 1", "bat_1"),
        ("set bat_1 7", "valid values"),
        ("set bat_1 sideways", "valid values"),
        ("set bat_1", "usage: set CONTROL VALUE"),
        ("get NOTHING", "unknown variable"),
        ("fail elec.gen", "elec.gen.1"),
        ("run NaN", "not a number"),
        ("run -1", "86400"),
        ("run 1 0", "HZ"),
        ("snapshot zzz", "zzz"),
    ];
    let lines: String = bad.iter().map(|(line, _)| format!("{line}\n")).collect();
    let finished = script("", [lines.as_bytes(), b"\xff\nstep"].concat()).exits(1);
    let errors: Vec<_> = finished.stderr.lines().collect();
    assert_eq!((errors.len(), finished.stdout.as_str()), (bad.len() + 1, "t=0.2s\n"));
    for (index, (error, (_, hint))) in errors.iter().zip(bad).enumerate() {
        assert!(error.contains(&format!("line {}:", index + 1)) && error.contains(hint), "{error}");
    }
}
