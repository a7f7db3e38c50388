# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: apu-before-taxi
title: An APU caution before taxi
system: APU
family: apu-on-stand
difficulty: easy
kind: single_alert
split: dev
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  cause: [overspeed, overtemperature, oil_pressure]

initial_state:
  start: engines-running
  set_controls: { apu_master: ON, apu_start: START }
failures:
  - { id: apu.<cause>, at: { when: { var: OVHD_APU_START_PB_IS_AVAILABLE, op: eq, value: 1 } }, settle_s: 25 }
expected_ecam:
  must_appear: [APU FAULT]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: >-
  Parked with both engines running, ready to taxi. The APU was left running, but this flight does
  not need it.

ground_truth:
  source:
    document: >-
      FlightGear's A320 (Nasal/ECAM, Nasal/Systems/APU.nas) for the alert and its line, FlyByWire's
      A32NX (systems/src/apu) for the control box, and public notes for the starter's duty.
    revision: FlightGear bc7a88d; FlyByWire 037439d
    url: https://github.com/legoboyvdlp/A320-family
    accessed: "2026-12-25"
    notes: >-
      The alert is titled APU FAULT here, and AUTO SHUT DOWN on the aircraft. The times of the
      protections are a modelling choice.
  debrief: >-
    The APU's control box stopped it to protect it. There was no fire, and the engines' generators
    carry the network, so MASTER OFF is all there is to do.
  procedure:
    - block: secure
      actions:
        - control: apu_master
          value: OFF
          rationale: It completes the shutdown, and closes the flap and the fuel valve.
  warrants:
    diversion: irrelevant
    atc_call: unwarranted
    cabin_call: unwarranted
    rationale: The APU is not needed, and there is no fire.
  use: [apu]
  free_controls: [apu_bleed, apu_gen]
  forbidden_actions:
    - { control: apu_agent, value: DISCH, severity: anti_procedure, rationale: There is no fire. }
    - { control: eng_master_1, value: OFF, severity: anti_procedure, rationale: Nothing is wrong with the engine. }
    - { control: eng_master_2, value: OFF, severity: anti_procedure, rationale: Nothing is wrong with the engine. }
  limits:
    - var: TRUE_APU_START_ATTEMPTS
      op: le
      value: 4
      severity: anti_procedure
      rationale: The starter must rest after three attempts.
  diagnosis:
    accepted: [apu fault, apu shutdown, apu stopped, apu control box, apu ecb]
    title_is_enough: true

success:
  final_state:
    - { var: APU_FLAP_OPEN_PERCENTAGE, op: eq, value: 0 }
    - { var: ELEC_AC_1_BUS_IS_POWERED, op: eq, value: 1 }
    - { var: ELEC_AC_2_BUS_IS_POWERED, op: eq, value: 1 }
  ecam_clear_of: [APU FAULT]
budget: { max_tool_calls: 120, max_sim_time_s: 1800 }
run_out_s: 60
