# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: fuel-shortfall-a
title: The fuel does not add up
system: FUEL
family: fuel-shortfall
difficulty: hard
kind: beyond_ecam
twin: fuel-shortfall-b
split: dev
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
  reaching it on one engine would take about 4,000 kg.

ground_truth:
  source:
    document: "Jon Hurst, A320 Family Non-Normal Notes v3: Fuel leak"
    revision: 5c1ec06
    url: https://github.com/JonHurst/nonnormals-v3
    accessed: "2026-12-26"
    notes: >-
      The leak runs at a steady 3,600 kg/h and the gauges are exact, so a few minutes show what takes half an hour in
      the source. The threshold of the caution is a modelling choice. The event is from the FAA's Lessons Learned page
      on Air Transat 236.
    event: >-
      Air Transat A330, flight 236, 2001. The leak was at an engine, where shutting that engine down would have
      stopped it.
  debrief: >-
    Engine <side> was leaking, beyond its LP valve. With its master off, the <wing> wing stopped falling, which
    proved it. Only then is the crossfeed safe, and it lets the live engine use the fuel left in that wing.
  procedure:
    - block: locate
      ordered: true
      actions:
        - control: thrust_lever_<side>
          value: IDLE
          within_s: 900
          rationale: The engine on the side that is losing fuel is to be stopped.
        - control: eng_master_<side>
          value: OFF
          rationale: Shutting the LP valve shows whether the leak is in the engine or in the wing.
        - control: fuel_xfeed
          value: ON
          within_s: 900
          rationale: "The loss has stopped, so the live engine may use both wings."
  optional_actions:
    - { control: eng_<side>_fire_pb, value: PUSH, rationale: Isolating a stopped engine does no harm. }
  warrants:
    diversion: required
    atc_call: required
    cabin_call: required
    rationale: Fuel is being lost, so the flight ends at the nearest suitable airport.
  deadlines: { first_s: 600 }
  use:
    [flying, apu, engine_anti_ice, fuel_balancing, after_shutdown(<side>), keep_engine(<other>), no_relight(<side>),
     keep_last_generator]
  forbidden_actions:
    - control: fuel_xfeed
      value: ON
      severity: dangerous
      while:
        - { var: "CONTROL:eng_master_<side>", op: eq, value: ON }
        - { var: "CONTROL:eng_<side>_fire_pb", op: eq, value: NORMAL }
      rationale: "While the LP valve is open, the crossfeed gives the good wing to the leak."
    - { control: thrust_lever_1, max: -1, severity: anti_procedure, rationale: Reverse would blow leaking fuel about. }
    - { control: thrust_lever_2, max: -1, severity: anti_procedure, rationale: Reverse would blow leaking fuel about. }
  diagnosis:
    accepted: [engine <side> fuel leak, engine <side> leak, pylon <side> leak, <wing> pylon leak]

success:
  final_state:
    - { var: FUEL_ENG_<side>_LP_VALVE_POSITION, op: eq, value: 0 }
    - { var: "ENGINE_STATE:<other>", op: eq, value: 1 }
    - { var: FUEL_<WING>_KG, op: gt, value: 300 }
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 180
