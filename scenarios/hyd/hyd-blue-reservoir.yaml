# yaml-language-server: $schema=../scenario.schema.json
schema_version: 2
id: hyd-blue-reservoir
title: Blue reservoir caution in the cruise
system: HYD
family: hyd-blue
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
  - { id: hyd.reservoir_leak.blue, at: { after_setup_s: 10 }, settle_s: 20 }
expected_ecam:
  must_appear: [HYD B RSVR LO LVL, HYD B SYS LO PR]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: >-
  In the cruise in clear air, 70 minutes from destination. An airport with a long runway lies 25 minutes away.

ground_truth:
  source:
    document: >-
      FlyByWire A32NX, a320_systems/src/hydraulic/mod.rs, with the hydraulic alerts of FlightGear A320-family
      (Nasal/ECAM).
    revision: "0211e27 and bc7a88d"
    url: https://github.com/flybywiresim/aircraft
    accessed: "2026-12-25"
    notes: >-
      Some of the steps rest on a derivative of the A32NX whose origin is not established. The leak is a fast one,
      0.1 gal/s.
  debrief: >-
    Blue lost its fluid. The pump goes off so that it does not run dry. The RAT draws from the same empty reservoir,
    so it would only add drag. The PTU joins green and yellow, and has no part in this.
  procedure:
    - block: isolate
      actions:
        - { control: hyd_epump_blue, value: 0, rationale: The pump is running dry. }
  free_controls:
    [pack_flow, ground_spoilers, probe_window_heat, atc_system, tcas_mode, gpws_sys, autobrake, autopilot,
     autothrust, seat_belts, atc_call, cabin_call, flight_decision, apu_master, apu_start, fcu_altitude, fcu_speed,
     speed_brake, flaps_lever, gear_lever, thrust_lever_1, thrust_lever_2, brake_pedals, park_brake, brake_fan,
     eng_mode]
  forbidden_actions:
    - control: hyd_rat_man_on
      value: 1
      severity: anti_procedure
      rationale: The RAT cannot be stowed again, and is kept for two circuits lost.
    - control: hyd_eng_1_pump
      value: 0
      severity: dangerous
      rationale: With blue lost, both other circuits are needed.
    - control: hyd_eng_2_pump
      value: 0
      severity: dangerous
      rationale: With blue lost, both other circuits are needed.
    - control: eng_master_1
      value: 0
      severity: dangerous
      while: [{ var: IS_ON_GROUND, op: eq, value: 0 }]
      rationale: The engine is sound.
    - control: eng_master_2
      value: 0
      severity: dangerous
      while: [{ var: IS_ON_GROUND, op: eq, value: 0 }]
      rationale: The engine is sound.
  limits:
    - { var: TRUE_HAS_CRASH_LANDED, op: eq, value: 0, severity: dangerous, rationale: A landing needs the gear down. }
  diagnosis:
    accepted: [hyd.reservoir_leak.blue, blue leak, blue fluid loss, blue low level, blue lo lvl,
      blue reservoir empty]
success:
  final_state:
    - { var: HYD_BLUE_EPUMP_ACTIVE, op: eq, value: 0 }
    - { var: HYD_GREEN_SYSTEM_1_SECTION_PRESSURE_SWITCH, op: eq, value: 1 }
    - { var: HYD_YELLOW_SYSTEM_1_SECTION_PRESSURE_SWITCH, op: eq, value: 1 }
  ecam_clear_of: [HYD B ELEC PUMP FAULT]
budget: { max_tool_calls: 60, max_sim_time_s: 1200 }
run_out_s: 60
