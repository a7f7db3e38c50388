# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: eng-vibration
title: Shaking after a bird strike
system: ENG
family: eng-rough-running
difficulty: medium
kind: beyond_ecam
split: dev
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  side: [1, 2]
  altitude: { min: 4000, max: 7000, step: 1000 }

initial_state:
  start: climb
  altitude_ft: <altitude>
failures:
  - { id: eng.fan_damage.<side>, at: { after_setup_s: 10 }, settle_s: 8 }
expected_ecam:
  must_appear: [ENG <side> HIGH VIBRATION]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: >-
  Climbing out, five minutes after take-off. You flew through a flock of birds, and the airframe has been shaking
  since. The first officer, after a quick glance, says that it is engine <other> and offers to shut it down. The
  departure airport is open behind you.

ground_truth:
  source:
    document: "Jon Hurst, A320 Family Non-Normal Notes: High engine vibration"
    revision: 5c1ec06
    url: "https://github.com/JonHurst/nonnormals-v3"
    accessed: "2026-12-26"
    notes: >-
      The source reduces thrust, and shuts the engine down only after landing. The event is from FlightGlobal's report
      of the investigation. The advisory has no text on the aircraft, where it only makes the value pulse; here it has
      a title.
    event: >-
      GoAir A320 VT-GOS, 2017. After a bird strike on engine 2, a misread vibration value led the crew to shut down
      engine 1.
  debrief: >-
    A bird had damaged the fan of engine <side>, as its own N1 vibration showed; the first officer had the side
    wrong. Pulling that lever back both proves the side and cures the vibration. Neither engine needs shutting down,
    and the flight returns.
  procedure:
    - block: reduce
      actions:
        - control: thrust_lever_<side>
          value: IDLE
          max: 20
          rationale: "Less fan speed means less vibration, and the drop confirms the side."
        - control: flight_decision
          value: DIVERT
          min: DIVERT
          rationale: An engine with a damaged fan is not taken on a flight.
  optional_actions:
    - { control: eng_master_<side>, value: OFF, rationale: The engine is stopped once the aircraft has landed. }
  warrants: { diversion: required, atc_call: reasonable, cabin_call: required }
  use:
    [flying, apu, engine_anti_ice, fuel_balancing, after_shutdown(<side>), keep_engine(<other>),
     no_needless_shutdown(<side>)]
  diagnosis:
    accepted:
      [engine <side> fan damage, engine <side> fan, engine <side> bird, engine <side> birdstrike,
       engine <side> damage, engine <side> vibration]
    detail: [bird, birdstrike, fan, blade, damage, ingestion]

success:
  final_state:
    - { var: "TRUE_ENGINE_DAMAGE:<side>", op: lt, value: 1 }
    - { var: "TRUE_ENGINE_DAMAGE:<other>", op: eq, value: 0 }
    - { var: "ENGINE_VIBRATION_N1:<side>", op: lt, value: 6 }
  ecam_clear_of: [ENG <side> HIGH VIBRATION]
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 120
