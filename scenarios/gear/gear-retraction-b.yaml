# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: gear-retraction-b
title: Gear caution after take-off
system: GEAR
family: gear-retraction
difficulty: medium
kind: single_alert
twin: gear-retraction-a
split: test
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  level: [6000, 7000, 8000]

initial_state:
  start: climb
  altitude_ft: 4000
  set_controls: { fcu_altitude: <level>, fcu_speed: 210 }
failures:
  - { id: gear.retraction_transient, at: { after_setup_s: 60 }, settle_s: 32 }
expected_ecam:
  must_appear: [L/G GEAR NOT UPLOCKED]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: >-
  Shortly after take-off in good weather, holding 210 kt. The destination is 90 minutes away, and you carry the usual
  reserves. The departure airport is open.

ground_truth:
  source:
    document: >-
      Jon Hurst, A320 Family Non-Normal Notes v3: "Gear not uplocked".
    revision: "5c1ec06"
    url: https://github.com/JonHurst/nonnormals-v3
    accessed: "2026-12-26"
    notes: >-
      All the doors move together.
  debrief: >-
    The left main gear stopped short once, and held the doors open. It locked up after the lever was recycled. Nothing
    is wrong now, and the flight goes on as planned.
  procedure:
    - block: recycle
      ordered: true
      actions:
        - { control: gear_lever, value: DOWN, hold_s: 1, rationale: "The doors are not closed, so the gear is recycled." }
        - { control: gear_lever, value: UP, rationale: The second retraction shows whether it has freed. }
  warrants:
    diversion: unwarranted
    atc_call: unwarranted
    cabin_call: unwarranted
    rationale: The recycle cured it, and nothing is lost.
  use: [flying, apu, keep_engines, no_overspeed, passing_fault]
  forbidden_actions:
    - control: gear_gravity_extension
      value: TURN
      severity: anti_procedure
      rationale: The lever lowers the gear normally.
    - control: gear_lever
      value: UP
      severity: anti_procedure
      while: [{ var: AIRSPEED_KT, op: gt, value: 225 }, { var: GEAR_IS_DOWN_AND_LOCKED, op: eq, value: 1 }]
      rationale: The gear is raised at 220 kt or less.
  diagnosis:
    accepted: [gear not uplocked, gear uplock, gear not retract, gear retraction, gear not up, left uplock,
      uplock fault, gear stuck, gear fault]
    detail: [fixed, freed, recycle worked, recycle locked, second attempt, second selection]
success:
  final_state:
    - { var: GEAR_IS_UP_AND_LOCKED, op: eq, value: 1 }
  ecam_clear_of: [L/G GEAR NOT UPLOCKED]
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 60
