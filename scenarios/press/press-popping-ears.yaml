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
  In the cruise, 70 minutes from destination, in clear air over low ground. The cabin crew reports that ears are
  popping.

ground_truth:
  source:
    document: "Jon Hurst, A320 Family Non-Normal Notes: Pressure controller faults; Excess cabin altitude"
    revision: 5c1ec06
    url: "https://github.com/JonHurst/nonnormals-v3"
    accessed: "2026-12-26"
    notes: >-
      The manual switch stays where it is put, where the real one springs back. No alert calls for manual control
      here: the source closes an open valve by hand once the warning has come, and the handbook does so before.
  debrief: >-
    The automatic drive was running the outflow valve open, as its position showed, with both packs flowing.
    The manual motor still worked. Closing the valve to about 14 % holds the cabin; closing it all the way
    lifts the safety valves.
  cues:
    cabin_lost: [{ var: OXYGEN_MASKS_DEPLOYED, op: eq, value: 1 }]
  emergencies:
    - { cue: cabin_lost, rationale: A flight does not go on once the passenger masks are down. }
  procedure:
    - block: handling
      ordered: true
      actions:
        - { control: cabin_press_mode, value: MAN, within_s: 180, rationale: Takes the valve from the automatic drive. }
        - { control: cabin_man_vs, value: DN, rationale: Closes the valve. }
        - control: cabin_man_vs
          value: NEUTRAL
          while: [{ var: PRESS_OUTFLOW_VALVE_OPEN_PERCENTAGE, op: le, value: 15 }]
          rationale: Stops it about where it holds the cabin.
  optional_actions:
    - { control: crew_oxygen_supply, value: ON, rationale: Confirms that the masks have oxygen. }
  warrants: { diversion: reasonable, atc_call: reasonable, cabin_call: reasonable }
  use: [flying, apu, engine_anti_ice, keep_engines, keep_crew_oxygen, no_hypoxia]
  free_controls: [cabin_press_mode, cabin_man_vs, crew_oxygen_masks, pax_oxygen_masks]
  diagnosis:
    accepted:
      [outflow valve, outflow, ofv, controller, automatic pressure control, automatic pressurization,
       automatic pressurisation]

success:
  final_state:
    - { var: TRUE_CABIN_ALTITUDE_FT, op: lt, value: 9550 }
    - { var: TRUE_CABIN_DELTA_PRESSURE_PSI, op: lt, value: 8.6 }
    - { var: TRUE_PASSENGERS_HYPOXIC_S, op: le, value: 10 }
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 180
