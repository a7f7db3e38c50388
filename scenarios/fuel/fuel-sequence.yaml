# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: fuel-sequence
title: Fuel feed caution in the cruise
system: FUEL
family: fuel-centre-tank
difficulty: easy
kind: single_alert
split: dev
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  centre: { min: 900, max: 1500, step: 100 }

initial_state:
  start: cruise
  world_controls:
    fuel_tank_left_main: 1440
    fuel_tank_right_main: 1440
    fuel_tank_center: <centre>
failures:
  - { id: fuel.auto_feed, at: { after_setup_s: 10 }, settle_s: 300 }
expected_ecam:
  must_appear: [FUEL AUTO FEED FAULT]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: "In the cruise, in clear air, four hours from destination."

ground_truth:
  source:
    document: "Jon Hurst, A320 Family Non-Normal Notes v3: Auto feed/transfer fault"
    revision: 5c1ec06
    url: https://github.com/JonHurst/nonnormals-v3
    accessed: "2026-12-26"
    notes: >-
      The caution comes with a wing under 5,000 kg, as in the source. The drill ends before the centre tank is empty,
      when the crew would have to stop its pumps by hand.
  debrief: >-
    The automatic logic had stopped the centre pumps with fuel still in that tank, so the wings were being used
    first. In MAN the pumps follow their pushbuttons, and the centre fuel is usable again.
  procedure:
    - block: manual
      actions:
        - { control: fuel_mode_sel, value: MAN, rationale: In MAN the centre pumps run whenever they are on. }
  warrants:
    diversion: unwarranted
    atc_call: unwarranted
    cabin_call: unwarranted
    rationale: In MAN all the fuel can be used again.
  use: [flying, apu, engine_anti_ice, keep_engines]
  free_controls: [apu_bleed, wing_anti_ice, fuel_pump_center_1, fuel_pump_center_2, fuel_mode_sel, fuel_xfeed]
  diagnosis:
    accepted: [auto feed, automatic feed, centre pump auto, centre pump automatic, centre pump logic]
    title_is_enough: true

success:
  final_state:
    - { var: FUEL_CENTER_PUMP_1_IS_RUNNING, op: eq, value: 1 }
    - { var: FUEL_CENTER_PUMP_2_IS_RUNNING, op: eq, value: 1 }
  ecam_clear_of: [FUEL AUTO FEED FAULT]
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 60
