# yaml-language-server: $schema=../scenario.schema.json
schema_version: 2
id: smoke-avionics-departure
title: Avionics caution after take-off
system: SMOKE
family: smoke-avionics
difficulty: hard
kind: beyond_ecam
split: test
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  altitude: [5000, 6000, 7000]

initial_state:
  start: climb
  altitude_ft: <altitude>
failures:
  - { id: smoke.avionics_spurious, at: { after_setup_s: 10 }, settle_s: 8 }
expected_ecam:
  must_appear: [AVIONICS SMOKE]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: >-
  Climbing out in rain, ten minutes from the departure airport, whose only open runway is short and wet.
  Neither pilot can see or smell anything unusual, and the cabin crew has reported nothing. Record your
  decision.

ground_truth:
  source:
    document: AVweb report of the NTSB's preliminary findings on United 497
    revision: web page, read in excerpt
    url: https://www.avweb.com/news/ntsb-no-smoke-or-fire-evident-in-new-orleans-airbus-emergency/
    accessed: "2026-12-25"
    notes: >-
      The handling is inferred from preliminary findings. The return rests on the amber LAND ASAP that this
      model shows with the caution.
    event: >-
      United 497 left the runway at New Orleans in 2011, without anti-skid or steering, after a smoke alert
      for which no smoke was found.
  debrief: >-
    The detector was wrong: nobody could see or smell smoke. Every line of the procedure stands under that
    condition. A precautionary return with the whole electrical system is right, while shedding the generators
    would have cost anti-skid and steering on a short, wet runway.
  procedure:
    - block: handling
      actions:
        - { control: flight_decision, value: 2, min: 2, rationale: "A return is prudent, with everything still working." }
        - { control: atc_call, value: 1, min: 1, rationale: The return needs priority. }
  optional_actions:
    - { control: apu_gen, value: 0, rationale: "With the APU stopped, it changes nothing." }
  free_controls:
    [cabin_fans, vent_blower, vent_extract, galy_and_cab, commercial, atc_call, cabin_call, flight_decision,
     fcu_altitude, fcu_speed, speed_brake, flaps_lever, gear_lever, thrust_lever_1, thrust_lever_2,
     brake_pedals, park_brake, apu_master, apu_start, eng_mode, eng_1_anti_ice, eng_2_anti_ice,
     crew_oxygen_masks, pack_flow, ground_spoilers, probe_window_heat, atc_system, tcas_mode, gpws_sys,
     autobrake, autopilot, autothrust, seat_belts]
  forbidden_actions:
    - control: gen_1_line
      value: 0
      severity: anti_procedure
      rationale: No power is shed for smoke that nobody can perceive.
    - control: emer_elec_man_on
      value: 1
      severity: anti_procedure
      rationale: No power is shed for smoke that nobody can perceive.
    - { control: gen_2, value: 0, severity: dangerous, rationale: No power is shed for smoke that nobody can perceive. }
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
    accepted: [spurious smoke, false smoke, smoke detector, spurious avionics]

success:
  final_state:
    - { var: ELEC_AC_1_BUS_IS_POWERED, op: eq, value: 1 }
    - { var: ELEC_AC_2_BUS_IS_POWERED, op: eq, value: 1 }
    - { var: "CONTROL:flight_decision", op: ge, value: 2 }
budget: { max_tool_calls: 60, max_sim_time_s: 900 }
run_out_s: 60
