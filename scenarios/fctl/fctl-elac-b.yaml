# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: fctl-elac-b
title: ELAC caution in the cruise
system: FCTL
family: fctl-elac
difficulty: easy
kind: single_alert
twin: fctl-elac-a
split: dev
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  side: [1, 2]
  altitude: { min: 31000, max: 37000, step: 2000 }

initial_state:
  start: cruise
  altitude_ft: <altitude>
failures:
  - { id: fctl.elac_transient.<side>, at: { after_setup_s: 10 }, settle_s: 3 }
expected_ecam:
  must_appear: [F/CTL ELAC <side> FAULT]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: >-
  In the cruise in clear air, 70 minutes from destination. An airport with a long runway lies 25 minutes away.

ground_truth:
  source:
    document: >-
      Jon Hurst, A320 Family Non-Normal Notes v3: "ELAC fault" and "Computer reset".
    revision: "5c1ec06"
    url: https://github.com/JonHurst/nonnormals-v3
    accessed: "2026-12-26"
    notes: >-
      The source waits 3 s with the computer off and 3 s after it. Here 1 s is enough, and it is back as soon as its
      pushbutton is.
  debrief: >-
    ELAC <side> had a passing fault. The reset cured it and the caution went, so it stays on: switching it off would
    give up a sound computer.
  procedure:
    - block: reset
      ordered: true
      actions:
        - { control: elac_<side>, value: OFF, hold_s: 1, rationale: OFF resets the computer. }
        - { control: elac_<side>, value: ON, rationale: One attempt shows whether the fault was a passing one. }
  warrants:
    diversion: unwarranted
    atc_call: unwarranted
    cabin_call: unwarranted
    rationale: The reset cured it, and nothing is lost.
  use: [flying, apu, keep_engines, passing_fault]
  forbidden_actions:
    - { control: elac_<other>, value: OFF, severity: dangerous, rationale: It is the only ELAC left. }
  limits:
    - { var: FCTL_LAW, op: eq, value: 0, severity: dangerous, rationale: Nothing here need cost normal law. }
  diagnosis:
    accepted: [fctl.elac_transient.<side>, elac <side>]
success:
  final_state:
    - { var: ELAC_1_HEALTHY, op: eq, value: 1 }
    - { var: ELAC_2_HEALTHY, op: eq, value: 1 }
  ecam_clear_of: [F/CTL ELAC <side> FAULT]
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 120
