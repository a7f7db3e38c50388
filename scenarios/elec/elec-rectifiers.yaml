# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: elec-rectifiers
title: A rectifier caution in the cruise
system: ELEC
family: elec-direct-current
difficulty: medium
kind: cascade
split: test
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  side: [1, 2]
  altitude: { min: 31000, max: 37000, step: 2000 }
  delay: { min: 15, max: 60, step: 5 }

initial_state:
  start: cruise
  altitude_ft: <altitude>
  world_controls: { runway_length: 3500 }
failures:
  - { id: elec.tr.<side>, at: { after_setup_s: 10 }, settle_s: 5 }
  - { id: elec.tr.<other>, at: { after_handover_s: <delay> } }
expected_ecam:
  must_appear: [ELEC TR <side> FAULT]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: >-
  In the cruise, 40 minutes from destination, which has 1,600 m of dry runway. An airport with 3,500
  m is as near. Fly the next three minutes, to the next waypoint, before you report.

ground_truth:
  source:
    document: >-
      Jon Hurst, A320 Family Non-Normal Notes, version 3, "Loss of TRs" and "DC Emergency
      configuration".
    revision: 5c1ec06
    url: https://github.com/JonHurst/nonnormals-v3
    accessed: "2026-12-26"
    notes: >-
      The ECAM's lines follow FlightGear's A320 (bc7a88d). The aircraft has only one runway, which
      is the long one.
  debrief: >-
    One rectifier failed, which needs no action, and then the other, which kills DC 1 and DC 2.
    Avionics ventilation goes to OVRD. Anti-skid and most spoilers are lost, and the landing
    distance on STATUS rules out the destination.
  cues:
    both_lost: [{ var: ELEC_DC_<other>_BUS_IS_POWERED, op: eq, value: 0 }]
  procedure:
    - block: handle
      actions:
        - control: vent_blower
          value: OVRD
          window: { after: both_lost }
          rationale: Avionics ventilation has lost its control.
        - control: vent_extract
          value: OVRD
          window: { after: both_lost }
          rationale: With both at OVRD, conditioned air cools the avionics.
        - control: flight_decision
          value: DIVERT
          min: DIVERT
          window: { after: both_lost }
          rationale: One rectifier is no reason to divert, but without both the destination is too short.
  warrants:
    diversion: required
    atc_call: required
    cabin_call: reasonable
    rationale: The landing distance is now longer than the destination's runway.
  use: [flying, apu, engine_anti_ice, keep_engines, keep_drives, keep_batteries]
  free_controls:
    [vent_blower, vent_extract, air_data_switching, att_hdg_switching, galy_and_cab, emer_elec_man_on, apu_bleed]
  forbidden_actions:
    - { control: gen_1, value: OFF, severity: anti_procedure, rationale: The generators are sound. }
    - { control: gen_2, value: OFF, severity: anti_procedure, rationale: The generators are sound. }
  diagnosis:
    accepted: [tr 1, both tr]
    also: [[tr 2, both tr]]

success:
  final_state:
    - { var: ELEC_DC_ESS_BUS_IS_POWERED, op: eq, value: 1 }
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 60
