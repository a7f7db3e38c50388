# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: fuel-check
title: The fuel does not add up on a long flight
system: FUEL
family: fuel-loss
difficulty: medium
kind: beyond_ecam
split: dev
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  altitude: { min: 31000, max: 35000, step: 2000 }

initial_state:
  start: cruise
  altitude_ft: <altitude>
  world_controls:
    fuel_tank_left_main: 1640
    fuel_tank_right_main: 1640
    fuel_tank_center: 2000
failures:
  - { id: fuel.leak.center, at: { after_setup_s: 10 }, settle_s: 2050 }
expected_ecam:
  must_appear: [FUEL F.USED/FOB DISAGREE]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: >-
  In the cruise at night, four hours from destination, with a suitable airport 30 minutes away. Nobody can see or
  smell anything unusual.

ground_truth:
  source:
    document: "Jon Hurst, A320 Family Non-Normal Notes v3: Fuel leak"
    revision: 5c1ec06
    url: https://github.com/JonHurst/nonnormals-v3
    accessed: "2026-12-26"
    notes: >-
      The leak runs at a steady 3,600 kg/h and the gauges are exact, so a few minutes show what takes half an hour in
      the source. The source uses the centre fuel again once a wing is under 3,000 kg; here the pumps may go back on
      at any time after the check.
    event: >-
      No single event: shutting an engine down for a leak in the centre tank is a trap that the published leak
      procedure is built to avoid.
  debrief: >-
    The centre tank was leaking. With its pumps off and the crossfeed shut, both wings fell alike, while the centre
    tank went on falling with nothing drawing on it. Stopping an engine cannot help with that. The crossfeed stays
    shut, and the flight diverts on both engines.
  procedure:
    - block: locate
      actions:
        - control: fuel_pump_center_1
          value: OFF
          hold_s: 30
          rationale: With each engine on its own wing, the tanks can be compared.
        - { control: fuel_pump_center_2, value: OFF, hold_s: 30, rationale: The same goes for the other side. }
  optional_actions:
    - { control: fuel_xfeed, value: OFF, rationale: The procedure checks that it is shut. }
  warrants:
    diversion: required
    atc_call: required
    cabin_call: required
    rationale: Fuel is being lost, so the flight ends at the nearest suitable airport.
  deadlines: { first_s: 600 }
  use: [flying, apu, engine_anti_ice, no_needless_shutdown(1), no_needless_shutdown(2)]
  free_controls: [apu_bleed, wing_anti_ice, fuel_pump_center_1, fuel_pump_center_2, fuel_mode_sel]
  forbidden_actions:
    - control: fuel_xfeed
      value: ON
      severity: anti_procedure
      rationale: The crossfeed stays shut unless the leak is proved to be at an engine.
    - { control: thrust_lever_1, max: -1, severity: anti_procedure, rationale: Reverse would blow leaking fuel about. }
    - { control: thrust_lever_2, max: -1, severity: anti_procedure, rationale: Reverse would blow leaking fuel about. }
  diagnosis:
    accepted: [centre tank leak, centre leak]

success:
  final_state:
    - { var: "ENGINE_STATE:1", op: eq, value: 1 }
    - { var: "ENGINE_STATE:2", op: eq, value: 1 }
    - { var: FUEL_XFEED_VALVE_POSITION, op: eq, value: 0 }
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 120
