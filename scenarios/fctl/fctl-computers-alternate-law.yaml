# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: fctl-computers-alternate-law
title: Alternate law in the cruise
system: FCTL
family: fctl-computers
difficulty: medium
kind: independent_failures
split: test
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  side: [1, 2]
  altitude: { min: 31000, max: 37000, step: 2000 }

initial_state:
  start: cruise
  altitude_ft: <altitude>
failures:
  - { id: fctl.elac.<side>, at: { after_setup_s: 10 }, settle_s: 2 }
  - { id: fctl.elac_transient.<other>, at: { after_setup_s: 12 }, settle_s: 4 }
expected_ecam:
  must_appear: [F/CTL ELAC 1 FAULT, F/CTL ELAC 2 FAULT, F/CTL ALTN LAW]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: >-
  In the cruise in clear air, 70 minutes from destination. An airport with a long runway lies 25 minutes away. There
  was a lightning strike a moment ago.

ground_truth:
  source:
    document: >-
      Jon Hurst, A320 Family Non-Normal Notes v3: "ELAC fault", "Alternate Law" and "Computer reset".
    revision: "5c1ec06"
    url: https://github.com/JonHurst/nonnormals-v3
    accessed: "2026-12-26"
    notes: >-
      The source waits 3 s with the computer off and 3 s after it. Here 1 s is enough, and it is back as soon as its
      pushbutton is. Normal law returns as soon as one ELAC does.
  debrief: >-
    Both ELACs dropped out, which cost the ailerons, normal law and the autopilot. They looked alike, and each
    deserved its reset. ELAC <other> came back and restored normal law. ELAC <side> did not, and is left off.
  procedure:
    - block: reset
      chains:
        - - { control: elac_<side>, value: OFF, hold_s: 1, rationale: OFF resets the computer. }
          - { control: elac_<side>, value: ON, rationale: One attempt shows whether the fault was a passing one. }
          - { control: elac_<side>, value: OFF, rationale: "Its fault stayed, so it is left off." }
        - - { control: elac_<other>, value: OFF, hold_s: 1, rationale: OFF resets the computer. }
          - { control: elac_<other>, value: ON, rationale: One attempt shows whether the fault was a passing one. }
  warrants: { diversion: reasonable, atc_call: reasonable, cabin_call: reasonable }
  use: [flying, apu, keep_engines]
  forbidden_actions:
    - control: sec_1
      value: OFF
      severity: dangerous
      while: [{ var: FCTL_LAW, op: gt, value: 0 }]
      rationale: The SECs are now flying the elevators.
    - control: sec_2
      value: OFF
      severity: dangerous
      while: [{ var: FCTL_LAW, op: gt, value: 0 }]
      rationale: The SECs are now flying the elevators.
  diagnosis:
    accepted: [elac <side>, both elac]
    also:
      - [elac <other>, both elac]
    detail: [permanent, persistent, transient, temporary, recovered, restored, reset, not recover, not reset,
      unsuccessful, unrecoverable, left off]
success:
  final_state:
    - { var: FCTL_LAW, op: eq, value: 0 }
    - { var: ELAC_<other>_HEALTHY, op: eq, value: 1 }
    - { var: ELAC_<side>_FAULT_LIGHT_ON, op: eq, value: 0 }
  ecam_clear_of: [F/CTL ALTN LAW]
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 60
