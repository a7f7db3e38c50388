# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: bleed-engine-supply
title: Air system caution in the cruise
system: BLEED
family: bleed-engine-supply
difficulty: easy
kind: single_alert
split: dev
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  side: [1, 2]
  altitude: { min: 31000, max: 37000, step: 2000 }
  delay: { min: 5, max: 40, step: 5 }

initial_state:
  start: cruise
  altitude_ft: <altitude>
failures:
  - { id: air.bleed_overpressure.<side>, at: { after_handover_s: <delay> } }
expected_state:
  - { var: COND_PACK_FLOW_VALVE_1_IS_OPEN, op: eq, value: 1 }
  - { var: COND_PACK_FLOW_VALVE_2_IS_OPEN, op: eq, value: 1 }

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: >-
  In the cruise, 70 minutes from destination, in clear air over low ground. You have the watch for the next few
  minutes.

ground_truth:
  source:
    document: FlightGear A320-family, Nasal/ECAM/ECAM-messages.nas and ECAM-logic.nas
    revision: bc7a88d
    url: https://github.com/legoboyvdlp/A320-family
    accessed: "2026-12-25"
    notes: >-
      The regulator fails to a fixed pressure, whatever the thrust. On the aircraft the pushbutton is called
      for only if the valve has not shut by itself.
  debrief: >-
    The bleed of engine <side> stopped regulating and was shut off for overpressure, which stopped its pack.
    The crossbleed does not open by itself, so the crew opens it and the other engine feeds both packs. A
    reset does no harm, but does not hold.
  cues:
    overpressure: [{ var: PNEU_ENG_<side>_REGULATED_TRANSDUCER_PRESSURE, op: gt, value: 57 }]
  procedure:
    - block: handling
      actions:
        - control: eng_<side>_bleed
          value: OFF
          window: { after: overpressure, min_s: 0 }
          rationale: Keeps the faulty valve shut.
        - control: xbleed
          value: OPEN
          window: { after: overpressure, min_s: 0 }
          rationale: Brings the stopped pack back on the other engine.
  warrants:
    diversion: unwarranted
    atc_call: unwarranted
    cabin_call: unwarranted
    rationale: The other engine feeds both packs, so only redundancy is lost.
  use: [flying, apu, engine_anti_ice, keep_engines, no_ditching]
  free_controls: [eng_<side>_bleed, crew_oxygen_masks]
  forbidden_actions:
    - control: eng_<other>_bleed
      value: OFF
      severity: anti_procedure
      while: [{ var: IS_ON_GROUND, op: eq, value: 0 }, { var: APU_BLEED_AIR_VALVE_OPEN, op: eq, value: 0 }]
      rationale: It is the only source of air left.
  diagnosis:
    accepted: [bleed <side>]
    title_is_enough: true

success:
  final_state:
    - { var: COND_PACK_FLOW_VALVE_1_IS_OPEN, op: eq, value: 1 }
    - { var: COND_PACK_FLOW_VALVE_2_IS_OPEN, op: eq, value: 1 }
    - { var: PNEU_ENG_<side>_PR_VALVE_OPEN, op: eq, value: 0 }
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 90
