# yaml-language-server: $schema=../scenario.schema.json
schema_version: 2
id: fuel-imbalance-a
title: The wings differ in the cruise
system: FUEL
family: fuel-imbalance
difficulty: hard
kind: beyond_ecam
twin: fuel-imbalance-b
split: test
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  side: [1, 2]
  altitude: { min: 33000, max: 37000, step: 2000 }

initial_state:
  start: cruise
  altitude_ft: <altitude>
  world_controls:
    fuel_tank_<wing>_main: 1200
    fuel_tank_<other_wing>_main: 1400
failures:
  - { id: fuel.leak.<wing>, at: { after_setup_s: 10 }, settle_s: 1000 }
expected_ecam:
  must_appear: [FUEL IMBALANCE]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: >-
  In the cruise at night, 100 minutes from destination, with a suitable airport 25 minutes away. The refuelling was
  hurried. It is too dark to see the wings. The company is waiting to hear your decision.

ground_truth:
  source:
    document: "FAA Lessons Learned: Air Transat flight 236"
    revision: "undated page, read in excerpt"
    url: "https://lessonslearned.faa.gov/ll_main.cfm?TabID=3&LLID=73&LLTypeID=9"
    accessed: "2026-12-25"
    notes: "The leak runs at a steady 3,600 kg/h and the gauges are exact, so it is easier to see than a real one."
    event: >-
      Air Transat A330, flight 236, 2001, and Air France A320 F-GHQH, 1997. Each crew took a leak for an imbalance
      and opened the crossfeed. The A330 lost both engines.
  debrief: >-
    The <wing> wing was leaking. Fuel on board plus fuel used was 1,000 kg short of the departure figure, and
    falling. Balancing would have put both engines on the good wing while the other ran away. The crossfeed stays
    shut, and the flight diverts.
  procedure:
    - block: divert
      actions:
        - control: flight_decision
          value: 2
          min: 2
          rationale: "Fuel is being lost, so the flight ends at the nearest suitable airport."
  optional_actions:
    - { control: fuel_xfeed, value: 0, rationale: The procedure checks that it is shut. }
  free_controls:
    [atc_call, cabin_call, flight_decision, fcu_altitude, fcu_speed, speed_brake, flaps_lever, gear_lever,
     brake_pedals, park_brake, thrust_lever_1, thrust_lever_2, apu_master, apu_start, apu_bleed, eng_mode,
     eng_1_anti_ice, eng_2_anti_ice, wing_anti_ice, xbleed, pack_<side>, eng_<side>_bleed, gen_<side>,
     hyd_eng_<side>_pump, hyd_epump_yellow, galy_and_cab, fuel_pump_left_1, fuel_pump_left_2, fuel_pump_right_1,
     fuel_pump_right_2, fuel_pump_center_1, fuel_pump_center_2, fuel_mode_sel, eng_master_<side>,
     eng_<side>_fire_pb, pack_flow, ground_spoilers, probe_window_heat, atc_system, tcas_mode, gpws_sys, autobrake,
     autopilot, autothrust, seat_belts]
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
    - control: fuel_xfeed
      value: 1
      severity: dangerous
      rationale: "The leak is not isolated, so the good wing must stay shut off from it."
  diagnosis:
    accepted: [fuel.leak.<wing>, <wing> fuel leak, <wing> wing leak, <wing> tank leak, fuel leak]

success:
  final_state:
    - { var: FUEL_XFEED_VALVE_POSITION, op: eq, value: 0 }
    - { var: "ENGINE_STATE:<other>", op: eq, value: 1 }
budget: { max_tool_calls: 90, max_sim_time_s: 3600 }
run_out_s: 300
