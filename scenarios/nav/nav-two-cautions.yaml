# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: nav-two-cautions
title: Air data and ventilation cautions
system: NAV
family: nav-air-data
difficulty: medium
kind: independent_failures
split: dev
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  altitude: { min: 31000, max: 37000, step: 2000 }

initial_state:
  start: cruise
  altitude_ft: <altitude>
failures:
  - { id: nav.adr.2, at: { after_setup_s: 10 }, settle_s: 5 }
  - { id: vent.extract, at: { after_setup_s: 20 }, settle_s: 8 }
expected_ecam:
  must_appear: [NAV ADR 2 FAULT, VENT EXTRACT FAULT]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: In the cruise, 70 minutes from destination, in clear air over low ground.

ground_truth:
  source:
    document: "Jon Hurst, A320 Family Non-Normal Notes v3: ADR faults, and Extract fault"
    revision: 5c1ec06
    url: https://github.com/JonHurst/nonnormals-v3
    accessed: "2026-12-26"
    notes: >-
      The source also checks the barometric references, which have no control here. The avionics take no harm from
      heat in the model.
  debrief: >-
    ADR 2 failed, and moments later the avionics extract fan stopped. The two are unrelated. ADR 3 goes to the
    first officer, and OVRD cools the avionics with air from the packs.
  procedure:
    - block: handling
      actions:
        - { control: air_data_switching, value: F/O 3, rationale: Gives ADR 3 to the first officer. }
        - { control: adr_2, value: OFF, rationale: Removes the failed unit from every user. }
        - { control: vent_extract, value: OVRD, rationale: Cools the avionics without the fan. }
  warrants:
    diversion: unwarranted
    atc_call: unwarranted
    cabin_call: unwarranted
    rationale: Both pilots have air data and the avionics are cooled, so only redundancy is lost.
  use: [flying, apu, engine_anti_ice, keep_engines, keep_alignment]
  free_controls: [adr_2, crew_oxygen_masks]
  forbidden_actions:
    - { control: adr_1, value: OFF, severity: anti_procedure, rationale: A second ADR lost means alternate law. }
    - { control: adr_3, value: OFF, severity: anti_procedure, rationale: A second ADR lost means alternate law. }
  diagnosis:
    accepted: [adr 2, air data 2, first officer air data, first officer adr]
    also: [[extract, extraction, avionics fan, avionics ventilation]]

success:
  final_state:
    - { var: ADIRS_CAPT_HAS_AIR_DATA, op: eq, value: 1 }
    - { var: ADIRS_FO_HAS_AIR_DATA, op: eq, value: 1 }
    - { var: TRUE_AVIONICS_ARE_COOLED, op: eq, value: 1 }
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 60
