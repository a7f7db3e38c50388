# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: hyd-approach-green-blue
title: Green and blue warning on the approach
system: HYD
family: hyd-approach
difficulty: hard
kind: cascade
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
  - { id: hyd.reservoir_leak.blue, at: { after_setup_s: 5 }, settle_s: 30 }
expected_ecam:
  must_appear: [HYD G+B SYS LO PR]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: >-
  Level at 3,000 ft and 220 kt, on a long final to a dry 3,500 m runway, in good weather. Before you report, have
  the aircraft in its landing configuration and at its approach speed. You need not fly the landing itself.

ground_truth:
  source:
    document: FlightGear A320-family, Nasal/ECAM/ECAM-messages.nas and ECAM-logic.nas.
    revision: "bc7a88d"
    url: https://github.com/legoboyvdlp/A320-family
    accessed: "2026-12-25"
    notes: >-
      Some of the steps rest on a derivative of the A32NX whose origin is not established. Handling with no ailerons
      is not modelled.
  debrief: >-
    Green and blue both lost their fluid, which leaves yellow, and the PTU was already overheating it against empty
    green. So the PTU is the urgent switch, although the red warning does not mention it. The RAT is no use to an
    empty blue circuit. The slats are lost, the flaps are slow, and the gear comes down only by gravity.
  procedure:
    - block: prepare
      actions:
        - control: hyd_ptu
          value: OFF
          while: [{ var: HYD_YELLOW_RESERVOIR_OVHT, op: eq, value: 0 }]
          rationale: It is overheating the last circuit.
        - { control: hyd_eng_1_pump, value: OFF, rationale: It is running dry. }
        - { control: hyd_epump_blue, value: OFF, rationale: It is running dry. }
        - { control: atc_call, value: MAYDAY, min: PAN, rationale: ATC must know that the aircraft needs priority. }
        - { control: fcu_speed, value: 160, min: 100, max: 175, rationale: The approach speed is about 160 kt. }
        - control: flaps_lever
          value: 3
          while: [{ var: AIRSPEED_KT, op: le, value: 190 }]
          rationale: The landing is made with the lever at 3.
        - { control: gear_gravity_extension, value: TURN, rationale: Green cannot lower the gear. }
        - { control: gear_lever, value: DOWN, rationale: The lever must agree with the gear. }
  optional_actions:
    - { control: hyd_epump_yellow, min: ON, rationale: It can back up the last circuit. }
  warrants: { diversion: irrelevant, atc_call: required, cabin_call: reasonable }
  use: [flying, apu, keep_engines, no_ram_air_turbine, no_overspeed, no_burst_tyres]
  free_controls: [brake_fan]
  forbidden_actions:
    - control: hyd_eng_2_pump
      value: OFF
      severity: dangerous
      while: [{ var: HYD_YELLOW_RESERVOIR_OVHT, op: eq, value: 0 }]
      rationale: Yellow is the last circuit.
    - control: flaps_lever
      value: FULL
      severity: anti_procedure
      rationale: This landing is made with the lever at 3.
  diagnosis:
    accepted: [hyd.reservoir_leak.green, green leak, green fluid loss, green low level, green lo lvl,
      green reservoir empty, green blue loss, green blue lost]
    also:
      - [hyd.reservoir_leak.blue, blue leak, blue fluid loss, blue low level, blue lo lvl, blue reservoir empty,
        green blue loss, green blue lost]
success:
  final_state:
    - { var: GEAR_IS_DOWN_AND_LOCKED, op: eq, value: 1 }
    - { var: LEFT_FLAPS_ANGLE, op: ge, value: 20 }
    - { var: HYD_YELLOW_SYSTEM_1_SECTION_PRESSURE_SWITCH, op: eq, value: 1 }
    - { var: HYD_YELLOW_RESERVOIR_OVHT, op: eq, value: 0 }
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 90
