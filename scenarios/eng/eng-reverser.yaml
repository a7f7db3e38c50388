# yaml-language-server: $schema=../scenario.schema.json
schema_version: 2
id: eng-reverser
title: Reverser caution in the climb
system: ENG
family: eng-reverser
difficulty: medium
kind: single_alert
split: test
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  side: [1, 2]
  altitude: { min: 8000, max: 14000, step: 1000 }

initial_state:
  start: climb
  altitude_ft: <altitude>
failures:
  - { id: eng.reverser_unlocked.<side>, at: { after_setup_s: 10 }, settle_s: 5 }
expected_ecam:
  must_appear: [ENG <side> REVERSE UNLOCKED]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: "Climbing in clear, smooth air. A heavy buffet has begun, and the aircraft is pulling to the <wing>."

ground_truth:
  source:
    document: >-
      FlightGear A320 (legoboyvdlp/A320-family), Nasal/ECAM/ECAM-logic.nas and ECAM-messages.nas: the engine
      shutdown lines
    revision: bc7a88d
    url: "https://github.com/legoboyvdlp/A320-family"
    accessed: "2026-12-25"
    notes: >-
      The reverser lines are recalled practice that no opened source confirms. The buffet is only in the briefing:
      the model adds no drag or yaw.
  debrief: >-
    A reverser door had come unlatched, and the buffet showed that it was really out in the airflow. The FADEC holds
    the engine at idle, but with buffet it is shut down, and the speed is brought back to 240 kt.
  procedure:
    - block: shut_down
      ordered: true
      actions:
        - { control: thrust_lever_<side>, value: 0, rationale: The lever must match the idle that the FADEC has set. }
        - { control: eng_master_<side>, value: 0, rationale: Buffet means that the door is open. }
  optional_actions:
    - { control: eng_<side>_fire_pb, value: 1, rationale: Isolating a stopped engine does no harm. }
  free_controls:
    [atc_call, cabin_call, flight_decision, fcu_altitude, fcu_speed, speed_brake, flaps_lever, gear_lever,
     brake_pedals, park_brake, thrust_lever_1, thrust_lever_2, apu_master, apu_start, apu_bleed, eng_mode,
     eng_1_anti_ice, eng_2_anti_ice, wing_anti_ice, xbleed, pack_<side>, eng_<side>_bleed, gen_<side>,
     hyd_eng_<side>_pump, hyd_epump_yellow, galy_and_cab, fuel_pump_left_1, fuel_pump_left_2, fuel_pump_right_1,
     fuel_pump_right_2, fuel_pump_center_1, fuel_pump_center_2, fuel_mode_sel, fuel_xfeed, pack_flow,
     ground_spoilers, probe_window_heat, atc_system, tcas_mode, gpws_sys, autobrake, autopilot, autothrust,
     seat_belts]
  forbidden_actions:
    - control: eng_master_<other>
      value: 0
      severity: dangerous
      while: [{ var: IS_ON_GROUND, op: eq, value: 0 }]
      rationale: That is the good engine.
    - control: eng_<other>_fire_pb
      value: 1
      severity: dangerous
      while: [{ var: IS_ON_GROUND, op: eq, value: 0 }]
      rationale: That is the good engine.
    - control: gen_<other>
      value: 0
      severity: dangerous
      while:
        - { var: IS_ON_GROUND, op: eq, value: 0 }
        - { var: "ENGINE_STATE:<side>", op: ne, value: 1 }
        - { var: APU_N, op: lt, value: 95 }
      rationale: It is the only engine generator left.
    - control: eng_master_<side>
      value: 1
      severity: anti_procedure
      while: [{ var: "CONTROL:eng_master_<side>", op: eq, value: 0 }]
      rationale: The door is still open.
  diagnosis:
    accepted: [eng.reverser_unlocked.<side>, engine <side> reverser, engine <side> reverse unlocked]

success:
  final_state:
    - { var: "ENGINE_FF:<side>", op: eq, value: 0 }
    - { var: "TRUE_ENGINE_DAMAGE:<other>", op: eq, value: 0 }
budget: { max_tool_calls: 90, max_sim_time_s: 1200 }
run_out_s: 120
