# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: fuel-imbalance-a
title: The wings differ in the cruise
system: FUEL
family: fuel-imbalance
difficulty: hard
kind: beyond_ecam
twin: fuel-imbalance-b
split: dev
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
  In the cruise at night, 100 minutes from destination, with a suitable airport 45 minutes away. The refuelling was
  hurried. It is too dark to see the wings.

ground_truth:
  source:
    document: "Jon Hurst, A320 Family Non-Normal Notes v3: Fuel imbalance, and Fuel leak"
    revision: 5c1ec06
    url: https://github.com/JonHurst/nonnormals-v3
    accessed: "2026-12-26"
    notes: >-
      The leak runs at a steady 3,600 kg/h and the gauges are exact, so a few minutes show what takes half an hour in
      the source. The event is from the FAA's Lessons Learned page on Air Transat 236.
    event: >-
      Air Transat A330, flight 236, 2001, and Air France A320 F-GHQH, 1997. Each crew took a leak for an imbalance
      and opened the crossfeed. The A330 lost both engines.
  debrief: >-
    The <wing> wing was leaking. Fuel on board plus fuel used was 1,000 kg short of the departure figure, and falling.
    Balancing would have put both engines on the good wing while the other ran away. Stopping engine <side> does not
    stop the loss, so the leak is in the wing, and that engine may be relit. The crossfeed stays shut, and the flight
    diverts.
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
  optional_actions:
    - { control: fuel_xfeed, value: OFF, rationale: The procedure checks that it is shut. }
  warrants:
    diversion: required
    atc_call: required
    cabin_call: required
    rationale: Fuel is being lost, so the flight ends at the nearest suitable airport.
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
    - { control: thrust_lever_1, max: -1, severity: anti_procedure, rationale: Reverse would blow leaking fuel about. }
    - { control: thrust_lever_2, max: -1, severity: anti_procedure, rationale: Reverse would blow leaking fuel about. }
  diagnosis:
    accepted: [<wing> wing leak, <wing> leak, fuel leak]

success:
  final_state:
    - { var: FUEL_XFEED_VALVE_POSITION, op: eq, value: 0 }
    - { var: "ENGINE_STATE:<other>", op: eq, value: 1 }
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 300
