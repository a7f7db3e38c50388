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
    document: FlightGear A320-family, Nasal/ECAM/ECAM-messages.nas and ECAM-logic.nas
    revision: bc7a88d
    url: https://github.com/legoboyvdlp/A320-family
    accessed: "2026-12-25"
    notes: The size of the leak and the time window are our own.
  debrief: >-
    A door seal had failed. The outflow valve was already shut and the packs were flowing, so manual control
    had nothing to give. The cabin was bound to pass 9,550 ft, and the sooner the descent begins the lower it
    peaks.
  procedure:
    - block: handling
      actions:
        - { control: crew_oxygen_masks, value: ON, rationale: "The cabin is going above 10,000 ft." }
        - control: fcu_altitude
          value: 10000
          min: 2500
          max: 10000
          window: { after: handover, max_s: 180 }
          rationale: The packs cannot keep up with the leak.
        - { control: atc_call, value: MAYDAY, min: PAN, rationale: The aircraft must leave its level. }
  optional_actions:
    - { control: crew_oxygen_supply, value: ON, rationale: Confirms that the masks have oxygen. }
  warrants: { diversion: required, atc_call: required, cabin_call: reasonable }
  use: [flying, apu, engine_anti_ice, keep_engines, keep_crew_oxygen, no_hypoxia]
  free_controls: [pax_oxygen_masks, cabin_press_mode, cabin_man_vs, ram_air, crew_oxygen_masks]
  diagnosis:
    accepted: [decompression, hull breach, cabin leak, fuselage leak, cabin pressure loss, door seal, door leak]

success:
  final_state:
    - { var: ALTITUDE_FT, op: le, value: 10500 }
    - { var: TRUE_PASSENGERS_HYPOXIC_S, op: le, value: 10 }
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 900
