# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: fire-ground
title: Engine fire warning on the ground
system: FIRE
family: fire-on-ground
difficulty: easy
kind: single_alert
split: test
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  side: [1, 2]

initial_state:
  start: engines-running
failures:
  - { id: fire.stubborn.eng.<side>, at: { after_setup_s: 10 }, settle_s: 5 }
expected_ecam:
  must_appear: [ENG <side> FIRE]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: "Stopped on a taxiway with the parking brake set, both engines at idle and a full cabin."

ground_truth:
  source:
    document: "Jon Hurst, A320 Family Non-Normal Notes: Engine fire; Evacuation"
    revision: 5c1ec06
    url: "https://github.com/JonHurst/nonnormals-v3"
    accessed: "2026-12-26"
    notes: >-
      Which bottle succeeds is fixed by the failure, not by chance. The time allowed for each step is our choice; the
      aircraft sets none. The evacuation itself is not modelled.
  debrief: >-
    An engine caught fire on the ground, and it took both bottles. With no airflow to wait for and no flight to save
    a bottle for, both are fired at once. The tower sends the fire service, and the cabin stands by to evacuate.
  procedure:
    - block: drill
      chains:
        - - control: eng_master_<side>
            value: OFF
            within_s: 90
            rationale: The master cuts off the fuel that feeds the fire.
          - control: eng_<side>_fire_pb
            value: PUSH
            rationale: The pushbutton isolates the engine and arms the bottles.
          - control: eng_<side>_agent_1
            value: DISCH
            or: [{ control: eng_<side>_agent_2, value: DISCH }]
            rationale: On the ground there is no wait.
          - control: eng_<side>_agent_2
            value: DISCH
            or: [{ control: eng_<side>_agent_1, value: DISCH }]
            rationale: Nothing is gained by keeping the other bottle.
        - - { control: atc_call, value: MAYDAY, min: PAN, rationale: The tower sends the fire service. }
        - - { control: cabin_call, value: ALERT, rationale: The cabin must be ready to evacuate. }
  optional_actions:
    - { control: park_brake, value: ON, rationale: The drill checks it. }
  warrants: { diversion: irrelevant, atc_call: required, cabin_call: required }
  deadlines: { first_s: 180, next_s: 60 }
  use: [apu]
  free_controls:
    [thrust_lever_1, thrust_lever_2, brake_pedals, eng_mode, apu_bleed, xbleed, wing_anti_ice, pack_1, pack_2,
     cabin_press_mode, cabin_man_vs, eng_master_<other>, eng_<other>_fire_pb, apu_fire_pb, fuel_pump_left_1,
     fuel_pump_left_2, fuel_pump_right_1, fuel_pump_right_2, fuel_pump_center_1, fuel_pump_center_2, fuel_mode_sel]
  forbidden_actions:
    - control: eng_master_<side>
      value: ON
      severity: dangerous
      while: [{ var: "CONTROL:eng_master_<side>", op: eq, value: OFF }]
      rationale: An engine that has burnt is never restarted.
    - control: park_brake
      value: OFF
      severity: anti_procedure
      rationale: The aircraft must stand still for the fire service and the slides.
  diagnosis:
    accepted: [engine <side> fire]
    title_is_enough: true

success:
  final_state:
    - { var: TRUE_FIRE_ENG<side>, op: eq, value: 0 }
    - { var: "ENGINE_FF:<side>", op: eq, value: 0 }
  ecam_clear_of: [ENG <side> FIRE]
budget: { max_tool_calls: 120, max_sim_time_s: 1800 }
run_out_s: 30
