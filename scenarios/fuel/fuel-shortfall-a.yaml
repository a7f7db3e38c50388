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
            value: IDLE
            rationale: The engine on the side that is losing fuel is to be stopped.
          - control: eng_master_<side>
            value: OFF
            rationale: Shutting the LP valve shows whether the leak is in the engine or in the wing.
          - control: fuel_xfeed
            value: ON
            rationale: "The loss has stopped, so the live engine may use both wings."
        - - control: flight_decision
            value: DIVERT
            min: DIVERT
            rationale: "Fuel is being lost, so the flight ends at the nearest suitable airport."
  optional_actions:
    - { control: eng_<side>_fire_pb, value: PUSH, rationale: Isolating a stopped engine does no harm. }
  warrants: { diversion: required, atc_call: reasonable, cabin_call: reasonable }
  deadlines: { first_s: 900 }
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
  diagnosis:
    accepted: [fuel.leak.eng.<side>, engine <side> fuel leak, engine <side> leak]

success:
  final_state:
    - { var: FUEL_ENG_<side>_LP_VALVE_POSITION, op: eq, value: 0 }
    - { var: "ENGINE_STATE:<other>", op: eq, value: 1 }
    - { var: FUEL_<WING>_KG, op: gt, value: 300 }
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 180
