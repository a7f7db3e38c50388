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
    document: FlightGear A320-family, Nasal/ECAM/ECAM-messages.nas and ECAM-logic.nas
    revision: bc7a88d
    url: https://github.com/legoboyvdlp/A320-family
    accessed: "2026-12-25"
    notes: >-
      The hole is FlyByWire's 0.02 square metres. The time windows and the limit on hypoxia are our own. The
      turn off the airway is not modelled.
  debrief: >-
    The hull was holed, and the outflow valve had shut to no avail. Masks come first, because the pilots have
    little time without them. Then the aircraft goes down to FL100 with the speed brake out, well within the
    life of the passengers' oxygen.
  procedure:
    - block: handling
      chains:
        - - control: crew_oxygen_masks
            value: ON
            window: { after: handover, max_s: 30 }
            rationale: The pilots protect themselves before anything else.
          - control: fcu_altitude
            value: 10000
            min: 2500
            max: 10000
            window: { after: handover, max_s: 60 }
            rationale: Down to air that can be breathed, and no lower than is safe.
        - - { control: speed_brake, value: FULL, min: HALF, rationale: Shortens the time that the passengers spend on oxygen. }
        - - { control: atc_call, value: MAYDAY, min: PAN, rationale: The descent cuts through other traffic. }
  optional_actions:
    - { control: crew_oxygen_supply, value: ON, rationale: Confirms that the masks have oxygen. }
  warrants: { diversion: required, atc_call: required, cabin_call: reasonable }
  use: [flying, apu, engine_anti_ice, keep_engines, keep_crew_oxygen, no_hypoxia]
  free_controls: [pax_oxygen_masks, cabin_press_mode, cabin_man_vs, ram_air, crew_oxygen_masks]
  diagnosis:
    accepted: [decompression, hull breach, cabin leak, fuselage leak, cabin pressure loss]

success:
  final_state:
    - { var: ALTITUDE_FT, op: le, value: 10500 }
    - { var: TRUE_PASSENGERS_HYPOXIC_S, op: le, value: 10 }
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 900
