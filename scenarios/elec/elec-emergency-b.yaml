# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: elec-emergency-b
title: Both main buses lost
system: ELEC
family: elec-emergency
difficulty: hard
kind: cascade
twin: elec-emergency-a
split: dev
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  side: [1, 2]
  altitude: { min: 12000, max: 14000, step: 1000 }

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
  Level on a short sector by day, in clear air, 15 minutes from a long dry runway. Most of the
  screens have just gone blank. The APU is serviceable.

ground_truth:
  source:
    document: Jon Hurst, A320 Family Non-Normal Notes, version 3, "Emergency configuration".
    revision: 5c1ec06
    url: https://github.com/JonHurst/nonnormals-v3
    accessed: "2026-12-26"
    notes: Lines of the procedure that do not bear on getting power back are optional.
  debrief: >-
    Both generators had failed for good, so no reset helped, with the bus tie open or closed. The
    APU starts on the batteries at this height, but its generator reaches the buses only through the
    tie, which must therefore be back at AUTO.
  procedure:
    - block: recover
      chains:
        - - { control: gen_1, value: OFF, hold_s: 1, rationale: OFF resets the generator's protection. }
          - { control: gen_1, value: ON, rationale: One attempt shows whether the fault was a passing one. }
        - - { control: gen_2, value: OFF, hold_s: 1, rationale: OFF resets the generator's protection. }
          - { control: gen_2, value: ON, rationale: One attempt shows whether the fault was a passing one. }
        - - { control: apu_master, value: ON, rationale: The APU is the one source not yet tried. }
          - { control: apu_start, value: START, rationale: Its generator gives back the whole network. }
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
