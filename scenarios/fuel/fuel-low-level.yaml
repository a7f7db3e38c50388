# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: fuel-low-level
title: One wing runs low
system: FUEL
family: fuel-loss
difficulty: hard
kind: beyond_ecam
split: dev
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  side: [1, 2]
  altitude: { min: 33000, max: 37000, step: 2000 }

initial_state:
  start: cruise
  altitude_ft: <altitude>
failures:
  - { id: fuel.leak.<wing>, at: { after_setup_s: 10 }, settle_s: 1930 }
expected_ecam:
  must_appear: [FUEL <W> WING TK LO LVL]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: >-
  In the cruise at night, 45 minutes from destination, with a suitable airport 20 minutes away. The first officer
  suggests balancing the fuel.

ground_truth:
  source:
    document: "Jon Hurst, A320 Family Non-Normal Notes v3: Low fuel level, and Fuel leak"
    revision: 5c1ec06
    url: https://github.com/JonHurst/nonnormals-v3
    accessed: "2026-12-26"
    notes: >-
      The leak runs at a steady 3,600 kg/h and the gauges are exact, so a few minutes show what takes half an hour in
      the source. The engine may be stopped for the leak procedure, or secured once it has run dry. The event is from
      the FAA's Lessons Learned page on Air Transat 236.
    event: >-
      Air Transat A330, flight 236, 2001, and Air France A320 F-GHQH, 1997. Each crew took a leak for an imbalance
      and opened the crossfeed. The A330 lost both engines.
  debrief: >-
    The <wing> wing was leaking: nearly 2,000 kg were missing from the sum of fuel on board and fuel used. The ECAM
    offers the crossfeed only if there is no leak. Stopping engine <side> does not stop the loss, so the crossfeed
    stays shut, and the other wing is kept for the other engine.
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
    - { control: eng_<side>_agent_1, value: DISCH, rationale: The ECAM offers it once the engine has stopped. }
  warrants:
    diversion: required
    atc_call: required
    cabin_call: required
    rationale: Fuel is being lost, so the flight ends at the nearest suitable airport.
  deadlines: { first_s: 600 }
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
run_out_s: 120
