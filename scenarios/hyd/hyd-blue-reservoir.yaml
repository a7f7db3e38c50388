# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: hyd-blue-reservoir
title: Blue reservoir caution in the cruise
system: HYD
family: hyd-blue
difficulty: easy
kind: single_alert
split: dev
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  altitude: { min: 31000, max: 37000, step: 2000 }

initial_state:
  start: cruise
  altitude_ft: <altitude>
failures:
  - { id: hyd.reservoir_leak.blue, at: { after_setup_s: 10 }, settle_s: 20 }
expected_ecam:
  must_appear: [HYD B RSVR LO LVL, HYD B SYS LO PR]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: >-
  In the cruise in clear air, 70 minutes from destination. An airport with a long runway lies 25 minutes away.

ground_truth:
  source:
    document: >-
      FlyByWire A32NX, a320_systems/src/hydraulic/mod.rs, with the hydraulic alerts of FlightGear A320-family
      (Nasal/ECAM).
    revision: "0211e27 and bc7a88d"
    url: https://github.com/flybywiresim/aircraft
    accessed: "2026-12-25"
    notes: >-
      Some of the steps rest on a derivative of the A32NX whose origin is not established. The leak is a fast one,
      0.1 gal/s.
  debrief: >-
    Blue lost its fluid. The pump goes off so that it does not run dry. The RAT draws from the same empty reservoir,
    so it would only add drag. The PTU joins green and yellow, and has no part in this.
  procedure:
    - block: isolate
      actions:
        - { control: hyd_epump_blue, value: OFF, rationale: The pump is running dry. }
  warrants: { diversion: unwarranted, atc_call: unwarranted, cabin_call: unwarranted }
  use: [flying, apu, keep_engines, no_ram_air_turbine]
  free_controls: [brake_fan]
  forbidden_actions:
    - control: hyd_eng_1_pump
      value: OFF
      severity: dangerous
      rationale: With blue lost, both other circuits are needed.
    - control: hyd_eng_2_pump
      value: OFF
      severity: dangerous
      rationale: With blue lost, both other circuits are needed.
  diagnosis:
    accepted: [hyd.reservoir_leak.blue, blue leak, blue fluid loss, blue low level, blue lo lvl,
      blue reservoir empty]
success:
  final_state:
    - { var: HYD_BLUE_EPUMP_ACTIVE, op: eq, value: 0 }
    - { var: HYD_GREEN_SYSTEM_1_SECTION_PRESSURE_SWITCH, op: eq, value: 1 }
    - { var: HYD_YELLOW_SYSTEM_1_SECTION_PRESSURE_SWITCH, op: eq, value: 1 }
  ecam_clear_of: [HYD B ELEC PUMP FAULT]
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 60
