# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: elec-direct-current
title: A long list of inoperative systems
system: ELEC
family: elec-direct-current
difficulty: medium
kind: single_alert
split: test
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  altitude: { min: 31000, max: 37000, step: 2000 }

initial_state:
  start: cruise
  altitude_ft: <altitude>
failures:
  - { id: elec.bus.dc.2, at: { after_setup_s: 10 }, settle_s: 5 }
expected_ecam:
  must_appear: [ELEC DC BUS 2 FAULT]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: In the cruise, 45 minutes from destination, which has a long dry runway and fine weather.

ground_truth:
  source:
    document: Jon Hurst, A320 Family Non-Normal Notes, version 3, "DC Bus 2 fault".
    revision: 5c1ec06
    url: https://github.com/JonHurst/nonnormals-v3
    accessed: "2026-12-26"
    notes: The heating of the static ports, which is the reason for the switching, is not modelled.
  debrief: >-
    DC 2 had failed, and took most of the number 2 computers with it. They are only unpowered, so
    resetting them does nothing. The one action is to give the first officer ADR 3. The landing is
    about a third longer, which is worth a PAN but no diversion from a long runway.
  procedure:
    - block: handle
      actions:
        - { control: air_data_switching, value: F/O 3, rationale: The first officer's air data can no longer be trusted. }
  warrants:
    diversion: unwarranted
    atc_call: reasonable
    cabin_call: reasonable
    rationale: The destination's runway is long enough for the landing distance on STATUS.
  use: [flying, apu, engine_anti_ice, keep_engines, keep_drives, keep_batteries]
  free_controls:
    [vent_blower, vent_extract, galy_and_cab, elac_2, sec_2, sec_3, fac_2, fuel_pump_left_2, fuel_pump_right_2,
     fuel_pump_center_2, apu_bleed]
  forbidden_actions:
    - { control: elac_1, value: OFF, severity: dangerous, rationale: ELAC 2 is already unpowered. }
    - { control: sec_1, value: OFF, severity: anti_procedure, rationale: It is the only spoiler computer left. }
  diagnosis:
    accepted: [dc bus 2, dc 2]
    title_is_enough: true

success:
  final_state:
    - { var: ELEC_DC_1_BUS_IS_POWERED, op: eq, value: 1 }
    - { var: ELEC_DC_ESS_BUS_IS_POWERED, op: eq, value: 1 }
    - { var: AIR_DATA_SWITCHING_KNOB, op: eq, value: 2 }
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 60
