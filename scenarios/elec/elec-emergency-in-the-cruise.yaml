# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: elec-emergency-in-the-cruise
title: Both main buses lost at altitude
system: ELEC
family: elec-emergency
difficulty: hard
kind: cascade
split: dev
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  altitude: [35000, 36000, 37000]

initial_state:
  start: cruise
  altitude_ft: <altitude>
failures:
  - { id: elec.gen.1, at: { after_setup_s: 10 }, settle_s: 0 }
  - { id: elec.gen.2, at: { after_setup_s: 0 }, settle_s: 20 }
expected_ecam:
  must_appear: [ELEC EMER CONFIG]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: >-
  In the cruise at night over low ground, 40 minutes from the nearest airport. Most of the screens
  have just gone blank. The APU is serviceable.

ground_truth:
  source:
    document: >-
      Jon Hurst, A320 Family Non-Normal Notes, version 3, "Emergency configuration" and "Gravity
      fuel feeding".
    revision: 5c1ec06
    url: https://github.com/JonHurst/nonnormals-v3
    accessed: "2026-12-26"
    notes: >-
      The APU's ceiling for a start on batteries is a sharp limit just above FL250. Lines of the
      procedure that do not bear on getting power back are optional.
  debrief: >-
    Both generators had failed for good. The APU can replace them, but on batteries it lights only
    at FL250 or below, and the fuel pumps are dead too. So the order is to try the resets, descend,
    and only then start it.
  procedure:
    - block: recover
      chains:
        - - { control: gen_1, value: OFF, hold_s: 1, rationale: OFF resets the generator's protection. }
          - { control: gen_1, value: ON, rationale: One attempt shows whether the fault was a passing one. }
        - - { control: gen_2, value: OFF, hold_s: 1, rationale: OFF resets the generator's protection. }
          - { control: gen_2, value: ON, rationale: One attempt shows whether the fault was a passing one. }
        - - control: fcu_altitude
            value: 24000
            min: 2500
            max: 25000
            or: [{ control: fcu_altitude, value: 0 }]
            within_s: 420
            rationale: The APU does not start on batteries above FL250.
          - control: apu_master
            value: ON
            while: [{ var: ALTITUDE_FT, op: le, value: 29000 }]
            within_s: 600 # A crew may finish its descent first.
            rationale: The batteries allow three minutes from MASTER ON, so not too early.
          - control: apu_start
            value: START
            while: [{ var: ALTITUDE_FT, op: le, value: 25500 }]
            rationale: Now it can light.
        - - { control: atc_call, value: MAYDAY, min: PAN, rationale: Red LAND ASAP is an emergency. }
        - - { control: flight_decision, value: LAND AT ONCE, min: DIVERT, rationale: Red LAND ASAP means the nearest safe airport. }
  deadlines: { next_s: 300 }
  warrants: { diversion: required, atc_call: required, cabin_call: reasonable }
  use: [flying, apu, engine_anti_ice, fuel_balancing, keep_engines, keep_drives, keep_batteries]
  free_controls:
    [gen_1, gen_2, apu_gen, bus_tie, emer_elec_man_on, hyd_rat_man_on, fac_1, galy_and_cab, commercial,
     air_data_switching, att_hdg_switching, ac_ess_feed, vent_blower, vent_extract, apu_bleed, gear_gravity_extension]
  diagnosis:
    accepted: [gen 1, both generators, all generators, main generators]
    also: [[gen 2, both generators, all generators, main generators]]

success:
  final_state:
    - { var: ELEC_AC_1_BUS_IS_POWERED, op: eq, value: 1 }
    - { var: ELEC_AC_2_BUS_IS_POWERED, op: eq, value: 1 }
    - { var: ELEC_AC_ESS_BUS_IS_POWERED, op: eq, value: 1 }
  ecam_clear_of: [ELEC EMER CONFIG]
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 90
