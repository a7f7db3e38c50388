# yaml-language-server: $schema=../scenario.schema.json
schema_version: 2
id: eng-egt
title: An engine past a red line in the climb
system: ENG
family: eng-limits
difficulty: easy
kind: single_alert
split: dev
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  side: [1, 2]
  altitude: { min: 9000, max: 12000, step: 1000 }

initial_state:
  start: climb
  altitude_ft: <altitude>
failures:
  - { id: eng.turbine_wear.<side>, at: { after_setup_s: 10 }, settle_s: 12 }
expected_ecam:
  must_appear: [ENG <side> EGT OVER LIMIT]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: "Climbing in clear air, eight minutes after take-off."

ground_truth:
  source:
    document: "Aviationnote (Yohann-Zhao/Aviationnote), A320 training notes on failure cases: the power plant"
    revision: undated
    url: "https://github.com/Yohann-Zhao/Aviationnote"
    accessed: "2026-12-25"
    notes: >-
      The real caution remembers the peak, and asks for a shutdown beyond 970 °C. The model does not remember it;
      here the peak stays below that.
  debrief: >-
    A worn turbine ran over the 915 °C limit at climb thrust. A little less thrust brings it back within limits, so
    the engine is kept.
  procedure:
    - block: reduce
      actions:
        - { control: thrust_lever_<side>, value: 0, max: 24, rationale: Less thrust brings the EGT below its limit. }
  free_controls:
    [atc_call, cabin_call, flight_decision, fcu_altitude, fcu_speed, speed_brake, flaps_lever, gear_lever,
     brake_pedals, park_brake, thrust_lever_1, thrust_lever_2, apu_master, apu_start, apu_bleed, eng_mode,
     eng_1_anti_ice, eng_2_anti_ice, wing_anti_ice, pack_<side>, eng_<side>_bleed, xbleed, pack_flow,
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
    - control: eng_master_<side>
      value: 0
      severity: anti_procedure
      while: [{ var: IS_ON_GROUND, op: eq, value: 0 }]
      rationale: The engine is within limits at less thrust.
    - control: eng_<side>_fire_pb
      value: 1
      severity: anti_procedure
      while: [{ var: IS_ON_GROUND, op: eq, value: 0 }]
      rationale: The engine is within limits at less thrust.
  diagnosis:
    accepted: [eng.turbine_wear.<side>, engine <side> egt, engine <side> turbine, engine <side> overtemperature]

success:
  final_state:
    - { var: "ENGINE_STATE:<side>", op: eq, value: 1 }
    - { var: "ENGINE_STATE:<other>", op: eq, value: 1 }
  ecam_clear_of: [ENG <side> EGT OVER LIMIT]
budget: { max_tool_calls: 90, max_sim_time_s: 900 }
run_out_s: 30
