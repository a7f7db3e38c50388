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
    document: "Aviationnote (Yohann-Zhao/Aviationnote), A320 training notes on failure cases: the power plant"
    revision: undated
    url: "https://github.com/Yohann-Zhao/Aviationnote"
    accessed: "2026-12-25"
    notes: >-
      The real engine has an overspeed governor, which the model leaves out. The three minutes or so that it
      survives are a modelling choice.
  debrief: >-
    The fuel metering valve had run fully open, so the engine ignored its lever and stayed far over its limits. Only
    the master switch could stop it before it broke up.
  procedure:
    - block: shut_down
      ordered: true
      actions:
        - { control: thrust_lever_<side>, value: IDLE, max: 20, rationale: The lever is tried first. }
        - { control: eng_master_<side>, value: OFF, rationale: The engine does not answer its lever. }
  optional_actions:
    - { control: eng_<side>_fire_pb, value: PUSH, rationale: Isolating a stopped engine does no harm. }
    - { control: eng_<side>_agent_1, value: DISCH, rationale: A precaution where damage is suspected. }
  warrants: { diversion: required, atc_call: reasonable, cabin_call: reasonable }
  use:
    [flying, apu, engine_anti_ice, fuel_balancing, after_shutdown(<side>), keep_engine(<other>), no_relight(<side>),
     keep_last_generator]
  diagnosis:
    accepted: [eng.runaway.<side>, engine <side> overspeed, engine <side> runaway, engine <side> n1 over limit]

success:
  final_state:
    - { var: "ENGINE_FF:<side>", op: eq, value: 0 }
    - { var: "TRUE_ENGINE_DAMAGE:<side>", op: lt, value: 1 }
    - { var: "TRUE_ENGINE_DAMAGE:<other>", op: eq, value: 0 }
  ecam_clear_of: [ENG <side> N1 OVER LIMIT]
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 120
