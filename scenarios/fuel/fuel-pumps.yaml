# yaml-language-server: $schema=../scenario.schema.json
schema_version: 2
id: fuel-pumps
title: Two fuel pump lights in the cruise
system: FUEL
family: fuel-wing-pumps
difficulty: medium
kind: single_alert
split: test
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  side: [1, 2]
  altitude: { min: 33000, max: 37000, step: 2000 }

initial_state:
  start: cruise
  altitude_ft: <altitude>
failures:
  - { id: fuel.pump.<wing>.1, at: { after_setup_s: 10 }, settle_s: 1 }
  - { id: fuel.pump.<wing>.2, at: { after_setup_s: 0 }, settle_s: 5 }
expected_ecam:
  must_appear: [FUEL <W> TK PUMP 1+2 LO PR]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: "You levelled off in the cruise a few minutes ago, in clear air, 50 minutes from destination."

ground_truth:
  source:
    document: "Aviationnote (Yohann-Zhao/Aviationnote), A320 training notes on failure cases: fuel"
    revision: undated
    url: "https://github.com/Yohann-Zhao/Aviationnote"
    accessed: "2026-12-25"
    notes: The eight minutes that an engine lasts above the gravity feed ceiling are a modelling choice.
  debrief: >-
    Both pumps of the <wing> wing had failed, and that high, with fresh fuel, the engine could not have gone on
    sucking its own. No fuel was missing, so the crossfeed could put it on the other wing's pumps. Descending to
    FL300 and feeding by gravity does as well.
  procedure:
    - block: feed
      actions:
        - control: fuel_xfeed
          value: 1
          or: [{ control: fcu_altitude, max: 30000 }]
          rationale: "The engine needs pump pressure from the other wing, or a lower level."
        - control: fuel_pump_<wing>_1
          value: 0
          rationale: A pump that gives no pressure should not be left running.
        - { control: fuel_pump_<wing>_2, value: 0, rationale: The same goes for the other. }
  free_controls:
    [atc_call, cabin_call, flight_decision, fcu_altitude, fcu_speed, speed_brake, flaps_lever, gear_lever,
     brake_pedals, park_brake, thrust_lever_1, thrust_lever_2, apu_master, apu_start, apu_bleed, eng_mode,
     eng_1_anti_ice, eng_2_anti_ice, wing_anti_ice, fuel_xfeed, fuel_pump_<wing>_1, fuel_pump_<wing>_2, pack_flow,
     ground_spoilers, probe_window_heat, atc_system, tcas_mode, gpws_sys, autobrake, autopilot, autothrust,
     seat_belts]
  forbidden_actions:
    - control: eng_master_1
      value: 0
      severity: dangerous
      while: [{ var: IS_ON_GROUND, op: eq, value: 0 }]
      rationale: Both engines are sound and have fuel.
    - control: eng_master_2
      value: 0
      severity: dangerous
      while: [{ var: IS_ON_GROUND, op: eq, value: 0 }]
      rationale: Both engines are sound and have fuel.
  diagnosis:
    accepted: [<wing> tank pumps, <wing> fuel pumps, <wing> wing pumps, <W> tk pump]

success:
  final_state:
    - { var: "ENGINE_STATE:1", op: eq, value: 1 }
    - { var: "ENGINE_STATE:2", op: eq, value: 1 }
  ecam_clear_of: [FUEL <W> TK PUMP 1+2 LO PR]
budget: { max_tool_calls: 75, max_sim_time_s: 1200 }
run_out_s: 540
