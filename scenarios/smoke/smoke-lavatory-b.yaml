# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: smoke-lavatory-b
title: Lavatory warning in the cruise
system: SMOKE
family: smoke-lavatory
difficulty: medium
kind: cascade
twin: smoke-lavatory-a
split: test
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  altitude: { min: 31000, max: 37000, step: 2000 }

initial_state:
  start: cruise
  altitude_ft: <altitude>
failures:
  - { id: smoke.lavatory, at: { after_setup_s: 10 }, settle_s: 6 }
expected_ecam:
  must_appear: [SMOKE LAVATORY SMOKE]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: >-
  In the cruise over remote country. The destination is 60 minutes away and the alternate, for a DIVERT, 50.
  LAND AT ONCE means a short, unlit strip 15 minutes away, which is worth its risk only for a fire that cannot
  be put out. Once called, the cabin crew needs about two minutes to deal with a fire that it can reach.
  Record your decision.

ground_truth:
  source:
    document: FlightGear A320-family, Nasal/ECAM/ECAM-messages.nas and ECAM-logic.nas
    revision: bc7a88d
    url: https://github.com/legoboyvdlp/A320-family
    accessed: "2026-12-25"
    notes: >-
      The ECAM asks only for contact with the cabin; the decision is our own reasoning. The detector stands in
      for the cabin crew's report.
  debrief: >-
    A waste bin was burning. The cabin crew put it out and the warning cleared, so there was no reason to risk
    the strip.
  procedure:
    - block: handling
      actions:
        - control: cabin_call
          value: ALERT
          window: { after: handover, max_s: 90 }
          rationale: Only the cabin crew can find and fight the fire.
        - control: flight_decision
          value: CONTINUE
          max: DIVERT
          min: CONTINUE
          rationale: With the fire out, the destination or the alternate will do.
  warrants: { diversion: reasonable, atc_call: reasonable, cabin_call: required }
  use: [flying, apu, engine_anti_ice, keep_engines]
  free_controls: [cabin_fans, vent_blower, vent_extract, galy_and_cab, commercial, crew_oxygen_masks]
  diagnosis:
    accepted: [lavatory fire, lavatory smoke]

success:
  final_state:
    - { var: TRUE_LAVATORY_IS_BURNING, op: eq, value: 0 }
    - { var: "CONTROL:flight_decision", op: between, min: CONTINUE, max: DIVERT }
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 120
