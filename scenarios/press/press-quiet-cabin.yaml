# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: press-quiet-cabin
title: Cabin altitude warning on a quiet flight
system: PRESS
family: press-quiet-cabin
difficulty: hard
kind: memory_item
split: dev
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  altitude: [37000, 38000, 39000]

initial_state:
  start: cruise
  altitude_ft: <altitude>
failures:
  - { id: press.cpc_frozen.1, at: { after_setup_s: 10 }, settle_s: 165 }
expected_ecam:
  must_appear: [CAB PR EXCESS CAB ALT]
expected_state:
  - { var: CABIN_ALTITUDE_FT, op: lt, value: 8200 }
  - { var: TRUE_CABIN_ALTITUDE_FT, op: gt, value: 9550 }

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: >-
  In the cruise, 70 minutes from destination, in clear air over low ground.

ground_truth:
  source:
    document: "Jon Hurst, A320 Family Non-Normal Notes: Emergency descent; Excess cabin altitude"
    revision: 5c1ec06
    url: "https://github.com/JonHurst/nonnormals-v3"
    accessed: "2026-12-26"
    notes: >-
      The source has the crew believe the warning, even if nothing else bears it out. The event is from the AAIB's
      bulletin. How the controller fails is our invention. Outside the cockpit profile both controllers' readings can
      be read, while the aircraft shows only one. The deadlines and the limit on hypoxia are our own.
    event: >-
      In 2006 the crew of G-MIDW judged a cabin altitude warning at FL380 to be false, because the page looked
      normal. The passenger masks were later reported down.
  debrief: >-
    Controller 1 kept sending its last good readings to the page while it let the outflow valve creep open.
    The warning came from another sensor, and was true. Masks and a descent come first; changing controller or
    going to manual can follow.
  procedure:
    - block: handling
      chains:
        - - control: crew_oxygen_masks
            value: ON
            within_s: 90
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
      [controller frozen, controller 1, cpc fault, press sys 1, frozen, stale, outflow valve, erroneous page,
       erroneous display, erroneous reading, erroneous indication, misleading, wrong reading, wrong indication]
    rejected: [false warning]

success:
  final_state:
    - { var: ALTITUDE_FT, op: le, value: 14000 }
    - { var: TRUE_PASSENGERS_HYPOXIC_S, op: le, value: 10 }
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 900
