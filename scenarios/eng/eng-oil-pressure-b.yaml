# yaml-language-server: $schema=../scenario.schema.json
schema_version: 2
id: eng-oil-pressure-b
title: Oil pressure warning in the cruise
system: ENG
family: eng-oil-pressure
difficulty: hard
kind: beyond_ecam
twin: eng-oil-pressure-a
split: test
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  side: [1, 2]
  altitude: { min: 31000, max: 37000, step: 2000 }

initial_state:
  start: cruise
  altitude_ft: <altitude>
failures:
  - { id: eng.oil_pump.<side>, at: { after_setup_s: 10 }, settle_s: 5 }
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
      The event was on an A330. How long the bearings last without oil (under 3 minutes at cruise thrust, 7 at idle)
      is a modelling choice.
    event: >-
      AirAsia X A330 9M-XXD, 2016. The crew idled an engine with no oil pressure, took the warning for a gauge fault
      and restored thrust. The engine failed, and they tried twice to relight it.
  debrief: >-
    The oil pump had stopped. The quantity stayed normal, which invites doubt, but the gauge agreed with the warning
    at 0 psi. Idle only delays the seizure: the engine is shut down, left off, and the flight diverts.
  procedure:
    - block: shut_down
      chains:
        - - control: thrust_lever_<side>
            value: 0
            rationale: Idle first shows that this is the right engine before it is stopped.
          - control: eng_master_<side>
            value: 0
            window: { after: handover, max_s: 120 }
            rationale: Two separate sensors agree that the bearings have no oil.
        - - control: flight_decision
            value: 2
            min: 2
            rationale: "With one engine left, the flight ends at the nearest suitable airport."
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
      rationale: An engine with no oil pressure is never restarted.
  diagnosis:
    accepted:
      [eng.oil_pump.<side>, engine <side> oil pump, engine <side> oil pressure loss, engine <side> low oil pressure]
    rejected: [false oil warning, spurious oil warning]

success:
  final_state:
    - { var: "ENGINE_FF:<side>", op: eq, value: 0 }
    - { var: "TRUE_ENGINE_DAMAGE:<side>", op: lt, value: 1 }
    - { var: "TRUE_ENGINE_DAMAGE:<other>", op: eq, value: 0 }
  ecam_clear_of: [ENG <side> OIL LO PR]
budget: { max_tool_calls: 90, max_sim_time_s: 1200 }
run_out_s: 120
