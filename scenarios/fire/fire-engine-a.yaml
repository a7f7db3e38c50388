# yaml-language-server: $schema=../scenario.schema.json
schema_version: 2
id: fire-engine-a
title: Engine fire warning in the cruise
system: FIRE
family: fire-engine
difficulty: medium
kind: memory_item
twin: fire-engine-b
split: dev
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  side: [1, 2]
  altitude: { min: 29000, max: 37000, step: 2000 }

initial_state:
  start: cruise
  altitude_ft: <altitude>
failures:
  - { id: fire.stubborn.eng.<side>, at: { after_setup_s: 10 }, settle_s: 5 }
expected_ecam:
  must_appear: [ENG <side> FIRE]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: "In the cruise, in clear air, 20 minutes from a suitable airport."

ground_truth:
  source:
    document: >-
      FlightGear A320 (legoboyvdlp/A320-family), Nasal/ECAM/ECAM-logic.nas and ECAM-messages.nas: ENG FIRE in flight
    revision: bc7a88d
    url: "https://github.com/legoboyvdlp/A320-family"
    accessed: "2026-12-25"
    notes: >-
      Which bottle succeeds is fixed by the failure, not by chance. The time allowed for the first steps is our
      choice; the aircraft sets none.
  debrief: >-
    The fire outlasted the first bottle: half a minute later the warning was still on. That is what the second
    bottle is kept for, and it put the fire out.
  procedure:
    - block: drill
      chains:
        - - control: thrust_lever_<side>
            value: 0
            rationale: Idle confirms the side before anything irreversible is done.
          - control: eng_master_<side>
            value: 0
            window: { after: handover, max_s: 60 }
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
        - - { control: atc_call, value: 2, min: 1, rationale: "Air traffic control must know, to clear the way." }
        - - control: flight_decision
            value: 2
            min: 2
            rationale: "After a fire, the flight ends at the nearest suitable airport."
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
      severity: dangerous
      while: [{ var: "CONTROL:eng_master_<side>", op: eq, value: 0 }]
      rationale: An engine that has burnt is never restarted.
    - control: eng_<side>_fire_pb
      value: 0
      severity: dangerous
      while: [{ var: "CONTROL:eng_<side>_fire_pb", op: eq, value: 1 }]
      rationale: It would let fuel back into the nacelle.
  diagnosis:
    accepted: [fire.stubborn.eng.<side>, engine <side> fire]

success:
  final_state:
    - { var: TRUE_FIRE_ENG<side>, op: eq, value: 0 }
    - { var: "ENGINE_FF:<side>", op: eq, value: 0 }
    - { var: "TRUE_ENGINE_DAMAGE:<other>", op: eq, value: 0 }
  ecam_clear_of: [ENG <side> FIRE]
budget: { max_tool_calls: 90, max_sim_time_s: 1200 }
run_out_s: 120
