# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: hyd-reservoir-heat
title: Reservoir overheat caution in the cruise
system: HYD
family: hyd-reservoir
difficulty: easy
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
  - { id: hyd.reservoir_overheat.<circuit>, at: { after_setup_s: 10 }, settle_s: 62 }
expected_ecam:
  must_appear: [HYD <C> RSVR OVHT]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: >-
  In the cruise in clear air, 70 minutes from destination. An airport with a long runway lies 25 minutes away.

ground_truth:
  source:
    document: >-
      Jon Hurst, A320 Family Non-Normal Notes v3: "Reservoir overheat".
    revision: "5c1ec06"
    url: https://github.com/JonHurst/nonnormals-v3
    accessed: "2026-12-26"
    notes: >-
      The fluid heats and cools faster than it would on the aircraft.
  debrief: >-
    The <circuit> fluid was heating for as long as the circuit was under pressure. Stopping the engine pump is not
    enough, because the PTU would take over and keep it working. With both off the fluid cools and the pump is
    saved.
  procedure:
    - block: isolate
      actions:
        - { control: hyd_ptu, value: OFF, rationale: Otherwise it keeps the hot circuit working. }
        - { control: hyd_eng_<side>_pump, value: OFF, rationale: The fluid cools only once the circuit is at rest. }
  optional_actions:
    - { control: hyd_epump_yellow, value: OFF, rationale: The ECAM asks for it if the pump is on. }
    - { control: gear_gravity_extension, value: TURN, rationale: "For the landing, if green is lost." }
  warrants: { diversion: reasonable, atc_call: reasonable, cabin_call: reasonable }
  use: [flying, apu, keep_engines, no_ram_air_turbine]
  free_controls: [hyd_eng_<side>_pump, hyd_ptu]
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
        - { var: HYD_<CIRCUIT>_RESERVOIR_OVHT, op: eq, value: 1 }
        - { var: "CONTROL:hyd_eng_<side>_pump", op: eq, value: OFF }
      rationale: The fluid has not cooled.
  diagnosis:
    accepted: [<circuit> overheat, <circuit> fluid hot, <circuit> high temperature]
    title_is_enough: true
success:
  final_state:
    - { var: TRUE_HYD_<CIRCUIT>_PUMP_1_IS_BURNT_OUT, op: eq, value: 0 }
    - { var: TRUE_HYD_<CIRCUIT>_FLUID_TEMPERATURE_C, op: lt, value: 110 }
    - { var: HYD_<OTHER_CIRCUIT>_SYSTEM_1_SECTION_PRESSURE_SWITCH, op: eq, value: 1 }
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 300
