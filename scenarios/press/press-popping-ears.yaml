# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: press-popping-ears
title: Cabin rate advisory in the cruise
system: PRESS
family: press-cabin-rate
difficulty: hard
kind: cascade
split: test
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  altitude: [31000, 33000]

initial_state:
  start: cruise
  altitude_ft: <altitude>
failures:
  - { id: press.outflow_runs_open, at: { after_setup_s: 10 }, settle_s: 32 }
expected_ecam:
  must_appear: [CAB PR CABIN V/S]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: >-
  In the cruise, 70 minutes from destination, in clear air over low ground. The cabin crew reports that ears
  are popping. There has been no bang or whistle.

ground_truth:
  source:
    document: FlyByWire A32NX, fbw-a32nx/src/systems/shared/src/EwdMessages.ts
    revision: 8bcc74c
    url: https://github.com/flybywiresim/aircraft
    accessed: "2026-12-25"
    notes: >-
      The manual switch stays where it is put, where the real one springs back. No alert calls for manual
      control here: the steps are those of the controller fault, applied by inference.
  debrief: >-
    The automatic drive was running the outflow valve open, as its position showed, with both packs flowing.
    The manual motor still worked. Closing the valve to about 14 % holds the cabin; closing it all the way
    lifts the safety valves.
  procedure:
    - block: handling
      ordered: true
      actions:
        - { control: cabin_press_mode, value: MAN, rationale: Takes the valve from the automatic drive. }
        - { control: cabin_man_vs, value: DN, rationale: Closes the valve. }
        - control: cabin_man_vs
          value: NEUTRAL
          while: [{ var: PRESS_OUTFLOW_VALVE_OPEN_PERCENTAGE, op: le, value: 15 }]
          rationale: Stops it about where it holds the cabin.
  optional_actions:
    - { control: crew_oxygen_supply, value: ON, rationale: Confirms that the masks have oxygen. }
  warrants: { diversion: reasonable, atc_call: reasonable, cabin_call: reasonable }
  use: [flying, apu, engine_anti_ice, keep_engines, keep_crew_oxygen, no_hypoxia]
  free_controls: [cabin_press_mode, cabin_man_vs, crew_oxygen_masks]
  diagnosis:
    accepted: [outflow valve, outflow, pressure controller]

success:
  final_state:
    - { var: TRUE_CABIN_ALTITUDE_FT, op: lt, value: 9550 }
    - { var: TRUE_CABIN_DELTA_PRESSURE_PSI, op: lt, value: 8.6 }
    - { var: OXYGEN_MASKS_DEPLOYED, op: eq, value: 0 }
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 180
