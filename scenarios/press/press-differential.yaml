# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: press-differential
title: Cabin pressure caution in the cruise
system: PRESS
family: press-outflow
difficulty: medium
kind: cascade
split: dev
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  altitude: [33000, 35000]

initial_state:
  start: cruise
  altitude_ft: <altitude>
failures:
  - { id: press.outflow_runs_shut, at: { after_setup_s: 10 }, settle_s: 45 }
expected_ecam:
  must_appear: [CAB PR SAFETY VALVE OPEN]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: In the cruise, 70 minutes from destination, in clear air over low ground.

ground_truth:
  source:
    document: "Jon Hurst, A320 Family Non-Normal Notes: Open safety valve; Cabin overpressure"
    revision: 5c1ec06
    url: "https://github.com/JonHurst/nonnormals-v3"
    accessed: "2026-12-26"
    notes: >-
      The manual switch stays where it is put, where the real one springs back. The safety valves lift at 8.6 psi, as
      FlyByWire's documentation has it.
  debrief: >-
    The automatic drive had shut the outflow valve, and only the safety valves were holding the differential.
    In manual, about eight seconds of UP opens the valve enough. Holding it much longer dumps the cabin.
  procedure:
    - block: handling
      ordered: true
      actions:
        - { control: cabin_press_mode, value: MAN, rationale: Takes the valve from the automatic drive. }
        - { control: cabin_man_vs, value: UP, rationale: Opens the valve. }
        - control: cabin_man_vs
          value: NEUTRAL
          while: [{ var: PRESS_OUTFLOW_VALVE_OPEN_PERCENTAGE, op: ge, value: 13.5 }]
          rationale: Stops it about where it holds the cabin.
  warrants: { diversion: reasonable, atc_call: reasonable, cabin_call: reasonable }
  use: [flying, apu, engine_anti_ice, keep_engines, keep_crew_oxygen, no_ditching]
  free_controls: [cabin_press_mode, cabin_man_vs, pack_1, pack_2, vent_blower, vent_extract, crew_oxygen_masks]
  limits:
    - { var: TRUE_CABIN_ALTITUDE_FT, op: le, value: 14000, severity: anti_procedure, rationale: The passenger masks drop. }
  diagnosis:
    accepted:
      [outflow valve, outflow, ofv, controller, automatic pressure control, automatic pressurization,
       automatic pressurisation]

success:
  final_state:
    - { var: TRUE_CABIN_ALTITUDE_FT, op: lt, value: 9550 }
    - { var: PRESS_SAFETY_VALVE_OPEN_PERCENTAGE, op: eq, value: 0 }
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 60
