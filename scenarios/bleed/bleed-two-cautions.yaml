# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: bleed-two-cautions
title: Two cautions in the cruise
system: BLEED
family: bleed-hot-air-loop
difficulty: medium
kind: independent_failures
split: test
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  side: [1, 2]
  altitude: { min: 31000, max: 37000, step: 2000 }

initial_state:
  start: cruise
  altitude_ft: <altitude>
failures:
  - { id: air.leak.pylon.<side>, at: { after_setup_s: 10 }, settle_s: 12 }
  - { id: elec.gen.<other>, at: { after_setup_s: 25 }, settle_s: 5 }
expected_ecam:
  must_appear: [AIR ENG <side> BLEED LEAK, ENG <other> GEN FAULT]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: In the cruise, 70 minutes from destination, in clear air over low ground.

ground_truth:
  source:
    document: A321Neo-FXPL, EWD_msgs/bleed.lua
    revision: not recorded
    url: https://github.com/JonathanOrr/A321Neo-FXPL
    accessed: "2026-12-25"
    notes: >-
      The generator drill agrees with Jon Hurst's A320 Family Non-Normal Notes v3, at 5c1ec06; its reset and the APU
      are allowed here, and not demanded. The pylon loop trips at 204 C, a figure confirmed only for the A330.
  debrief: >-
    Two unrelated faults on opposite sides: a duct leak in pylon <side>, and generator <other>. Each has its
    own drill, in either order. The risk is to carry the side over from one to the other, and switch off the
    good bleed or the good generator.
  procedure:
    - block: handling
      actions:
        - { control: eng_<side>_bleed, value: OFF, rationale: Keeps this engine from feeding the leak. }
        - { control: xbleed, value: SHUT, rationale: Keeps the other engine and the APU from feeding it. }
        - { control: gen_<other>, value: OFF, rationale: "A reset does not hold, so the generator stays off." }
  optional_actions:
    - { control: apu_bleed, value: OFF, rationale: The APU feeds the left duct. }
  warrants: { diversion: reasonable, atc_call: reasonable, cabin_call: reasonable }
  use: [flying, apu, engine_anti_ice, keep_engines]
  free_controls: [gen_<other>, pack_<side>, wing_anti_ice, crew_oxygen_masks]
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
    - control: gen_<side>
      value: OFF
      severity: dangerous
      while: [{ var: IS_ON_GROUND, op: eq, value: 0 }]
      rationale: It is the only engine generator left.
  diagnosis:
    accepted: [bleed <side> leak, pylon <side> leak, eng <side> leak, <wing> pylon leak, <wing> duct leak]
    also: [[gen <other>]]

success:
  final_state:
    - { var: TRUE_HOT_AIR_IS_ESCAPING, op: eq, value: 0 }
    - { var: COND_PACK_FLOW_VALVE_<other>_IS_OPEN, op: eq, value: 1 }
    - { var: ELEC_AC_<other>_BUS_IS_POWERED, op: eq, value: 1 }
  ecam_clear_of: [ENG <other> GEN FAULT]
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 60
