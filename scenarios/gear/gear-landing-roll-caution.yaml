# yaml-language-server: $schema=../scenario.schema.json
schema_version: 2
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
  set_controls: { gear_lever: 1, flaps_lever: 4, fcu_speed: 140, fcu_altitude: 0, ground_spoilers: 1, autobrake: 2 }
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
    document: FlyByWire A32NX, the warning texts and logic (EwdMessages.ts, PseudoFWC.ts).
    revision: "8bcc74c and 8361e14"
    url: https://github.com/flybywiresim/aircraft
    accessed: "2026-12-25"
    notes: >-
      The rule against cycling the switch rests on Airbus guidance on resets. As on older aircraft, nothing limits
      the pressure without anti-skid.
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
          max: 50
          while: [{ var: IS_ON_GROUND, op: eq, value: 1 }]
          rationale: The autobrake is lost, and the tyres take 1,000 psi at most.
  optional_actions:
    - { control: anti_skid, value: 0, rationale: "It changes nothing, and makes the loss certain." }
  free_controls:
    [pack_flow, ground_spoilers, probe_window_heat, atc_system, tcas_mode, gpws_sys, autobrake, autopilot,
     autothrust, seat_belts, atc_call, cabin_call, flight_decision, apu_master, apu_start, fcu_altitude, fcu_speed,
     speed_brake, flaps_lever, gear_lever, thrust_lever_1, thrust_lever_2, brake_pedals, park_brake, brake_fan,
     eng_mode]
  forbidden_actions:
    - control: anti_skid
      value: 1
      severity: anti_procedure
      while: [{ var: "CONTROL:anti_skid", op: eq, value: 0 }, { var: GROUND_SPEED_KT, op: gt, value: 30 }]
      rationale: Cycling the switch can hide the fault without curing it.
    - control: park_brake
      value: 1
      severity: anti_procedure
      while: [{ var: GROUND_SPEED_KT, op: gt, value: 40 }]
      rationale: It locks the wheels.
    - control: eng_master_1
      value: 0
      severity: dangerous
      while: [{ var: IS_ON_GROUND, op: eq, value: 0 }]
      rationale: The engine is sound.
    - control: eng_master_2
      value: 0
      severity: dangerous
      while: [{ var: IS_ON_GROUND, op: eq, value: 0 }]
      rationale: The engine is sound.
  limits:
    - var: TRUE_RUNWAY_LEFT_M
      op: ge
      value: 0
      severity: dangerous
      rationale: The aircraft must stop on the runway.
    - var: TRUE_TYRES_HAVE_BURST
      op: eq
      value: 0
      severity: anti_procedure
      rationale: Without anti-skid, brake with 1,000 psi at most.
    - { var: TRUE_HAS_CRASH_LANDED, op: eq, value: 0, severity: dangerous, rationale: A landing needs the gear down. }
  diagnosis:
    accepted: [brakes.bscu, bscu, anti skid, antiskid, a/skid, braking computer]
success:
  final_state:
    - { var: GROUND_SPEED_KT, op: le, value: 30 }
    - { var: TRUE_RUNWAY_LEFT_M, op: ge, value: 0 }
    - { var: TRUE_TYRES_HAVE_BURST, op: eq, value: 0 }
budget: { max_tool_calls: 80, max_sim_time_s: 600 }
run_out_s: 45
