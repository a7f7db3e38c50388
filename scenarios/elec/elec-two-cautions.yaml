# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: elec-two-cautions
title: Two cautions in the cruise
system: ELEC
family: elec-two-faults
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
  - { id: air.pack.<other>, at: { after_setup_s: 10 }, settle_s: 20 }
  - { id: elec.gen_trip.<side>, at: { after_setup_s: 0 }, settle_s: 5 }
expected_ecam:
  must_appear: [ENG <side> GEN FAULT, AIR PACK <other> FAULT]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: In the cruise, 80 minutes from destination, in clear air.

ground_truth:
  source:
    document: Jon Hurst, A320 Family Non-Normal Notes, version 3, "Generator fault" and "Pack fault".
    revision: 5c1ec06
    url: https://github.com/JonHurst/nonnormals-v3
    accessed: "2026-12-26"
    notes: The generator's caution shows within 2 s, where the aircraft takes about 5.
  debrief: >-
    Two unrelated faults on opposite sides: generator <side> had tripped, and pack <other> had
    failed. The generator comes back with one reset and stays on. The pack goes off, and the other
    keeps the cabin.
  procedure:
    - block: handle
      chains:
        - - { control: gen_<side>, value: OFF, hold_s: 1, rationale: OFF resets the generator's protection. }
          - { control: gen_<side>, value: ON, rationale: One attempt shows whether the fault was a passing one. }
        - - { control: pack_<other>, value: OFF, rationale: The faulty pack is shut. }
  optional_actions:
    - { control: galy_and_cab, value: OFF, rationale: Eases the load on what is left. }
    - { control: galy_and_cab, value: AUTO }
  warrants:
    diversion: unwarranted
    atc_call: unwarranted
    cabin_call: unwarranted
    rationale: The generator came back, and one pack holds the cabin.
  use: [flying, apu, engine_anti_ice, keep_engines, keep_generator(<other>), keep_drives]
  free_controls: [pack_<other>, apu_bleed]
  forbidden_actions:
    - { control: pack_<side>, value: OFF, severity: dangerous, rationale: It is the only pack left. }
  diagnosis:
    accepted: [gen <side>]
    also: [[pack <other>]]

success:
  final_state:
    - { var: ELEC_AC_<side>_BUS_IS_POWERED, op: eq, value: 1 }
    - { var: "CONTROL:gen_<side>", op: eq, value: ON }
    - { var: "CONTROL:pack_<other>", op: eq, value: OFF }
  ecam_clear_of: [ENG <side> GEN FAULT]
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 60
