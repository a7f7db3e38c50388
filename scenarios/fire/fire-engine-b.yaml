# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: fire-engine-b
title: Engine fire warning in the cruise
system: FIRE
family: fire-engine
difficulty: medium
kind: cascade
twin: fire-engine-a
split: dev
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  side: [1, 2]
  altitude: { min: 29000, max: 37000, step: 2000 }

initial_state:
  start: cruise
  altitude_ft: <altitude>
failures:
  - { id: fire.eng.<side>, at: { after_setup_s: 10 }, settle_s: 5 }
expected_ecam:
  must_appear: [ENG <side> FIRE]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: "In the cruise, in clear air, 20 minutes from a suitable airport."

ground_truth:
  source:
    document: "Jon Hurst, A320 Family Non-Normal Notes: Engine fire; Single engine operation; Engine failure in cruise"
    revision: 5c1ec06
    url: "https://github.com/JonHurst/nonnormals-v3"
    accessed: "2026-12-26"
    notes: >-
      Which bottle succeeds is fixed by the failure, not by chance. The time allowed for each step is our choice; the
      aircraft sets none. Either MCT or a lower level counts as the drift down, where a real crew does both.
  debrief: >-
    The first bottle put the fire out, and the warning went within seconds. The second bottle is then kept, as the
    only defence if the fire comes back.
  procedure:
    - block: drill
      chains:
        - - control: thrust_lever_<side>
            value: IDLE
            within_s: 90
            rationale: Idle confirms the side before anything irreversible is done.
          - control: eng_master_<side>
            value: OFF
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
        - - { control: eng_mode, value: IGN/START, within_s: 300, rationale: Ignition protects the other engine. }
        - - { control: xbleed, value: SHUT, within_s: 300, rationale: No air may reach the damaged pylon. }
        - - control: fcu_altitude
            value: 20000
            min: 2500
            max: 28000
            or: [{ control: fcu_altitude, value: 0 }, { control: thrust_lever_<other>, value: MCT, min: MCT }]
            within_s: 300
            rationale: "One engine cannot hold this level, so the crew descends, or drifts down at MCT."
  warrants: { diversion: required, atc_call: required, cabin_call: required }
  use:
    [flying, apu, engine_anti_ice, fuel_balancing, after_shutdown(<side>), keep_engine(<other>),
     no_restart_after_fire(<side>), keep_last_generator]
  forbidden_actions:
    - control: eng_<side>_agent_2
      value: DISCH
      severity: anti_procedure
      rationale: "One bottle is enough for this fire, and the second is the only reserve."
  diagnosis:
    accepted: [engine <side> fire]
    title_is_enough: true

success:
  final_state:
    - { var: TRUE_FIRE_ENG<side>, op: eq, value: 0 }
    - { var: "ENGINE_FF:<side>", op: eq, value: 0 }
    - { var: "TRUE_ENGINE_DAMAGE:<other>", op: eq, value: 0 }
  ecam_clear_of: [ENG <side> FIRE]
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 120
