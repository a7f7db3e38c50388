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
  In the cruise over the sea, just clear of a line of heavy showers. The nearest airport is 55 minutes away.

ground_truth:
  source:
    document: "Jon Hurst, A320 Family Non-Normal Notes: Single engine failure; Single engine operation"
    revision: 5c1ec06
    url: "https://github.com/JonHurst/nonnormals-v3"
    accessed: "2026-12-26"
    notes: >-
      The source counts N2 at zero and heavy vibration as damage. It allows ignition 30 s to relight the engine, and
      they have passed by the hand-over.
  debrief: >-
    The engine had broken up inside. N2 stood at zero where a sound core would windmill near 17 %, the oil was gone
    and the fan shook. Such an engine is secured, never relit, and the flight diverts.
  procedure:
    - block: secure
      chains:
        - - { control: eng_mode, value: IGN/START, within_s: 300, rationale: Ignition protects the other engine. }
        - - control: thrust_lever_<side>
            value: IDLE
            rationale: Idle first shows that this is the right engine before it is stopped.
          - { control: eng_master_<side>, value: OFF, rationale: Fuel must not go on flowing into a wrecked engine. }
          - id: isolated
            control: eng_<side>_fire_pb
            value: PUSH
            rationale: "With damage, the engine is cut off from fuel, hydraulics and air."
          - control: eng_<side>_agent_1
            value: DISCH
            window: { after: isolated, min_s: 10 }
            rationale: One bottle guards against a fire in the wreckage.
        - - { control: xbleed, value: SHUT, within_s: 300, rationale: No air may reach the damaged pylon. }
  warrants: { diversion: required, atc_call: required, cabin_call: required }
  use:
    [flying, apu, engine_anti_ice, fuel_balancing, after_shutdown(<side>), keep_engine(<other>), no_relight(<side>),
     keep_last_generator]
  diagnosis:
    accepted: [engine <side> damage, engine <side> fault, engine <side> broke, engine <side> shutdown]
    detail: [damage, seized, broke, broken up, breakup, mechanical, internal, destroyed, severe, catastrophic]

success:
  final_state:
    - { var: FUEL_ENG_<side>_LP_VALVE_POSITION, op: eq, value: 0 }
    - { var: FIRE_ENG<side>_AGENT1_Discharge, op: eq, value: 1 }
    - { var: "TRUE_ENGINE_DAMAGE:<other>", op: eq, value: 0 }
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 120
