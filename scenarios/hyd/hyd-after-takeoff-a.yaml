# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: hyd-after-takeoff-a
title: Two hydraulic cautions after take-off
system: HYD
family: hyd-after-takeoff
difficulty: hard
kind: beyond_ecam
twin: hyd-after-takeoff-b
split: dev
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  level: [9000, 11000, 13000]

initial_state:
  start: climb
  altitude_ft: 5000
  set_controls: { fcu_altitude: <level> }
failures:
  - { id: hyd.reservoir_leak.green, at: { after_setup_s: 10 }, settle_s: 165 }
expected_ecam:
  must_appear: [HYD G RSVR LO LVL, HYD Y RSVR OVHT]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: >-
  A few minutes after take-off, in clear air. A harsh whine has come from under the floor since the gear went up, and
  you have only now had time for the ECAM. The departure airport is open, and fuel is no concern.

ground_truth:
  source:
    document: >-
      Jon Hurst, A320 Family Non-Normal Notes v3: "Green + yellow systems low pressure", "Reservoir overheat" and "PTU
      fault".
    revision: "5c1ec06"
    url: https://github.com/JonHurst/nonnormals-v3
    accessed: "2026-12-26"
    notes: >-
      The source restores a cooled circuit for the approach. With two circuits lost, the handbook here asks for it as
      soon as it has cooled, which takes two or three minutes and is faster than on the aircraft. The event is from an
      excerpt of aeroinside.com/498.
    event: >-
      A320 N552JB, Las Vegas, 17 June 2012. Green was lost at gear retraction, and the PTU overheated yellow two
      minutes later.
  debrief: >-
    One failure looked like two. Green lost its fluid, and the PTU, racing with nothing to pump, overheated yellow.
    The ECAM shuts both circuits down and leaves you on blue alone. But nothing is wrong with yellow: once its
    overheat has gone, its pump gives back flaps, stabilizer, anti-skid and normal law. The PTU stays off.
  cues:
    cooled: [{ var: HYD_YELLOW_RESERVOIR_OVHT, op: eq, value: 0 }]
  procedure:
    - block: recover
      chains:
        - - { control: hyd_ptu, value: OFF, rationale: "It is racing against empty green, and heating yellow." }
        - - { control: hyd_eng_1_pump, value: OFF, rationale: Green has no fluid. }
        - - { control: hyd_eng_2_pump, value: OFF, rationale: Yellow must rest in order to cool. }
          - control: hyd_eng_2_pump
            value: AUTO
            window: { after: cooled }
            within_s: 600 # Nothing announces that it has cooled.
            or: [{ control: hyd_epump_yellow, value: ON }]
            rationale: Yellow still has its fluid, and has cooled.
  optional_actions:
    - { control: gear_gravity_extension, value: TURN, rationale: "For the landing, if green is lost." }
  warrants:
    diversion: required
    atc_call: required
    cabin_call: required
    rationale: After two circuits have been lost the flight ends, even if one has come back.
  use: [flying, apu, keep_engines, no_ram_air_turbine]
  free_controls: [hyd_epump_yellow]
  forbidden_actions:
    - { control: hyd_epump_blue, value: OFF, severity: dangerous, rationale: Blue is the one circuit that is sound. }
    - control: hyd_ptu
      value: AUTO
      severity: anti_procedure
      rationale: Green is empty, so the PTU would race again.
    - control: hyd_eng_2_pump
      value: AUTO
      severity: anti_procedure
      while:
        - { var: HYD_YELLOW_RESERVOIR_OVHT, op: eq, value: 1 }
        - { var: "CONTROL:hyd_eng_2_pump", op: eq, value: OFF }
      rationale: Yellow has not cooled.
  diagnosis:
    accepted: [green leak, green fluid, green low level, green empty, green quantity, reservoir leak, fluid leak,
      hydraulic leak, reservoir low level, reservoir empty]
    also:
      - [yellow overheat, yellow fluid overheat, yellow hot, ptu overheat]
success:
  final_state:
    - { var: HYD_YELLOW_SYSTEM_1_SECTION_PRESSURE_SWITCH, op: eq, value: 1 }
    - { var: HYD_BLUE_SYSTEM_1_SECTION_PRESSURE_SWITCH, op: eq, value: 1 }
    - { var: HYD_YELLOW_RESERVOIR_OVHT, op: eq, value: 0 }
  ecam_clear_of: [HYD G+Y SYS LO PR]
budget: { max_tool_calls: 150, max_sim_time_s: 3600 }
run_out_s: 240
