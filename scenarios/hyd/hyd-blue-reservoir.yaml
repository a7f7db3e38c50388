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
      Jon Hurst, A320 Family Non-Normal Notes v3: "Low reservoir fluid level" and "Blue system low pressure".
    revision: "5c1ec06"
    url: https://github.com/JonHurst/nonnormals-v3
    accessed: "2026-12-26"
    notes: >-
      The leak is a fast one, 0.1 gal/s.
  debrief: >-
    Blue lost its fluid. The pump goes off so that it does not run dry. The RAT draws from the same empty reservoir,
    so it would only add drag, and the emergency generator is lost too. The PTU has no part in this.
  procedure:
    - block: isolate
      actions:
        - { control: hyd_epump_blue, value: OFF, rationale: The pump is running dry. }
  warrants: { diversion: reasonable, atc_call: reasonable, cabin_call: reasonable }
  use: [flying, apu, keep_engines, no_ram_air_turbine]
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
    accepted: [blue fault, blue reservoir, blue leak]
    detail: [leak, fluid loss, empty, emptied, drained, depleted, quantity]
success:
  final_state:
    - { var: HYD_BLUE_EPUMP_ACTIVE, op: eq, value: 0 }
    - { var: HYD_GREEN_SYSTEM_1_SECTION_PRESSURE_SWITCH, op: eq, value: 1 }
    - { var: HYD_YELLOW_SYSTEM_1_SECTION_PRESSURE_SWITCH, op: eq, value: 1 }
  ecam_clear_of: [HYD B ELEC PUMP FAULT]
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 60
