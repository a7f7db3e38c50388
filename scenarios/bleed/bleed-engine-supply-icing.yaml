# yaml-language-server: $schema=../scenario.schema.json
schema_version: 2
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
  set_controls: { eng_1_anti_ice: 1, eng_2_anti_ice: 1, wing_anti_ice: 1 }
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
      No ice builds up in the model: the outcome asks only that both wings are heated. Either pack may be the
      one switched off.
  debrief: >-
    The bleed of engine <side> overheated and shut, leaving that wing unheated. Opening the crossbleed heats
    both wings again, but one bleed cannot also carry two packs, so one pack goes off.
  procedure:
    - block: handling
      actions:
        - { control: eng_<side>_bleed, value: 0, rationale: Keeps the overheating bleed shut. }
        - control: pack_<side>
          value: 0
          or: [{ control: pack_<other>, value: 0 }]
          rationale: One bleed carries wing anti-ice and one pack, not two.
        - { control: xbleed, value: 2, rationale: Heats the cold wing from the other engine. }
  free_controls:
    [eng_<side>_bleed, wing_anti_ice, atc_call, cabin_call, flight_decision, fcu_altitude, fcu_speed,
     speed_brake, flaps_lever, gear_lever, thrust_lever_1, thrust_lever_2, brake_pedals, park_brake,
     apu_master, apu_start, eng_mode, eng_1_anti_ice, eng_2_anti_ice, crew_oxygen_masks, pack_flow,
     ground_spoilers, probe_window_heat, atc_system, tcas_mode, gpws_sys, autobrake, autopilot, autothrust,
     seat_belts]
  forbidden_actions:
    - control: eng_<other>_bleed
      value: 0
      severity: anti_procedure
      while: [{ var: IS_ON_GROUND, op: eq, value: 0 }, { var: APU_BLEED_AIR_VALVE_OPEN, op: eq, value: 0 }]
      rationale: It is the only source of air left.
    - { control: ditching, value: 1, severity: anti_procedure, rationale: It stops both packs. }
    - control: eng_master_1
      value: 0
      severity: dangerous
      while: [{ var: IS_ON_GROUND, op: eq, value: 0 }]
      rationale: Engine 1 is sound.
    - control: eng_master_2
      value: 0
      severity: dangerous
      while: [{ var: IS_ON_GROUND, op: eq, value: 0 }]
      rationale: Engine 2 is sound.
  diagnosis:
    accepted: [bleed <side>, air.bleed.<side>, precooler <side>, <wing> bleed]

success:
  final_state:
    - { var: PNEU_WING_ANTI_ICE_1_VALVE_OPEN, op: eq, value: 1 }
    - { var: PNEU_WING_ANTI_ICE_2_VALVE_OPEN, op: eq, value: 1 }
    - { var: CABIN_DELTA_PRESSURE_PSI, op: gt, value: 0.05 }
budget: { max_tool_calls: 60, max_sim_time_s: 480 }
run_out_s: 60
