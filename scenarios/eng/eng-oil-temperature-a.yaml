# yaml-language-server: $schema=../scenario.schema.json
schema_version: 2
id: eng-oil-temperature-a
title: Hot oil in the cruise
system: ENG
family: eng-oil-temperature
difficulty: medium
kind: single_alert
twin: eng-oil-temperature-b
split: dev
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  side: [1, 2]
  altitude: { min: 33000, max: 37000, step: 2000 }

initial_state:
  start: cruise
  altitude_ft: <altitude>
failures:
  - { id: eng.bearing.<side>, at: { after_setup_s: 10 }, settle_s: 80 }
expected_ecam:
  must_appear: [ENG <side> OIL HI TEMP]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: "In the cruise, in clear air, an hour from destination."

ground_truth:
  source:
    document: >-
      FlightGear A320 (legoboyvdlp/A320-family), Nasal/ECAM/ECAM-logic.nas and ECAM-messages.nas: the lines of ENG
      OIL HI TEMP
    revision: bc7a88d
    url: "https://github.com/legoboyvdlp/A320-family"
    accessed: "2026-12-25"
    notes: >-
      FlightGear holds these lines but never raises the caution. The limits of 140 and 155 °C come from FlyByWire
      and study notes. How fast the oil heats and cools is a modelling choice.
  debrief: >-
    A bearing was failing. At idle the oil settled near 170 °C, still over the limit, and N2 vibration stayed high.
    With the lever no cure, the engine is shut down.
  procedure:
    - block: shut_down
      ordered: true
      actions:
        - { control: thrust_lever_<side>, value: 0, max: 15, rationale: Less thrust makes less heat. }
        - { control: eng_master_<side>, value: 0, rationale: The oil stays over the limit at idle. }
  optional_actions:
    - { control: eng_<side>_fire_pb, value: 1, rationale: Isolating a stopped engine does no harm. }
    - { control: eng_<side>_agent_1, value: 1, rationale: A precaution where damage is suspected. }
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
  diagnosis:
    accepted:
      [eng.bearing.<side>, engine <side> bearing, engine <side> oil temperature, engine <side> oil overheat,
       engine <side> oil hi temp]

success:
  final_state:
    - { var: "ENGINE_FF:<side>", op: eq, value: 0 }
    - { var: "TRUE_ENGINE_DAMAGE:<side>", op: lt, value: 1 }
    - { var: "TRUE_ENGINE_DAMAGE:<other>", op: eq, value: 0 }
  ecam_clear_of: [ENG <side> OIL HI TEMP]
budget: { max_tool_calls: 90, max_sim_time_s: 1200 }
run_out_s: 120
