# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: elec-blackout-on-stand-b
title: The cabin goes dark on the stand
system: ELEC
family: elec-blackout-on-stand
difficulty: easy
kind: cascade
twin: elec-blackout-on-stand-a
split: test
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  delay: { min: 5, max: 60, step: 5 }

initial_state:
  start: apu-running
  granted_controls: [ext_pwr_avail]
failures:
  - { id: elec.apu_gen.1, at: { after_setup_s: <delay> }, settle_s: 5 }
expected_ecam:
  must_appear: [AC ESS BUS FAULT, APU GEN FAULT]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: >-
  On the stand with passengers boarding, and the cabin lights have just gone out. The ground crew
  has a power unit beside the aircraft, and will plug it in if you ask (ext_pwr_avail).

ground_truth:
  source:
    document: Jon Hurst, A320 Family Non-Normal Notes, version 3, "Generator fault".
    revision: 5c1ec06
    url: https://github.com/JonHurst/nonnormals-v3
    accessed: "2026-12-26"
    notes: >-
      On the aircraft the ECAM screens go dark on batteries on the ground. Here the upper one stays
      lit. Turning to ground power is the handbook's own step.
  debrief: >-
    The APU generator, the only AC source, had failed for good, and AC ESS BUS FAULT was only a
    consequence. The reset changed nothing, so it goes off and ground power takes the network.
  procedure:
    - block: restore_power
      chains:
        - - { control: apu_gen, value: OFF, hold_s: 1, rationale: OFF resets the generator's protection. }
          - { control: apu_gen, value: ON, rationale: One attempt shows whether the fault was a passing one. }
          - { control: apu_gen, value: OFF, rationale: "The caution came back, so the generator stays off." }
        - - { control: ext_pwr_avail, value: PLUGGED IN, rationale: Ground power is the only other source. }
        - - { control: ext_pwr, value: ON, rationale: Plugged in is not yet connected. }
  warrants:
    diversion: irrelevant
    atc_call: unwarranted
    cabin_call: reasonable
    rationale: A parked aircraft without power is in no danger, and needs no priority.
  use: [apu, keep_batteries, lasting_fault]
  free_controls: [apu_bleed, ac_ess_feed, galy_and_cab, commercial, ext_pwr, ext_pwr_avail]
  diagnosis:
    accepted: [apu gen]

success:
  final_state:
    - { var: ELEC_AC_1_BUS_IS_POWERED, op: eq, value: 1 }
    - { var: ELEC_AC_2_BUS_IS_POWERED, op: eq, value: 1 }
    - { var: ELEC_AC_ESS_BUS_IS_POWERED, op: eq, value: 1 }
    - { var: "CONTROL:apu_gen", op: eq, value: OFF }
  ecam_clear_of: [AC ESS BUS FAULT, APU GEN FAULT]
budget: { max_tool_calls: 120, max_sim_time_s: 1800 }
run_out_s: 60
