# yaml-language-server: $schema=../scenario.schema.json
schema_version: 2
id: apu-in-flight-a
title: The APU is needed in flight
system: APU
family: apu-in-flight
difficulty: medium
kind: cascade
twin: apu-in-flight-b
split: test
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  side: [1, 2]
  altitude: { min: 27000, max: 33000, step: 2000 }

initial_state:
  start: cruise
  altitude_ft: <altitude>
  set_controls: { idg_<side>_disconnect: 1, gen_<side>: 0, apu_master: 1, apu_start: 1 }
failures:
  - { id: apu.no_light_once, at: { after_setup_s: 0 }, settle_s: 60 }
expected_ecam:
  must_appear: [APU FAULT]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: >-
  In the cruise before a long sea crossing, with a suitable airport 20 minutes away. The drive of
  generator <side> was disconnected earlier, and you have just tried to start the APU. The company
  allows the crossing only with two generators on line, wants a second start tried before any
  diversion, and is waiting for your decision.

ground_truth:
  source:
    document: >-
      FlightGear's A320 (Nasal/ECAM, Nasal/Systems/APU.nas) for the alert and its line, FlyByWire's
      A32NX (systems/src/apu) for the control box, and public notes for the starter's duty.
    revision: FlightGear bc7a88d; FlyByWire 037439d
    url: https://github.com/legoboyvdlp/A320-family
    accessed: "2026-12-25"
    notes: >-
      The sources give only MASTER OFF for this alert. The further attempt is required because the
      briefing asks for it. The company's rule is invented, to make the decision one that can be
      scored.
  debrief: >-
    The cold-soaked APU had failed to light once. The second attempt worked, its generator took AC
    <side>, and the crossing is allowed.
  procedure:
    - block: handle
      chains:
        - - { control: apu_master, value: 0, hold_s: 1, rationale: OFF resets the control box. }
          - { control: apu_master, value: 1, rationale: One more attempt is allowed. }
          - { control: apu_start, value: 1, rationale: Only a start shows whether the fault lasts. }
        - - control: flight_decision
            value: 1
            while: [{ var: OVHD_APU_START_PB_IS_AVAILABLE, op: eq, value: 1 }]
            rationale: Two generators are on line again.
  free_controls:
    [apu_gen, galy_and_cab, atc_call, cabin_call, flight_decision, fcu_altitude, fcu_speed,
     speed_brake, flaps_lever, gear_lever, thrust_lever_1, thrust_lever_2, brake_pedals, park_brake,
     eng_mode, eng_1_anti_ice, eng_2_anti_ice, apu_master, apu_start, apu_bleed, pack_flow,
     ground_spoilers, probe_window_heat, atc_system, tcas_mode, gpws_sys, autobrake, autopilot,
     autothrust, seat_belts]
  forbidden_actions:
    - { control: gen_<other>, value: 0, severity: dangerous, rationale: It is the only engine generator left. }
    - control: idg_<other>_disconnect
      value: 1
      severity: dangerous
      rationale: A sound drive cannot be coupled again in flight.
    - { control: apu_agent, value: 1, severity: anti_procedure, rationale: There is no fire. }
    - control: bat_1
      value: 0
      severity: dangerous
      rationale: The batteries are the last source of the essential buses.
    - control: bat_2
      value: 0
      severity: dangerous
      rationale: The batteries are the last source of the essential buses.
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
  limits:
    - var: TRUE_APU_START_ATTEMPTS
      op: le
      value: 4
      severity: anti_procedure
      rationale: The starter must rest after three attempts.
  diagnosis:
    accepted: [apu.no_light_once, apu start, apu fault, apu shutdown]

success:
  final_state:
    - { var: ELEC_CONTACTOR_3XS_IS_CLOSED, op: eq, value: 1 }
    - { var: "CONTROL:flight_decision", op: eq, value: 1 }
  ecam_clear_of: [APU FAULT]
budget: { max_tool_calls: 80, max_sim_time_s: 900 }
run_out_s: 90
