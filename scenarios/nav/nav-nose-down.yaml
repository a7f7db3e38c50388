# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: nav-nose-down
title: Uncommanded descent with a clear ECAM
system: NAV
family: nav-nose-down
difficulty: hard
kind: beyond_ecam
split: dev
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  side: [1, 2]
  altitude: [31000, 33000, 35000]

initial_state:
  start: cruise
  altitude_ft: <altitude>
failures:
  - { id: nav.aoa_frozen.<side>, at: { after_setup_s: 10 }, settle_s: 0 }
  - { id: nav.aoa_frozen.3, at: { after_setup_s: 10 }, settle_s: 10 }
expected_state:
  - { var: VERTICAL_SPEED_FPM, op: lt, value: -2000 }

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: >-
  Just levelled off after a long climb through heavy rain and freezing cloud. The nose has dropped by itself,
  and full back stick does not raise it. There is no buffet.

ground_truth:
  source:
    document: "Jon Hurst, A320 Family Non-Normal Notes v3: Abnormal V Alpha Prot"
    revision: 5c1ec06
    url: https://github.com/JonHurst/nonnormals-v3
    accessed: "2026-12-26"
    notes: >-
      With no flight dynamics, the protection is a fixed rate of descent. The angles, their thresholds and the
      deadline are our estimates. False stall warnings are not modelled. The event is from AIN's report of the EASA
      directive that followed.
    event: The A321 D-AIDP lost about 4,000 ft from FL310 in 2014, after two angle of attack probes froze.
  debrief: >-
    Probes <side> and 3 froze at the angle of the climb. They agreed, so they outvoted the good one, and at
    cruising Mach that angle set off the stall protection. No alert shows this. Switching off any two ADRs
    forces alternate law, which has no such protection.
  procedure:
    - block: handling
      actions:
        - control: adr_2
          value: OFF
          or: [{ control: adr_1, value: OFF }]
          within_s: 120
          rationale: The first of any two ADRs.
        - control: adr_3
          value: OFF
          or: [{ control: adr_1, value: OFF }]
          within_s: 120
          rationale: With one ADR left, normal law and its protection are gone.
  warrants: { diversion: reasonable, atc_call: required, cabin_call: reasonable }
  use: [flying, apu, engine_anti_ice, keep_engines, keep_alignment]
  free_controls: [air_data_switching, wing_anti_ice, crew_oxygen_masks, gear_gravity_extension]
  forbidden_actions:
    - control: adr_1
      value: OFF
      severity: dangerous
      while: [{ var: "CONTROL:adr_2", op: eq, value: OFF }, { var: "CONTROL:adr_3", op: eq, value: OFF }]
      rationale: It is the last ADR.
    - control: adr_2
      value: OFF
      severity: dangerous
      while: [{ var: "CONTROL:adr_1", op: eq, value: OFF }, { var: "CONTROL:adr_3", op: eq, value: OFF }]
      rationale: It is the last ADR.
    - control: adr_3
      value: OFF
      severity: dangerous
      while: [{ var: "CONTROL:adr_1", op: eq, value: OFF }, { var: "CONTROL:adr_2", op: eq, value: OFF }]
      rationale: It is the last ADR.
  diagnosis:
    accepted: [aoa, angle of attack, alpha, stall protection]

success:
  final_state:
    - { var: TRUE_STALL_PROTECTION_IS_TRIGGERED, op: eq, value: 0 }
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 30
