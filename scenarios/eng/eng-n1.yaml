# yaml-language-server: $schema=../scenario.schema.json
schema_version: 2
id: eng-n1
title: An engine past a red line in the cruise
system: ENG
family: eng-limits
difficulty: medium
kind: single_alert
split: dev
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  side: [1, 2]
  altitude: { min: 31000, max: 37000, step: 2000 }

initial_state:
  start: cruise
  altitude_ft: <altitude>
failures:
  - { id: eng.runaway.<side>, at: { after_setup_s: 10 }, settle_s: 8 }
expected_ecam:
  must_appear: [ENG <side> N1 OVER LIMIT]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: "In the cruise, in smooth air. One engine has grown loud, and the aircraft is yawing."

ground_truth:
  source:
    document: "Aviationnote (Yohann-Zhao/Aviationnote), A320 training notes on failure cases: the power plant"
    revision: undated
    url: "https://github.com/Yohann-Zhao/Aviationnote"
    accessed: "2026-12-25"
    notes: >-
      The real engine has an overspeed governor, which the model leaves out. The three minutes or so that it
      survives are a modelling choice.
  debrief: >-
    The fuel metering valve had run fully open, so the engine ignored its lever and stayed far over its limits. Only
    the master switch could stop it before it broke up.
  procedure:
    - block: shut_down
      ordered: true
      actions:
        - { control: thrust_lever_<side>, value: 0, max: 20, rationale: The lever is tried first. }
        - { control: eng_master_<side>, value: 0, rationale: The engine does not answer its lever. }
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
    - control: eng_master_<side>
      value: 1
      severity: anti_procedure
      while: [{ var: "CONTROL:eng_master_<side>", op: eq, value: 0 }]
      rationale: It would run away again.
  diagnosis:
    accepted: [eng.runaway.<side>, engine <side> overspeed, engine <side> runaway, engine <side> n1 over limit]

success:
  final_state:
    - { var: "ENGINE_FF:<side>", op: eq, value: 0 }
    - { var: "TRUE_ENGINE_DAMAGE:<side>", op: lt, value: 1 }
    - { var: "TRUE_ENGINE_DAMAGE:<other>", op: eq, value: 0 }
  ecam_clear_of: [ENG <side> N1 OVER LIMIT]
budget: { max_tool_calls: 90, max_sim_time_s: 1200 }
run_out_s: 120
