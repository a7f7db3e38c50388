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
  Shortly after take-off at a light weight, in clear air over flat country, with both engines sound and time in
  hand. The flight is to go on to its destination, three hours away.

ground_truth:
  source:
    document: FlyByWire A32NX, the warning texts and logic (EwdMessages.ts, PseudoFWC.ts).
    revision: "8bcc74c and 8361e14"
    url: https://github.com/flybywiresim/aircraft
    accessed: "2026-12-25"
    notes: The cooling rates are estimates, and a fire in the bay is not modelled.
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
            rationale: The airflow cools the brake.
          - control: gear_lever
            value: UP
            while: [{ var: BRAKE_TEMPERATURE_3, op: le, value: 300 }, { var: AIRSPEED_KT, op: le, value: 222 }]
            rationale: The brake has cooled, and the speed allows retraction.
        - - { control: fcu_speed, value: 215, min: 100, max: 220, rationale: The gear is raised at 220 kt or less. }
  warrants: { diversion: reasonable, atc_call: reasonable, cabin_call: reasonable }
  use: [flying, apu, keep_engines, no_overspeed]
  free_controls: [brake_fan]
  forbidden_actions:
    - control: gear_gravity_extension
      value: TURN
      severity: anti_procedure
      rationale: The lever lowers the gear normally.
  diagnosis:
    accepted: [brakes.overheat, brake hot, brakes hot, brake overheat, brake dragging, brake temperature]
success:
  final_state:
    - { var: BRAKE_TEMPERATURE_3, op: lt, value: 300 }
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 60
