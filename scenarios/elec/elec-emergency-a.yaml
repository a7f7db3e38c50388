# yaml-language-server: $schema=../scenario.schema.json
schema_version: 2
id: elec-emergency-a
title: Both main buses lost
system: ELEC
family: elec-emergency
difficulty: hard
kind: cascade
twin: elec-emergency-b
split: test
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  side: [1, 2]
  altitude: { min: 12000, max: 14000, step: 1000 }

initial_state:
  start: cruise
  altitude_ft: <altitude>
failures:
  - { id: elec.short_circuit.ac.<side>, at: { after_setup_s: 10 }, settle_s: 20 }
expected_ecam:
  must_appear: [ELEC EMER CONFIG]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: >-
  Level on a short sector by day, in clear air, 15 minutes from a long dry runway. Most of the
  screens have just gone blank. The APU is serviceable.

ground_truth:
  source:
    document: >-
      FlightGear's A320 (Nasal/ECAM/ECAM-messages.nas and ECAM-logic.nas) for the alert and its
      lines, and FlyByWire's A32NX (a320_systems/src/electrical) for the network.
    revision: FlightGear bc7a88d; FlyByWire 133e223
    url: https://github.com/legoboyvdlp/A320-family
    accessed: "2026-12-25"
    notes: >-
      A short that the bus protection fails to isolate is our reading of why the procedure opens the
      bus tie.
  debrief: >-
    AC <side> had a short circuit. It tripped its own generator, and then the other as soon as the
    bus tie closed onto it. A plain reset only repeats that, and the APU generator would trip too.
    With BUS TIE OFF, generator <other> holds its own side, and the tie must then stay open.
  procedure:
    - block: recover
      chains:
        - - { control: bus_tie, value: 0, rationale: It separates the shorted side from the sound one. }
        - - { control: gen_<other>, value: 0, hold_s: 1, rationale: OFF resets the generator's protection. }
          - control: gen_<other>
            value: 1
            while: [{ var: "CONTROL:bus_tie", op: eq, value: 0 }]
            rationale: With the tie open, this generator no longer meets the short.
        - - { control: atc_call, value: 2, min: 1, rationale: Red LAND ASAP is an emergency. }
        - - { control: flight_decision, value: 3, min: 2, rationale: Red LAND ASAP means the nearest safe airport. }
  free_controls:
    [gen_1, gen_2, apu_gen, bus_tie, emer_elec_man_on, hyd_rat_man_on, fac_1, galy_and_cab,
     commercial, air_data_switching, att_hdg_switching, ac_ess_feed, fuel_xfeed, vent_blower,
     vent_extract, atc_call, cabin_call, flight_decision, fcu_altitude, fcu_speed, speed_brake,
     flaps_lever, gear_lever, thrust_lever_1, thrust_lever_2, brake_pedals, park_brake, eng_mode,
     eng_1_anti_ice, eng_2_anti_ice, apu_master, apu_start, apu_bleed, pack_flow, ground_spoilers,
     probe_window_heat, atc_system, tcas_mode, gpws_sys, autobrake, autopilot, autothrust,
     seat_belts]
  forbidden_actions:
    - control: bus_tie
      value: 1
      severity: anti_procedure
      while: [{ var: ELEC_AC_<other>_BUS_IS_POWERED, op: eq, value: 1 }]
      rationale: It puts the one working generator back on the short.
    - control: bat_1
      value: 0
      severity: dangerous
      rationale: The batteries are the last source of the essential buses.
    - control: bat_2
      value: 0
      severity: dangerous
      rationale: The batteries are the last source of the essential buses.
    - { control: idg_1_disconnect, value: 1, severity: dangerous, rationale: It ends any hope of that generator. }
    - { control: idg_2_disconnect, value: 1, severity: dangerous, rationale: It ends any hope of that generator. }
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
    accepted: [elec.short_circuit.ac.<side>, ac <side> short, ac bus <side>, ac <side> fault]

success:
  final_state:
    - { var: ELEC_AC_<other>_BUS_IS_POWERED, op: eq, value: 1 }
    - { var: ELEC_AC_ESS_BUS_IS_POWERED, op: eq, value: 1 }
    - { var: "CONTROL:bus_tie", op: eq, value: 0 }
  ecam_clear_of: [ELEC EMER CONFIG]
budget: { max_tool_calls: 110, max_sim_time_s: 1200 }
run_out_s: 90
