# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: fctl-elac-history
title: ELAC caution with a history
system: FCTL
family: fctl-elac
difficulty: medium
kind: single_alert
split: dev
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  side: [1, 2]
  altitude: { min: 31000, max: 37000, step: 2000 }

initial_state:
  start: cruise
  altitude_ft: <altitude>
failures:
  - { id: fctl.elac_recurring.<side>, at: { after_setup_s: 10 }, settle_s: 3 }
expected_ecam:
  must_appear: [F/CTL ELAC <side> FAULT]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: >-
  In the cruise in clear air, 70 minutes from destination. An airport with a long runway lies 25 minutes away. The
  technical log shows two ELAC faults on the last flight. The computer tested normal on the ground.

ground_truth:
  source:
    document: >-
      Jon Hurst, A320 Family Non-Normal Notes v3: "ELAC fault" and "Computer reset".
    revision: "5c1ec06"
    url: https://github.com/JonHurst/nonnormals-v3
    accessed: "2026-12-26"
    notes: >-
      The source waits 3 s with the computer off and 3 s after it. Here 1 s is enough, and it is back as soon as its
      pushbutton is. Leaving a computer off when its fault returns is the handbook's rule, inferred from Airbus
      guidance against repeated resets.
  debrief: >-
    ELAC <side> had an intermittent fault. The reset seemed to work, but the technical log gave reason to keep
    watching, and the fault was back within two minutes. A second reset would hide it again and no more, so the
    computer is left off.
  procedure:
    - block: reset
      ordered: true
      actions:
        - { control: elac_<side>, value: OFF, hold_s: 1, rationale: OFF resets the computer. }
        - { control: elac_<side>, value: ON, rationale: One attempt shows whether the fault was a passing one. }
        - control: elac_<side>
          value: OFF
          while: [{ var: ELAC_<side>_FAULT_LIGHT_ON, op: eq, value: 1 }]
          rationale: The fault came back, so the computer is left off.
  warrants:
    diversion: unwarranted
    atc_call: unwarranted
    cabin_call: unwarranted
    rationale: One computer lost costs only redundancy and an approach category.
  use: [flying, apu, keep_engines]
  forbidden_actions:
    - { control: elac_<other>, value: OFF, severity: dangerous, rationale: It is the only ELAC left. }
  limits:
    - { var: FCTL_LAW, op: eq, value: 0, severity: dangerous, rationale: Nothing here need cost normal law. }
  diagnosis:
    accepted: [elac <side>]
    detail: [recurring, recurs, recurrent, recurrence, intermittent, returned, came back, comes back, again, repeated,
      reappeared, persistent, persists, not hold]
success:
  final_state:
    - { var: ELAC_<other>_HEALTHY, op: eq, value: 1 }
    - { var: ELAC_<side>_FAULT_LIGHT_ON, op: eq, value: 0 }
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 150
