# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: elec-main-bus
title: The first officer's screens go blank
system: ELEC
family: elec-main-bus
difficulty: easy
kind: single_alert
split: dev
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  altitude: { min: 31000, max: 37000, step: 2000 }

initial_state:
  start: cruise
  altitude_ft: <altitude>
failures:
  - { id: elec.bus.ac.2, at: { after_setup_s: 10 }, settle_s: 5 }
expected_ecam:
  must_appear: [ELEC AC BUS 2 FAULT]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: In the cruise by day, 50 minutes from destination, where the weather is fine.

ground_truth:
  source:
    document: Jon Hurst, A320 Family Non-Normal Notes, version 3, "AC Bus 2 fault".
    revision: 5c1ec06
    url: https://github.com/JonHurst/nonnormals-v3
    accessed: "2026-12-26"
    notes: The source lists what is lost. The ECAM's lines follow FlightGear's A320 (bc7a88d).
  debrief: >-
    AC 2 had failed, and no source can feed a faulty bus. The avionics extract fan is on it, so
    EXTRACT goes to OVRD. AC ESS is safe on AC 1, and ALTN would have moved it to the dead bus.
  procedure:
    - block: handle
      actions:
        - { control: vent_extract, value: OVRD, rationale: The extract fan has lost its power. }
  optional_actions:
    - { control: ac_ess_feed, value: NORM }
    - { control: vent_blower, value: OVRD }
  warrants:
    diversion: unwarranted
    atc_call: reasonable
    cabin_call: reasonable
    rationale: >-
      The bus costs redundancy and an approach category, and the weather at the destination is fine.
  use: [flying, apu, engine_anti_ice, keep_engines, keep_drives, keep_batteries]
  free_controls:
    [air_data_switching, galy_and_cab, gen_2, bus_tie, fac_2, fuel_pump_left_2, fuel_pump_right_2, fuel_pump_center_2,
     apu_bleed]
  forbidden_actions:
    - control: ac_ess_feed
      value: ALTN
      severity: dangerous
      rationale: It puts AC ESS on the dead bus, and blanks the remaining screens.
    - { control: gen_1, value: OFF, severity: anti_procedure, rationale: It feeds the one main bus left. }
  diagnosis:
    accepted: [ac bus 2, ac 2]
    title_is_enough: true

success:
  final_state:
    - { var: ELEC_AC_1_BUS_IS_POWERED, op: eq, value: 1 }
    - { var: ELEC_AC_ESS_BUS_IS_POWERED, op: eq, value: 1 }
    - { var: OVHD_VENT_EXTRACT_PB_IS_AUTO, op: eq, value: 0 }
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 60
