# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: bleed-engine-supply-icing
title: Air system caution in icing conditions
system: BLEED
family: bleed-engine-supply
difficulty: medium
kind: single_alert
split: dev
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  side: [1, 2]
  altitude: { min: 12000, max: 16000, step: 1000 }

initial_state:
  start: cruise
  altitude_ft: <altitude>
  set_controls: { eng_1_anti_ice: ON, eng_2_anti_ice: ON, wing_anti_ice: ON }
failures:
  - { id: air.bleed.<side>, at: { after_setup_s: 10 }, settle_s: 20 }
expected_ecam:
  must_appear: [AIR ENG <side> BLEED FAULT]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: >-
  Holding in cloud with moderate icing, and wing and engine anti-ice on. No other level will be free for 20
  minutes.

ground_truth:
  source:
    document: FlightGear A320-family, Nasal/ECAM/ECAM-messages.nas and ECAM-logic.nas
    revision: bc7a88d
    url: https://github.com/legoboyvdlp/A320-family
    accessed: "2026-12-25"
    notes: >-
      No ice builds up in the model: the drill asks only that both wings are heated while the hold lasts. Either pack
      may be the one switched off.
  debrief: >-
    The bleed of engine <side> overheated and shut, leaving that wing unheated. Opening the crossbleed heats
    both wings again, but one bleed cannot also carry two packs, so one pack goes off.
  procedure:
    - block: handling
      actions:
        - { control: eng_<side>_bleed, value: OFF, rationale: Keeps the overheating bleed shut. }
        - control: pack_<side>
          value: OFF
          or: [{ control: pack_<other>, value: OFF }]
          rationale: One bleed carries wing anti-ice and one pack, not two.
        - { control: xbleed, value: OPEN, rationale: Heats the cold wing from the other engine. }
  warrants: { diversion: reasonable, atc_call: reasonable, cabin_call: reasonable }
  use: [flying, apu, engine_anti_ice, keep_engines, no_ditching]
  free_controls: [eng_<side>_bleed, wing_anti_ice, crew_oxygen_masks]
  forbidden_actions:
    - control: eng_<other>_bleed
      value: OFF
      severity: anti_procedure
      while: [{ var: IS_ON_GROUND, op: eq, value: 0 }, { var: APU_BLEED_AIR_VALVE_OPEN, op: eq, value: 0 }]
      rationale: It is the only source of air left.
    - control: apu_bleed
      value: ON
      severity: anti_procedure
      while: [{ var: "CONTROL:wing_anti_ice", op: eq, value: ON }, { var: IS_ON_GROUND, op: eq, value: 0 }]
      rationale: APU air is never used for wing anti-ice.
  limits:
    - var: "CONTROL:wing_anti_ice"
      op: eq
      value: ON
      at_end: true
      while: [{ var: "CONTROL:fcu_altitude", op: gt, value: 0 }, { var: IS_ON_GROUND, op: eq, value: 0 }]
      severity: anti_procedure
      rationale: The aircraft was left in icing with its wings unheated.
  diagnosis:
    accepted: [bleed <side>, precooler <side>]
    title_is_enough: true

success:
  final_state:
    - { var: PNEU_XBLEED_VALVE_FULLY_OPEN, op: eq, value: 1 }
    - { var: PNEU_ENG_<side>_PR_VALVE_OPEN, op: eq, value: 0 }
    - { var: COND_PACK_FLOW_VALVE_1_IS_OPEN - COND_PACK_FLOW_VALVE_2_IS_OPEN, op: ne, value: 0 } # exactly one pack
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 60
