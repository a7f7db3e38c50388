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
    document: "The A320 fuel leak procedure, as a public study page gives it"
    revision: "undated page, read in excerpt"
    url: "http://www.aero.cn/2010/1023/15253_36.html"
    accessed: "2026-12-25"
    notes: >-
      The leak runs at a steady 3,600 kg/h and the gauges are exact, so it is easier to see than a real one. The
      procedure switches the centre pumps off to locate the leak; with exact gauges that is optional.
    event: >-
      No single event: shutting an engine down for a leak in the centre tank is a trap that the published leak
      procedure is built to avoid.
  debrief: >-
    The centre tank was leaking. The wings stayed level and lost nothing, while the centre tank fell far faster than
    the engines burned. Stopping an engine cannot help with that. The flight diverts on both.
  procedure:
    - block: divert
      actions:
        - control: flight_decision
          value: DIVERT
          min: DIVERT
          rationale: "Fuel is being lost, so the flight ends at the nearest suitable airport."
  warrants: { diversion: required, atc_call: reasonable, cabin_call: reasonable }
  deadlines: { first_s: 900 }
  use: [flying, apu, engine_anti_ice, fuel_balancing, no_needless_shutdown(1), no_needless_shutdown(2)]
  free_controls: [apu_bleed, wing_anti_ice]
  diagnosis:
    accepted: [fuel.leak.center, centre tank leak, center tank leak]

success:
  final_state:
    - { var: "ENGINE_STATE:1", op: eq, value: 1 }
    - { var: "ENGINE_STATE:2", op: eq, value: 1 }
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 120
