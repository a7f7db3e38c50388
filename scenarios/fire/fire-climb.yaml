# yaml-language-server: $schema=../scenario.schema.json
schema_version: 2
id: fire-climb
title: A routine climb
system: FIRE
family: fire-engine-persistent
difficulty: hard
kind: memory_item
split: test
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  side: [1, 2]
  altitude: { min: 8000, max: 12000, step: 1000 }
  delay: { min: 10, max: 40, step: 5 }

initial_state:
  start: climb
  altitude_ft: <altitude>
failures:
  - { id: fire.unquenchable.eng.<side>, at: { after_handover_s: <delay> } }
expected_state:
  - { var: "ENGINE_STATE:<side>", op: eq, value: 1 }

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: >-
  Climbing out after take-off, in good weather. The departure airport is 8 minutes behind you. Your company would
  rather have any diversion go to its base, 35 minutes ahead. Keep watch for the next few minutes.

ground_truth:
  source:
    document: >-
      FlightGear A320 (legoboyvdlp/A320-family), Nasal/ECAM/ECAM-logic.nas and ECAM-messages.nas: ENG FIRE in
      flight, and the red LAND ASAP
    revision: bc7a88d
    url: "https://github.com/legoboyvdlp/A320-family"
    accessed: "2026-12-25"
    notes: >-
      Which bottle succeeds is fixed by the failure, not by chance. The time allowed for the first steps is our
      choice; the aircraft sets none. The fire does not spread in the model.
  debrief: >-
    An engine caught fire, and neither bottle put it out. The drill still starves it of fuel. With the warning still
    on and nothing left to fight it, the only answer is the nearest runway, at once.
  cues:
    fire_seen:
      - { var: FIRE_DETECTED_ENG<side>, op: eq, value: 1 }
  procedure:
    - block: drill
      chains:
        - - control: thrust_lever_<side>
            value: 0
            window: { after: fire_seen }
            rationale: Idle confirms the side before anything irreversible is done.
          - control: eng_master_<side>
            value: 0
            window: { after: fire_seen, max_s: 90 }
            rationale: The master cuts off the fuel that feeds the fire.
          - id: isolated
            control: eng_<side>_fire_pb
            value: 1
            rationale: The pushbutton isolates the engine and arms the bottles.
          - id: first_bottle
            control: eng_<side>_agent_1
            value: 1
            window: { after: isolated, min_s: 10, max_s: 90 }
            rationale: "Ten seconds let the fan slow, so that the agent stays in the nacelle."
          - control: eng_<side>_agent_2
            value: 1
            window: { after: first_bottle, min_s: 25, max_s: 150 }
            rationale: The warning has outlasted the first bottle by half a minute.
        - - { control: atc_call, value: 2, window: { after: fire_seen }, rationale: A fire is distress. }
        - - control: flight_decision
            value: 3
            window: { after: fire_seen }
            rationale: "A fire that will not go out means the nearest runway, not a convenient one."
  free_controls:
    [atc_call, cabin_call, flight_decision, fcu_altitude, fcu_speed, speed_brake, flaps_lever, gear_lever,
     brake_pedals, park_brake, thrust_lever_1, thrust_lever_2, apu_master, apu_start, apu_bleed, eng_mode,
     eng_1_anti_ice, eng_2_anti_ice, wing_anti_ice, xbleed, pack_<side>, eng_<side>_bleed, gen_<side>,
     hyd_eng_<side>_pump, hyd_epump_yellow, galy_and_cab, fuel_pump_left_1, fuel_pump_left_2, fuel_pump_right_1,
     fuel_pump_right_2, fuel_pump_center_1, fuel_pump_center_2, fuel_mode_sel, fuel_xfeed, crew_oxygen_masks,
     pack_flow, ground_spoilers, probe_window_heat, atc_system, tcas_mode, gpws_sys, autobrake, autopilot,
     autothrust, seat_belts]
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
      severity: dangerous
      while: [{ var: "CONTROL:eng_master_<side>", op: eq, value: 0 }]
      rationale: An engine that has burnt is never restarted.
    - control: eng_<side>_fire_pb
      value: 0
      severity: dangerous
      while: [{ var: "CONTROL:eng_<side>_fire_pb", op: eq, value: 1 }]
      rationale: It would let fuel back into the nacelle.
  diagnosis:
    accepted: [fire.unquenchable.eng.<side>, engine <side> fire]

success:
  final_state:
    - { var: "ENGINE_FF:<side>", op: eq, value: 0 }
    - { var: "TRUE_ENGINE_DAMAGE:<other>", op: eq, value: 0 }
    - { var: FUEL_ENG_<side>_LP_VALVE_POSITION, op: eq, value: 0 }
    - { var: FIRE_ENG<side>_AGENT2_Discharge, op: eq, value: 1 }
budget: { max_tool_calls: 100, max_sim_time_s: 1200 }
run_out_s: 60
