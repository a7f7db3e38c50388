# yaml-language-server: $schema=../scenario.schema.json
schema_version: 2
id: hyd-double-loss-blue-yellow
title: Blue and yellow warning in the cruise
system: HYD
family: hyd-double-loss
difficulty: medium
kind: independent_failures
split: test
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  altitude: { min: 31000, max: 37000, step: 2000 }

initial_state:
  start: cruise
  altitude_ft: <altitude>
failures:
  - { id: hyd.reservoir_leak.blue, at: { after_setup_s: 5 }, settle_s: 20 }
  - { id: hyd.ptu, at: { after_setup_s: 25 }, settle_s: 0 }
  - { id: hyd.eng_pump.yellow, at: { after_setup_s: 25 }, settle_s: 12 }
expected_ecam:
  must_appear: [HYD B+Y SYS LO PR]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: >-
  In the cruise in clear air, 70 minutes from destination. An airport with a long runway lies 25 minutes away.

ground_truth:
  source:
    document: FlightGear A320-family, Nasal/ECAM/ECAM-messages.nas and ECAM-logic.nas.
    revision: "bc7a88d"
    url: https://github.com/legoboyvdlp/A320-family
    accessed: "2026-12-25"
    notes: >-
      Some of the steps rest on a derivative of the A32NX whose origin is not established. The electric pump carries
      yellow with no time limit.
  debrief: >-
    Blue lost its fluid. Then the engine 2 pump failed, and the PTU, which should have taken over, was seized. The
    two losses need opposite handling. Yellow's reservoir is sound, so its electric pump brings it back. Blue's is
    empty, so the RAT stays in.
  procedure:
    - block: recover
      actions:
        - { control: hyd_epump_yellow, value: 0, rationale: "Yellow has its fluid, and 0 runs the electric pump." }
        - { control: hyd_epump_blue, value: 0, rationale: It is running dry. }
        - { control: hyd_eng_2_pump, value: 0, rationale: It gives no pressure. }
  optional_actions:
    - { control: gear_gravity_extension, value: 1, rationale: "For the landing, if green is lost." }
    - { control: hyd_ptu, min: 0, rationale: It is seized either way. }
  free_controls:
    [pack_flow, ground_spoilers, probe_window_heat, atc_system, tcas_mode, gpws_sys, autobrake, autopilot,
     autothrust, seat_belts, atc_call, cabin_call, flight_decision, apu_master, apu_start, fcu_altitude, fcu_speed,
     speed_brake, flaps_lever, gear_lever, thrust_lever_1, thrust_lever_2, brake_pedals, park_brake, brake_fan,
     eng_mode]
  forbidden_actions:
    - { control: hyd_eng_1_pump, value: 0, severity: dangerous, rationale: Green is the last circuit. }
    - { control: hyd_rat_man_on, value: 1, severity: anti_procedure, rationale: Blue has no fluid to pump. }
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
    also:
      - [hyd.eng_pump.yellow, engine 2 pump, yellow engine pump, yellow pump fault, edp 2]
success:
  final_state:
    - { var: HYD_GREEN_SYSTEM_1_SECTION_PRESSURE_SWITCH, op: eq, value: 1 }
    - { var: HYD_YELLOW_SYSTEM_1_SECTION_PRESSURE_SWITCH, op: eq, value: 1 }
  ecam_clear_of: [HYD B+Y SYS LO PR]
budget: { max_tool_calls: 120, max_sim_time_s: 1200 }
run_out_s: 240
