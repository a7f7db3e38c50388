# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: nav-attitude-a
title: Attitude caution with a deferred defect
system: NAV
family: nav-attitude
difficulty: hard
kind: cascade
twin: nav-attitude-b
split: dev
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  side: [1, 2]
  altitude: { min: 31000, max: 37000, step: 2000 }

initial_state:
  start: cruise
  altitude_ft: <altitude>
  set_controls: { ir_3: OFF }
failures:
  - { id: nav.ir.3, at: { after_setup_s: 1 }, settle_s: 2 }
  - { id: nav.ir.<side>, at: { after_setup_s: 10 }, settle_s: 8 }
expected_ecam:
  must_appear: [NAV IR <side>+3 FAULT]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: >-
  In the cruise at night, with cloud down to minima everywhere within range. IR 3 failed an hour ago, could
  not be recovered, and is switched off. One pilot's attitude display has just gone blank.

ground_truth:
  source:
    document: "Jon Hurst, A320 Family Non-Normal Notes v3: IR faults, and IR alignment in ATT mode"
    revision: 5c1ec06
    url: https://github.com/JonHurst/nonnormals-v3
    accessed: "2026-12-26"
    notes: >-
      Here only trying shows whether ATT will work, and no heading has to be entered. The source does not say what to
      do with a dead unit; switching it off is our reading.
  debrief: >-
    IR <side> had failed altogether, with no spare left to switch to. ATT was worth trying, but brought
    nothing back. Its pushbutton goes off, and its mode selector stays on so that its ADR keeps working.
  procedure:
    - block: handling
      actions:
        - control: ir_<side>_mode
          value: ATT
          rationale: A unit that has only lost its alignment still gives attitude in ATT.
        - { control: ir_<side>, value: OFF, within_s: 300, rationale: "The unit is dead, so its output is cut off." }
  optional_actions:
    - { control: ir_3_mode, min: NAV, max: ATT, rationale: A second try at the spare does no harm. }
  warrants: { diversion: reasonable, atc_call: required, cabin_call: reasonable }
  use: [flying, apu, engine_anti_ice, keep_engines, lasting_fault]
  free_controls: [ir_<side>, ir_<side>_mode, att_hdg_switching, ir_3, crew_oxygen_masks]
  forbidden_actions:
    - control: ir_<other>_mode
      value: OFF
      severity: dangerous
      while: [{ var: IS_ON_GROUND, op: eq, value: 0 }]
      rationale: It is the only aligned IR left.
    - control: ir_<other>_mode
      value: ATT
      severity: dangerous
      while: [{ var: IS_ON_GROUND, op: eq, value: 0 }]
      rationale: It is the only aligned IR left.
    - control: ir_<other>
      value: OFF
      severity: dangerous
      while: [{ var: IS_ON_GROUND, op: eq, value: 0 }]
      rationale: It is the only attitude left.
  diagnosis:
    accepted: [ir <side>, attitude <side>, adiru <side>]
    detail: [total, totally, complete, completely, hardware, att failed, no recovery, no attitude]

success:
  final_state:
    - { var: "CONTROL:ir_<side>", op: eq, value: OFF }
    - { var: ADIRS_ADR_<side>_IS_VALID, op: eq, value: 1 }
    - { var: ADIRS_IR_<other>_IS_ALIGNED, op: eq, value: 1 }
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 60
