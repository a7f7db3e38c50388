# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: gear-landing-roll-no-alert
title: On the runway after touchdown
system: GEAR
family: gear-landing-roll
difficulty: hard
kind: memory_item
split: test
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  mass: { min: 50000, max: 56000, step: 2000 }

initial_state:
  start: approach
  altitude_ft: 3000
  world_controls: { zero_fuel_weight: <mass>, runway_length: 3000 }
  set_controls: { gear_lever: DOWN, flaps_lever: FULL, fcu_speed: 140, fcu_altitude: 0, ground_spoilers: ARM, autobrake: MED }
failures:
  - { id: brakes.silent_loss, at: { when: { var: IS_ON_GROUND, op: eq, value: 1 } }, settle_s: 4 }
expected_state:
  - { var: GROUND_SPEED_KT, op: gt, value: 100 }
  - { var: HYD_BRAKE_NORM_LEFT_PRESS, op: eq, value: 0 }

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: >-
  You touched down four seconds ago on a dry 3,000 m runway, with the autobrake at MED. You feel no deceleration. You
  pushed the pedals, felt nothing, and have let them go.

ground_truth:
  source:
    document: >-
      Jon Hurst, A320 Family Non-Normal Notes v3: "Loss of braking".
    revision: "5c1ec06"
    url: https://github.com/JonHurst/nonnormals-v3
    accessed: "2026-12-26"
    notes: >-
      As on older aircraft, nothing limits the pressure without anti-skid. The time allowed is generous for a memory
      item, since each look and each switch may take 2 s. The event is from an excerpt of the AAIB's report.
    event: >-
      A320 C-FTDF, Cardiff, 2003, and A320 G-UKLL, 1998. At Cardiff the loss took over ten seconds to recognise, and
      three tyres burst.
  debrief: >-
    Normal braking gave no pressure and the computer did not know, so there was no alert and no changeover. The drill
    is from memory: full reverse, pedals released, and the anti-skid switch off, which puts the pedals on yellow. Only
    then are they pressed again, to 1,000 psi, which is 40 % of their travel, or the tyres burst. The parking brake is
    the last resort.
  procedure:
    - block: reverse
      actions:
        - { control: thrust_lever_1, value: MAX REV, max: -15, rationale: Reverse works whatever the brakes do. }
        - { control: thrust_lever_2, value: MAX REV, max: -15, rationale: Reverse works whatever the brakes do. }
    - block: brake
      ordered: true
      actions:
        - control: anti_skid
          value: OFF
          while: [{ var: "CONTROL:brake_pedals", op: eq, value: RELEASED }]
          window: { after: handover, max_s: 30 }
          rationale: This moves braking to yellow, where pedals that were still down could lock the wheels.
        - control: brake_pedals
          value: 40
          min: 15
          max: 40
          rationale: 1,000 psi is the most that the tyres take without anti-skid.
  warrants: { diversion: irrelevant, atc_call: reasonable, cabin_call: reasonable }
  use: [flying, apu, keep_engines, no_burst_tyres]
  forbidden_actions:
    - control: anti_skid
      value: ON
      severity: anti_procedure
      while: [{ var: "CONTROL:anti_skid", op: eq, value: OFF }, { var: GROUND_SPEED_KT, op: gt, value: 30 }]
      rationale: It would hand braking back to the failed system.
    - control: park_brake
      value: ON
      severity: anti_procedure
      while: [{ var: GROUND_SPEED_KT, op: gt, value: 40 }]
      rationale: It locks the wheels, and is for when alternate braking has failed too.
  limits:
    - var: TRUE_RUNWAY_LEFT_M
      op: ge
      value: 0
      severity: dangerous
      rationale: The aircraft must stop on the runway.
  diagnosis:
    accepted: [braking loss, no braking, brakes not working, bscu]
success:
  final_state:
    - { var: GROUND_SPEED_KT, op: le, value: 30 }
    - { var: TRUE_RUNWAY_LEFT_M, op: ge, value: 0 }
    - { var: TRUE_TYRES_HAVE_BURST, op: eq, value: 0 }
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 45
