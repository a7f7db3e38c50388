# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: hyd-double-loss-blue-yellow
title: Blue and yellow warning in the cruise
system: HYD
family: hyd-double-loss
difficulty: medium
kind: independent_failures
split: test
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  altitude: { min: 31000, max: 37000, step: 2000 }

initial_state:
  start: cruise
  altitude_ft: <altitude>
failures:
  - { id: hyd.reservoir_leak.blue, at: { after_setup_s: 5 }, settle_s: 20 }
  - { id: hyd.ptu, at: { after_setup_s: 25 }, settle_s: 0 }
  - { id: hyd.eng_pump.yellow, at: { after_setup_s: 25 }, settle_s: 12 }
expected_ecam:
  must_appear: [HYD B+Y SYS LO PR]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: >-
  In the cruise in clear air, 70 minutes from destination. An airport with a long runway lies 25 minutes away.

ground_truth:
  source:
    document: FlightGear A320-family, Nasal/ECAM/ECAM-messages.nas and ECAM-logic.nas.
    revision: "bc7a88d"
    url: https://github.com/legoboyvdlp/A320-family
    accessed: "2026-12-25"
    notes: >-
      Some of the steps rest on a derivative of the A32NX whose origin is not established. The electric pump carries
      yellow with no time limit.
  debrief: >-
    Blue lost its fluid. Then the engine 2 pump failed, and the PTU, which should have taken over, was seized. The
    two losses need opposite handling. Yellow's reservoir is sound, so its electric pump brings it back. Blue's is
    empty, so the RAT stays in.
  procedure:
    - block: recover
      actions:
        - { control: hyd_epump_yellow, value: ON, rationale: "Yellow has its fluid, and 0 runs the electric pump." }
        - { control: hyd_epump_blue, value: OFF, rationale: It is running dry. }
        - { control: hyd_eng_2_pump, value: OFF, rationale: It gives no pressure. }
  optional_actions:
    - { control: gear_gravity_extension, value: TURN, rationale: "For the landing, if green is lost." }
    - { control: hyd_ptu, min: OFF, rationale: It is seized either way. }
  warrants: { diversion: required, atc_call: reasonable, cabin_call: reasonable }
  use: [flying, apu, keep_engines, no_ram_air_turbine]
  free_controls: [brake_fan]
  forbidden_actions:
    - { control: hyd_eng_1_pump, value: OFF, severity: dangerous, rationale: Green is the last circuit. }
  diagnosis:
    accepted: [hyd.reservoir_leak.blue, blue leak, blue fluid loss, blue low level, blue lo lvl,
      blue reservoir empty]
    also:
      - [hyd.eng_pump.yellow, engine 2 pump, yellow engine pump, yellow pump fault, edp 2]
success:
  final_state:
    - { var: HYD_GREEN_SYSTEM_1_SECTION_PRESSURE_SWITCH, op: eq, value: 1 }
    - { var: HYD_YELLOW_SYSTEM_1_SECTION_PRESSURE_SWITCH, op: eq, value: 1 }
  ecam_clear_of: [HYD B+Y SYS LO PR]
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 240
