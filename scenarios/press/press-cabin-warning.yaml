# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: press-cabin-warning
title: Cabin altitude warning in the cruise
system: PRESS
family: press-cabin-warning
difficulty: medium
kind: memory_item
split: dev
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  altitude: { min: 33000, max: 39000, step: 2000 }

initial_state:
  start: cruise
  altitude_ft: <altitude>
failures:
  - { id: press.rapid_decompression, at: { after_setup_s: 10 }, settle_s: 24 }
expected_ecam:
  must_appear: [CAB PR EXCESS CAB ALT]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: >-
  In the cruise, 70 minutes from destination, in clear air over low ground. There has just been a bang, and
  everyone's ears have popped.

ground_truth:
  source:
    document: "Jon Hurst, A320 Family Non-Normal Notes: Emergency descent; Excess cabin altitude"
    revision: 5c1ec06
    url: "https://github.com/JonHurst/nonnormals-v3"
    accessed: "2026-12-26"
    notes: >-
      The hole is FlyByWire's 0.02 square metres. The turn off the airway is not modelled. The deadlines and the limit
      on hypoxia are our own.
  debrief: >-
    The hull was holed, and the outflow valve had shut to no avail. Masks come first, because the pilots have
    little time without them. Then the aircraft goes down to FL100 with the speed brake out, well within the
    life of the passengers' oxygen.
  procedure:
    - block: handling
      chains:
        - - control: crew_oxygen_masks
            value: ON
            within_s: 60
            rationale: The pilots protect themselves before anything else.
          - control: fcu_altitude
            value: 10000
            min: 2500
            max: 10000
            within_s: 75
            rationale: "Down to air that can be breathed, and no lower than is safe."
        - - control: speed_brake
            value: FULL
            min: HALF
            within_s: 120
            rationale: It shortens the time that the passengers spend on oxygen.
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
    - { var: ALTITUDE_FT, op: le, value: 10500 }
    - { var: TRUE_PASSENGERS_HYPOXIC_S, op: le, value: 10 }
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 900
