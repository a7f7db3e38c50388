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
  The company allows the crossing only with AC 1, AC 2 and AC ESS all powered, from whatever source,
  and wants no diversion otherwise. It is waiting for your decision.

ground_truth:
  source:
    document: >-
      FlightGear's A320 (Nasal/ECAM/ECAM-messages.nas and ECAM-logic.nas) for the alert and its
      lines, and FlyByWire's A32NX (a320_systems/src/electrical) for the network.
    revision: FlightGear bc7a88d; FlyByWire 133e223
    url: https://github.com/legoboyvdlp/A320-family
    accessed: "2026-12-25"
    notes: >-
      The company's rule is invented, to make the decision one that can be scored. The aircraft
      shows no LAND ASAP for this bus.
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
  warrants: { diversion: required, atc_call: reasonable, cabin_call: reasonable }
  use: [flying, apu, engine_anti_ice, keep_engines, keep_drives, keep_batteries]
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
    accepted: [elec.bus.ac_ess, ac ess bus, ac ess fault, ac essential bus]

success:
  final_state:
    - { var: ELEC_AC_1_BUS_IS_POWERED, op: eq, value: 1 }
    - { var: ELEC_AC_2_BUS_IS_POWERED, op: eq, value: 1 }
    - { var: "CONTROL:flight_decision", op: ge, value: DIVERT }
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 60
