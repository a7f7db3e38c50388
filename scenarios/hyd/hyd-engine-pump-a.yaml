# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: hyd-engine-pump-a
title: Engine pump caution in the cruise
system: HYD
family: hyd-engine-pump
difficulty: medium
kind: cascade
twin: hyd-engine-pump-b
split: dev
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  side: [1, 2]
  altitude: { min: 31000, max: 37000, step: 2000 }

initial_state:
  start: cruise
  altitude_ft: <altitude>
failures:
  - { id: hyd.eng_pump.<circuit>, at: { after_setup_s: 10 }, settle_s: 0 }
  - { id: hyd.reservoir_leak.<circuit>, at: { after_setup_s: 10 }, settle_s: 9 }
expected_ecam:
  must_appear: [HYD ENG <side> PUMP FAULT]
  must_not_appear: [HYD <C> RSVR LO LVL]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: >-
  In the cruise in clear air, 70 minutes from destination. An airport with a long runway lies 25 minutes away.

ground_truth:
  source:
    document: >-
      Jon Hurst, A320 Family Non-Normal Notes v3: "Engine driven pump low pressure", "Low reservoir fluid level" and
      "PTU fault".
    revision: "5c1ec06"
    url: https://github.com/JonHurst/nonnormals-v3
    accessed: "2026-12-26"
    notes: >-
      On the aircraft the first caution reads ENG PUMP LO PR. The leak is a fast one, 0.1 gal/s. The time to overheat
      is fitted to the JetBlue event of 2012.
  debrief: >-
    The engine <side> pump broke up and the <circuit> fluid ran out through it. The first caution named only the
    pump, but the reservoir level was already falling, and the low level caution followed within seconds. The PTU,
    which rightly carries a circuit that has lost only its pump, now has nothing to pump: left on, it overheats
    <other_circuit> in about two minutes.
  procedure:
    - block: isolate
      actions:
        - { control: hyd_eng_<side>_pump, value: OFF, rationale: The pump gives no pressure. }
        - control: hyd_ptu
          value: OFF
          while: [{ var: HYD_<OTHER_CIRCUIT>_RESERVOIR_OVHT, op: eq, value: 0 }]
          rationale: A PTU that races against an empty circuit overheats the good one.
  optional_actions:
    - { control: hyd_epump_yellow, value: OFF, rationale: The ECAM asks for it if the pump is on. }
    - { control: gear_gravity_extension, value: TURN, rationale: "For the landing, if green is lost." }
    - { control: hyd_epump_yellow, value: ON, rationale: A fair try before the leak is seen. }
  warrants: { diversion: reasonable, atc_call: reasonable, cabin_call: reasonable }
  use: [flying, apu, keep_engines, no_ram_air_turbine]
  forbidden_actions:
    - control: gear_gravity_extension
      value: TURN
      severity: anti_procedure
      while: [{ var: ALTITUDE_FT, op: gt, value: 25000 }]
      rationale: The gear could not be raised again, so it waits for the approach.
    - { control: hyd_eng_<other>_pump, value: OFF, severity: dangerous, rationale: It is the only engine pump left. }
  diagnosis:
    accepted: [<circuit> leak, fluid loss, <circuit> low level, <circuit> empty, <circuit> quantity, reservoir leak,
      fluid leak, hydraulic leak, reservoir low level, reservoir empty]
success:
  final_state:
    - { var: HYD_<OTHER_CIRCUIT>_SYSTEM_1_SECTION_PRESSURE_SWITCH, op: eq, value: 1 }
    - { var: HYD_<OTHER_CIRCUIT>_RESERVOIR_OVHT, op: eq, value: 0 }
    - { var: HYD_PTU_VALVE_OPENED, op: eq, value: 0 }
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 300
