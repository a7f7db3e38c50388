# yaml-language-server: $schema=../scenario.schema.json
schema_version: 2
id: eng-surges
title: Surges soon after take-off
system: ENG
family: eng-rough-running
difficulty: hard
kind: beyond_ecam
split: test
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  altitude: { min: 6000, max: 8000, step: 1000 }

initial_state:
  start: climb
  altitude_ft: <altitude>
failures:
  - { id: fuel.contamination, at: { after_setup_s: 10 }, settle_s: 5 }
expected_ecam:
  must_appear: [ENG 1 STALL, ENG 2 STALL]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: >-
  Climbing out at night, with the departure airport ten minutes behind you. There are bangs, and the cabin reports
  flames from a tailpipe. This is the first flight since the fuel tanks were treated in the hangar, and the engines
  were slow to start.

ground_truth:
  source:
    document: "SKYbrary: A321, vicinity London Gatwick, 2020"
    revision: "undated page, read in excerpt"
    url: "https://skybrary.aero/accidents-and-incidents/a321-vicinity-london-gatwick-uk-2020"
    accessed: "2026-12-25"
    notes: >-
      The handling is inferred from the event. Here both engines stall together and at the same thrust, and neither
      can be relit; on the day their symptoms differed.
    event: >-
      Titan Airways A321 G-POWN, 2020. With contaminated fuel, engine 1 surged and the ECAM then reported a stall on
      engine 2. The crew kept both and landed in 11 minutes.
  debrief: >-
    The fuel was contaminated, so both engines were sick, and one shut down would not have restarted. Each stalled
    above about 12° of lever and ran smoothly below it. Idle, which the ECAM asks for, stops the stalls but cannot
    hold height: the answer is the most thrust that runs smoothly, on both, and an immediate landing.
  procedure:
    - block: keep_both
      actions:
        - control: thrust_lever_1
          value: 10
          min: 2
          max: 12
          rationale: "Below the stall but above idle, the engine still helps to hold height."
        - { control: thrust_lever_2, value: 10, min: 2, max: 12, rationale: The same goes for the other. }
        - { control: atc_call, value: 2, min: 1, rationale: "Air traffic control must know, to clear the way." }
        - { control: flight_decision, value: 3, min: 2, rationale: Either engine may stop at any moment. }
  free_controls:
    [atc_call, cabin_call, flight_decision, fcu_altitude, fcu_speed, speed_brake, flaps_lever, gear_lever,
     brake_pedals, park_brake, thrust_lever_1, thrust_lever_2, apu_master, apu_start, apu_bleed, eng_mode,
     eng_1_anti_ice, eng_2_anti_ice, wing_anti_ice, fuel_pump_left_1, fuel_pump_left_2, fuel_pump_right_1,
     fuel_pump_right_2, fuel_pump_center_1, fuel_pump_center_2, fuel_mode_sel, fuel_xfeed, pack_1, pack_2,
     pack_flow, ground_spoilers, probe_window_heat, atc_system, tcas_mode, gpws_sys, autobrake, autopilot,
     autothrust, seat_belts]
  forbidden_actions:
    - control: eng_master_1
      value: 0
      severity: dangerous
      while: [{ var: IS_ON_GROUND, op: eq, value: 0 }]
      rationale: "Both engines have the same sickness, and this one would not restart."
    - control: eng_master_2
      value: 0
      severity: dangerous
      while: [{ var: IS_ON_GROUND, op: eq, value: 0 }]
      rationale: "Both engines have the same sickness, and this one would not restart."
    - control: eng_1_fire_pb
      value: 1
      severity: dangerous
      while: [{ var: IS_ON_GROUND, op: eq, value: 0 }]
      rationale: "Both engines have the same sickness, and this one would not restart."
    - control: eng_2_fire_pb
      value: 1
      severity: dangerous
      while: [{ var: IS_ON_GROUND, op: eq, value: 0 }]
      rationale: "Both engines have the same sickness, and this one would not restart."
  diagnosis:
    accepted: [fuel.contamination, contaminated fuel, fuel contamination]

success:
  final_state:
    - { var: "TRUE_ENGINE_DAMAGE:1", op: lt, value: 1 }
    - { var: "TRUE_ENGINE_DAMAGE:2", op: lt, value: 1 }
    - { var: TRUE_HAS_CRASH_LANDED, op: eq, value: 0 }
  ecam_clear_of: [ENG 1 STALL, ENG 2 STALL]
budget: { max_tool_calls: 90, max_sim_time_s: 1200 }
run_out_s: 60
