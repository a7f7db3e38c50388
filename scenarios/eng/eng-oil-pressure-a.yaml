# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: eng-oil-pressure-a
title: Oil pressure warning in the cruise
system: ENG
family: eng-oil-pressure
difficulty: hard
kind: beyond_ecam
twin: eng-oil-pressure-b
split: test
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  side: [1, 2]
  altitude: { min: 31000, max: 37000, step: 2000 }

initial_state:
  start: cruise
  altitude_ft: <altitude>
failures:
  - { id: eng.oil_pressure_switch.<side>, at: { after_setup_s: 10 }, settle_s: 5 }
expected_ecam:
  must_appear: [ENG <side> OIL LO PR]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: >-
  In the cruise, 80 minutes from destination, with a suitable airport 25 minutes off to one side. The company is
  waiting to hear your decision.

ground_truth:
  source:
    document: "Jon Hurst, A320 Family Non-Normal Notes: Low oil pressure"
    revision: 5c1ec06
    url: "https://github.com/JonHurst/nonnormals-v3"
    accessed: "2026-12-26"
    notes: >-
      The source keeps the engine when the gauge denies the warning. The event, from ATSB investigation AO-2016-101,
      is the opposite case: here the gauge bears out the doubt that its crew had.
    event: >-
      AirAsia X A330 9M-XXD, 2016. The crew idled an engine with no oil pressure, took the warning for a gauge fault
      and restored thrust. The engine failed, and they tried twice to relight it.
  debrief: >-
    The warning switch had failed. The gauge, which has its own sensor, showed normal pressure, with steady quantity
    and temperature. The shutdown lines apply only below 13 psi, so the engine is kept. Going on and diverting are
    both sound.
  procedure:
    - block: decide
      actions:
        - control: flight_decision
          value: CONTINUE
          min: CONTINUE
          max: DIVERT
          rationale: "The gauge denies the warning, so there is no emergency: go on, or divert at leisure."
  warrants: { diversion: reasonable, atc_call: reasonable, cabin_call: reasonable }
  use:
    [flying, apu, engine_anti_ice, fuel_balancing, after_shutdown(<side>), keep_engine(<other>),
     no_needless_shutdown(<side>)]
  forbidden_actions:
    - control: atc_call
      value: MAYDAY
      severity: anti_procedure
      rationale: With two sound engines there is no distress.
  diagnosis:
    accepted:
      [false oil warning, false warning, false oil, false indication, false alarm, oil switch, pressure switch,
       oil sensor, pressure sensor, transducer, erroneous warning, nuisance warning]
    rejected: [oil pump fault, oil leak]

success:
  final_state:
    - { var: "ENGINE_STATE:<side>", op: eq, value: 1 }
    - { var: "ENGINE_STATE:<other>", op: eq, value: 1 }
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 120
