# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: elec-drive-oil
title: An oil caution on the ELEC page
system: ELEC
family: elec-drive
difficulty: easy
kind: single_alert
split: dev
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  side: [1, 2]
  altitude: { min: 31000, max: 37000, step: 2000 }

initial_state:
  start: cruise
  altitude_ft: <altitude>
failures:
  - { id: elec.idg_oil_loss.<side>, at: { after_setup_s: 10 }, settle_s: 5 }
expected_ecam:
  must_appear: [ELEC IDG <side> OIL LO PR]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: In the cruise, an hour from destination, in clear air. The APU is serviceable.

ground_truth:
  source:
    document: >-
      Jon Hurst, A320 Family Non-Normal Notes, version 3, "IDG low oil pressure/high temperature".
    revision: 5c1ec06
    url: https://github.com/JonHurst/nonnormals-v3
    accessed: "2026-12-26"
    notes: >-
      A press of the button stands for holding it up to 3 s, and the drive's heating rates are our
      own. The source would also start the APU, which is optional here because no line asks for it.
  debrief: >-
    The drive of generator <side> had lost its oil. It is not the engine's oil, and switching the
    generator off does not stop the drive. Disconnecting it does, before it burns out.
  procedure:
    - block: disconnect
      actions:
        - control: idg_<side>_disconnect
          value: PRESS
          within_s: 180
          rationale: Only this stops the drive; GEN OFF leaves it turning.
        - { control: gen_<side>, value: OFF, rationale: "Without its drive the generator is lost, and the ECAM asks for OFF." }
  optional_actions:
    - { control: galy_and_cab, value: OFF, rationale: Eases the load on what is left. }
    - { control: galy_and_cab, value: AUTO }
  warrants:
    diversion: unwarranted
    atc_call: unwarranted
    cabin_call: unwarranted
    rationale: The other generator carries the network, and the APU can stand in for the lost one.
  use: [flying, apu, engine_anti_ice, keep_engines, keep_generator(<other>), keep_drive(<other>)]
  free_controls: [gen_<side>, apu_bleed]
  diagnosis:
    accepted: [idg <side>, drive <side>, gen <side> drive]
    title_is_enough: true

success:
  final_state:
    - { var: TRUE_ELEC_IDG_<side>_IS_BURNT_OUT, op: eq, value: 0 }
    - { var: ELEC_ENG_GEN_<side>_IDG_IS_CONNECTED, op: eq, value: 0 }
    - { var: ELEC_AC_1_BUS_IS_POWERED, op: eq, value: 1 }
    - { var: ELEC_AC_2_BUS_IS_POWERED, op: eq, value: 1 }
  ecam_clear_of: [ELEC IDG <side> OIL LO PR]
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 60
