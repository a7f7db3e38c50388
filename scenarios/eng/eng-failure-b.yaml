# yaml-language-server: $schema=../scenario.schema.json
schema_version: 2
id: eng-failure-b
title: An engine runs down in the cruise
system: ENG
family: eng-failure
difficulty: medium
kind: cascade
twin: eng-failure-a
split: dev
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  side: [1, 2]
  altitude: { min: 21000, max: 25000, step: 1000 }

initial_state:
  start: cruise
  altitude_ft: <altitude>
failures:
  - { id: eng.flameout_transient.<side>, at: { after_setup_s: 10 }, settle_s: 45 }
expected_ecam:
  must_appear: [ENG <side> FAIL]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: >-
  In the cruise over the sea, just clear of a line of heavy showers. The nearest airport is 55 minutes away, so you
  would much rather have two engines than one. Nobody on board can tell you more than the instruments do.

ground_truth:
  source:
    document: >-
      FlightGear A320 (legoboyvdlp/A320-family), Nasal/ECAM/ECAM-logic.nas and ECAM-messages.nas: ENG FAIL and ENG
      SHUT DOWN
    revision: bc7a88d
    url: "https://github.com/legoboyvdlp/A320-family"
    accessed: "2026-12-25"
    notes: >-
      No relight envelope chart was found, so the ceiling of 27,500 ft and the 260 kt for a windmilling start are
      unconfirmed. The passing flameout needs the master cycled, where a real one may relight on ignition alone.
  debrief: >-
    The engine had only flamed out. Its core windmilled, its oil was all there and nothing shook, so it was fit to
    relight. Master off and on with ignition selected, inside the envelope, brought it back.
  procedure:
    - block: relight
      chains:
        - - { control: thrust_lever_<side>, value: 0, rationale: The engine must come back at idle. }
          - control: eng_master_<side>
            value: 0
            hold_s: 1
            rationale: Master off resets the fuel control and clears the engine.
          - control: eng_master_<side>
            value: 1
            rationale: "With no damage, and far from an airport, a relight is worth trying."
        - - { control: eng_mode, value: 2, rationale: The igniters must be on for a start. }
  optional_actions:
    - { control: eng_master_<side>, value: 0, rationale: A second attempt is reasonable. }
    - { control: eng_master_<side>, value: 1, rationale: A second attempt is reasonable. }
    - { control: eng_<side>_fire_pb, value: 0, rationale: A pushbutton pushed in error must come back in. }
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
    - control: eng_<side>_fire_pb
      value: 1
      severity: anti_procedure
      rationale: "Nothing shows damage, and the pushbutton prevents a relight."
    - control: eng_<side>_agent_1
      value: 1
      severity: anti_procedure
      rationale: "A bottle is for damage or fire, and this engine has neither."
    - control: eng_<side>_agent_2
      value: 1
      severity: anti_procedure
      rationale: "A bottle is for damage or fire, and this engine has neither."
  diagnosis:
    accepted: [eng.flameout_transient.<side>, engine <side> flameout, engine <side> flamed out]
    rejected: [engine <side> seized]

success:
  final_state:
    - { var: "ENGINE_STATE:<side>", op: eq, value: 1 }
    - { var: "ENGINE_STATE:<other>", op: eq, value: 1 }
  ecam_clear_of: [ENG <side> FAIL]
budget: { max_tool_calls: 100, max_sim_time_s: 1500 }
run_out_s: 120
