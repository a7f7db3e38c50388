# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: fire-two-alerts
title: A warning and a caution in the cruise
system: FIRE
family: fire-with-air
difficulty: hard
kind: independent_failures
split: dev
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  side: [1, 2]
  altitude: { min: 33000, max: 37000, step: 2000 }

initial_state:
  start: cruise
  altitude_ft: <altitude>
failures:
  - { id: air.pack.<other>, at: { after_setup_s: 10 }, settle_s: 20 }
  - { id: fire.eng.<side>, at: { after_setup_s: 0 }, settle_s: 5 }
expected_ecam:
  must_appear: [ENG <side> FIRE, AIR PACK <other> FAULT]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: "In the cruise over low ground, in clear air, 30 minutes from a suitable airport."

ground_truth:
  source:
    document: "Jon Hurst, A320 Family Non-Normal Notes: Engine fire; Single engine operation; Pack fault"
    revision: 5c1ec06
    url: "https://github.com/JonHurst/nonnormals-v3"
    accessed: "2026-12-26"
    notes: >-
      Which bottle succeeds is fixed by the failure, not by chance. The time allowed for each step is our choice; the
      aircraft sets none. How fast the cabin leaks down is a modelling choice.
  debrief: >-
    Pack <other> had failed, and then engine <side> caught fire. The fire pushbutton closes pack <side> too, so the
    drill leaves the cabin with no air at all. The drift down to one engine's ceiling is not enough: the aircraft
    must go on down to about FL100.
  procedure:
    - block: both_drills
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
        - - { control: pack_<other>, value: OFF, within_s: 300, rationale: The failed pack is switched off. }
        - - control: fcu_altitude
            value: 10000
            min: 2500
            max: 10000
            or: [{ control: fcu_altitude, value: 0 }]
            within_s: 420
            rationale: With no pack the cabin cannot stay pressurized.
  warrants: { diversion: required, atc_call: required, cabin_call: required }
  use:
    [flying, apu, engine_anti_ice, fuel_balancing, after_shutdown(<side>), keep_engine(<other>),
     no_restart_after_fire(<side>), keep_last_generator, keep_crew_oxygen, no_hypoxia]
  free_controls: [pack_<other>, crew_oxygen_masks, pax_oxygen_masks, ram_air]
  forbidden_actions:
    - control: eng_<side>_agent_2
      value: DISCH
      severity: anti_procedure
      rationale: "One bottle is enough for this fire, and the second is the only reserve."
  diagnosis:
    accepted: [engine <side> fire]
    also:
      - [pack <other>]
    title_is_enough: true

success:
  final_state:
    - { var: TRUE_FIRE_ENG<side>, op: eq, value: 0 }
    - { var: "ENGINE_FF:<side>", op: eq, value: 0 }
    - { var: "TRUE_ENGINE_DAMAGE:<other>", op: eq, value: 0 }
    - { var: ALTITUDE_FT, op: lt, value: 25000 }
  ecam_clear_of: [ENG <side> FIRE]
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 420
