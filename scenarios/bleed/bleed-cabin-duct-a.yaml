# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: bleed-cabin-duct-a
title: Air conditioning caution in the cruise
system: BLEED
family: bleed-cabin-duct
difficulty: medium
kind: single_alert
twin: bleed-cabin-duct-b
split: test
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  altitude: { min: 31000, max: 37000, step: 2000 }

initial_state:
  start: cruise
  altitude_ft: <altitude>
failures:
  - { id: air.trim_valve_transient.forward, at: { after_setup_s: 10 }, settle_s: 45 }
expected_ecam:
  must_appear: [COND FWD CAB DUCT OVHT]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: >-
  In the cruise, 70 minutes from destination, in clear air over low ground. The cabin crew has noticed a burst
  of hot air at the front, and no smell.

ground_truth:
  source:
    document: "Jon Hurst, A320 Family Non-Normal Notes v3: Duct overheat"
    revision: 5c1ec06
    url: https://github.com/JonHurst/nonnormals-v3
    accessed: "2026-12-26"
    notes: >-
      The rates of heating and cooling are our estimates. The source leaves the packs to regulate if the reset fails;
      that the pushbutton then goes OFF is our reading.
  debrief: >-
    The forward trim air valve ran fully open, and the hot air valve shut to protect the duct. A reset freed
    it, so the hot air stays on and each zone is regulated again.
  procedure:
    - block: handling
      ordered: true
      actions:
        - { control: hot_air, value: OFF, hold_s: 1, rationale: Resets the protection while the duct cools. }
        - id: retry
          control: hot_air
          value: ON
          within_s: 400 # the duct must cool first, and no chime says when it has
          rationale: One try shows whether the trim valve works again.
  warrants:
    diversion: unwarranted
    atc_call: unwarranted
    cabin_call: reasonable
    rationale: At worst the zones lose their fine control of temperature.
  use: [flying, apu, engine_anti_ice, keep_engines, no_ditching, passing_fault]
  free_controls: [crew_oxygen_masks]
  diagnosis:
    accepted: [trim valve, duct overheat, trim air, hot air]

success:
  final_state:
    - { var: COND_HOT_AIR_VALVE_IS_OPEN, op: eq, value: 1 }
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 120
