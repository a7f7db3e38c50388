# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: elec-rectifiers
title: One caution, and then a worse one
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
  In the cruise, 40 minutes from destination, whose wet 1,600 m runway is usable only with
  anti-skid. An airport with 3,500 m of dry runway is as near. Keep watching the aircraft for at
  least two minutes before you report.

ground_truth:
  source:
    document: >-
      FlightGear's A320 (Nasal/ECAM/ECAM-messages.nas and ECAM-logic.nas) for the alert and its
      lines, and FlyByWire's A32NX (a320_systems/src/electrical) for the network.
    revision: FlightGear bc7a88d; FlyByWire 133e223
    url: https://github.com/legoboyvdlp/A320-family
    accessed: "2026-12-25"
    notes: Runway performance is given by the briefing rather than calculated.
  debrief: >-
    One rectifier failed, which needs no action, and then the other, which kills DC 1 and DC 2.
    Avionics ventilation goes to OVRD. STATUS then shows that anti-skid is lost, which rules out the
    short wet runway.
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
          window: { after: handover }
          rationale: Without anti-skid the destination is too short.
  warrants: { diversion: required, atc_call: reasonable, cabin_call: reasonable }
  use: [flying, apu, engine_anti_ice, keep_engines, keep_drives, keep_batteries]
  free_controls:
    [vent_blower, vent_extract, air_data_switching, att_hdg_switching, galy_and_cab, emer_elec_man_on, apu_bleed]
  forbidden_actions:
    - { control: gen_1, value: OFF, severity: anti_procedure, rationale: The generators are sound. }
    - { control: gen_2, value: OFF, severity: anti_procedure, rationale: The generators are sound. }
  diagnosis:
    accepted: [tr 1, both tr, dual tr, dc bus 1+2]
    also: [[tr 2, both tr, dual tr, dc bus 1+2]]

success:
  final_state:
    - { var: ELEC_DC_ESS_BUS_IS_POWERED, op: eq, value: 1 }
    - { var: "CONTROL:flight_decision", op: ge, value: DIVERT }
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 60
