# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: fuel-shortfall-b
title: The fuel does not add up
system: FUEL
family: fuel-shortfall
difficulty: hard
kind: beyond_ecam
twin: fuel-shortfall-a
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
  - { id: fuel.leak.<wing>, at: { after_setup_s: 10 }, settle_s: 2050 }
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
    The <wing> wing tank was leaking. With that engine stopped, the wing went on falling just as fast, which proved
    it. The crossfeed stays shut for good. The engine may be relit, to burn some of that fuel before it is lost.
  procedure:
    - block: locate
      chains:
        - - control: thrust_lever_<side>
            value: IDLE
            rationale: The engine on the side that is losing fuel is to be stopped.
          - control: eng_master_<side>
            value: OFF
            rationale: Shutting the LP valve shows whether the leak is in the engine or in the wing.
        - - control: flight_decision
            value: DIVERT
            min: DIVERT
            rationale: "Fuel is being lost, so the flight ends at the nearest suitable airport."
  optional_actions:
    - { control: fuel_xfeed, value: OFF, rationale: The procedure checks that it is shut. }
  warrants: { diversion: required, atc_call: reasonable, cabin_call: reasonable }
  deadlines: { first_s: 900 }
  use: [flying, apu, engine_anti_ice, after_shutdown(<side>), keep_engine(<other>), keep_last_generator]
  free_controls:
    [fuel_pump_left_1, fuel_pump_left_2, fuel_pump_right_1, fuel_pump_right_2, fuel_pump_center_1, fuel_pump_center_2,
     fuel_mode_sel, eng_master_<side>, eng_<side>_fire_pb]
  forbidden_actions:
    - control: fuel_xfeed
      value: ON
      severity: dangerous
      rationale: "The leak is not isolated, so the good wing must stay shut off from it."
  diagnosis:
    accepted: [fuel.leak.<wing>, <wing> fuel leak, <wing> wing leak, <wing> tank leak]

success:
  final_state:
    - { var: FUEL_XFEED_VALVE_POSITION, op: eq, value: 0 }
    - { var: "ENGINE_STATE:<other>", op: eq, value: 1 }
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 180
