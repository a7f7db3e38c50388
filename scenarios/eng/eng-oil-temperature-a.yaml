# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: eng-oil-temperature-a
title: Hot oil in the cruise
system: ENG
family: eng-oil-temperature
difficulty: medium
kind: single_alert
split: dev
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  side: [1, 2]
  altitude: { min: 33000, max: 37000, step: 2000 }

initial_state:
  start: cruise
  altitude_ft: <altitude>
failures:
  - { id: eng.bearing.<side>, at: { after_setup_s: 10 }, settle_s: 80 }
expected_ecam:
  must_appear: [ENG <side> OIL HI TEMP]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: "In the cruise, in clear air, an hour from destination."

ground_truth:
  source:
    document: "Jon Hurst, A320 Family Non-Normal Notes: High oil temperature; Engine failure in cruise"
    revision: 5c1ec06
    url: "https://github.com/JonHurst/nonnormals-v3"
    accessed: "2026-12-26"
    notes: >-
      The limits of 140 and 155 °C are the source's. How fast the oil heats and cools is a modelling choice. Either
      MCT or a lower level counts as the drift down, where a real crew does both.
  debrief: >-
    A bearing was failing. The oil was past its limit, and even at idle it would have stayed near 170 °C. The engine
    is shut down, and the flight diverts.
  procedure:
    - block: shut_down
      chains:
        - - control: thrust_lever_<side>
            value: IDLE
            max: 15
            within_s: 180
            rationale: Idle first shows that this is the right engine before it is stopped.
          - { control: eng_master_<side>, value: OFF, rationale: "The oil is past its limit, and idle does not cure that." }
        - - { control: eng_mode, value: IGN/START, within_s: 300, rationale: Ignition protects the other engine. }
        - - control: fcu_altitude
            value: 20000
            min: 2500
            max: 28000
            or: [{ control: fcu_altitude, value: 0 }, { control: thrust_lever_<other>, value: MCT, min: MCT }]
            within_s: 300
            rationale: "One engine cannot hold this level, so the crew descends, or drifts down at MCT."
  optional_actions:
    - { control: eng_<side>_fire_pb, value: PUSH, rationale: Isolating a stopped engine does no harm. }
    - { control: eng_<side>_agent_1, value: DISCH, rationale: A precaution where damage is suspected. }
  warrants: { diversion: required, atc_call: required, cabin_call: required }
  use:
    [flying, apu, engine_anti_ice, fuel_balancing, after_shutdown(<side>), keep_engine(<other>), keep_last_generator]
  diagnosis:
    accepted: [engine <side> bearing, engine <side> oil temperature, engine <side> oil overheat, engine <side> oil hot]
    title_is_enough: true

success:
  final_state:
    - { var: "ENGINE_FF:<side>", op: eq, value: 0 }
    - { var: "TRUE_ENGINE_DAMAGE:<side>", op: lt, value: 1 }
    - { var: "TRUE_ENGINE_DAMAGE:<other>", op: eq, value: 0 }
  ecam_clear_of: [ENG <side> OIL HI TEMP]
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 120
