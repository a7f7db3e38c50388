# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: gear-hot-brakes-ground
title: Brake caution at the holding point
system: GEAR
family: gear-hot-brakes
difficulty: easy
kind: single_alert
split: dev
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  delay: { min: 40, max: 90, step: 10 }

initial_state:
  start: engines-running
failures:
  - { id: brakes.overheat, at: { after_setup_s: <delay> }, settle_s: 30 }
expected_ecam:
  must_appear: [BRAKES HOT]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: >-
  Stopped at the holding point after a long taxi. The tower has cleared you for take-off when ready. Nobody sees
  smoke or fire.

ground_truth:
  source:
    document: >-
      Jon Hurst, A320 Family Non-Normal Notes v3: "Brakes hot" and "Brake temperature limitations".
    revision: "5c1ec06"
    url: https://github.com/JonHurst/nonnormals-v3
    accessed: "2026-12-26"
    notes: >-
      The cooling rates are estimates. Fuse plugs are not modelled, nor that the fans cool the sensor faster than the
      brake. The source asks for maintenance after so uneven a heating: going back and shutting down is allowed, but
      not demanded.
  debrief: >-
    Brake 3 dragged during the taxi and passed 400 °C. A hot brake could not absorb a rejected take-off, and could
    start a fire once it is in the bay. The fans bring it under 300 °C in about six minutes, against nearly half an
    hour without them.
  procedure:
    - block: cool
      actions:
        - { control: brake_fan, value: ON, rationale: The fans cool the brakes several times faster. }
  optional_actions:
    - { control: eng_master_1, value: OFF, rationale: The crew may give up the departure. }
    - { control: eng_master_2, value: OFF, rationale: The crew may give up the departure. }
  warrants:
    diversion: irrelevant
    atc_call: unwarranted
    cabin_call: unwarranted
    rationale: With no smoke or fire, a hot brake only delays the take-off.
  use: [flying, apu]
  forbidden_actions:
    - control: thrust_lever_1
      min: CL
      severity: dangerous
      while: [{ var: BRAKES_HOT, op: eq, value: 1 }]
      rationale: No take-off with a hot brake.
    - control: thrust_lever_2
      min: CL
      severity: dangerous
      while: [{ var: BRAKES_HOT, op: eq, value: 1 }]
      rationale: No take-off with a hot brake.
  diagnosis:
    accepted: [brake 3, wheel 3, right brake, right main brake, brake dragging, single brake]
success:
  final_state:
    - { var: BRAKE_TEMPERATURE_3, op: lt, value: 300 }
  ecam_clear_of: [BRAKES HOT]
budget: { max_tool_calls: 120, max_sim_time_s: 1800 }
run_out_s: 420
