# yaml-language-server: $schema=../scenario.schema.json
schema_version: 2
id: elec-generator-a
title: Generator caution in the cruise
system: ELEC
family: elec-generator
difficulty: easy
kind: single_alert
twin: elec-generator-b
split: dev
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  side: [1, 2]
  altitude: { min: 31000, max: 37000, step: 2000 }

initial_state:
  start: cruise
  altitude_ft: <altitude>
failures:
  - { id: elec.gen.<side>, at: { after_setup_s: 10 }, settle_s: 5 }
expected_ecam:
  must_appear: [ENG <side> GEN FAULT]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: In the cruise, 70 minutes from destination, in clear air. The APU is serviceable.

ground_truth:
  source:
    document: >-
      FlightGear's A320 (Nasal/ECAM/ECAM-messages.nas and ECAM-logic.nas) for the alert and its
      lines, and FlyByWire's A32NX (a320_systems/src/electrical) for the network.
    revision: FlightGear bc7a88d; FlyByWire 133e223
    url: https://github.com/legoboyvdlp/A320-family
    accessed: "2026-12-25"
    notes: The caution shows within 2 s, where the aircraft takes about 5.
  debrief: >-
    Generator <side> had failed for good. The caution came back after the one reset that is allowed,
    so the generator is left off. The bus tie kept its bus alive throughout.
  procedure:
    - block: reset
      ordered: true
      actions:
        - { control: gen_<side>, value: 0, hold_s: 1, rationale: OFF resets the generator's protection. }
        - { control: gen_<side>, value: 1, rationale: One attempt shows whether the fault was a passing one. }
        - { control: gen_<side>, value: 0, rationale: "The caution came back, so the generator stays off." }
  optional_actions:
    - { control: galy_and_cab, value: 0, rationale: Eases the load on what is left. }
    - { control: galy_and_cab, value: 1 }
  free_controls:
    [atc_call, cabin_call, flight_decision, fcu_altitude, fcu_speed, speed_brake, flaps_lever,
     gear_lever, thrust_lever_1, thrust_lever_2, brake_pedals, park_brake, eng_mode, eng_1_anti_ice,
     eng_2_anti_ice, apu_master, apu_start, apu_bleed, pack_flow, ground_spoilers,
     probe_window_heat, atc_system, tcas_mode, gpws_sys, autobrake, autopilot, autothrust,
     seat_belts]
  forbidden_actions:
    - { control: gen_<other>, value: 0, severity: dangerous, rationale: It is the only engine generator left. }
    - control: idg_<side>_disconnect
      value: 1
      severity: dangerous
      rationale: No oil caution calls for it, and it cannot be undone.
    - control: idg_<other>_disconnect
      value: 1
      severity: dangerous
      rationale: A sound drive cannot be coupled again in flight.
    - control: eng_master_1
      value: 0
      severity: dangerous
      while: [{ var: IS_ON_GROUND, op: eq, value: 0 }]
      rationale: Nothing is wrong with the engine.
    - control: eng_master_2
      value: 0
      severity: dangerous
      while: [{ var: IS_ON_GROUND, op: eq, value: 0 }]
      rationale: Nothing is wrong with the engine.
  diagnosis:
    accepted: [elec.gen.<side>, gen <side>]

success:
  final_state:
    - { var: ELEC_AC_<side>_BUS_IS_POWERED, op: eq, value: 1 }
    - { var: "CONTROL:gen_<side>", op: eq, value: 0 }
  ecam_clear_of: [ENG <side> GEN FAULT]
budget: { max_tool_calls: 60, max_sim_time_s: 900 }
run_out_s: 60
