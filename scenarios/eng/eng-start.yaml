# yaml-language-server: $schema=../scenario.schema.json
schema_version: 2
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
    fuel_pump_left_1: 1
    fuel_pump_left_2: 1
    fuel_pump_right_1: 1
    fuel_pump_right_2: 1
    apu_bleed: 1
    eng_mode: 2
    eng_master_<side>: 1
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
    document: "Aviationnote (Yohann-Zhao/Aviationnote), A320 training notes on failure cases: the power plant"
    revision: undated
    url: "https://github.com/Yohann-Zhao/Aviationnote"
    accessed: "2026-12-25"
    notes: >-
      The real FADEC may try again by itself, and this one does not. The crew should let the 30 s dry crank finish,
      but the scenario does not demand it.
  debrief: >-
    The start ran too hot. The FADEC cut the fuel at 725 °C and cranked the engine to blow it clear. The crew ends
    the attempt with the master switch, and leaves the engine to the engineer.
  procedure:
    - block: end_the_start
      actions:
        - { control: eng_master_<side>, value: 0, rationale: Master off ends the aborted start. }
  free_controls:
    [atc_call, cabin_call, flight_decision, eng_mode, eng_<side>_man_start, apu_bleed, xbleed, pack_1, pack_2,
     eng_master_<side>, pack_flow, ground_spoilers, probe_window_heat, atc_system, tcas_mode, gpws_sys, autobrake,
     autopilot, autothrust, seat_belts]
  forbidden_actions:
    - { control: eng_<side>_agent_1, value: 1, severity: anti_procedure, rationale: There is no fire. }
    - { control: eng_<side>_agent_2, value: 1, severity: anti_procedure, rationale: There is no fire. }
    - control: park_brake
      value: 0
      severity: anti_procedure
      rationale: "The aircraft is on the stand, with someone beside it."
  diagnosis:
    accepted:
      [eng.hot_start.<side>, engine <side> hot start, engine <side> start fault,
       engine <side> start overtemperature]

success:
  final_state:
    - { var: "ENGINE_FF:<side>", op: eq, value: 0 }
    - { var: FUEL_ENG_<side>_LP_VALVE_POSITION, op: eq, value: 0 }
  ecam_clear_of: [ENG <side> START FAULT]
budget: { max_tool_calls: 60, max_sim_time_s: 600 }
run_out_s: 30
