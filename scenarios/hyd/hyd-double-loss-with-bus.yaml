# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: hyd-double-loss-with-bus
title: Electrical and hydraulic alerts in the cruise
system: HYD
family: hyd-double-loss
difficulty: hard
kind: independent_failures
split: test
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  altitude: { min: 31000, max: 37000, step: 2000 }

initial_state:
  start: cruise
  altitude_ft: <altitude>
failures:
  - { id: elec.bus.ac.1, at: { after_setup_s: 5 }, settle_s: 15 }
  - { id: hyd.reservoir_leak.green, at: { after_setup_s: 20 }, settle_s: 30 }
expected_ecam:
  must_appear: [HYD G+B SYS LO PR, ELEC AC BUS 1 FAULT]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: >-
  In the cruise in clear air, 70 minutes from destination. An airport with a long runway lies 25 minutes away.

ground_truth:
  source:
    document: >-
      Jon Hurst, A320 Family Non-Normal Notes v3: "Green + blue systems low pressure" and "Low reservoir fluid level".
    revision: "5c1ec06"
    url: https://github.com/JonHurst/nonnormals-v3
    accessed: "2026-12-26"
    notes: >-
      The RAT gives blue full use at any speed above 125 kt. Diverting after a circuit has come back is the handbook's
      rule.
  debrief: >-
    AC BUS 1 failed and took the blue electric pump with it. Then green lost its fluid. Blue lacks only a pump, so
    the RAT brings it back, with the ailerons and normal law. Green cannot be saved, and the PTU must go off before
    it overheats yellow.
  procedure:
    - block: recover
      actions:
        - control: hyd_rat_man_on
          value: MAN ON
          or: [{ control: emer_elec_man_on, value: MAN ON }]
          rationale: Blue has its fluid, and lacks only a pump.
        - control: hyd_ptu
          value: OFF
          while: [{ var: HYD_YELLOW_RESERVOIR_OVHT, op: eq, value: 0 }]
          rationale: It is racing against empty green.
        - { control: hyd_eng_1_pump, value: OFF, rationale: It is running dry. }
  optional_actions:
    - { control: gear_gravity_extension, value: TURN, rationale: "For the landing, if green is lost." }
    - { control: hyd_epump_blue, value: OFF, rationale: The ECAM asks for it. }
    - { control: hyd_epump_yellow, min: ON, rationale: It can back up yellow. }
  warrants:
    diversion: required
    atc_call: required
    cabin_call: required
    rationale: After two circuits have been lost the flight ends, even if one has come back.
  deadlines: { next_s: 300 } # The electrical procedure comes in between.
  use: [flying, apu, fuel_balancing, keep_engines, keep_generator(2)]
  free_controls: [vent_blower, vent_extract, ac_ess_feed, gen_1, galy_and_cab, air_data_switching, adr_3]
  forbidden_actions:
    - control: gear_gravity_extension
      value: TURN
      severity: anti_procedure
      while: [{ var: ALTITUDE_FT, op: gt, value: 25000 }]
      rationale: The gear could not be raised again, so it waits for the approach.
    - control: hyd_eng_2_pump
      value: OFF
      severity: dangerous
      while: [{ var: HYD_YELLOW_RESERVOIR_OVHT, op: eq, value: 0 }]
      rationale: Yellow is the one circuit with its own pump.
  limits:
    # This is no success check, because the RAT stops on the runway.
    - var: HYD_BLUE_SYSTEM_1_SECTION_PRESSURE_SWITCH
      op: eq
      value: 1
      at_end: true
      while: [{ var: IS_ON_GROUND, op: eq, value: 0 }]
      severity: anti_procedure
      rationale: The aircraft was left on one circuit, when the RAT gives a second.
  diagnosis:
    accepted: [green leak, green fluid, green low level, green empty, green quantity, reservoir leak, fluid leak,
      hydraulic leak, reservoir low level, reservoir empty]
    also:
      - [ac bus 1, ac 1]
success:
  final_state:
    - { var: HYD_YELLOW_SYSTEM_1_SECTION_PRESSURE_SWITCH, op: eq, value: 1 }
    - { var: HYD_YELLOW_RESERVOIR_OVHT, op: eq, value: 0 }
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 240
