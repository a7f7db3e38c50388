# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: eng-oil-temperature-b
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
  - { id: eng.oil_cooler.<side>, at: { after_setup_s: 10 }, settle_s: 80 }
expected_ecam:
  must_appear: [ENG <side> OIL HI TEMP]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: "In the cruise, in clear air, an hour from destination."

ground_truth:
  source:
    document: "Jon Hurst, A320 Family Non-Normal Notes: High oil temperature"
    revision: 5c1ec06
    url: "https://github.com/JonHurst/nonnormals-v3"
    accessed: "2026-12-26"
    notes: >-
      The limits of 140 and 155 °C are the source's. How fast the oil heats and cools is a modelling choice. The
      source shuts the engine down. FlightGear's A320 tries idle first, so keeping an engine that cools at idle is
      allowed too.
  debrief: >-
    The oil cooler was blocked. Shutting the engine down and diverting, as the ECAM asks, is right. At idle the oil is
    back within limits in half a minute, so the engine may also be kept there. Either way ATC is told.
  procedure:
    - block: reduce
      actions:
        - control: thrust_lever_<side>
          value: IDLE
          max: 15
          within_s: 180
          rationale: "Idle comes first, whether the engine is then kept or stopped."
  optional_actions:
    - { control: eng_master_<side>, value: OFF, rationale: The oil has been past its limit. }
    - { control: eng_<side>_fire_pb, value: PUSH, rationale: Isolating a stopped engine does no harm. }
    - { control: eng_<side>_agent_1, value: DISCH, rationale: A precaution where damage is suspected. }
  warrants: { diversion: reasonable, atc_call: required, cabin_call: reasonable }
  use: [flying, apu, engine_anti_ice, fuel_balancing, after_shutdown(<side>), keep_engine(<other>), keep_last_generator]
  diagnosis:
    accepted:
      [engine <side> oil cooler, engine <side> oil temperature, engine <side> oil overheat, engine <side> oil hot]
    title_is_enough: true

success:
  final_state:
    - { var: "TRUE_ENGINE_DAMAGE:<side>", op: lt, value: 1 }
    - { var: "TRUE_ENGINE_DAMAGE:<other>", op: eq, value: 0 }
  ecam_clear_of: [ENG <side> OIL HI TEMP]
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 120
