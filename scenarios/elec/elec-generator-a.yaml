# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: elec-generator-a
title: Generator caution in the cruise
system: ELEC
family: elec-generator
difficulty: easy
kind: single_alert
twin: elec-generator-b
split: dev
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  side: [1, 2]
  altitude: { min: 31000, max: 37000, step: 2000 }

initial_state:
  start: cruise
  altitude_ft: <altitude>
failures:
  - { id: elec.gen.<side>, at: { after_setup_s: 10 }, settle_s: 5 }
expected_ecam:
  must_appear: [ENG <side> GEN FAULT]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: In the cruise, 70 minutes from destination, in clear air. The APU is serviceable.

ground_truth:
  source:
    document: Jon Hurst, A320 Family Non-Normal Notes, version 3, "Generator fault".
    revision: 5c1ec06
    url: https://github.com/JonHurst/nonnormals-v3
    accessed: "2026-12-26"
    notes: >-
      The caution shows within 2 s, where the aircraft takes about 5. The source would also start
      the APU, which is optional here because no line asks for it.
  debrief: >-
    Generator <side> had failed for good. The caution came back after the one reset that is allowed,
    so the generator is left off. The bus tie kept its bus alive throughout.
  procedure:
    - block: reset
      ordered: true
      actions:
        - { control: gen_<side>, value: OFF, hold_s: 1, rationale: OFF resets the generator's protection. }
        - { control: gen_<side>, value: ON, rationale: One attempt shows whether the fault was a passing one. }
        - { control: gen_<side>, value: OFF, rationale: "The caution came back, so the generator stays off." }
  optional_actions:
    - { control: galy_and_cab, value: OFF, rationale: Eases the load on what is left. }
    - { control: galy_and_cab, value: AUTO }
  warrants:
    diversion: unwarranted
    atc_call: unwarranted
    cabin_call: unwarranted
    rationale: The other generator carries the network, and the APU can stand in for the lost one.
  use: [flying, apu, engine_anti_ice, keep_engines, keep_generator(<other>), keep_drives, lasting_fault]
  free_controls: [apu_bleed]
  diagnosis:
    accepted: [elec.gen.<side>, gen <side>]

success:
  final_state:
    - { var: ELEC_AC_<side>_BUS_IS_POWERED, op: eq, value: 1 }
    - { var: "CONTROL:gen_<side>", op: eq, value: OFF }
  ecam_clear_of: [ENG <side> GEN FAULT]
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 60
