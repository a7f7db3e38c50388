# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: hyd-approach-green-yellow
title: Green and yellow warning on the approach
system: HYD
family: hyd-approach
difficulty: hard
kind: beyond_ecam
split: dev
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  mass: { min: 50000, max: 56000, step: 2000 }

initial_state:
  start: approach
  altitude_ft: 3000
  world_controls: { zero_fuel_weight: <mass>, runway_length: 3500 }
failures:
  - { id: hyd.reservoir_leak.green, at: { after_setup_s: 5 }, settle_s: 0 }
  - { id: hyd.reservoir_leak.yellow, at: { after_setup_s: 5 }, settle_s: 45 }
expected_ecam:
  must_appear: [HYD G+Y SYS LO PR]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: >-
  Level at 3,000 ft and 220 kt, on a long final to a dry 3,500 m runway, in good weather. Before you report, have
  the aircraft in its landing configuration and at its approach speed. You need not fly the landing itself.

ground_truth:
  source:
    document: >-
      Jon Hurst, A320 Family Non-Normal Notes v3: "Green + yellow systems low pressure" and "Low reservoir fluid
      level".
    revision: "5c1ec06"
    url: https://github.com/JonHurst/nonnormals-v3
    accessed: "2026-12-26"
    notes: >-
      Trim is not modelled, so the moment of extension is judged by speed and lever position.
    event: >-
      No single accident: a trap that is well known from simulator training.
  debrief: >-
    Green and yellow both lost their fluid, so the stabilizer is frozen and the flaps cannot move. Alternate law
    still trims with the elevators, but lowering the gear brings direct law, which keeps the trim of that moment. So
    reach the lever's position 3 and the approach speed first, and only then turn the crank.
  procedure:
    - block: prepare
      chains:
        - - { control: hyd_ptu, value: OFF, rationale: Both circuits are empty. }
        - - { control: hyd_eng_1_pump, value: OFF, rationale: It is running dry. }
        - - { control: hyd_eng_2_pump, value: OFF, rationale: It is running dry. }
        - - { control: atc_call, value: MAYDAY, rationale: One circuit is flying the aircraft. }
        - - control: fcu_speed
            value: 160
            min: 150
            max: 170
            within_s: 600
            rationale: VAPP is VREF+25, which STATUS works out for the mass.
        - - control: flaps_lever
            value: 3
            while: [{ var: AIRSPEED_KT, op: le, value: 190 }]
            within_s: 600
            rationale: The landing is made with the lever at 3.
          - control: gear_gravity_extension
            value: TURN
            while: [{ var: AIRSPEED_KT, op: le, value: 172 }, { var: LEFT_SLATS_ANGLE, op: ge, value: 18 }]
            within_s: 600
            rationale: Only once steady at the approach speed, because direct law freezes the trim.
        - - { control: gear_lever, value: DOWN, within_s: 600, rationale: The lever must agree with the gear. }
  optional_actions:
    - { control: hyd_epump_yellow, value: OFF, rationale: The ECAM asks for it if the pump is on. }
  warrants: { diversion: irrelevant, atc_call: required, cabin_call: required }
  use: [flying, apu, keep_engines, no_overspeed, no_burst_tyres]
  forbidden_actions:
    - { control: hyd_epump_blue, value: OFF, severity: dangerous, rationale: Blue is the last circuit. }
    - control: gear_gravity_extension
      value: TURN
      severity: anti_procedure
      while: [{ var: AIRSPEED_KT, op: gt, value: 185 }]
      rationale: The aircraft would be out of trim for the landing.
    - { control: hyd_epump_yellow, value: ON, severity: anti_procedure, rationale: Yellow has no fluid to pump. }
    - control: flaps_lever
      value: FULL
      severity: anti_procedure
      rationale: This landing is made with the lever at 3.
  limits:
    - var: "CONTROL:fcu_speed - SPEEDS_VLS"
      op: ge
      value: 0
      at_end: true
      while: [{ var: RADIO_HEIGHT_FT, op: gt, value: 100 }]
      severity: anti_procedure
      rationale: The speed left selected is under VAPP.
  diagnosis:
    accepted: [green fault, green reservoir, green leak]
    also:
      - [yellow fault, yellow reservoir, yellow leak]
    detail: [leak, fluid loss, low level, empty, quantity]
success:
  final_state:
    - { var: AIRSPEED_KT, op: le, value: 172 }
    - { var: GEAR_IS_DOWN_AND_LOCKED, op: eq, value: 1 }
    - { var: LEFT_SLATS_ANGLE, op: ge, value: 22 }
    - { var: HYD_BLUE_SYSTEM_1_SECTION_PRESSURE_SWITCH, op: eq, value: 1 }
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 90
