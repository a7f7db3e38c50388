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
      Training notes on flight control failures (Yohann-Zhao/Aviationnote), with the flap limits of the FlyByWire
      A32NX.
    revision: "read in part"
    url: https://github.com/Yohann-Zhao/Aviationnote
    accessed: "2026-12-25"
    notes: The steps rest on unofficial training notes. Landing distance is not judged.
  debrief: >-
    The wing tip brakes locked the flaps up, and cannot be released in flight. The slats still work. So slow down
    and extend them with the lever at 3, lower the gear as usual, and fly a faster approach than normal.
  procedure:
    - block: configure
      actions:
        - { control: fcu_speed, value: 160, min: 100, max: 175, rationale: The approach speed is about 160 kt. }
        - control: flaps_lever
          value: 3
          while: [{ var: AIRSPEED_KT, op: le, value: 225 }]
          rationale: The slats still extend, and the landing is made with the lever at 3.
        - { control: gear_lever, value: DOWN, rationale: The gear is unaffected. }
  warrants: { diversion: irrelevant, atc_call: reasonable, cabin_call: reasonable }
  use: [flying, apu, keep_engines, no_overspeed]
  free_controls: [brake_fan]
  forbidden_actions:
    - control: flaps_lever
      value: FULL
      severity: anti_procedure
      rationale: This landing is made with the lever at 3.
    - { control: gear_gravity_extension, value: TURN, severity: anti_procedure, rationale: The gear works normally. }
  diagnosis:
    accepted: [fctl.flaps_locked, flaps locked, flap locked, flaps jammed, wing tip brake]
success:
  final_state:
    - { var: GEAR_IS_DOWN_AND_LOCKED, op: eq, value: 1 }
    - { var: LEFT_SLATS_ANGLE, op: eq, value: 22 }
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 90
