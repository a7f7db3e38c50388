# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: fctl-computers-sec
title: SEC caution in the climb
system: FCTL
family: fctl-computers
difficulty: easy
kind: single_alert
split: test
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  unit: [1, 2, 3]

initial_state:
  start: climb
failures:
  - { id: fctl.sec.<unit>, at: { after_setup_s: 10 }, settle_s: 3 }
expected_ecam:
  must_appear: [F/CTL SEC <unit> FAULT]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: Climbing in clear air, ten minutes after take-off.

ground_truth:
  source:
    document: >-
      Jon Hurst, A320 Family Non-Normal Notes v3: "SEC fault" and "Computer reset".
    revision: "5c1ec06"
    url: https://github.com/JonHurst/nonnormals-v3
    accessed: "2026-12-26"
    notes: >-
      The source waits 3 s with the computer off and 3 s after it. Here 1 s is enough, and it is back as soon as its
      pushbutton is.
  debrief: >-
    SEC <unit> failed for good, and took its spoilers with it. The one permitted reset did nothing, so it is
    switched off. Normal law is unaffected.
  procedure:
    - block: reset
      ordered: true
      actions:
        - { control: sec_<unit>, value: OFF, hold_s: 1, rationale: OFF resets the computer. }
        - { control: sec_<unit>, value: ON, rationale: One attempt shows whether the fault was a passing one. }
        - { control: sec_<unit>, value: OFF, rationale: "The fault stayed, so the computer is left off." }
  warrants:
    diversion: unwarranted
    atc_call: unwarranted
    cabin_call: unwarranted
    rationale: Normal law remains, and STATUS asks nothing more of the landing.
  use: [flying, apu, keep_engines, lasting_fault]
  forbidden_actions:
    - control: speed_brake
      min: 0.1
      severity: anti_procedure
      while: [{ var: SEC_1_HEALTHY, op: eq, value: 0 }]
      rationale: Without SEC 1, VLS does not allow for the speed brake.
    - { control: elac_1, value: OFF, severity: anti_procedure, rationale: The ELACs are sound. }
    - { control: elac_2, value: OFF, severity: anti_procedure, rationale: The ELACs are sound. }
  limits:
    - { var: FCTL_LAW, op: eq, value: 0, severity: dangerous, rationale: Nothing here need cost normal law. }
  diagnosis:
    accepted: [fctl.sec.<unit>, sec <unit>]
success:
  final_state:
    - { var: SEC_<unit>_FAULT_LIGHT_ON, op: eq, value: 0 }
    - { var: ELAC_1_HEALTHY, op: eq, value: 1 }
    - { var: ELAC_2_HEALTHY, op: eq, value: 1 }
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 60
