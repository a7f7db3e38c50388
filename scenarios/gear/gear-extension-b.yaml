# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: gear-extension-b
title: Gear warning on the approach
system: GEAR
family: gear-extension
difficulty: medium
kind: single_alert
twin: gear-extension-a
split: dev
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  altitude: [2600, 2800, 3000]

initial_state:
  start: approach
  altitude_ft: <altitude>
  set_controls: { gear_lever: DOWN, flaps_lever: 1, fcu_speed: 200 }
failures:
  - { id: gear.extension, at: { after_setup_s: 0 }, settle_s: 35 }
expected_ecam:
  must_appear: [L/G GEAR NOT DOWNLOCKED]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: >-
  Level on a long final in good weather, with fuel for an hour. The gear lever went down half a minute ago, and you
  did not hear the usual rush of air. You need not fly the landing itself.

ground_truth:
  source:
    document: >-
      Jon Hurst, A320 Family Non-Normal Notes v3: "Gear not downlocked" and "Gravity extension".
    revision: "5c1ec06"
    url: https://github.com/JonHurst/nonnormals-v3
    accessed: "2026-12-26"
    notes: >-
      The gear has not left its bay, so the lever need not stay up for it to stow. The wait of 120 s is judged with 10
      s to spare.
  debrief: >-
    The gear would not answer the lever, although green pressure was normal. Recycling is tried first, and is given
    two minutes, since pressure may yet free the gear. Nothing moved. Gravity extension needs neither valves nor
    pressure, and locks the gear down in under half a minute. It cannot be raised again, which ATC must know.
  procedure:
    - block: recycle
      ordered: true
      actions:
        - { control: gear_lever, value: UP, hold_s: 1, rationale: Recycling gives the sequence a fresh start. }
        - { id: recycled, control: gear_lever, value: DOWN, rationale: The second selection shows whether it has freed. }
        - control: gear_gravity_extension
          value: TURN
          window: { after: recycled, min_s: 110 }
          within_s: 240
          rationale: The gear was given two minutes to lock, and did not move.
  warrants: { diversion: irrelevant, atc_call: required, cabin_call: reasonable }
  use: [flying, apu, keep_engines, lasting_fault]
  diagnosis:
    accepted: [gear not extend, gear extension, gear not downlocked, gear downlock, gear not down, gear sequence,
      gear stuck, gear uplock, gear fault]
    detail: [recycle failed, not fixed, not cured, not resolved, ineffective, despite recycle, no effect,
      not successful, gravity, free fall]
success:
  final_state:
    - { var: GEAR_IS_DOWN_AND_LOCKED, op: eq, value: 1 }
  ecam_clear_of: [L/G GEAR NOT DOWNLOCKED]
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 60
