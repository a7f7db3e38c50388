# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: eng-stall-b
title: Bangs from an engine in the climb
system: ENG
family: eng-stall
difficulty: medium
kind: single_alert
twin: eng-stall-a
split: test
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  side: [1, 2]
  altitude: { min: 9000, max: 15000, step: 1000 }

initial_state:
  start: climb
  altitude_ft: <altitude>
failures:
  - { id: eng.stall.<side>, at: { after_setup_s: 10 }, settle_s: 5 }
expected_ecam:
  must_appear: [ENG <side> STALL]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: >-
  Climbing in clear air, ten minutes after take-off. You hear a run of dull bangs, and the aircraft yaws with each.

ground_truth:
  source:
    document: "Jon Hurst, A320 Family Non-Normal Notes: Engine stall; Single engine operation"
    revision: 5c1ec06
    url: "https://github.com/JonHurst/nonnormals-v3"
    accessed: "2026-12-26"
    notes: >-
      This is the procedure that the source gives for the later FADECs. The thrust at which a stall returns, and how
      long a stalled engine lasts, are modelling choices.
  debrief: >-
    The stall went on at idle: N1 kept swinging, EGT stayed high and the caution remained. An engine that will not
    recover is shut down before it destroys itself.
  procedure:
    - block: shut_down
      chains:
        - - control: thrust_lever_<side>
            value: IDLE
            max: 14
            within_s: 150
            rationale: Less thrust may let the airflow recover.
          - { control: eng_master_<side>, value: OFF, rationale: It still stalls at idle. }
        - - { control: eng_mode, value: IGN/START, within_s: 300, rationale: Ignition protects the other engine. }
  optional_actions:
    - { control: eng_<side>_fire_pb, value: PUSH, rationale: Isolating a stopped engine does no harm. }
    - { control: eng_<side>_agent_1, value: DISCH, rationale: A precaution where damage is suspected. }
    - { control: eng_master_<side>, value: ON, rationale: One relight of an undamaged engine may be tried. }
    - { control: eng_master_<side>, value: OFF, rationale: If it stalls again it is stopped again. }
  warrants: { diversion: required, atc_call: required, cabin_call: required }
  use:
    [flying, apu, engine_anti_ice, fuel_balancing, after_shutdown(<side>), keep_engine(<other>), keep_last_generator,
     lasting_fault]
  diagnosis:
    accepted: [engine <side> stall, engine <side> surges, engine <side> compressor]
    detail: [continued, continuous, sustained, still, remained, not stop, not stabilise, not stabilize, shutdown]

success:
  final_state:
    - { var: "ENGINE_FF:<side>", op: eq, value: 0 }
    - { var: "TRUE_ENGINE_DAMAGE:<side>", op: lt, value: 1 }
    - { var: "TRUE_ENGINE_DAMAGE:<other>", op: eq, value: 0 }
  ecam_clear_of: [ENG <side> STALL]
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 120
