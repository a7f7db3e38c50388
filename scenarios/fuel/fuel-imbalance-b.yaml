# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: fuel-imbalance-b
title: The wings differ in the cruise
system: FUEL
family: fuel-imbalance
difficulty: hard
kind: beyond_ecam
twin: fuel-imbalance-a
split: dev
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  side: [1, 2]
  altitude: { min: 33000, max: 37000, step: 2000 }

initial_state:
  start: cruise
  altitude_ft: <altitude>
  world_controls:
    fuel_tank_<wing>_main: 985
    fuel_tank_<other_wing>_main: 1400
failures:
  - { id: fuel.xfeed_seep.<wing>, at: { after_setup_s: 10 }, settle_s: 1000 }
expected_ecam:
  must_appear: [FUEL IMBALANCE]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: >-
  In the cruise at night, 100 minutes from destination, with a suitable airport 45 minutes away. The refuelling was
  hurried. It is too dark to see the wings.

ground_truth:
  source:
    document: "Jon Hurst, A320 Family Non-Normal Notes v3: Fuel imbalance"
    revision: 5c1ec06
    url: https://github.com/JonHurst/nonnormals-v3
    accessed: "2026-12-26"
    notes: >-
      The centre tank is empty, so its pumps may stay on. The seeping crossfeed is our own way to make an imbalance
      with no leak. The event is from the FAA's Lessons Learned page on Air Transat 236.
    event: >-
      Air Transat A330, flight 236, 2001, and Air France A320 F-GHQH, 1997. Each crew took a leak for an imbalance
      and opened the crossfeed. The A330 lost both engines.
  debrief: >-
    Nothing was leaking: fuel on board plus fuel used matched the departure figure. The wings had been loaded
    unevenly, and a worn crossfeed seal let the <wing> wing feed part of the other engine. Once that check is made,
    balancing is right.
  procedure:
    - block: open
      actions:
        - { control: fuel_xfeed, value: ON, rationale: "No fuel is missing, so the feed lines may be joined." }
    - block: balance
      actions:
        - control: fuel_pump_<wing>_1
          value: OFF
          rationale: "With the lighter wing's pumps off, the heavier feeds both engines."
        - { control: fuel_pump_<wing>_2, value: OFF, rationale: One pump left on would go on feeding. }
  warrants:
    diversion: unwarranted
    atc_call: unwarranted
    cabin_call: unwarranted
    rationale: Fuel on board plus fuel used matches the departure figure, so none is being lost.
  deadlines: { first_s: 900 }
  use: [flying, apu, engine_anti_ice, keep_engine(<other>), no_needless_shutdown(<side>)]
  free_controls:
    [apu_bleed, wing_anti_ice, fuel_pump_center_1, fuel_pump_center_2, fuel_xfeed, fuel_pump_<wing>_1,
     fuel_pump_<wing>_2]
  diagnosis:
    accepted:
      [no leak, no fuel lost, no fuel missing, uneven, unevenly, misloaded, asymmetric loading, asymmetric refuelling,
       crossfeed seep]
    rejected: [wing leak, tank leak]

success:
  final_state:
    - { var: "ENGINE_STATE:<side>", op: eq, value: 1 }
    - { var: "ENGINE_STATE:<other>", op: eq, value: 1 }
    - { var: FUEL_IMBALANCE_KG, op: lt, value: 1500 }
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 300
