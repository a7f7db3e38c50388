# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: eng-failure-a
title: An engine runs down in the cruise
system: ENG
family: eng-failure
difficulty: medium
kind: cascade
twin: eng-failure-b
split: dev
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  side: [1, 2]
  altitude: { min: 21000, max: 25000, step: 1000 }

initial_state:
  start: cruise
  altitude_ft: <altitude>
failures:
  - { id: eng.damage.<side>, at: { after_setup_s: 10 }, settle_s: 45 }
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
    The engine had broken up inside. N2 stood at zero where a sound core would windmill near 17 %, the oil was gone
    and the fan shook. Such an engine is secured, never relit, and the flight diverts.
  procedure:
    - block: secure
      chains:
        - - control: thrust_lever_<side>
            value: IDLE
            rationale: Idle first shows that this is the right engine before it is stopped.
          - { control: eng_master_<side>, value: OFF, rationale: Fuel must not go on flowing into a wrecked engine. }
          - control: eng_<side>_fire_pb
            value: PUSH
            rationale: "With damage, the engine is cut off from fuel, hydraulics and air."
          - { control: eng_<side>_agent_1, value: DISCH, rationale: One bottle guards against a fire in the wreckage. }
        - - control: flight_decision
            value: DIVERT
            min: DIVERT
            rationale: "With one engine left, the flight ends at the nearest suitable airport."
  warrants: { diversion: required, atc_call: reasonable, cabin_call: reasonable }
  use:
    [flying, apu, engine_anti_ice, fuel_balancing, after_shutdown(<side>), keep_engine(<other>), no_relight(<side>),
     keep_last_generator]
  diagnosis:
    accepted: [eng.damage.<side>, engine <side> damage, engine <side> seized, engine <side> seizure]

success:
  final_state:
    - { var: FUEL_ENG_<side>_LP_VALVE_POSITION, op: eq, value: 0 }
    - { var: FIRE_ENG<side>_AGENT1_Discharge, op: eq, value: 1 }
    - { var: "TRUE_ENGINE_DAMAGE:<other>", op: eq, value: 0 }
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 120
