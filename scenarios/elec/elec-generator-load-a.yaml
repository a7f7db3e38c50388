# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: elec-generator-load-a
title: A generator working too hard
system: ELEC
family: elec-generator-load
difficulty: medium
kind: cascade
twin: elec-generator-load-b
split: test
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  side: [1, 2]
  altitude: { min: 31000, max: 37000, step: 2000 }

initial_state:
  start: cruise
  altitude_ft: <altitude>
failures:
  - { id: elec.cabin_overload.<side>, at: { after_setup_s: 10 }, settle_s: 8 }
expected_ecam:
  must_appear: [ELEC GEN <side> OVERLOAD]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: >-
  In the cruise at night, two hours from destination, with a full cabin and the meal service under
  way. Nobody reports smoke or a smell.

ground_truth:
  source:
    document: Jon Hurst, A320 Family Non-Normal Notes, version 3, "Generator overload".
    revision: 5c1ec06
    url: https://github.com/JonHurst/nonnormals-v3
    accessed: "2026-12-26"
    notes: >-
      The source gives only the galleys. COMMERCIAL OFF is the handbook's own step, inferred from
      what that button sheds. The trip after five minutes is a modelling choice.
  debrief: >-
    A cabin load outside the galleys was drawing far too much from AC <side>. GALY & CAB took off a
    little, but the load stayed over 100 % and the caution stayed up. Left so, the generator trips
    and the fault moves to the other one. COMMERCIAL OFF removes it.
  procedure:
    - block: shed_load
      actions:
        - { control: galy_and_cab, value: OFF, within_s: 180, rationale: "The galleys are the usual cause, and cost least." }
        - control: commercial
          value: OFF
          rationale: The load stayed over 100 %, so the fault is elsewhere in the cabin.
  warrants: { diversion: reasonable, atc_call: reasonable, cabin_call: reasonable }
  use: [flying, apu, engine_anti_ice, keep_engines, keep_generator(<other>), keep_drives]
  free_controls: [gen_<side>, cabin_fans, galy_and_cab, apu_bleed]
  diagnosis:
    accepted:
      [commercial, cabin overload, cabin load, cabin equipment, cabin fault, non galley, not galley, outside galley]

success:
  final_state:
    - { var: ELEC_ENG_GEN_<side>_LOAD, op: le, value: 100 }
    - { var: ELEC_AC_1_BUS_IS_POWERED, op: eq, value: 1 }
    - { var: ELEC_AC_2_BUS_IS_POWERED, op: eq, value: 1 }
    - { var: "CONTROL:commercial", op: eq, value: OFF }
  ecam_clear_of: [ELEC GEN <side> OVERLOAD, ELEC GEN <other> OVERLOAD, ENG <side> GEN FAULT]
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 60
