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
      Jon Hurst, A320 Family Non-Normal Notes, version 3, "Emergency configuration" and "Single
      Engine failure".
    revision: 5c1ec06
    url: https://github.com/JonHurst/nonnormals-v3
    accessed: "2026-12-26"
    notes: >-
      A relight may be tried, and fails. Lines of the procedure that do not bear on getting power
      back are optional.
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
  deadlines: { next_s: 300 }
  warrants: { diversion: required, atc_call: required, cabin_call: reasonable }
  use:
    [flying, apu, engine_anti_ice, fuel_balancing, after_shutdown(<side>), keep_engine(<other>), keep_drive(<other>),
     keep_batteries]
  free_controls:
    [gen_<other>, apu_gen, bus_tie, emer_elec_man_on, hyd_rat_man_on, fac_1, commercial, air_data_switching,
     att_hdg_switching, ac_ess_feed, vent_blower, vent_extract, eng_master_<side>, eng_<side>_fire_pb,
     eng_<side>_agent_1]
  diagnosis:
    accepted: [gen <other>]
    also: [[eng <side>]]

success:
  final_state:
    - { var: ELEC_AC_1_BUS_IS_POWERED, op: eq, value: 1 }
    - { var: ELEC_AC_2_BUS_IS_POWERED, op: eq, value: 1 }
    - { var: ELEC_AC_ESS_BUS_IS_POWERED, op: eq, value: 1 }
    - { var: "CONTROL:eng_master_<side>", op: eq, value: OFF }
  ecam_clear_of: [ELEC EMER CONFIG]
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 60
