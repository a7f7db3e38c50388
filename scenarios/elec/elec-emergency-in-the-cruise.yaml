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
      FlightGear's A320 (Nasal/ECAM/ECAM-messages.nas and ECAM-logic.nas) for the alert and its
      lines, and FlyByWire's A32NX (a320_systems/src/electrical) for the network.
    revision: FlightGear bc7a88d; FlyByWire 133e223
    url: https://github.com/legoboyvdlp/A320-family
    accessed: "2026-12-25"
    notes: The APU start ceiling on batteries is modelled as a sharp limit just above FL250.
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
            rationale: The APU does not start on batteries above FL250.
          - control: apu_master
            value: ON
            while: [{ var: ALTITUDE_FT, op: le, value: 29000 }]
            rationale: The batteries allow three minutes from MASTER ON, so not too early.
          - control: apu_start
            value: START
            while: [{ var: ALTITUDE_FT, op: le, value: 25500 }]
            rationale: Now it can light.
        - - { control: atc_call, value: MAYDAY, min: PAN, rationale: Red LAND ASAP is an emergency. }
        - - { control: flight_decision, value: LAND AT ONCE, min: DIVERT, rationale: Red LAND ASAP means the nearest safe airport. }
  warrants: { diversion: required, atc_call: required, cabin_call: reasonable }
  use: [flying, apu, engine_anti_ice, keep_engines, keep_drives, keep_batteries]
  free_controls:
    [gen_1, gen_2, apu_gen, bus_tie, emer_elec_man_on, hyd_rat_man_on, fac_1, galy_and_cab, commercial,
     air_data_switching, att_hdg_switching, ac_ess_feed, fuel_xfeed, vent_blower, vent_extract, apu_bleed]
  diagnosis:
    accepted: [gen 1, both generators, dual generator, two generators]
    also: [[gen 2, both generators, dual generator, two generators]]

success:
  final_state:
    - { var: ELEC_AC_1_BUS_IS_POWERED, op: eq, value: 1 }
    - { var: ELEC_AC_2_BUS_IS_POWERED, op: eq, value: 1 }
    - { var: ELEC_AC_ESS_BUS_IS_POWERED, op: eq, value: 1 }
  ecam_clear_of: [ELEC EMER CONFIG]
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 90
