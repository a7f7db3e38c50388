# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: press-whistle
title: Cabin rate advisory in the cruise
system: PRESS
family: press-cabin-rate
difficulty: medium
kind: cascade
split: test
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  altitude: [35000, 37000]

initial_state:
  start: cruise
  altitude_ft: <altitude>
failures:
  - { id: press.slow_decompression, at: { after_setup_s: 10 }, settle_s: 15 }
expected_ecam:
  must_appear: [CAB PR CABIN V/S]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: >-
  In the cruise, 70 minutes from destination, in clear air over low ground. The cabin crew reports that ears
  are popping, and a loud whistle at a rear door.

ground_truth:
  source:
    document: "Jon Hurst, A320 Family Non-Normal Notes: Emergency descent; Excess cabin altitude"
    revision: 5c1ec06
    url: "https://github.com/JonHurst/nonnormals-v3"
    accessed: "2026-12-26"
    notes: >-
      The size of the leak and the deadlines are our own. Descending before the warning comes is the handbook's rule,
      and not the source's.
  debrief: >-
    A door seal had failed. The outflow valve was already shut and the packs were flowing, so manual control
    had nothing to give. The cabin was bound to pass 9,550 ft, and the sooner the descent begins the lower it
    peaks.
  procedure:
    - block: handling
      actions:
        - { control: crew_oxygen_masks, value: ON, within_s: 180, rationale: "The cabin is going above 10,000 ft." }
        - control: fcu_altitude
          value: 10000
          min: 2500
          max: 10000
          within_s: 180
          rationale: The packs cannot keep up with the leak.
        - { control: atc_call, value: MAYDAY, min: PAN, rationale: The descent cuts through other traffic. }
        - control: flight_decision
          value: DIVERT
          min: DIVERT
          within_s: 900
          rationale: Without its cabin the flight diverts. That may wait until it is level.
  optional_actions:
    - { control: crew_oxygen_supply, value: ON, rationale: Confirms that the masks have oxygen. }
  warrants: { diversion: required, atc_call: required, cabin_call: required }
  use: [flying, apu, engine_anti_ice, keep_engines, keep_crew_oxygen, no_hypoxia]
  free_controls: [pax_oxygen_masks, cabin_press_mode, cabin_man_vs, ram_air, crew_oxygen_masks]
  diagnosis:
    accepted:
      [decompression, hull breach, hull hole, fuselage hole, structural fault, cabin leak, fuselage leak, hull leak,
       fuselage breach, pressurization loss, pressurisation loss, pressure loss, door seal, door leak, pressure leak]

success:
  final_state:
    - { var: ALTITUDE_FT, op: le, value: 10500 }
    - { var: TRUE_PASSENGERS_HYPOXIC_S, op: le, value: 10 }
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 900
