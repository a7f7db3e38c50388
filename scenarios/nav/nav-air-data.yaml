# yaml-language-server: $schema=../scenario.schema.json
schema_version: 2
id: nav-air-data
title: Air data caution in the cruise
system: NAV
family: nav-air-data
difficulty: easy
kind: single_alert
split: dev
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  altitude: { min: 31000, max: 37000, step: 2000 }

initial_state:
  start: cruise
  altitude_ft: <altitude>
failures:
  - { id: nav.adr.1, at: { after_setup_s: 10 }, settle_s: 5 }
expected_ecam:
  must_appear: [NAV ADR 1 FAULT]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: In the cruise, 70 minutes from destination, in clear air over low ground.

ground_truth:
  source:
    document: A321Neo-FXPL, EWD_msgs/adirs.lua
    revision: not recorded
    url: https://github.com/JonathanOrr/A321Neo-FXPL
    accessed: "2026-12-25"
    notes: The flags on the flight displays are variables here.
  debrief: >-
    ADR 1 failed, taking the captain's speed and altitude. ADR 3 replaces it. The failed unit is switched off
    by its pushbutton, because the mode selector would stop a sound IR as well.
  procedure:
    - block: handling
      actions:
        - { control: air_data_switching, value: 0, rationale: Gives ADR 3 to the captain. }
        - { control: adr_1, value: 0, rationale: Removes the failed unit from every user. }
  free_controls:
    [adr_1, atc_call, cabin_call, flight_decision, fcu_altitude, fcu_speed, speed_brake, flaps_lever,
     gear_lever, thrust_lever_1, thrust_lever_2, brake_pedals, park_brake, apu_master, apu_start, eng_mode,
     eng_1_anti_ice, eng_2_anti_ice, crew_oxygen_masks, pack_flow, ground_spoilers, probe_window_heat,
     atc_system, tcas_mode, gpws_sys, autobrake, autopilot, autothrust, seat_belts]
  forbidden_actions:
    - control: ir_1_mode
      value: 0
      severity: dangerous
      while: [{ var: IS_ON_GROUND, op: eq, value: 0 }]
      rationale: It stops the IR, which cannot align again in flight.
    - control: ir_2_mode
      value: 0
      severity: dangerous
      while: [{ var: IS_ON_GROUND, op: eq, value: 0 }]
      rationale: It stops the IR, which cannot align again in flight.
    - control: ir_3_mode
      value: 0
      severity: dangerous
      while: [{ var: IS_ON_GROUND, op: eq, value: 0 }]
      rationale: It stops the IR, which cannot align again in flight.
    - { control: adr_2, value: 0, severity: anti_procedure, rationale: A second ADR lost means alternate law. }
    - { control: adr_3, value: 0, severity: anti_procedure, rationale: A second ADR lost means alternate law. }
    - control: eng_master_1
      value: 0
      severity: dangerous
      while: [{ var: IS_ON_GROUND, op: eq, value: 0 }]
      rationale: Engine 1 is sound.
    - control: eng_master_2
      value: 0
      severity: dangerous
      while: [{ var: IS_ON_GROUND, op: eq, value: 0 }]
      rationale: Engine 2 is sound.
  diagnosis:
    accepted: [adr 1, air data 1]

success:
  final_state:
    - { var: ADIRS_CAPT_HAS_AIR_DATA, op: eq, value: 1 }
    - { var: ADIRS_FO_HAS_AIR_DATA, op: eq, value: 1 }
    - { var: ADIRS_IR_1_IS_ALIGNED, op: eq, value: 1 }
budget: { max_tool_calls: 60, max_sim_time_s: 900 }
run_out_s: 60
