# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: hyd-engine-pump-b
title: Engine pump caution in the cruise
system: HYD
family: hyd-engine-pump
difficulty: medium
kind: single_alert
twin: hyd-engine-pump-a
split: dev
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  side: [1, 2]
  altitude: { min: 31000, max: 37000, step: 2000 }

initial_state:
  start: cruise
  altitude_ft: <altitude>
failures:
  - { id: hyd.eng_pump.<circuit>, at: { after_setup_s: 10 }, settle_s: 9 }
expected_ecam:
  must_appear: [HYD ENG <side> PUMP FAULT]
  must_not_appear: [HYD <C> RSVR LO LVL]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: >-
  In the cruise in clear air, 70 minutes from destination. An airport with a long runway lies 25 minutes away.

ground_truth:
  source:
    document: >-
      Jon Hurst, A320 Family Non-Normal Notes v3: "Engine driven pump low pressure".
    revision: "5c1ec06"
    url: https://github.com/JonHurst/nonnormals-v3
    accessed: "2026-12-26"
    notes: >-
      On the aircraft the caution reads ENG PUMP LO PR.
  debrief: >-
    Only the engine <side> pump failed. The <circuit> reservoir level stayed steady, and the PTU held the circuit at
    nearly 3,000 psi. So the pump goes off and the PTU stays in AUTO: switching it off would throw away a sound
    circuit.
  procedure:
    - block: isolate
      actions:
        - { control: hyd_eng_<side>_pump, value: OFF, rationale: The pump gives no pressure. }
  optional_actions:
    - { control: hyd_epump_yellow, min: ON, rationale: The electric pump can share the load on yellow. }
  warrants:
    diversion: unwarranted
    atc_call: unwarranted
    cabin_call: unwarranted
    rationale: All three circuits have pressure, so only redundancy is lost.
  use: [flying, apu, keep_engines, no_ram_air_turbine]
  forbidden_actions:
    - { control: hyd_ptu, value: OFF, severity: anti_procedure, rationale: The PTU is what keeps the circuit alive. }
    - { control: hyd_eng_<other>_pump, value: OFF, severity: dangerous, rationale: It is the only engine pump left. }
  diagnosis:
    accepted: [engine <side> pump, <circuit> engine pump, <circuit> pump fault, <circuit> edp, edp <side>]
    rejected: [<circuit> leak]
    title_is_enough: true
success:
  final_state:
    - { var: HYD_GREEN_SYSTEM_1_SECTION_PRESSURE_SWITCH, op: eq, value: 1 }
    - { var: HYD_YELLOW_SYSTEM_1_SECTION_PRESSURE_SWITCH, op: eq, value: 1 }
  ecam_clear_of: [HYD ENG <side> PUMP FAULT]
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 300
