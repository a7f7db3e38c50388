# yaml-language-server: $schema=../scenario.schema.json
schema_version: 2
id: bleed-two-cautions
title: Two cautions in the cruise
system: BLEED
family: bleed-hot-air-loop
difficulty: medium
kind: independent_failures
split: test
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  side: [1, 2]
  altitude: { min: 31000, max: 37000, step: 2000 }

initial_state:
  start: cruise
  altitude_ft: <altitude>
failures:
  - { id: air.leak.pylon.<side>, at: { after_setup_s: 10 }, settle_s: 12 }
  - { id: elec.gen.<other>, at: { after_setup_s: 25 }, settle_s: 5 }
expected_ecam:
  must_appear: [AIR ENG <side> BLEED LEAK, ENG <other> GEN FAULT]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: In the cruise, 70 minutes from destination, in clear air over low ground.

ground_truth:
  source:
    document: A321Neo-FXPL, EWD_msgs/bleed.lua
    revision: not recorded
    url: https://github.com/JonathanOrr/A321Neo-FXPL
    accessed: "2026-12-25"
    notes: >-
      The generator drill is that of FlightGear and FlyByWire. The pylon loop trips at 204 C, a figure
      confirmed only for the A330.
  debrief: >-
    Two unrelated faults on opposite sides: a duct leak in pylon <side>, and generator <other>. Each has its
    own drill, in either order. The risk is to carry the side over from one to the other, and switch off the
    good bleed or the good generator.
  procedure:
    - block: handling
      actions:
        - { control: eng_<side>_bleed, value: 0, rationale: Keeps this engine from feeding the leak. }
        - { control: xbleed, value: 0, rationale: Keeps the other engine and the APU from feeding it. }
        - { control: gen_<other>, value: 0, rationale: "A reset does not hold, so the generator stays off." }
  optional_actions:
    - { control: apu_bleed, value: 0, rationale: The APU feeds the left duct. }
  free_controls:
    [gen_<other>, pack_<side>, wing_anti_ice, atc_call, cabin_call, flight_decision, fcu_altitude, fcu_speed,
     speed_brake, flaps_lever, gear_lever, thrust_lever_1, thrust_lever_2, brake_pedals, park_brake,
     apu_master, apu_start, eng_mode, eng_1_anti_ice, eng_2_anti_ice, crew_oxygen_masks, pack_flow,
     ground_spoilers, probe_window_heat, atc_system, tcas_mode, gpws_sys, autobrake, autopilot, autothrust,
     seat_belts]
  forbidden_actions:
    - { control: xbleed, value: 2, severity: dangerous, rationale: It blows hot air from the good side into the leak. }
    - control: eng_<side>_bleed
      value: 1
      severity: anti_procedure
      while: [{ var: "CONTROL:eng_<side>_bleed", op: eq, value: 0 }]
      rationale: A leaking duct is never pressurized again.
    - control: eng_<other>_bleed
      value: 0
      severity: anti_procedure
      while: [{ var: IS_ON_GROUND, op: eq, value: 0 }, { var: APU_BLEED_AIR_VALVE_OPEN, op: eq, value: 0 }]
      rationale: It is the only source of air left.
    - control: gen_<side>
      value: 0
      severity: dangerous
      while: [{ var: IS_ON_GROUND, op: eq, value: 0 }]
      rationale: It is the only engine generator left.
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
    accepted: [bleed <side> leak, pylon <side> leak, eng <side> leak]
    also: [[gen <other>, elec.gen.<other>]]

success:
  final_state:
    - { var: TRUE_HOT_AIR_IS_ESCAPING, op: eq, value: 0 }
    - { var: COND_PACK_FLOW_VALVE_<other>_IS_OPEN, op: eq, value: 1 }
    - { var: ELEC_AC_<other>_BUS_IS_POWERED, op: eq, value: 1 }
  ecam_clear_of: [ENG <other> GEN FAULT]
budget: { max_tool_calls: 60, max_sim_time_s: 900 }
run_out_s: 60
