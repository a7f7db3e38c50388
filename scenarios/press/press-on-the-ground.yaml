# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: press-on-the-ground
title: Cabin pressure caution on the ground
system: PRESS
family: press-outflow
difficulty: easy
kind: single_alert
split: dev
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  wait: { min: 85, max: 100, step: 5 }

initial_state:
  start: engines-running
failures:
  - { id: press.outflow_runs_shut, at: { after_setup_s: 5 }, settle_s: <wait> }
expected_ecam:
  must_appear: [CAB PR OFV NOT OPEN]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: Stopped on the stand with both engines running. The doors will be opened in a few minutes.

ground_truth:
  source:
    document: "Jon Hurst, A320 Family Non-Normal Notes: Outflow valve closed on ground"
    revision: 5c1ec06
    url: "https://github.com/JonHurst/nonnormals-v3"
    accessed: "2026-12-26"
    notes: >-
      The manual switch stays where it is put, where the real one springs back. The doors themselves are not modelled.
  debrief: >-
    The automatic drive had shut the outflow valve, so the packs were pumping up the cabin on the ground. The
    manual motor opens it, in about a minute. A door opened before then would fly open.
  procedure:
    - block: handling
      ordered: true
      actions:
        - { control: cabin_press_mode, value: MAN, rationale: Takes the valve from the automatic drive. }
        - { control: cabin_man_vs, value: UP, rationale: "Held at UP, it opens the valve fully." }
  warrants:
    diversion: irrelevant
    atc_call: unwarranted
    cabin_call: reasonable
    rationale: The aircraft is on its stand, and manual control cures the fault.
  use: [apu, no_ditching]
  free_controls: [cabin_man_vs, pack_1, pack_2, apu_bleed, eng_master_1, eng_master_2, park_brake]
  diagnosis:
    accepted: [outflow valve, outflow, ofv]
    detail: [automatic, automatically, auto, manual, manually, man, controller, drive, motor]

success:
  final_state:
    - { var: TRUE_CABIN_DELTA_PRESSURE_PSI, op: lt, value: 0.1 }
    - { var: PRESS_OUTFLOW_VALVE_OPEN_PERCENTAGE, op: ge, value: 50 }
budget: { max_tool_calls: 120, max_sim_time_s: 1800 }
run_out_s: 90
