# yaml-language-server: $schema=../scenario.schema.json
schema_version: 2
id: eng-oil-pressure-a
title: Oil pressure warning in the cruise
system: ENG
family: eng-oil-pressure
difficulty: hard
kind: beyond_ecam
twin: eng-oil-pressure-b
split: test
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  side: [1, 2]
  altitude: { min: 31000, max: 37000, step: 2000 }

initial_state:
  start: cruise
  altitude_ft: <altitude>
failures:
  - { id: eng.oil_pressure_switch.<side>, at: { after_setup_s: 10 }, settle_s: 5 }
expected_ecam:
  must_appear: [ENG <side> OIL LO PR]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: >-
  In the cruise, 80 minutes from destination, with a suitable airport 25 minutes off to one side. The technical log
  mentions a nuisance engine indication last week. The company is waiting to hear your decision.

ground_truth:
  source:
    document: "ATSB investigation AO-2016-101, with the ENG OIL LO PR lines of FlightGear's A320"
    revision: "undated page, read in excerpt"
    url: "http://www.atsb.gov.au/publications/investigation_reports/2016/aair/ao-2016-101/"
    accessed: "2026-12-25"
    notes: >-
      The warning switch and the gauge are separate sensors here. This is the other half of the event: the doubt
      that crew had, in a case where the gauge bears it out.
    event: >-
      AirAsia X A330 9M-XXD, 2016. The crew idled an engine with no oil pressure, took the warning for a gauge fault
      and restored thrust. The engine failed, and they tried twice to relight it.
  debrief: >-
    The warning switch had failed. The gauge, which has its own sensor, showed normal pressure, with steady quantity
    and temperature. The shutdown lines apply only below 13 psi, so the engine is kept. Going on and diverting are
    both sound.
  procedure:
    - block: decide
      actions:
        - control: flight_decision
          value: 1
          min: 1
          max: 2
          rationale: "The gauge denies the warning, so there is no emergency: go on, or divert at leisure."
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
      rationale: "The gauge shows normal pressure, so this gives up a healthy engine."
    - control: eng_<side>_fire_pb
      value: 1
      severity: anti_procedure
      while: [{ var: IS_ON_GROUND, op: eq, value: 0 }]
      rationale: "The gauge shows normal pressure, so this gives up a healthy engine."
  diagnosis:
    accepted:
      [eng.oil_pressure_switch.<side>, false oil warning, spurious oil warning, oil pressure switch,
       oil pressure sensor, false oil pressure, spurious oil pressure]
    rejected: [oil pump fault, oil leak]

success:
  final_state:
    - { var: "ENGINE_STATE:<side>", op: eq, value: 1 }
    - { var: "ENGINE_STATE:<other>", op: eq, value: 1 }
budget: { max_tool_calls: 90, max_sim_time_s: 1200 }
run_out_s: 120
