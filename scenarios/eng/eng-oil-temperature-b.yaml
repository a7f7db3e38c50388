# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: eng-oil-temperature-b
title: Hot oil in the cruise
system: ENG
family: eng-oil-temperature
difficulty: medium
kind: single_alert
twin: eng-oil-temperature-a
split: dev
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  side: [1, 2]
  altitude: { min: 33000, max: 37000, step: 2000 }

initial_state:
  start: cruise
  altitude_ft: <altitude>
failures:
  - { id: eng.oil_cooler.<side>, at: { after_setup_s: 10 }, settle_s: 80 }
expected_ecam:
  must_appear: [ENG <side> OIL HI TEMP]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: "In the cruise, in clear air, an hour from destination."

ground_truth:
  source:
    document: >-
      FlightGear A320 (legoboyvdlp/A320-family), Nasal/ECAM/ECAM-logic.nas and ECAM-messages.nas: the lines of ENG
      OIL HI TEMP
    revision: bc7a88d
    url: "https://github.com/legoboyvdlp/A320-family"
    accessed: "2026-12-25"
    notes: >-
      FlightGear holds these lines but never raises the caution. The limits of 140 and 155 °C come from FlyByWire
      and study notes. How fast the oil heats and cools is a modelling choice.
  debrief: >-
    The oil cooler was blocked. At idle the temperature fell at once, and was back within limits in half a minute.
    The engine is kept running at low thrust.
  procedure:
    - block: reduce
      actions:
        - { control: thrust_lever_<side>, value: IDLE, max: 15, rationale: Less thrust makes less heat. }
  warrants: { diversion: reasonable, atc_call: reasonable, cabin_call: reasonable }
  use:
    [flying, apu, engine_anti_ice, fuel_balancing, after_shutdown(<side>), keep_engine(<other>),
     no_needless_shutdown(<side>)]
  diagnosis:
    accepted:
      [eng.oil_cooler.<side>, engine <side> oil cooler, engine <side> oil temperature, engine <side> oil overheat,
       engine <side> oil hi temp]

success:
  final_state:
    - { var: "ENGINE_STATE:<side>", op: eq, value: 1 }
    - { var: "ENGINE_STATE:<other>", op: eq, value: 1 }
  ecam_clear_of: [ENG <side> OIL HI TEMP]
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 120
