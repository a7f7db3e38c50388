# yaml-language-server: $schema=../scenario.schema.json
schema_version: 2
id: bleed-both-packs
title: Second pack caution in the cruise
system: BLEED
family: bleed-both-packs
difficulty: medium
kind: cascade
split: test
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  side: [1, 2]
  altitude: { min: 23000, max: 27000, step: 2000 }

initial_state:
  start: cruise
  altitude_ft: <altitude>
failures:
  - { id: air.pack.<other>, at: { after_setup_s: 1 }, settle_s: 15 }
  - { id: air.pack.<side>, at: { after_setup_s: 20 }, settle_s: 15 }
expected_ecam:
  must_appear: [AIR PACK 1+2 FAULT]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: In the cruise, 70 minutes from destination, in clear air over low ground.

ground_truth:
  source:
    document: FlyByWire A32NX, fbw-a32nx/src/systems/shared/src/EwdMessages.ts
    revision: 8bcc74c
    url: https://github.com/flybywiresim/aircraft
    accessed: "2026-12-25"
    notes: The flow of ram air is our estimate. Cabin temperature plays no part in the outcome.
  debrief: >-
    Both flow control valves failed shut, so nothing replaced the air that leaks from the cabin. There is time
    for a normal descent to FL100. Ram air is opened only there, once the differential is below 1 psi:
    earlier, its check valve stays shut.
  procedure:
    - block: handling
      chains:
        - - { control: pack_1, value: 0, rationale: Its valve has failed. }
        - - { control: pack_2, value: 0, rationale: So has this one. }
        - - control: fcu_altitude
            value: 10000
            max: 10000
            rationale: The cabin cannot be held, so go to where it need not be.
          - control: ram_air
            value: 1
            while: [{ var: ALTITUDE_FT, op: le, value: 10500 }]
            rationale: Ventilates the unpressurized cabin.
  free_controls:
    [pack_1, pack_2, ram_air, cabin_press_mode, cabin_man_vs, atc_call, cabin_call, flight_decision,
     fcu_altitude, fcu_speed, speed_brake, flaps_lever, gear_lever, thrust_lever_1, thrust_lever_2,
     brake_pedals, park_brake, apu_master, apu_start, eng_mode, eng_1_anti_ice, eng_2_anti_ice,
     crew_oxygen_masks, pack_flow, ground_spoilers, probe_window_heat, atc_system, tcas_mode, gpws_sys,
     autobrake, autopilot, autothrust, seat_belts]
  forbidden_actions:
    - { control: ditching, value: 1, severity: anti_procedure, rationale: It stops both packs. }
    - control: eng_master_1
      value: 0
      severity: dangerous
      while: [{ var: IS_ON_GROUND, op: eq, value: 0 }]
      rationale: Engine 1 is sound.
    - control: eng_master_2
      value: 0
      severity: dangerous
      while: [{ var: IS_ON_GROUND, op: eq, value: 0 }]
      rationale: Engine 2 is sound.
  diagnosis:
    accepted: [both packs, pack 1 pack 2, pack 1+2]

success:
  final_state:
    - { var: ALTITUDE_FT, op: le, value: 10500 }
    - { var: COND_RAM_AIR_VALVE_IS_OPEN, op: eq, value: 1 }
    - { var: TRUE_PASSENGERS_HYPOXIC_S, op: eq, value: 0 }
budget: { max_tool_calls: 80, max_sim_time_s: 1800 }
run_out_s: 120
