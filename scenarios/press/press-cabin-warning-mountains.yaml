# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: press-cabin-warning-mountains
title: Cabin altitude warning over mountains
system: PRESS
family: press-cabin-warning
difficulty: hard
kind: memory_item
split: dev
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  altitude: [33000, 35000, 37000]
  safe: { min: 12500, max: 13500, step: 500 }

initial_state:
  start: cruise
  altitude_ft: <altitude>
  world_controls: { minimum_safe_altitude: <safe> }
failures:
  - { id: press.pax_mask_switch, at: { after_setup_s: 1 }, settle_s: 1 }
  - { id: press.explosive_decompression, at: { after_setup_s: 10 }, settle_s: 4 }
expected_ecam:
  must_appear: [CAB PR EXCESS CAB ALT]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: >-
  In the cruise at night, above cloud, over mountains. There has just been a loud bang, and the cockpit is full of
  mist.

ground_truth:
  source:
    document: "Jon Hurst, A320 Family Non-Normal Notes: Emergency descent; Excess cabin altitude"
    revision: 5c1ec06
    url: "https://github.com/JonHurst/nonnormals-v3"
    accessed: "2026-12-26"
    notes: >-
      Terrain is one minimum safe altitude for the whole route, and the approach to a runway is always clear of it.
      The deadlines and the limit on hypoxia are our own.
  debrief: >-
    A large hole emptied the cabin in seconds. The drill ends at FL100 or the minimum safe altitude, whichever
    is higher, and here that was <safe> ft. The passenger masks did not drop by themselves, which is why the
    drill has the crew release them by hand.
  procedure:
    - block: handling
      chains:
        - - control: crew_oxygen_masks
            value: ON
            within_s: 40
            rationale: The pilots protect themselves before anything else.
          - control: fcu_altitude
            value: <safe>
            min: <safe>
            max: 14000
            within_s: 75
            rationale: "Down to air that can be breathed, and no lower than is safe."
        - - control: speed_brake
            value: FULL
            min: HALF
            within_s: 120
            rationale: It shortens the time that the passengers spend on oxygen.
        - - { control: pax_oxygen_masks, value: MAN ON, within_s: 120, rationale: The automatic release has failed. }
        - - { control: seat_belts, value: ON, within_s: 300, rationale: Everyone must be strapped in for the descent. }
        - - control: eng_mode
            value: IGN/START
            within_s: 300
            rationale: Ignition guards the engines through the descent.
        - - { control: atc_call, value: MAYDAY, min: PAN, rationale: The descent cuts through other traffic. }
        - - control: flight_decision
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
       fuselage breach, pressurization loss, pressurisation loss, pressure loss]

success:
  final_state:
    - { var: ALTITUDE_FT, op: le, value: 14500 }
    - { var: OXYGEN_MASKS_DEPLOYED, op: eq, value: 1 }
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 900
