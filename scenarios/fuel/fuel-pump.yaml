# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: fuel-pump
title: Fuel pump caution in the cruise
system: FUEL
family: fuel-wing-pumps
difficulty: easy
kind: single_alert
split: test
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  side: [1, 2]
  altitude: { min: 31000, max: 37000, step: 2000 }
  pump: [1, 2]

initial_state:
  start: cruise
  altitude_ft: <altitude>
failures:
  - { id: fuel.pump.<wing>.<pump>, at: { after_setup_s: 10 }, settle_s: 5 }
expected_ecam:
  must_appear: [FUEL <W> TK PUMP <pump> LO PR]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: "In the cruise, in clear air, an hour from destination."

ground_truth:
  source:
    document: "Jon Hurst, A320 Family Non-Normal Notes v3: Wing tank pump low pressure"
    revision: 5c1ec06
    url: https://github.com/JonHurst/nonnormals-v3
    accessed: "2026-12-26"
    notes: >-
      A pump either delivers or does not; the model has no line pressure.
  debrief: "One tank pump had failed. It is switched off, and the other pump in that tank carries on alone."
  procedure:
    - block: switch_off
      actions:
        - control: fuel_pump_<wing>_<pump>
          value: OFF
          rationale: A pump that gives no pressure should not be left running.
  warrants:
    diversion: unwarranted
    atc_call: unwarranted
    cabin_call: unwarranted
    rationale: The other pump feeds the engine, so only redundancy is lost.
  use: [flying, apu, engine_anti_ice, keep_engines]
  free_controls: [apu_bleed, wing_anti_ice, fuel_pump_<wing>_<pump>, fuel_xfeed]
  diagnosis:
    accepted: [<wing> pump <pump>, <wing> fuel pump, <wing> tank pump]
    title_is_enough: true

success:
  final_state:
    - { var: "ENGINE_STATE:1", op: eq, value: 1 }
    - { var: "ENGINE_STATE:2", op: eq, value: 1 }
    - { var: "TRUE_FUEL_IS_ABOVE_GRAVITY_CEILING:<side>", op: eq, value: 0 }
  ecam_clear_of: [FUEL <W> TK PUMP <pump> LO PR]
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 60
