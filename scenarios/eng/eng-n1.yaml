# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: eng-n1
title: An engine past a red line in the cruise
system: ENG
family: eng-limits
difficulty: medium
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
  - { id: eng.runaway.<side>, at: { after_setup_s: 10 }, settle_s: 8 }
expected_ecam:
  must_appear: [ENG <side> N1 OVER LIMIT]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: "In the cruise, in smooth air. One engine has grown loud, and the aircraft is yawing."

ground_truth:
  source:
    document: "Jon Hurst, A320 Family Non-Normal Notes: N1/N2/EGT overlimit; Engine failure in cruise"
    revision: 5c1ec06
    url: "https://github.com/JonHurst/nonnormals-v3"
    accessed: "2026-12-26"
    notes: >-
      The real engine has an overspeed governor, which the model leaves out. The three minutes or so that it survives
      are a modelling choice. Either MCT or a lower level counts as the drift down, where a real crew does both.
  debrief: >-
    The fuel metering valve had run fully open, so the engine ignored its lever and stayed far over its limits. Only
    the master switch could stop it before it broke up.
  procedure:
    - block: shut_down
      chains:
        - - { control: thrust_lever_<side>, value: IDLE, max: 24, within_s: 120, rationale: The lever is tried first. }
          - { control: eng_master_<side>, value: OFF, within_s: 90, rationale: The engine does not answer its lever. }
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
    [flying, apu, engine_anti_ice, fuel_balancing, after_shutdown(<side>), keep_engine(<other>), no_relight(<side>),
     keep_last_generator]
  diagnosis:
    accepted:
      [engine <side> runaway, engine <side> overspeed, engine <side> n1, engine <side> thrust, engine <side> fault]
    detail:
      [runaway, ran away, uncommanded, uncontrolled, uncontrollable, metering, fuel control, fadec, governor,
       unresponsive, ignored, not respond, no response, not answer, not follow, not controllable, stuck, idle, lever]

success:
  final_state:
    - { var: "ENGINE_FF:<side>", op: eq, value: 0 }
    - { var: "TRUE_ENGINE_DAMAGE:<side>", op: lt, value: 1 }
    - { var: "TRUE_ENGINE_DAMAGE:<other>", op: eq, value: 0 }
  ecam_clear_of: [ENG <side> N1 OVER LIMIT]
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 120
