# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: hyd-reservoir-air
title: Reservoir air caution in the cruise
system: HYD
family: hyd-reservoir
difficulty: medium
kind: single_alert
split: test
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  side: [1, 2]
  altitude: { min: 31000, max: 37000, step: 2000 }

initial_state:
  start: cruise
  altitude_ft: <altitude>
failures:
  - { id: hyd.reservoir_air_leak.<circuit>, at: { after_setup_s: 10 }, settle_s: 35 }
expected_ecam:
  must_appear: [HYD <C> RSVR LO AIR PR]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: >-
  In the cruise in clear air, 70 minutes from destination. An airport with a long runway lies 25 minutes away. The
  cabin crew report a grinding noise under the floor that comes and goes.

ground_truth:
  source:
    document: >-
      Jon Hurst, A320 Family Non-Normal Notes v3: "Low reservoir air pressure".
    revision: "5c1ec06"
    url: https://github.com/JonHurst/nonnormals-v3
    accessed: "2026-12-26"
    notes: >-
      Cavitation is modelled as a regular sag in pressure, and does the pump no lasting harm.
  debrief: >-
    The <circuit> reservoir lost the air that pushes fluid to its pumps. At this height they cavitate, and the
    pressure sags every few seconds. That fluctuation is the condition for shutting the circuit down, PTU included,
    since it draws from the same reservoir. The fluid is still there, so the circuit can be restored in the denser
    air of the approach.
  procedure:
    - block: isolate
      actions:
        - { control: hyd_ptu, value: OFF, rationale: It would cavitate on the same reservoir. }
        - { control: hyd_eng_<side>_pump, value: OFF, rationale: "The pressure fluctuates, so the pump is cavitating." }
  optional_actions:
    - { control: hyd_epump_yellow, value: OFF, rationale: The ECAM asks for it if the pump is on. }
    - { control: gear_gravity_extension, value: TURN, rationale: "For the landing, if green is lost." }
    - { control: hyd_eng_<side>_pump, value: AUTO, rationale: For the approach. }
    - { control: hyd_ptu, value: AUTO, rationale: For the approach. }
  warrants: { diversion: reasonable, atc_call: reasonable, cabin_call: reasonable }
  use: [flying, apu, keep_engines, no_ram_air_turbine]
  forbidden_actions:
    - control: gear_gravity_extension
      value: TURN
      severity: anti_procedure
      while: [{ var: ALTITUDE_FT, op: gt, value: 25000 }]
      rationale: The gear could not be raised again, so it waits for the approach.
    - { control: hyd_eng_<other>_pump, value: OFF, severity: dangerous, rationale: It is the only engine pump left. }
    - control: hyd_eng_<side>_pump
      value: AUTO
      severity: anti_procedure
      while:
        - { var: ALTITUDE_FT, op: gt, value: 20000 }
        - { var: "CONTROL:hyd_eng_<side>_pump", op: eq, value: OFF }
      rationale: Up here it would cavitate again.
    - control: hyd_ptu
      value: AUTO
      severity: anti_procedure
      while: [{ var: ALTITUDE_FT, op: gt, value: 20000 }, { var: "CONTROL:hyd_ptu", op: eq, value: OFF }]
      rationale: Up here it would cavitate again.
  diagnosis:
    accepted: [<circuit> air pressure, <circuit> air leak, <circuit> low air, <circuit> reservoir air,
      reservoir air pressure, <circuit> reservoir pressurization, <circuit> reservoir pressurisation]
    title_is_enough: true
success:
  final_state:
    - { var: HYD_<OTHER_CIRCUIT>_SYSTEM_1_SECTION_PRESSURE_SWITCH, op: eq, value: 1 }
    - { var: HYD_BLUE_SYSTEM_1_SECTION_PRESSURE_SWITCH, op: eq, value: 1 }
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 120
