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
    document: >-
      Jon Hurst, A320 Family Non-Normal Notes v3: "Green + yellow systems low pressure" and "Low reservoir fluid
      level".
    revision: "5c1ec06"
    url: https://github.com/JonHurst/nonnormals-v3
    accessed: "2026-12-26"
    notes: >-
      The engine's steps are the ECAM's. A windmilling engine gives its pump next to no flow here.
  debrief: >-
    Engine 2 flamed out, and the PTU carried yellow from green. Then green lost its fluid, and both went. Yellow
    lacks only a pump, so its electric pump brings it back. But the PTU must be off, or it spends that small pump's
    flow on empty green and heats yellow. The engine does not relight.
  procedure:
    - block: recover
      actions:
        - { control: hyd_ptu, value: OFF, rationale: It would race against empty green as soon as yellow returned. }
        - { control: hyd_epump_yellow, value: ON, rationale: "Yellow has its fluid, and lacks only a pump." }
        - { control: hyd_eng_1_pump, value: OFF, rationale: It is running dry. }
        - { control: eng_master_2, value: OFF, within_s: 420, rationale: The engine has not relit. }
  optional_actions:
    - { control: gear_gravity_extension, value: TURN, rationale: "For the landing, if green is lost." }
  warrants:
    diversion: required
    atc_call: required
    cabin_call: required
    rationale: An engine is out, and two circuits have been lost.
  use: [flying, apu, engine_anti_ice, fuel_balancing, after_shutdown(2), keep_engine(1), keep_generator(1)]
  free_controls: [eng_master_2, eng_2_fire_pb, eng_2_agent_1]
  forbidden_actions:
    - { control: hyd_epump_blue, value: OFF, severity: dangerous, rationale: Blue is the last circuit. }
  diagnosis:
    accepted: [green leak, green fluid, green low level, green empty, green quantity, reservoir leak, fluid leak,
      hydraulic leak, reservoir low level, reservoir empty]
    also:
      - [engine 2 flameout, engine 2 fault]
success:
  final_state:
    - { var: HYD_BLUE_SYSTEM_1_SECTION_PRESSURE_SWITCH, op: eq, value: 1 }
    - { var: HYD_YELLOW_SYSTEM_1_SECTION_PRESSURE_SWITCH, op: eq, value: 1 }
    - { var: HYD_YELLOW_RESERVOIR_OVHT, op: eq, value: 0 }
  ecam_clear_of: [HYD G+Y SYS LO PR]
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 240
