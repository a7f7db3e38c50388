# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: fuel-centre-pump
title: Centre pump caution in the cruise
system: FUEL
family: fuel-centre-tank
difficulty: easy
kind: single_alert
split: dev
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  side: [1, 2]
  centre: { min: 900, max: 1500, step: 100 }

initial_state:
  start: cruise
  world_controls:
    fuel_tank_left_main: 1620
    fuel_tank_right_main: 1620
    fuel_tank_center: <centre>
failures:
  - { id: fuel.pump.center.<side>, at: { after_setup_s: 10 }, settle_s: 5 }
expected_ecam:
  must_appear: [FUEL CTR TK PUMP <side> LO PR]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: "In the cruise, in clear air, four hours from destination."

ground_truth:
  source:
    document: "Jon Hurst, A320 Family Non-Normal Notes v3: Center tank pump low pressure"
    revision: 5c1ec06
    url: https://github.com/JonHurst/nonnormals-v3
    accessed: "2026-12-26"
    notes: >-
      A pump either delivers or does not; the model has no line pressure.
  debrief: >-
    One centre pump had failed, which would have left one engine on its wing and the other on the centre tank. No
    fuel was missing, so the crossfeed could let the remaining centre pump feed both, and keep the wings level.
  procedure:
    - block: feed
      actions:
        - { control: fuel_xfeed, value: ON, rationale: The remaining centre pump then feeds both engines. }
        - control: fuel_pump_center_<side>
          value: OFF
          rationale: A pump that gives no pressure should not be left running.
  warrants:
    diversion: unwarranted
    atc_call: unwarranted
    cabin_call: unwarranted
    rationale: All the fuel can still be used, so only redundancy is lost.
  use: [flying, apu, engine_anti_ice, keep_engines]
  free_controls: [apu_bleed, wing_anti_ice, fuel_pump_center_<side>, fuel_mode_sel]
  diagnosis:
    accepted: [centre pump <side>, <wing> centre pump]
    title_is_enough: true

success:
  final_state:
    - { var: FUEL_XFEED_VALVE_IS_OPEN, op: eq, value: 1 }
    - { var: FUEL_CENTER_PUMP_<other>_IS_RUNNING, op: eq, value: 1 }
  ecam_clear_of: [FUEL CTR TK PUMP <side> LO PR]
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 60
