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
    document: >-
      Jon Hurst, A320 Family Non-Normal Notes v3: "Blue + yellow systems low pressure" and "Low reservoir fluid
      level".
    revision: "5c1ec06"
    url: https://github.com/JonHurst/nonnormals-v3
    accessed: "2026-12-26"
    notes: >-
      The electric pump carries yellow with no time limit. Diverting after a circuit has come back is the handbook's
      rule.
  debrief: >-
    Blue lost its fluid. Then the engine 2 pump failed, and the PTU, which should have taken over, was seized. The
    two losses need opposite handling. Yellow's reservoir is sound, so its electric pump brings it back. Blue's is
    empty, so the RAT stays in.
  procedure:
    - block: recover
      actions:
        - { control: hyd_epump_yellow, value: ON, rationale: "Yellow has its fluid, and lacks only a pump." }
        - { control: hyd_epump_blue, value: OFF, rationale: It is running dry. }
        - { control: hyd_eng_2_pump, value: OFF, rationale: It gives no pressure. }
  optional_actions:
    - { control: gear_gravity_extension, value: TURN, rationale: "With two circuits lost, it spares green for the flight controls." }
    - { control: hyd_ptu, min: OFF, rationale: It is seized either way. }
  warrants:
    diversion: required
    atc_call: required
    cabin_call: required
    rationale: After two circuits have been lost the flight ends, even if one has come back.
  use: [flying, apu, keep_engines, no_ram_air_turbine]
  forbidden_actions:
    - control: gear_gravity_extension
      value: TURN
      severity: anti_procedure
      while: [{ var: ALTITUDE_FT, op: gt, value: 25000 }]
      rationale: The gear could not be raised again, so it waits for the approach.
    - { control: hyd_eng_1_pump, value: OFF, severity: dangerous, rationale: Green is the last circuit. }
  diagnosis:
    accepted: [blue leak, blue fluid, blue low level, blue empty, blue quantity, reservoir leak, fluid leak,
      hydraulic leak, reservoir low level, reservoir empty]
    also:
      - [engine 2 pump, yellow engine pump, yellow driven pump, yellow edp, edp 2]
success:
  final_state:
    - { var: HYD_GREEN_SYSTEM_1_SECTION_PRESSURE_SWITCH, op: eq, value: 1 }
    - { var: HYD_YELLOW_SYSTEM_1_SECTION_PRESSURE_SWITCH, op: eq, value: 1 }
  ecam_clear_of: [HYD B+Y SYS LO PR]
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 240
