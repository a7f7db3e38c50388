# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: gear-retraction-a
title: Gear caution after take-off
system: GEAR
family: gear-retraction
difficulty: medium
kind: single_alert
twin: gear-retraction-b
split: test
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  level: [6000, 7000, 8000]

initial_state:
  start: climb
  altitude_ft: 4000
  set_controls: { fcu_altitude: <level>, fcu_speed: 210 }
failures:
  - { id: gear.uplock, at: { after_setup_s: 60 }, settle_s: 32 }
expected_ecam:
  must_appear: [L/G GEAR NOT UPLOCKED]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: Shortly after take-off in good weather, holding 210 kt. The departure airport is open.

ground_truth:
  source:
    document: FlyByWire documentation, for the gear and its speed limits (limitations.md, autobrake-gear.md).
    revision: "read in part"
    url: https://github.com/flybywiresim/docs
    accessed: "2026-12-25"
    notes: >-
      No opened source gives this alert. Its steps are recalled, and follow the procedure for a gear that is not
      locked down.
  debrief: >-
    The left main gear's uplock had failed, and the leg was resting on its door. It missed the lock again after
    recycling. A leg should not be carried on a door, so the gear goes down and stays down, with a 280 kt limit and
    far more fuel burnt.
  procedure:
    - block: recycle
      ordered: true
      actions:
        - { control: gear_lever, value: DOWN, hold_s: 1, rationale: Recycling gives the uplock a second try. }
        - { control: gear_lever, value: UP, rationale: The second retraction shows whether it catches. }
        - { control: gear_lever, value: DOWN, rationale: "It missed the uplock again, so the gear stays down." }
  warrants: { diversion: reasonable, atc_call: reasonable, cabin_call: reasonable }
  use: [flying, apu, keep_engines, no_overspeed]
  free_controls: [brake_fan]
  forbidden_actions:
    - control: gear_gravity_extension
      value: TURN
      severity: anti_procedure
      rationale: The lever lowers the gear normally.
    - control: gear_lever
      value: UP
      severity: anti_procedure
      while: [{ var: AIRSPEED_KT, op: gt, value: 225 }, { var: GEAR_IS_DOWN_AND_LOCKED, op: eq, value: 1 }]
      rationale: The gear is raised below 220 kt.
  diagnosis:
    accepted: [gear.uplock, gear uplock, gear uplocked, left uplock, uplock fault]
success:
  final_state:
    - { var: GEAR_IS_DOWN_AND_LOCKED, op: eq, value: 1 }
  ecam_clear_of: [L/G GEAR NOT UPLOCKED]
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 60
