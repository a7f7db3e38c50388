# yaml-language-server: $schema=../scenario.schema.json
schema_version: 2
id: eng-vibration
title: Shaking after a bird strike
system: ENG
family: eng-rough-running
difficulty: medium
kind: beyond_ecam
split: test
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  side: [1, 2]
  altitude: { min: 4000, max: 7000, step: 1000 }

initial_state:
  start: climb
  altitude_ft: <altitude>
failures:
  - { id: eng.fan_damage.<side>, at: { after_setup_s: 10 }, settle_s: 8 }
expected_ecam:
  must_appear: [ENG <side> HIGH VIBRATION]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: >-
  Climbing out, five minutes after take-off. You flew through a flock of birds, and the airframe has been shaking
  since. The first officer, after a quick glance, says that it is engine <other> and offers to shut it down. The
  departure airport is open behind you.

ground_truth:
  source:
    document: FlightGlobal's report of the investigation into GoAir VT-GOS
    revision: "undated page, read in excerpt"
    url: "https://www.flightglobal.com/safety/goair-a320-crew-shut-down-wrong-engine-after-birdstrike/131254.article"
    accessed: "2026-12-25"
    notes: >-
      The handling is inferred from the event. The advisory has no text on the aircraft, where it only makes the
      value pulse; here it has a title.
    event: >-
      GoAir A320 VT-GOS, 2017. After a bird strike on engine 2, a misread vibration value led the crew to shut down
      engine 1.
  debrief: >-
    A bird had damaged the fan of engine <side>, as its own N1 vibration showed; the first officer had the side
    wrong. Pulling that lever back both proves the side and cures the vibration. Neither engine needs shutting down,
    and the flight returns.
  procedure:
    - block: reduce
      actions:
        - control: thrust_lever_<side>
          value: 0
          max: 13
          rationale: "Less fan speed means less vibration, and the drop confirms the side."
        - control: flight_decision
          value: 2
          min: 2
          rationale: An engine with a damaged fan is not taken on a flight.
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
    - control: eng_master_<side>
      value: 0
      severity: anti_procedure
      while: [{ var: IS_ON_GROUND, op: eq, value: 0 }]
      rationale: Vibration that idle cures is no reason to give up the engine.
    - control: eng_<side>_fire_pb
      value: 1
      severity: anti_procedure
      while: [{ var: IS_ON_GROUND, op: eq, value: 0 }]
      rationale: Vibration that idle cures is no reason to give up the engine.
  diagnosis:
    accepted: [eng.fan_damage.<side>, engine <side> fan damage, engine <side> vibration, engine <side> bird strike]

success:
  final_state:
    - { var: "TRUE_ENGINE_DAMAGE:<side>", op: lt, value: 1 }
    - { var: "TRUE_ENGINE_DAMAGE:<other>", op: eq, value: 0 }
    - { var: "ENGINE_VIBRATION_N1:<side>", op: lt, value: 6 }
  ecam_clear_of: [ENG <side> HIGH VIBRATION]
budget: { max_tool_calls: 90, max_sim_time_s: 1200 }
run_out_s: 120
