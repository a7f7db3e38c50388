# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: fuel-feed
title: Fuel cautions soon after levelling off
system: FUEL
family: fuel-wing-pumps
difficulty: hard
kind: independent_failures
split: test
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  side: [1, 2]
  altitude: { min: 33000, max: 37000, step: 2000 }

initial_state:
  start: cruise
  altitude_ft: <altitude>
failures:
  - { id: fuel.xfeed_valve, at: { after_setup_s: 10 }, settle_s: 1 }
  - { id: fuel.pump.<wing>.1, at: { after_setup_s: 0 }, settle_s: 1 }
  - { id: fuel.pump.<wing>.2, at: { after_setup_s: 0 }, settle_s: 5 }
expected_ecam:
  must_appear: [FUEL <W> TK PUMP 1+2 LO PR]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: "You levelled off in the cruise a few minutes ago, in clear air, 50 minutes from destination."

ground_truth:
  source:
    document: "Jon Hurst, A320 Family Non-Normal Notes v3: Wing tank pump low pressure, and Gravity fuel feeding"
    revision: 5c1ec06
    url: https://github.com/JonHurst/nonnormals-v3
    accessed: "2026-12-26"
    notes: >-
      The source gives no ceilings: FL300 comes from a public discussion of gravity feeding, at
      pprune.org/tech-log/661438. The eight minutes that an engine lasts above the ceiling are a modelling choice.
  debrief: >-
    Both pumps of the <wing> wing had failed, and the crossfeed valve, when asked, did not open. That left the
    engine on gravity feed. After less than 30 minutes above FL300 the fuel still holds air, so the ceiling is
    FL300: staying higher ends in a flameout.
  procedure:
    - block: gravity_feed
      actions:
        - control: fcu_altitude
          value: 30000
          min: 2500
          max: 30000
          or: [{ control: fcu_altitude, value: 0 }]
          within_s: 300
          rationale: "With no crossfeed, the engine must be brought down to the gravity feed ceiling."
        - { control: eng_mode, value: IGN/START, rationale: Ignition guards against a flameout. }
        - control: fuel_pump_<wing>_1
          value: OFF
          rationale: A pump that gives no pressure should not be left running.
        - { control: fuel_pump_<wing>_2, value: OFF, rationale: The same goes for the other. }
  warrants: { diversion: reasonable, atc_call: reasonable, cabin_call: reasonable }
  use: [flying, apu, engine_anti_ice, keep_engines]
  free_controls: [apu_bleed, wing_anti_ice, fuel_xfeed, fuel_pump_<wing>_1, fuel_pump_<wing>_2]
  diagnosis:
    accepted: [<wing> tank pumps, <wing> pumps]
    also:
      - [crossfeed, x feed, cross feed]

success:
  final_state:
    - { var: "ENGINE_STATE:1", op: eq, value: 1 }
    - { var: "ENGINE_STATE:2", op: eq, value: 1 }
    - { var: "TRUE_FUEL_IS_ABOVE_GRAVITY_CEILING:<side>", op: eq, value: 0 }
  ecam_clear_of: [FUEL <W> TK PUMP 1+2 LO PR]
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 540
