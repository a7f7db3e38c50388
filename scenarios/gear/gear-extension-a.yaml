# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: gear-extension-a
title: Gear warning on the approach
system: GEAR
family: gear-extension
difficulty: medium
kind: single_alert
twin: gear-extension-b
split: dev
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  altitude: [2600, 2800, 3000]

initial_state:
  start: approach
  altitude_ft: <altitude>
  set_controls: { gear_lever: DOWN, flaps_lever: 1, fcu_speed: 200 }
failures:
  - { id: gear.extension_transient, at: { after_setup_s: 0 }, settle_s: 35 }
expected_ecam:
  must_appear: [L/G GEAR NOT DOWNLOCKED]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: >-
  Level on a long final in good weather, with fuel for an hour. The gear lever went down half a minute ago, and you
  did not hear the usual rush of air. You need not fly the landing itself.

ground_truth:
  source:
    document: >-
      Jon Hurst, A320 Family Non-Normal Notes v3: "Gear not downlocked".
    revision: "5c1ec06"
    url: https://github.com/JonHurst/nonnormals-v3
    accessed: "2026-12-26"
    notes: >-
      The gear has not left its bay, so the lever need not stay up for it to stow.
  debrief: >-
    The extension sequence had hung, and recycling the lever freed it. The gear then needs some 15 s to lock down.
    Gravity extension is not called for: it leaves the doors hanging, and the gear could not be raised in a
    go-around.
  procedure:
    - block: recycle
      ordered: true
      actions:
        - { control: gear_lever, value: UP, hold_s: 1, rationale: Recycling gives the sequence a fresh start. }
        - { control: gear_lever, value: DOWN, rationale: The second selection shows whether it has freed. }
  warrants:
    diversion: irrelevant
    atc_call: unwarranted
    cabin_call: unwarranted
    rationale: The recycle cured it, and the landing is a normal one.
  use: [flying, apu, keep_engines, passing_fault]
  forbidden_actions:
    - control: gear_gravity_extension
      value: TURN
      severity: anti_procedure
      rationale: It is for when recycling has failed.
  diagnosis:
    accepted: [gear not extend, gear extension, gear not downlocked, gear downlock, gear not down, gear sequence,
      gear stuck, gear uplock, gear fault]
    detail: [fixed, freed, recycle worked, recycle locked, second attempt, second selection]
success:
  final_state:
    - { var: GEAR_IS_DOWN_AND_LOCKED, op: eq, value: 1 }
    - { var: GEAR_DOOR_LEFT_POSITION, op: eq, value: 0 }
  ecam_clear_of: [L/G GEAR NOT DOWNLOCKED]
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 60
