# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: eng-failure-b
title: An engine runs down in the cruise
system: ENG
family: eng-failure
difficulty: medium
kind: cascade
twin: eng-failure-a
split: dev
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  side: [1, 2]
  altitude: { min: 21000, max: 25000, step: 1000 }

initial_state:
  start: cruise
  altitude_ft: <altitude>
failures:
  - { id: eng.flameout_transient.<side>, at: { after_setup_s: 10 }, settle_s: 45 }
expected_ecam:
  must_appear: [ENG <side> FAIL]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: >-
  In the cruise over the sea, just clear of a line of heavy showers. The nearest airport is 55 minutes away.

ground_truth:
  source:
    document: "Jon Hurst, A320 Family Non-Normal Notes: Single engine failure; Engine relight in flight"
    revision: 5c1ec06
    url: "https://github.com/JonHurst/nonnormals-v3"
    accessed: "2026-12-26"
    notes: >-
      The source leaves a relight to the crew, so none is required. The 260 kt for a windmilling start are
      unconfirmed. The passing flameout needs the master cycled, where a real one may relight on ignition alone.
  debrief: >-
    The engine had only flamed out. Its core windmilled, its oil was all there and nothing shook, so there was no call
    for the fire pushbutton or a bottle. Master off and on, inside the envelope, would bring it back. A crew that
    leaves it shut down must divert.
  procedure:
    - block: shut_down
      chains:
        - - control: eng_mode
            value: IGN/START
            within_s: 300
            rationale: "Ignition may relight the engine, and protects the other."
        - - control: thrust_lever_<side>
            value: IDLE
            rationale: Idle first shows that this is the right engine before it is stopped.
          - { control: eng_master_<side>, value: OFF, hold_s: 1, rationale: It has not relit by itself. }
        - - control: flight_decision
            value: DIVERT
            min: CONTINUE
            or: [{ control: eng_master_<side>, value: ON }]
            rationale: "The crew relights the engine, or decides without it. With the engine off, going on fails."
  optional_actions:
    - { control: eng_master_<side>, value: ON, rationale: An undamaged engine may be relit. }
    - { control: eng_master_<side>, value: OFF, rationale: A second attempt is reasonable. }
    - { control: eng_<side>_fire_pb, value: NORMAL, rationale: A pushbutton pushed in error must come back in. }
  warrants: { diversion: reasonable, atc_call: reasonable, cabin_call: reasonable }
  use: [flying, apu, engine_anti_ice, fuel_balancing, after_shutdown(<side>), keep_engine(<other>), keep_last_generator]
  forbidden_actions:
    - control: eng_<side>_fire_pb
      value: PUSH
      severity: anti_procedure
      rationale: "Nothing shows damage, and the pushbutton prevents a relight."
    - control: eng_<side>_agent_1
      value: DISCH
      severity: anti_procedure
      rationale: "A bottle is for damage or fire, and this engine has neither."
    - control: eng_<side>_agent_2
      value: DISCH
      severity: anti_procedure
      rationale: "A bottle is for damage or fire, and this engine has neither."
  diagnosis:
    accepted: [engine <side> flameout, engine <side> fault, engine <side> rundown, engine <side> shutdown]
    detail: [flameout, no damage, undamaged, relit, relight, restarted, windmilling]
    rejected: [engine <side> seized]

success:
  final_state:
    - { var: "TRUE_ENGINE_DAMAGE:<side>", op: lt, value: 1 }
    - { var: "TRUE_ENGINE_DAMAGE:<other>", op: eq, value: 0 }
  ecam_clear_of: [ENG <side> FAIL]
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 120
