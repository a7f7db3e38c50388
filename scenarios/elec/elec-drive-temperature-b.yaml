# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: elec-drive-temperature-b
title: A pulsing temperature on the ELEC page
system: ELEC
family: elec-drive
difficulty: medium
kind: cascade
twin: elec-drive-temperature-a
split: dev
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  side: [1, 2]
  altitude: { min: 31000, max: 37000, step: 2000 }

initial_state:
  start: cruise
  altitude_ft: <altitude>
failures:
  - { id: elec.idg_overheat.<side>, at: { after_setup_s: 10 }, settle_s: 100 }
expected_ecam:
  must_appear: [ELEC IDG <side> OIL TEMP]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: In the cruise, two hours from destination, in clear air. The APU is serviceable.

ground_truth:
  source:
    document: >-
      Jon Hurst, A320 Family Non-Normal Notes, version 3, "IDG low oil pressure/high temperature".
    revision: 5c1ec06
    url: https://github.com/JonHurst/nonnormals-v3
    accessed: "2026-12-26"
    notes: >-
      The source covers only the caution. Shedding load at the advisory and watching the trend are
      the handbook's own steps. On the aircraft the advisory only pulses a value, and has no title.
      A press of the button stands for holding it up to 3 s, and the drive's heating rates are our
      own.
  debrief: >-
    Drive <side> was failing inside. Its oil kept heating with the load off, and passed 180 degrees
    a few minutes after the advisory. It has to be disconnected before 200, where it is ruined.
  procedure:
    - block: watch
      actions:
        - control: galy_and_cab
          value: OFF
          or: [{ control: gen_<side>, value: OFF }]
          rationale: Less load makes less heat.
        - control: idg_<side>_disconnect
          value: PRESS
          rationale: Only this stops the drive; GEN OFF leaves it turning.
          while: [{ var: ELEC_ENG_GEN_<side>_IDG_OIL_OUTLET_TEMPERATURE, op: ge, value: 168 }]
          within_s: 200
  deadlines: { first_s: 420 }
  warrants:
    diversion: unwarranted
    atc_call: unwarranted
    cabin_call: reasonable
    rationale: The other generator carries the network, and the APU can stand in for the lost one.
  use: [flying, apu, engine_anti_ice, keep_engines, keep_generator(<other>), keep_drive(<other>)]
  free_controls: [gen_<side>, galy_and_cab, apu_bleed]
  diagnosis:
    accepted: [idg <side>, drive <side>, gen <side> drive]
    detail:
      [overheat, runaway, rising, rose, climbing, increasing, exceeded, over limit, above limit, over 180, above 180,
       disconnected]

success:
  final_state:
    - { var: TRUE_ELEC_IDG_<side>_IS_BURNT_OUT, op: eq, value: 0 }
    - { var: ELEC_ENG_GEN_<side>_IDG_IS_CONNECTED, op: eq, value: 0 }
    - { var: ELEC_AC_1_BUS_IS_POWERED, op: eq, value: 1 }
    - { var: ELEC_AC_2_BUS_IS_POWERED, op: eq, value: 1 }
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 60
