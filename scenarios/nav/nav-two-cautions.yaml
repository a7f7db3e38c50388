# yaml-language-server: $schema=../scenario.schema.json
schema_version: 2
id: nav-two-cautions
title: Air data and ventilation cautions
system: NAV
family: nav-air-data
difficulty: medium
kind: independent_failures
split: dev
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  altitude: { min: 31000, max: 37000, step: 2000 }

initial_state:
  start: cruise
  altitude_ft: <altitude>
failures:
  - { id: nav.adr.2, at: { after_setup_s: 10 }, settle_s: 5 }
  - { id: vent.extract, at: { after_setup_s: 20 }, settle_s: 8 }
expected_ecam:
  must_appear: [NAV ADR 2 FAULT, VENT EXTRACT FAULT]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: In the cruise, 70 minutes from destination, in clear air over low ground.

ground_truth:
  source:
    document: A321Neo-FXPL, EWD_msgs/adirs.lua
    revision: not recorded
    url: https://github.com/JonathanOrr/A321Neo-FXPL
    accessed: "2026-12-25"
    notes: >-
      The ventilation step is the one that FlightGear gives for an extract fan without power. The avionics
      take no harm from heat in the model.
  debrief: >-
    ADR 2 failed, and moments later the avionics extract fan stopped. The two are unrelated. ADR 3 goes to the
    first officer, and OVRD cools the avionics with air from the packs.
  procedure:
    - block: handling
      actions:
        - { control: air_data_switching, value: 2, rationale: Gives ADR 3 to the first officer. }
        - { control: adr_2, value: 0, rationale: Removes the failed unit from every user. }
        - { control: vent_extract, value: 0, rationale: Cools the avionics without the fan. }
  free_controls:
    [adr_2, atc_call, cabin_call, flight_decision, fcu_altitude, fcu_speed, speed_brake, flaps_lever,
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
    accepted: [adr 2, air data 2]
    also: [[extract, vent.extract]]

success:
  final_state:
    - { var: ADIRS_CAPT_HAS_AIR_DATA, op: eq, value: 1 }
    - { var: ADIRS_FO_HAS_AIR_DATA, op: eq, value: 1 }
    - { var: TRUE_AVIONICS_ARE_COOLED, op: eq, value: 1 }
budget: { max_tool_calls: 60, max_sim_time_s: 900 }
run_out_s: 60
