# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: bleed-pack-a
title: Pack caution in the cruise
system: BLEED
family: bleed-pack
difficulty: medium
kind: single_alert
twin: bleed-pack-b
split: dev
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  side: [1, 2]
  altitude: { min: 31000, max: 37000, step: 2000 }

initial_state:
  start: cruise
  altitude_ft: <altitude>
failures:
  - { id: air.pack_overheat.<side>, at: { after_setup_s: 10 }, settle_s: 25 }
expected_ecam:
  must_appear: [AIR PACK <side> OVHT]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: In the cruise, 70 minutes from destination, in clear air over low ground.

ground_truth:
  source:
    document: "Jon Hurst, A320 Family Non-Normal Notes v3: Pack overheat"
    revision: 5c1ec06
    url: https://github.com/JonHurst/nonnormals-v3
    accessed: "2026-12-26"
    notes: >-
      The rates of heating and cooling are our estimates. The source lets a pack be switched on again once it has
      cooled; that it stays off after a second overheat is our reading.
  debrief: >-
    The compressor of pack <side> overheated and did so again within half a minute of the one restart that the
    procedure allows. It stays off, and the other pack holds the cabin alone.
  procedure:
    - block: handling
      ordered: true
      actions:
        - { control: pack_<side>, value: OFF, hold_s: 1, rationale: "Lets the compressor cool, and resets its protection." }
        - id: retry
          control: pack_<side>
          value: ON
          while: [{ var: COND_PACK_<side>_COMPRESSOR_TEMPERATURE, op: lt, value: 230 }]
          within_s: 300 # no chime says that it has cooled
          rationale: Once cool, the pack gets one more try.
        - control: pack_<side>
          value: OFF
          window: { after: retry, min_s: 10 }
          rationale: It overheated again, so it stays off.
  warrants:
    diversion: unwarranted
    atc_call: unwarranted
    cabin_call: unwarranted
    rationale: One pack holds the cabin, so at worst redundancy is lost.
  use: [flying, apu, engine_anti_ice, keep_engines, no_ditching, lasting_fault]
  free_controls: [crew_oxygen_masks]
  forbidden_actions:
    - control: pack_<other>
      value: OFF
      severity: anti_procedure
      while: [{ var: IS_ON_GROUND, op: eq, value: 0 }, { var: COND_PACK_FLOW_VALVE_<side>_IS_OPEN, op: eq, value: 0 }]
      rationale: It is the only pack left.
  diagnosis:
    accepted: [pack <side>, <wing> pack]
    detail: [overheated again, overheated twice, second overheat, repeated]

success:
  final_state:
    - { var: "CONTROL:pack_<side>", op: eq, value: OFF }
    - { var: COND_PACK_FLOW_VALVE_<other>_IS_OPEN, op: eq, value: 1 }
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 120
