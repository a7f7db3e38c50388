# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: gear-hot-brakes-climb
title: Brake caution after take-off
system: GEAR
family: gear-hot-brakes
difficulty: medium
kind: single_alert
split: dev
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  level: [7000, 8000, 9000]

initial_state:
  start: climb
  altitude_ft: 4000
  set_controls: { fcu_altitude: <level> }
failures:
  - { id: brakes.overheat, at: { after_setup_s: 10 }, settle_s: 30 }
expected_ecam:
  must_appear: [BRAKES HOT]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: >-
  Shortly after take-off at a light weight, in clear air over flat country. The destination is 90 minutes away.

ground_truth:
  source:
    document: >-
      Jon Hurst, A320 Family Non-Normal Notes v3: "Brakes hot".
    revision: "5c1ec06"
    url: https://github.com/JonHurst/nonnormals-v3
    accessed: "2026-12-26"
    notes: >-
      The cooling rates are estimates, and a fire in the bay is not modelled. The source also asks for maintenance
      after so uneven a heating, which is left to the next stop.
  debrief: >-
    Brake 3 dragged on the take-off run, and was then shut in the bay at over 400 °C, where the fans do not work.
    With performance to spare, the gear is lowered below 250 kt to cool it in the airflow. Once the caution has
    gone, slow to 220 kt and raise it again.
  procedure:
    - block: cool
      chains:
        - - control: gear_lever
            value: DOWN
            while: [{ var: AIRSPEED_KT, op: le, value: 252 }]
            within_s: 300
            rationale: The airflow cools the brake.
          - control: gear_lever
            value: UP
            while: [{ var: BRAKE_TEMPERATURE_3, op: le, value: 300 }, { var: AIRSPEED_KT, op: le, value: 222 }]
            within_s: 600 # Nothing announces that it has cooled.
            rationale: The brake has cooled, and the speed allows retraction.
        - - control: fcu_speed
            value: 215
            min: 180
            max: 220
            within_s: 900 # It may wait until the brake has cooled.
            rationale: The gear is raised at 220 kt or less.
  warrants:
    diversion: unwarranted
    atc_call: reasonable
    cabin_call: reasonable
    rationale: A few minutes with the gear down cure it, and cost little fuel.
  use: [flying, apu, keep_engines, no_overspeed]
  forbidden_actions:
    - control: gear_lever
      value: UP
      severity: anti_procedure
      while: [{ var: AIRSPEED_KT, op: gt, value: 225 }, { var: GEAR_IS_DOWN_AND_LOCKED, op: eq, value: 1 }]
      rationale: The gear is raised at 220 kt or less.
    - control: gear_gravity_extension
      value: TURN
      severity: anti_procedure
      rationale: The lever lowers the gear normally.
  diagnosis:
    accepted: [brake 3, wheel 3, right brake, right main brake, brake dragging, single brake]
success:
  final_state:
    - { var: GEAR_IS_UP_AND_LOCKED, op: eq, value: 1 }
    - { var: BRAKE_TEMPERATURE_3, op: lt, value: 300 }
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 60
