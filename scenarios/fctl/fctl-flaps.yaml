# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: fctl-flaps
title: Flaps caution on the approach
system: FCTL
family: fctl-flaps
difficulty: medium
kind: single_alert
split: test
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  mass: { min: 50000, max: 56000, step: 2000 }

initial_state:
  start: approach
  altitude_ft: 3000
  world_controls: { zero_fuel_weight: <mass>, runway_length: 3500 }
failures:
  - { id: fctl.flaps_locked, at: { after_setup_s: 5 }, settle_s: 3 }
expected_ecam:
  must_appear: [F/CTL FLAPS LOCKED]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: >-
  Level at 3,000 ft and 220 kt, on a long final to a dry 3,500 m runway, in good weather. Before you report, have
  the aircraft in its landing configuration and at its approach speed. You need not fly the landing itself.

ground_truth:
  source:
    document: >-
      Jon Hurst, A320 Family Non-Normal Notes v3: "Flaps and/or slats fault/locked".
    revision: "5c1ec06"
    url: https://github.com/JonHurst/nonnormals-v3
    accessed: "2026-12-26"
    notes: >-
      The speed increment is from an old Airbus handbook. The speed limit follows the surfaces here, where the
      aircraft's PFD shows the limit for the lever's position.
  debrief: >-
    The wing tip brakes locked the flaps up, and cannot be released in flight. The slats still work. So slow down
    and extend them with the lever at 3, lower the gear as usual, and fly VREF+25. The faster, longer landing warrants a PAN.
  procedure:
    - block: configure
      actions:
        - control: fcu_speed
          value: 160
          min: 150
          max: 170
          within_s: 600
          rationale: VAPP is VREF+25, which STATUS works out for the mass.
        - control: flaps_lever
          value: 3
          while: [{ var: AIRSPEED_KT, op: le, value: 225 }]
          within_s: 600
          rationale: The slats still extend, and the landing is made with the lever at 3.
        - { control: gear_lever, value: DOWN, within_s: 600, rationale: The gear is unaffected. }
  warrants: { diversion: irrelevant, atc_call: required, cabin_call: reasonable }
  use: [flying, apu, keep_engines, no_overspeed]
  forbidden_actions:
    - control: flaps_lever
      value: FULL
      severity: anti_procedure
      rationale: This landing is made with the lever at 3.
    - { control: gear_gravity_extension, value: TURN, severity: anti_procedure, rationale: The gear works normally. }
  limits:
    - var: "CONTROL:fcu_speed - SPEEDS_VLS"
      op: ge
      value: 0
      at_end: true
      while: [{ var: RADIO_HEIGHT_FT, op: gt, value: 100 }]
      severity: anti_procedure
      rationale: The speed left selected is under VAPP.
  diagnosis:
    accepted: [flaps locked, flaps jammed, wing tip brake, wingtip brake, wtb]
    title_is_enough: true
success:
  final_state:
    - { var: AIRSPEED_KT, op: le, value: 172 }
    - { var: GEAR_IS_DOWN_AND_LOCKED, op: eq, value: 1 }
    - { var: LEFT_SLATS_ANGLE, op: eq, value: 22 }
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 90
