# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: bleed-hot-air-loop
title: Air system caution in the climb
system: BLEED
family: bleed-hot-air-loop
difficulty: medium
kind: single_alert
split: test
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  side: [1, 2]

initial_state:
  start: climb
  set_controls: { wing_anti_ice: ON }
failures:
  - { id: air.leak.wing.<wing>, at: { after_setup_s: 10 }, settle_s: 12 }
expected_ecam:
  must_appear: [AIR <W> WING LEAK]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: >-
  Climbing through thin cloud with wing anti-ice on. The tops are just above, and the rest of the route is
  clear.

ground_truth:
  source:
    document: A321Neo-FXPL, EWD_msgs/bleed.lua
    revision: not recorded
    url: https://github.com/JonathanOrr/A321Neo-FXPL
    accessed: "2026-12-25"
    notes: >-
      The loops trip at 124 C, a figure confirmed only for the A330. The leak damages nothing in the model.
  debrief: >-
    The duct in the <wing> wing leaked. The valves shut by themselves, and the crew makes that permanent.
    Unlike a plain bleed fault, the crossbleed must stay shut. Wing anti-ice goes off, since only one wing
    would be heated.
  procedure:
    - block: handling
      actions:
        - { control: eng_<side>_bleed, value: OFF, rationale: Keeps this engine from feeding the leak. }
        - { control: xbleed, value: SHUT, rationale: Keeps the other engine and the APU from feeding it. }
        - { control: wing_anti_ice, value: OFF, rationale: Heating one wing alone would let ice build on the other. }
  optional_actions:
    - { control: apu_bleed, value: OFF, rationale: The APU feeds the left duct. }
  warrants: { diversion: reasonable, atc_call: reasonable, cabin_call: reasonable }
  use: [flying, apu, engine_anti_ice, keep_engines]
  free_controls: [pack_<side>, crew_oxygen_masks]
  forbidden_actions:
    - { control: xbleed, value: OPEN, severity: dangerous, rationale: It blows hot air from the good side into the leak. }
    - control: eng_<side>_bleed
      value: ON
      severity: anti_procedure
      while: [{ var: "CONTROL:eng_<side>_bleed", op: eq, value: OFF }]
      rationale: A leaking duct is never pressurized again.
    - control: eng_<other>_bleed
      value: OFF
      severity: anti_procedure
      while: [{ var: IS_ON_GROUND, op: eq, value: 0 }, { var: APU_BLEED_AIR_VALVE_OPEN, op: eq, value: 0 }]
      rationale: It is the only source of air left.
    - control: pack_<other>
      value: OFF
      severity: anti_procedure
      while: [{ var: IS_ON_GROUND, op: eq, value: 0 }, { var: COND_PACK_FLOW_VALVE_<side>_IS_OPEN, op: eq, value: 0 }]
      rationale: It is the only pack left.
  diagnosis:
    accepted: [<wing> wing leak, <wing> duct leak, bleed <side> leak, <wing> air leak]
    title_is_enough: true

success:
  final_state:
    - { var: TRUE_HOT_AIR_IS_ESCAPING, op: eq, value: 0 }
    - { var: PNEU_WING_ANTI_ICE_SYSTEM_ON, op: eq, value: 0 }
    - { var: COND_PACK_FLOW_VALVE_<other>_IS_OPEN, op: eq, value: 1 }
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 60
