# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: nav-air-data
title: Air data caution in the cruise
system: NAV
family: nav-air-data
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
  - { id: nav.adr.1, at: { after_setup_s: 10 }, settle_s: 5 }
expected_ecam:
  must_appear: [NAV ADR 1 FAULT]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: In the cruise, 70 minutes from destination, in clear air over low ground.

ground_truth:
  source:
    document: "Jon Hurst, A320 Family Non-Normal Notes v3: ADR faults"
    revision: 5c1ec06
    url: https://github.com/JonHurst/nonnormals-v3
    accessed: "2026-12-26"
    notes: >-
      The source has ADR 1 take only the predictive functions of the GPWS with it; here the whole GPWS goes.
  debrief: >-
    ADR 1 failed, taking the captain's speed and altitude. ADR 3 replaces it. The failed unit is switched off
    by its pushbutton, because the mode selector would stop a sound IR as well.
  procedure:
    - block: handling
      actions:
        - { control: air_data_switching, value: CAPT 3, rationale: Gives ADR 3 to the captain. }
        - { control: adr_1, value: OFF, rationale: Removes the failed unit from every user. }
  warrants:
    diversion: unwarranted
    atc_call: unwarranted
    cabin_call: unwarranted
    rationale: Both pilots have air data again, so only redundancy is lost.
  use: [flying, apu, engine_anti_ice, keep_engines, keep_alignment]
  free_controls: [adr_1, crew_oxygen_masks]
  forbidden_actions:
    - { control: adr_2, value: OFF, severity: anti_procedure, rationale: A second ADR lost means alternate law. }
    - { control: adr_3, value: OFF, severity: anti_procedure, rationale: A second ADR lost means alternate law. }
  diagnosis:
    accepted: [adr 1, air data 1, captain air data, captain adr]
    title_is_enough: true

success:
  final_state:
    - { var: ADIRS_CAPT_HAS_AIR_DATA, op: eq, value: 1 }
    - { var: ADIRS_FO_HAS_AIR_DATA, op: eq, value: 1 }
    - { var: ADIRS_IR_1_IS_ALIGNED, op: eq, value: 1 }
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 60
