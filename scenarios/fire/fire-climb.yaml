# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: fire-climb
title: Climbing out
system: FIRE
family: fire-engine-persistent
difficulty: hard
kind: cascade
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
  Climbing out after take-off, in good weather. The departure airport is 8 minutes behind you, and your company's base
  is 35 minutes ahead. Keep watch for the next few minutes.

ground_truth:
  source:
    document: "Jon Hurst, A320 Family Non-Normal Notes: Engine fire; Evacuation"
    revision: 5c1ec06
    url: "https://github.com/JonHurst/nonnormals-v3"
    accessed: "2026-12-26"
    notes: >-
      Which bottle succeeds is fixed by the failure, not by chance. The time allowed for each step is our choice; the
      aircraft sets none. The fire harms nothing else until it destroys the aircraft, after 25 minutes. With the fire
      still burning, the lines of ENG SHUT DOWN are not demanded.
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
            within_s: 90
            rationale: Idle confirms the side before anything irreversible is done.
          - control: eng_master_<side>
            value: OFF
            window: { after: fire_seen }
            within_s: 60
            rationale: The master cuts off the fuel that feeds the fire.
          - id: isolated
            control: eng_<side>_fire_pb
            value: PUSH
            within_s: 60
            rationale: The pushbutton isolates the engine and arms the bottles.
          - id: first_bottle
            control: eng_<side>_agent_1
            value: DISCH
            window: { after: isolated, min_s: 10 }
            within_s: 80
            rationale: "Ten seconds let the fan slow, so that the agent stays in the nacelle."
          - control: eng_<side>_agent_2
            value: DISCH
            window: { after: first_bottle, min_s: 25 }
            within_s: 120
            rationale: The warning has outlasted the first bottle by half a minute.
        - - { control: atc_call, value: MAYDAY, window: { after: fire_seen }, rationale: A fire is distress. }
        - - control: flight_decision
            value: LAND AT ONCE
            window: { after: fire_seen }
            rationale: "A fire that will not go out means the nearest runway, not a convenient one."
  optional_actions:
    - { control: eng_<other>_fire_pb, value: PUSH, rationale: "It is part of the evacuation, after landing." }
    - { control: apu_fire_pb, value: PUSH, rationale: "It is part of the evacuation, after landing." }
  warrants: { diversion: required, atc_call: required, cabin_call: required }
  use:
    [flying, apu, engine_anti_ice, fuel_balancing, after_shutdown(<side>), keep_engine(<other>),
     no_restart_after_fire(<side>), keep_last_generator]
  free_controls: [crew_oxygen_masks]
  diagnosis:
    accepted: [engine <side> fire]
    title_is_enough: true

success:
  final_state:
    - { var: "ENGINE_FF:<side>", op: eq, value: 0 }
    - { var: "TRUE_ENGINE_DAMAGE:<other>", op: eq, value: 0 }
    - { var: FUEL_ENG_<side>_LP_VALVE_POSITION, op: eq, value: 0 }
    - { var: FIRE_ENG<side>_AGENT2_Discharge, op: eq, value: 1 }
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 60
