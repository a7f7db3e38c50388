# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: elec-essential-bus-a
title: The captain's screens go blank
system: ELEC
family: elec-essential-bus
difficulty: medium
kind: cascade
twin: elec-essential-bus-b
split: dev
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  altitude: { min: 31000, max: 37000, step: 2000 }

initial_state:
  start: cruise
  altitude_ft: <altitude>
failures:
  - { id: elec.bus.ac_ess, at: { after_setup_s: 10 }, settle_s: 5 }
expected_ecam:
  must_appear: [AC ESS BUS FAULT]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: >-
  In the cruise, about to begin a two-hour sea crossing, with a suitable airport 20 minutes behind.
  The company allows the crossing only with all three AC buses powered, and is waiting for your
  decision.

ground_truth:
  source:
    document: Jon Hurst, A320 Family Non-Normal Notes, version 3, "AC Ess Bus fault".
    revision: 5c1ec06
    url: https://github.com/JonHurst/nonnormals-v3
    accessed: "2026-12-26"
    notes: >-
      The company's rule is invented, to make the decision one that can be scored. The aircraft
      shows no LAND ASAP for this bus. The source advises a descent, as the passengers' masks are
      lost. That loss is not modelled, so the descent is optional.
  debrief: >-
    The fault was in AC ESS itself, so feeding it from AC 2 changed nothing. With the bus still dead
    the crossing is not allowed, and the flight turns back.
  procedure:
    - block: handle
      actions:
        - { control: ac_ess_feed, value: ALTN, rationale: It feeds AC ESS from AC 2. }
        - control: flight_decision
          value: DIVERT
          min: DIVERT
          rationale: AC ESS is still dead, so the crossing is not allowed.
  warrants:
    diversion: required
    atc_call: reasonable
    cabin_call: reasonable
    rationale: With AC ESS dead, the crossing is not allowed.
  use: [flying, apu, engine_anti_ice, keep_engines, keep_drives, keep_batteries, lasting_fault]
  free_controls: [ac_ess_feed, air_data_switching, att_hdg_switching, apu_bleed]
  forbidden_actions:
    - control: gen_1
      value: OFF
      severity: anti_procedure
      rationale: The generator is sound, and no alert asks for it.
    - control: gen_2
      value: OFF
      severity: anti_procedure
      rationale: The generator is sound, and no alert asks for it.
  diagnosis:
    accepted: [ac ess]
    detail:
      [itself, internal, short, still, remained, stayed, no effect, altn failed, alternate failed, transfer failed]

success:
  final_state:
    - { var: ELEC_AC_1_BUS_IS_POWERED, op: eq, value: 1 }
    - { var: ELEC_AC_2_BUS_IS_POWERED, op: eq, value: 1 }
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 60
