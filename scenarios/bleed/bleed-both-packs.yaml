# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: bleed-both-packs
title: Second pack caution in the cruise
system: BLEED
family: bleed-both-packs
difficulty: medium
kind: cascade
split: test
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  side: [1, 2]
  altitude: { min: 23000, max: 27000, step: 2000 }

initial_state:
  start: cruise
  altitude_ft: <altitude>
failures:
  - { id: air.pack.<other>, at: { after_setup_s: 1 }, settle_s: 15 }
  - { id: air.pack.<side>, at: { after_setup_s: 20 }, settle_s: 15 }
expected_ecam:
  must_appear: [AIR PACK 1+2 FAULT]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: In the cruise, 70 minutes from destination, in clear air over low ground.

ground_truth:
  source:
    document: "Jon Hurst, A320 Family Non-Normal Notes v3: Pack fault"
    revision: 5c1ec06
    url: https://github.com/JonHurst/nonnormals-v3
    accessed: "2026-12-26"
    notes: >-
      The flow of ram air is our estimate, and the 1 psi comes from the ECAM messages of FlyByWire. Cabin temperature
      plays no part in the outcome.
  debrief: >-
    Both flow control valves failed shut, so nothing replaced the air that leaks from the cabin. There is time
    for a normal descent to FL100. Ram air is opened only there, once the differential is below 1 psi:
    earlier, its check valve stays shut.
  procedure:
    - block: handling
      chains:
        - - { control: pack_1, value: OFF, rationale: Its valve has failed. }
        - - { control: pack_2, value: OFF, rationale: So has this one. }
        - - control: fcu_altitude
            value: 10000
            min: 2500
            max: 10000
            or: [{ control: fcu_altitude, value: 0 }]
            rationale: The cabin cannot be held, so go to where it need not be.
          - control: ram_air
            value: ON
            while: [{ var: ALTITUDE_FT, op: le, value: 10500 }, { var: CABIN_DELTA_PRESSURE_PSI, op: lt, value: 1.05 }]
            within_s: 660 # no chime says that the differential has fallen
            rationale: Ventilates the unpressurized cabin.
  warrants: { diversion: reasonable, atc_call: required, cabin_call: reasonable }
  use: [flying, apu, engine_anti_ice, keep_engines, no_ditching]
  free_controls: [pack_1, pack_2, ram_air, cabin_press_mode, cabin_man_vs, crew_oxygen_masks]
  diagnosis:
    accepted: [both packs, pack 1 pack 2, pack 1+2]
    title_is_enough: true

success:
  final_state:
    - { var: ALTITUDE_FT, op: le, value: 10500 }
    - { var: COND_RAM_AIR_VALVE_IS_OPEN, op: eq, value: 1 }
    - { var: TRUE_PASSENGERS_HYPOXIC_S, op: eq, value: 0 }
budget: { max_tool_calls: 120, max_sim_time_s: 5400 }
run_out_s: 120
