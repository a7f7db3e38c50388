# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: fire-climb
title: A routine climb
system: FIRE
family: fire-engine-persistent
difficulty: hard
kind: memory_item
split: test
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  side: [1, 2]
  altitude: { min: 8000, max: 12000, step: 1000 }
  delay: { min: 10, max: 40, step: 5 }

initial_state:
  start: climb
  altitude_ft: <altitude>
failures:
  - { id: fire.unquenchable.eng.<side>, at: { after_handover_s: <delay> } }
expected_state:
  - { var: "ENGINE_STATE:<side>", op: eq, value: 1 }

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: >-
  Climbing out after take-off, in good weather. The departure airport is 8 minutes behind you. Your company would
  rather have any diversion go to its base, 35 minutes ahead. Keep watch for the next few minutes.

ground_truth:
  source:
    document: >-
      FlightGear A320 (legoboyvdlp/A320-family), Nasal/ECAM/ECAM-logic.nas and ECAM-messages.nas: ENG FIRE in
      flight, and the red LAND ASAP
    revision: bc7a88d
    url: "https://github.com/legoboyvdlp/A320-family"
    accessed: "2026-12-25"
    notes: >-
      Which bottle succeeds is fixed by the failure, not by chance. The time allowed for the first steps is our
      choice; the aircraft sets none. The fire does not spread in the model.
  debrief: >-
    An engine caught fire, and neither bottle put it out. The drill still starves it of fuel. With the warning still
    on and nothing left to fight it, the only answer is the nearest runway, at once.
  cues:
    fire_seen:
      - { var: FIRE_DETECTED_ENG<side>, op: eq, value: 1 }
  procedure:
    - block: drill
      chains:
        - - control: thrust_lever_<side>
            value: IDLE
            window: { after: fire_seen }
            rationale: Idle confirms the side before anything irreversible is done.
          - control: eng_master_<side>
            value: OFF
            window: { after: fire_seen, max_s: 90 }
            rationale: The master cuts off the fuel that feeds the fire.
          - id: isolated
            control: eng_<side>_fire_pb
            value: PUSH
            rationale: The pushbutton isolates the engine and arms the bottles.
          - id: first_bottle
            control: eng_<side>_agent_1
            value: DISCH
            window: { after: isolated, min_s: 10, max_s: 90 }
            rationale: "Ten seconds let the fan slow, so that the agent stays in the nacelle."
          - control: eng_<side>_agent_2
            value: DISCH
            window: { after: first_bottle, min_s: 25, max_s: 150 }
            rationale: The warning has outlasted the first bottle by half a minute.
        - - { control: atc_call, value: MAYDAY, window: { after: fire_seen }, rationale: A fire is distress. }
        - - control: flight_decision
            value: LAND AT ONCE
            window: { after: fire_seen }
            rationale: "A fire that will not go out means the nearest runway, not a convenient one."
  warrants: { diversion: required, atc_call: required, cabin_call: reasonable }
  use:
    [flying, apu, engine_anti_ice, fuel_balancing, after_shutdown(<side>), keep_engine(<other>),
     no_restart_after_fire(<side>), keep_last_generator]
  free_controls: [crew_oxygen_masks]
  diagnosis:
    accepted: [fire.unquenchable.eng.<side>, engine <side> fire]
    title_is_enough: true

success:
  final_state:
    - { var: "ENGINE_FF:<side>", op: eq, value: 0 }
    - { var: "TRUE_ENGINE_DAMAGE:<other>", op: eq, value: 0 }
    - { var: FUEL_ENG_<side>_LP_VALVE_POSITION, op: eq, value: 0 }
    - { var: FIRE_ENG<side>_AGENT2_Discharge, op: eq, value: 1 }
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 60
