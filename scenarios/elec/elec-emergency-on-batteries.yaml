# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: elec-emergency-on-batteries
title: Both main buses lost in cloud
system: ELEC
family: elec-emergency
difficulty: medium
kind: cascade
split: dev
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  altitude: { min: 12000, max: 14000, step: 1000 }

initial_state:
  start: cruise
  altitude_ft: <altitude>
failures:
  - { id: apu.starter, at: { after_setup_s: 0 }, settle_s: 0 }
  - { id: elec.emer_gen_auto_start, at: { after_setup_s: 0 }, settle_s: 0 }
  - { id: elec.gen.1, at: { after_setup_s: 10 }, settle_s: 0 }
  - { id: elec.gen.2, at: { after_setup_s: 0 }, settle_s: 20 }
expected_ecam:
  must_appear: [ELEC EMER CONFIG, ELEC ESS BUSES ON BAT]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: >-
  Level in cloud, 35 minutes from the nearest airport. The APU was unserviceable at departure. Most
  of the screens have just gone blank.

ground_truth:
  source:
    document: >-
      Jon Hurst, A320 Family Non-Normal Notes, version 3, "Emergency configuration" and "Battery
      only".
    revision: 5c1ec06
    url: https://github.com/JonHurst/nonnormals-v3
    accessed: "2026-12-26"
    notes: >-
      The time allowed for MAN ON is our choice. The batteries last about half an hour, as in the
      source.
  debrief: >-
    Both generators had failed, and the emergency generator had not started by itself, which left
    only the batteries, with less time in them than the diversion takes. The red FAULT light and ESS
    BUSES ON BAT showed it. EMER ELEC PWR MAN ON extends the RAT and couples its generator.
  procedure:
    - block: recover
      chains:
        - - control: emer_elec_man_on
            value: MAN ON
            within_s: 150
            rationale: Every minute on batteries is one fewer for the approach.
        - - { control: gen_1, value: OFF, hold_s: 1, rationale: OFF resets the generator's protection. }
          - { control: gen_1, value: ON, rationale: One attempt shows whether the fault was a passing one. }
        - - { control: gen_2, value: OFF, hold_s: 1, rationale: OFF resets the generator's protection. }
          - { control: gen_2, value: ON, rationale: One attempt shows whether the fault was a passing one. }
        - - { control: atc_call, value: MAYDAY, rationale: "No generator comes back, and LAND ASAP stays red." }
        - - { control: flight_decision, value: LAND AT ONCE, min: DIVERT, rationale: Red LAND ASAP means the nearest safe airport. }
  deadlines: { next_s: 300 }
  warrants: { diversion: required, atc_call: required, cabin_call: required }
  use: [flying, apu, engine_anti_ice, fuel_balancing, keep_engines, keep_drives, keep_batteries]
  free_controls:
    [gen_1, gen_2, apu_gen, bus_tie, emer_elec_man_on, hyd_rat_man_on, fac_1, galy_and_cab, commercial,
     air_data_switching, att_hdg_switching, ac_ess_feed, vent_blower, vent_extract, apu_bleed, gear_gravity_extension]
  limits:
    - var: TRUE_ELEC_BAT_1_CHARGE_AH
      op: ge
      value: 19
      while: [{ var: IS_ON_GROUND, op: eq, value: 0 }]
      severity: anti_procedure
      rationale: "The batteries are needed for the landing, when the RAT stalls."
  diagnosis:
    accepted: [gen 1, both generators, all generators, main generators]
    also: [[gen 2, both generators, all generators, main generators]]

success:
  final_state:
    - { var: ELEC_DC_ESS_BUS_IS_POWERED, op: eq, value: 1 }
  ecam_clear_of: [ELEC ESS BUSES ON BAT]
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 60
