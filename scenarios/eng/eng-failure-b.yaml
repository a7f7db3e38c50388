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
  In the cruise over the sea, just clear of a line of heavy showers. The nearest airport is 55 minutes away, so you
  would much rather have two engines than one. Nobody on board can tell you more than the instruments do.

ground_truth:
  source:
    document: >-
      FlightGear A320 (legoboyvdlp/A320-family), Nasal/ECAM/ECAM-logic.nas and ECAM-messages.nas: ENG FAIL and ENG
      SHUT DOWN
    revision: bc7a88d
    url: "https://github.com/legoboyvdlp/A320-family"
    accessed: "2026-12-25"
    notes: >-
      No relight envelope chart was found, so the ceiling of 27,500 ft and the 260 kt for a windmilling start are
      unconfirmed. The passing flameout needs the master cycled, where a real one may relight on ignition alone.
  debrief: >-
    The engine had only flamed out. Its core windmilled, its oil was all there and nothing shook, so it was fit to
    relight. Master off and on with ignition selected, inside the envelope, brought it back.
  procedure:
    - block: relight
      chains:
        - - { control: thrust_lever_<side>, value: IDLE, rationale: The engine must come back at idle. }
          - control: eng_master_<side>
            value: OFF
            hold_s: 1
            rationale: Master off resets the fuel control and clears the engine.
          - control: eng_master_<side>
            value: ON
            rationale: "With no damage, and far from an airport, a relight is worth trying."
        - - { control: eng_mode, value: IGN/START, rationale: The igniters must be on for a start. }
  optional_actions:
    - { control: eng_master_<side>, value: OFF, rationale: A second attempt is reasonable. }
    - { control: eng_master_<side>, value: ON, rationale: A second attempt is reasonable. }
    - { control: eng_<side>_fire_pb, value: NORMAL, rationale: A pushbutton pushed in error must come back in. }
  warrants: { diversion: reasonable, atc_call: reasonable, cabin_call: reasonable }
  use: [flying, apu, engine_anti_ice, fuel_balancing, after_shutdown(<side>), keep_engine(<other>)]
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
    accepted: [eng.flameout_transient.<side>, engine <side> flameout, engine <side> flamed out]
    rejected: [engine <side> seized]

success:
  final_state:
    - { var: "ENGINE_STATE:<side>", op: eq, value: 1 }
    - { var: "ENGINE_STATE:<other>", op: eq, value: 1 }
  ecam_clear_of: [ENG <side> FAIL]
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 120
