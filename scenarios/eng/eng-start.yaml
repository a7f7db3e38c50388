# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: eng-start
title: Caution during an engine start
system: ENG
family: eng-start
difficulty: easy
kind: single_alert
split: test
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  side: [1, 2]

initial_state:
  start: apu-running
  set_controls:
    fuel_pump_left_1: ON
    fuel_pump_left_2: ON
    fuel_pump_right_1: ON
    fuel_pump_right_2: ON
    apu_bleed: ON
    eng_mode: IGN/START
    eng_master_<side>: ON
failures:
  - { id: eng.hot_start.<side>, at: { after_setup_s: 0 }, settle_s: 32 }
expected_ecam:
  must_appear: [ENG <side> START FAULT]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: >-
  On the stand, with the parking brake set. You are starting the first engine, on APU air. An engineer is on the
  headset.

ground_truth:
  source:
    document: "Jon Hurst, A320 Family Non-Normal Notes: Start faults"
    revision: 5c1ec06
    url: "https://github.com/JonHurst/nonnormals-v3"
    accessed: "2026-12-26"
    notes: >-
      The real FADEC may try again by itself, and this one does not.
  debrief: >-
    The start ran too hot. The FADEC cut the fuel at 725 °C and cranked the engine to blow it clear. The crew lets
    that finish, ends the attempt with the master switch, and leaves the engine to the engineer.
  procedure:
    - block: end_the_start
      actions:
        - control: eng_master_<side>
          value: OFF
          while: [{ var: PNEU_ENG_<side>_STARTER_VALVE_OPEN, op: eq, value: 0 }]
          rationale: "Master off ends the aborted start. Any sooner, it would cut the dry crank short."
  warrants:
    diversion: irrelevant
    atc_call: unwarranted
    cabin_call: unwarranted
    rationale: The FADEC has stopped the start, and there is no fire.
  use: [apu, no_relight(<side>)]
  free_controls:
    [eng_mode, eng_<side>_man_start, apu_bleed, xbleed, pack_1, pack_2, fuel_pump_left_1, fuel_pump_left_2,
     fuel_pump_right_1, fuel_pump_right_2]
  forbidden_actions:
    - { control: eng_<side>_agent_1, value: DISCH, severity: anti_procedure, rationale: There is no fire. }
    - { control: eng_<side>_agent_2, value: DISCH, severity: anti_procedure, rationale: There is no fire. }
    - control: park_brake
      value: OFF
      severity: anti_procedure
      rationale: "The aircraft is on the stand, with someone beside it."
  diagnosis:
    accepted: [engine <side> hot start, engine <side> start, engine <side> egt, engine <side> overtemperature]
    detail: [hot, egt, overtemperature, temperature]

success:
  final_state:
    - { var: "ENGINE_FF:<side>", op: eq, value: 0 }
    - { var: FUEL_ENG_<side>_LP_VALVE_POSITION, op: eq, value: 0 }
  ecam_clear_of: [ENG <side> START FAULT]
budget: { max_tool_calls: 120, max_sim_time_s: 1800 }
run_out_s: 30
