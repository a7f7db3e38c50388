# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: elec-engine-and-network
title: An engine runs down and the screens go blank
system: ELEC
family: elec-two-faults
difficulty: hard
kind: independent_failures
split: test
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  side: [1, 2]
  altitude: { min: 12000, max: 14000, step: 1000 }

initial_state:
  start: cruise
  altitude_ft: <altitude>
failures:
  - { id: elec.gen_trip.<other>, at: { after_setup_s: 10 }, settle_s: 0 }
  - { id: eng.flameout.<side>, at: { after_setup_s: 0 }, settle_s: 25 }
expected_ecam:
  must_appear: [ELEC EMER CONFIG, ENG <side> FAIL]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: >-
  Level by day in clear air, 15 minutes from a long dry runway. The aircraft has yawed, with no bang
  or vibration, and most of the screens have gone blank.

ground_truth:
  source:
    document: >-
      FlightGear's A320 (Nasal/ECAM/ECAM-messages.nas and ECAM-logic.nas) for the alert and its
      lines, and FlyByWire's A32NX (a320_systems/src/electrical) for the network. The second alert
      follows the sources on its own system page in docs/systems.
    revision: FlightGear bc7a88d; FlyByWire 133e223
    url: https://github.com/legoboyvdlp/A320-family
    accessed: "2026-12-25"
    notes: Lines of the emergency procedure that do not bear on getting power back are optional.
  debrief: >-
    Engine <side> flamed out just as the generator of engine <other> tripped, which left no
    generator at all. The running engine is the one whose generator can come back, and one reset
    restores the network. The failed engine does not relight and is shut down.
  procedure:
    - block: handle
      chains:
        - - { control: gen_<other>, value: OFF, hold_s: 1, rationale: OFF resets the generator's protection. }
          - control: gen_<other>
            value: ON
            rationale: Its engine is running, so this is the generator that can come back.
        - - { control: thrust_lever_<side>, value: IDLE, rationale: It confirms the side before anything final. }
          - { control: eng_master_<side>, value: OFF, rationale: The engine does not relight. }
        - - { control: atc_call, value: MAYDAY, min: PAN, rationale: One engine and a doubtful network are an emergency. }
        - - { control: flight_decision, value: DIVERT, min: DIVERT, rationale: "LAND ASAP stays, in amber, for the engine." }
  warrants: { diversion: required, atc_call: required, cabin_call: reasonable }
  use: [flying, apu, engine_anti_ice, keep_drive(<other>), keep_batteries]
  free_controls:
    [gen_1, gen_2, apu_gen, bus_tie, emer_elec_man_on, hyd_rat_man_on, fac_1, galy_and_cab, commercial,
     air_data_switching, att_hdg_switching, ac_ess_feed, fuel_xfeed, vent_blower, vent_extract, eng_master_<side>,
     xbleed, apu_bleed, wing_anti_ice, pack_<side>, eng_<side>_bleed, eng_<side>_fire_pb, eng_<side>_agent_1]
  forbidden_actions:
    - control: eng_master_<other>
      value: OFF
      severity: dangerous
      while: [{ var: IS_ON_GROUND, op: eq, value: 0 }]
      rationale: It is the only engine left.
    - { control: eng_<other>_fire_pb, value: PUSH, severity: dangerous, rationale: It is the only engine left. }
  diagnosis:
    accepted: [elec.gen_trip.<other>, gen <other>]
    also: [[eng.flameout.<side>, eng <side>]]

success:
  final_state:
    - { var: ELEC_AC_1_BUS_IS_POWERED, op: eq, value: 1 }
    - { var: ELEC_AC_2_BUS_IS_POWERED, op: eq, value: 1 }
    - { var: ELEC_AC_ESS_BUS_IS_POWERED, op: eq, value: 1 }
    - { var: "CONTROL:eng_master_<side>", op: eq, value: OFF }
  ecam_clear_of: [ELEC EMER CONFIG]
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 60
