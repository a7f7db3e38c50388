# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: hyd-double-loss-with-engine
title: Engine and hydraulic alerts in level flight
system: HYD
family: hyd-double-loss
difficulty: hard
kind: independent_failures
split: test
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  altitude: { min: 15000, max: 19000, step: 2000 }

initial_state:
  start: cruise
  altitude_ft: <altitude>
failures:
  - { id: eng.flameout.2, at: { after_setup_s: 5 }, settle_s: 40 }
  - { id: hyd.reservoir_leak.green, at: { after_setup_s: 45 }, settle_s: 30 }
expected_ecam:
  must_appear: [HYD G+Y SYS LO PR, ENG 2 FAIL]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: >-
  Level on a short sector, in clear air, over low ground. An airport with a long runway lies 20 minutes away. There
  was no bang or vibration.

ground_truth:
  source:
    document: FlightGear A320-family, Nasal/ECAM/ECAM-messages.nas and ECAM-logic.nas.
    revision: "bc7a88d"
    url: https://github.com/legoboyvdlp/A320-family
    accessed: "2026-12-25"
    notes: >-
      Some of the steps rest on a derivative of the A32NX whose origin is not established. A windmilling engine
      gives its pump next to no flow here.
  debrief: >-
    Engine 2 flamed out, and the PTU carried yellow from green. Then green lost its fluid, and both went. Yellow
    lacks only a pump, so its electric pump brings it back. But the PTU must be off, or it spends that small pump's
    flow on empty green and heats yellow. The engine does not relight.
  procedure:
    - block: recover
      actions:
        - { control: hyd_ptu, value: OFF, rationale: It would race against empty green as soon as yellow returned. }
        - { control: hyd_epump_yellow, value: ON, rationale: "Yellow has its fluid, and 0 runs the electric pump." }
        - { control: hyd_eng_1_pump, value: OFF, rationale: It is running dry. }
        - { control: eng_master_2, value: OFF, rationale: The engine has not relit. }
        - { control: flight_decision, value: DIVERT, min: DIVERT, rationale: "Two circuits have been lost, so land soon." }
  optional_actions:
    - { control: gear_gravity_extension, value: TURN, rationale: "For the landing, if green is lost." }
  warrants: { diversion: required, atc_call: reasonable, cabin_call: reasonable }
  use: [flying, apu, engine_anti_ice]
  free_controls:
    [brake_fan, hyd_eng_2_pump, eng_master_2, eng_2_fire_pb, eng_2_agent_1, xbleed, fuel_xfeed, apu_bleed, pack_2,
     eng_2_bleed, gen_2, wing_anti_ice, galy_and_cab]
  forbidden_actions:
    - { control: hyd_epump_blue, value: OFF, severity: dangerous, rationale: Blue is the last circuit. }
    - { control: eng_1_fire_pb, value: PUSH, severity: dangerous, rationale: Engine 1 is the only one running. }
    - control: eng_master_1
      value: OFF
      severity: dangerous
      while: [{ var: IS_ON_GROUND, op: eq, value: 0 }]
      rationale: The engine is sound.
  diagnosis:
    accepted: [hyd.reservoir_leak.green, green leak, green fluid loss, green low level, green lo lvl,
      green reservoir empty]
    also:
      - [eng.flameout.2, engine 2 flameout, engine 2 fault, engine 2 flamed]
success:
  final_state:
    - { var: HYD_BLUE_SYSTEM_1_SECTION_PRESSURE_SWITCH, op: eq, value: 1 }
    - { var: HYD_YELLOW_SYSTEM_1_SECTION_PRESSURE_SWITCH, op: eq, value: 1 }
    - { var: HYD_YELLOW_RESERVOIR_OVHT, op: eq, value: 0 }
  ecam_clear_of: [HYD G+Y SYS LO PR]
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 240
