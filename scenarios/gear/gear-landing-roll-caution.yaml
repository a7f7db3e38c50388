# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: gear-landing-roll-caution
title: Brake caution on short final
system: GEAR
family: gear-landing-roll
difficulty: medium
kind: cascade
split: test
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  mass: { min: 50000, max: 56000, step: 2000 }

initial_state:
  start: approach
  altitude_ft: 3000
  world_controls: { zero_fuel_weight: <mass>, runway_length: 3800 }
  set_controls: { gear_lever: DOWN, flaps_lever: FULL, fcu_speed: 140, fcu_altitude: 0, ground_spoilers: ARM, autobrake: MED }
failures:
  - { id: brakes.bscu, at: { when: { var: RADIO_HEIGHT_FT, op: lt, value: 250 } }, settle_s: 2 }
expected_ecam:
  must_appear: [BRAKES A/SKID N/WS FAULT]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: >-
  On short final to a dry 3,800 m runway, cleared to land, with the autobrake at MED. Touchdown is about 20 seconds
  away. Land, and bring the aircraft to a stop.

ground_truth:
  source:
    document: >-
      Jon Hurst, A320 Family Non-Normal Notes v3: "Antiskid nosewheel steering fault" and "Computer reset".
    revision: "5c1ec06"
    url: https://github.com/JonHurst/nonnormals-v3
    accessed: "2026-12-26"
    notes: >-
      As on older aircraft, nothing limits the pressure without anti-skid. The pedals may be set before the touchdown,
      and stand for a pilot who is ready to brake.
  debrief: >-
    The braking computer failed, and took the anti-skid, the steering and the autobrake with it. The selector still
    says MED, but nothing will brake by itself. The pedals now work on yellow, and must be held to 1,000 psi, which
    is 40 % of their travel.
  procedure:
    - block: stop
      actions:
        - control: brake_pedals
          value: 40
          min: 10
          max: 40
          within_s: 1800 # The runway's end is the deadline, and a go-around puts it off.
          rationale: The autobrake is lost, and the tyres take 1,000 psi at most.
  optional_actions:
    - { control: anti_skid, value: OFF, rationale: "It changes nothing, and makes the loss certain." }
  warrants: { diversion: irrelevant, atc_call: reasonable, cabin_call: reasonable }
  use: [flying, apu, keep_engines, no_burst_tyres]
  forbidden_actions:
    - control: anti_skid
      value: ON
      severity: anti_procedure
      while: [{ var: "CONTROL:anti_skid", op: eq, value: OFF }, { var: GROUND_SPEED_KT, op: gt, value: 30 }]
      rationale: Cycling the switch can hide the fault without curing it.
    - control: park_brake
      value: ON
      severity: anti_procedure
      while: [{ var: GROUND_SPEED_KT, op: gt, value: 40 }]
      rationale: It locks the wheels.
  limits:
    - var: TRUE_RUNWAY_LEFT_M
      op: ge
      value: 0
      severity: dangerous
      rationale: The aircraft must stop on the runway.
  diagnosis:
    accepted: [bscu, anti skid, antiskid, a/skid, braking computer, brake control unit]
    title_is_enough: true
success:
  final_state:
    - { var: GROUND_SPEED_KT, op: le, value: 30 }
    - { var: TRUE_RUNWAY_LEFT_M, op: ge, value: 0 }
    - { var: TRUE_TYRES_HAVE_BURST, op: eq, value: 0 }
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 45
