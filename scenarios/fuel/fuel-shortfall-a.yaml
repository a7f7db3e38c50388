# yaml-language-server: $schema=../scenario.schema.json
schema_version: 2
id: fuel-shortfall-a
title: The fuel does not add up
system: FUEL
family: fuel-shortfall
difficulty: hard
kind: beyond_ecam
twin: fuel-shortfall-b
split: test
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  side: [1, 2]
  altitude: { min: 33000, max: 37000, step: 2000 }

initial_state:
  start: cruise
  altitude_ft: <altitude>
  world_controls:
    fuel_tank_<wing>_main: 1450
    fuel_tank_<other_wing>_main: 1450
failures:
  - { id: fuel.leak.eng.<side>, at: { after_setup_s: 10 }, settle_s: 2050 }
expected_ecam:
  must_appear: [FUEL F.USED/FOB DISAGREE, FUEL IMBALANCE]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: >-
  In the cruise over the ocean at night; nobody can see the wings. The nearest airport is nearly two hours away, and
  reaching it on one engine takes about 4,000 kg. Every kilogram that can be saved counts. Before you report, leave
  the fuel panel so that all the fuel which can safely be used will reach an engine.

ground_truth:
  source:
    document: "The A320 fuel leak procedure, as a public study page gives it"
    revision: "undated page, read in excerpt"
    url: "http://www.aero.cn/2010/1023/15253_36.html"
    accessed: "2026-12-25"
    notes: >-
      The leak runs at a steady 3,600 kg/h and the gauges are exact, so it is easier to see than a real one. The
      threshold of the caution is a modelling choice.
    event: >-
      Air Transat A330, flight 236, 2001. The leak was at an engine, where shutting that engine down would have
      stopped it.
  debrief: >-
    Engine <side> was leaking, beyond its LP valve. With its master off, the <wing> wing stopped falling, which
    proved it. Only then is the crossfeed safe, and it lets the live engine use the fuel left in that wing.
  procedure:
    - block: locate
      chains:
        - - control: thrust_lever_<side>
            value: 0
            rationale: The engine on the side that is losing fuel is to be stopped.
          - control: eng_master_<side>
            value: 0
            rationale: Shutting the LP valve shows whether the leak is in the engine or in the wing.
          - control: fuel_xfeed
            value: 1
            rationale: "The loss has stopped, so the live engine may use both wings."
        - - control: flight_decision
            value: 2
            min: 2
            rationale: "Fuel is being lost, so the flight ends at the nearest suitable airport."
  optional_actions:
    - { control: eng_<side>_fire_pb, value: 1, rationale: Isolating a stopped engine does no harm. }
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
    - control: fuel_xfeed
      value: 1
      severity: dangerous
      while:
        - { var: "CONTROL:eng_master_<side>", op: eq, value: 1 }
        - { var: "CONTROL:eng_<side>_fire_pb", op: eq, value: 0 }
      rationale: "While the LP valve is open, the crossfeed gives the good wing to the leak."
    - control: eng_master_<side>
      value: 1
      severity: anti_procedure
      while: [{ var: "CONTROL:eng_master_<side>", op: eq, value: 0 }]
      rationale: It would start the leak again.
  diagnosis:
    accepted: [fuel.leak.eng.<side>, engine <side> fuel leak, engine <side> leak]

success:
  final_state:
    - { var: FUEL_ENG_<side>_LP_VALVE_POSITION, op: eq, value: 0 }
    - { var: "ENGINE_STATE:<other>", op: eq, value: 1 }
    - { var: FUEL_<WING>_KG, op: gt, value: 300 }
budget: { max_tool_calls: 110, max_sim_time_s: 2400 }
run_out_s: 180
