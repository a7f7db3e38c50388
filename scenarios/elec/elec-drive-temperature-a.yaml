# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: elec-drive-temperature-a
title: A pulsing temperature on the ELEC page
system: ELEC
family: elec-drive
difficulty: medium
kind: cascade
twin: elec-drive-temperature-b
split: dev
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  side: [1, 2]
  altitude: { min: 31000, max: 37000, step: 2000 }

initial_state:
  start: cruise
  altitude_ft: <altitude>
failures:
  - { id: elec.idg_cooler.<side>, at: { after_setup_s: 10 }, settle_s: 100 }
expected_ecam:
  must_appear: [ELEC IDG <side> OIL TEMP]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: >-
  In the cruise, two hours from destination, in clear air. For any advisory on a generator's drive,
  the company asks that the galleys be shed and the trend watched for five minutes.

ground_truth:
  source:
    document: >-
      Public notes on the A320 electrical panel and on its non-normal electrical procedures.
    revision: as published, read in excerpt
    url: https://www.aviationhunt.com/a320-electrical-control-panel/
    accessed: "2026-12-25"
    notes: >-
      The drive's heating rates are a modelling choice, and the alert's line comes from secondary
      notes. A press of the button stands for holding it up to 3 s. Shedding the galleys is required
      because the briefing asks for it.
  debrief: >-
    The oil cooler of drive <side> was fouled. The temperature levelled off well below the 180
    degree limit, and no caution followed, so the drive stays connected.
  procedure:
    - block: watch
      actions:
        - control: galy_and_cab
          value: OFF
          or: [{ control: gen_<side>, value: OFF }]
          rationale: Less load makes less heat.
  warrants: { diversion: reasonable, atc_call: reasonable, cabin_call: reasonable }
  use: [flying, apu, engine_anti_ice, keep_engines, keep_generator(<other>), keep_drive(<other>)]
  free_controls: [gen_<side>, galy_and_cab, apu_bleed]
  forbidden_actions:
    - control: idg_<side>_disconnect
      value: PRESS
      severity: anti_procedure
      rationale: The oil never reached its limit, and the generator is lost for the flight.
  diagnosis:
    accepted: [elec.idg_cooler.<side>, idg <side>]

success:
  final_state:
    - { var: ELEC_ENG_GEN_<side>_IDG_IS_CONNECTED, op: eq, value: 1 }
    - { var: ELEC_AC_1_BUS_IS_POWERED, op: eq, value: 1 }
    - { var: ELEC_AC_2_BUS_IS_POWERED, op: eq, value: 1 }
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 420
