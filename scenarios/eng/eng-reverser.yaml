# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: eng-reverser
title: Reverser caution in the climb
system: ENG
family: eng-reverser
difficulty: medium
kind: single_alert
split: test
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  side: [1, 2]
  altitude: { min: 8000, max: 14000, step: 1000 }

initial_state:
  start: climb
  altitude_ft: <altitude>
failures:
  - { id: eng.reverser_unlocked.<side>, at: { after_setup_s: 10 }, settle_s: 5 }
expected_ecam:
  must_appear: [ENG <side> REVERSE UNLOCKED]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: "Climbing in clear, smooth air. A heavy buffet has begun, and the aircraft is pulling to the <wing>."

ground_truth:
  source:
    document: "Jon Hurst, A320 Family Non-Normal Notes: Reverser unlocked in flight"
    revision: 5c1ec06
    url: "https://github.com/JonHurst/nonnormals-v3"
    accessed: "2026-12-26"
    notes: >-
      The buffet is only in the briefing: the model adds no drag or yaw. The configuration for the landing is not
      scored.
  debrief: >-
    A reverser door had come unlatched, and the buffet showed that it was really out in the airflow. The FADEC holds
    the engine at idle, but with buffet it is shut down, and the speed is brought back to 240 kt.
  procedure:
    - block: shut_down
      chains:
        - - control: thrust_lever_<side>
            value: IDLE
            within_s: 180
            rationale: The lever must match the idle that the FADEC has set.
          - { control: eng_master_<side>, value: OFF, rationale: Buffet means that the door is open. }
        - - { control: fcu_speed, value: 230, min: 180, max: 240, rationale: With buffet the limit is 240 kt. }
        - - { control: eng_mode, value: IGN/START, within_s: 300, rationale: Ignition protects the other engine. }
  optional_actions:
    - { control: eng_<side>_fire_pb, value: PUSH, rationale: Isolating a stopped engine does no harm. }
    - { control: eng_<side>_agent_1, value: DISCH, rationale: A precaution where damage is suspected. }
  warrants: { diversion: required, atc_call: required, cabin_call: required }
  use:
    [flying, apu, engine_anti_ice, fuel_balancing, after_shutdown(<side>), keep_engine(<other>), no_relight(<side>),
     keep_last_generator]
  diagnosis:
    accepted: [engine <side> reverser, reverser <side>]
    detail: [deployed, deployment, open, door, unlatched, unstowed, not stowed, extended, buffet, airflow]

success:
  final_state:
    - { var: "ENGINE_FF:<side>", op: eq, value: 0 }
    - { var: "TRUE_ENGINE_DAMAGE:<other>", op: eq, value: 0 }
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 120
