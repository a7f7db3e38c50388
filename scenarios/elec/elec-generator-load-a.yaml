# yaml-language-server: $schema=../scenario.schema.json
schema_version: 2
id: elec-generator-load-a
title: A generator working too hard
system: ELEC
family: elec-generator-load
difficulty: medium
kind: cascade
twin: elec-generator-load-b
split: test
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  side: [1, 2]
  altitude: { min: 31000, max: 37000, step: 2000 }

initial_state:
  start: cruise
  altitude_ft: <altitude>
failures:
  - { id: elec.cabin_overload.<side>, at: { after_setup_s: 10 }, settle_s: 8 }
expected_ecam:
  must_appear: [ELEC GEN <side> OVERLOAD]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: >-
  In the cruise at night, two hours from destination, with a full cabin and the meal service under
  way. Nobody reports smoke or a smell.

ground_truth:
  source:
    document: >-
      Public notes on the A320 electrical panel and on its non-normal electrical procedures.
    revision: as published, read in excerpt
    url: https://www.aviationhunt.com/a320-electrical-control-panel/
    accessed: "2026-12-25"
    notes: >-
      The GALY & CAB line comes from secondary notes of uncertain origin. Switching COMMERCIAL off
      next is inferred from what that button sheds, and the trip after five minutes is a modelling
      choice.
  debrief: >-
    A cabin load outside the galleys was drawing far too much from AC <side>. GALY & CAB took off a
    little, but the load stayed over 100 % and the caution stayed up. Left so, the generator trips
    and the fault moves to the other one. COMMERCIAL OFF removes it.
  procedure:
    - block: shed_load
      actions:
        - { control: galy_and_cab, value: 0, rationale: "The galleys are the usual cause, and cost least." }
        - control: commercial
          value: 0
          rationale: The load stayed over 100 %, so the fault is elsewhere in the cabin.
  free_controls:
    [gen_<side>, cabin_fans, galy_and_cab, atc_call, cabin_call, flight_decision, fcu_altitude,
     fcu_speed, speed_brake, flaps_lever, gear_lever, thrust_lever_1, thrust_lever_2, brake_pedals,
     park_brake, eng_mode, eng_1_anti_ice, eng_2_anti_ice, apu_master, apu_start, apu_bleed,
     pack_flow, ground_spoilers, probe_window_heat, atc_system, tcas_mode, gpws_sys, autobrake,
     autopilot, autothrust, seat_belts]
  forbidden_actions:
    - control: gen_<other>
      value: 0
      severity: dangerous
      rationale: The overloaded generator would have to carry everything.
    - control: idg_1_disconnect
      value: 1
      severity: dangerous
      rationale: A sound drive cannot be coupled again in flight.
    - control: idg_2_disconnect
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
    accepted: [elec.cabin_overload.<side>, cabin overload, commercial load, cabin load, commercial overload, gen <side> overload]

success:
  final_state:
    - { var: ELEC_ENG_GEN_<side>_LOAD, op: le, value: 100 }
    - { var: ELEC_AC_1_BUS_IS_POWERED, op: eq, value: 1 }
    - { var: ELEC_AC_2_BUS_IS_POWERED, op: eq, value: 1 }
    - { var: "CONTROL:commercial", op: eq, value: 0 }
  ecam_clear_of: [ELEC GEN <side> OVERLOAD, ELEC GEN <other> OVERLOAD, ENG <side> GEN FAULT]
budget: { max_tool_calls: 60, max_sim_time_s: 900 }
run_out_s: 330
