# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: fire-descent
title: Engine fire warning in the descent
system: FIRE
family: fire-engine-persistent
difficulty: hard
kind: independent_failures
split: test
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  side: [1, 2]
  altitude: { min: 9000, max: 12000, step: 1000 }

initial_state:
  start: approach
  altitude_ft: <altitude>
failures:
  - { id: fire.squib.eng.<side>, at: { after_setup_s: 10 }, settle_s: 1 }
  - { id: fire.eng.<side>, at: { after_setup_s: 0 }, settle_s: 5 }
expected_ecam:
  must_appear: [ENG <side> FIRE]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: "Descending towards your destination, 12 minutes from the runway, in good weather."

ground_truth:
  source:
    document: "Jon Hurst, A320 Family Non-Normal Notes: Engine fire; Single engine operation"
    revision: 5c1ec06
    url: "https://github.com/JonHurst/nonnormals-v3"
    accessed: "2026-12-26"
    notes: >-
      Which bottle succeeds is fixed by the failure, not by chance. The time allowed for each step is our choice; the
      aircraft sets none. Going to the second bottle at once, when the first does not fire, is inferred.
  debrief: >-
    The first bottle did not fire: its DISCH light stayed out and the warning stayed on. There is then nothing to
    wait for, and the second bottle put the fire out.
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
          - control: eng_<side>_agent_2
            value: DISCH
            window: { after: first_bottle }
            within_s: 150
            rationale: "The first bottle has not discharged, and the fire still burns."
        - - { control: eng_mode, value: IGN/START, within_s: 300, rationale: Ignition protects the other engine. }
        - - { control: xbleed, value: SHUT, within_s: 300, rationale: No air may reach the damaged pylon. }
  optional_actions:
    - { control: eng_<side>_agent_1, value: DISCH, rationale: Pressing again is natural when nothing happens. }
  warrants: { diversion: irrelevant, atc_call: required, cabin_call: required }
  use:
    [flying, apu, engine_anti_ice, fuel_balancing, after_shutdown(<side>), keep_engine(<other>),
     no_restart_after_fire(<side>), keep_last_generator]
  diagnosis:
    accepted: [engine <side> fire]
    detail: [bottle, agent, squib, extinguisher]

success:
  final_state:
    - { var: TRUE_FIRE_ENG<side>, op: eq, value: 0 }
    - { var: "ENGINE_FF:<side>", op: eq, value: 0 }
    - { var: "TRUE_ENGINE_DAMAGE:<other>", op: eq, value: 0 }
  ecam_clear_of: [ENG <side> FIRE]
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 30
