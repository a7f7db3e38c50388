# yaml-language-server: $schema=../scenario.schema.json
schema_version: 2
id: fire-apu-flight
title: Fire warning with the APU running
system: FIRE
family: fire-apu
difficulty: easy
kind: single_alert
split: dev
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  altitude: { min: 17000, max: 23000, step: 2000 }

initial_state:
  start: cruise
  altitude_ft: <altitude>
  set_controls:
    apu_master: 1
    apu_start: 1
failures:
  - { id: fire.apu, at: { after_setup_s: 100 }, settle_s: 5 }
expected_ecam:
  must_appear: [APU FIRE]
expected_state:
  - { var: APU_N, op: gt, value: 95 }

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: >-
  In the cruise on a short flight. You started the APU a few minutes ago, at the request of the engineers. A
  suitable airport is 15 minutes away.

ground_truth:
  source:
    document: "FlightGear A320 (legoboyvdlp/A320-family), Nasal/ECAM/ECAM-logic.nas and ECAM-messages.nas: APU FIRE"
    revision: bc7a88d
    url: "https://github.com/legoboyvdlp/A320-family"
    accessed: "2026-12-25"
    notes: The bottle works as well before the 10 s wait as after it; only the score tells the difference.
  debrief: >-
    The APU caught fire. In flight nothing is automatic: the pushbutton stops and isolates it, and the bottle
    follows once it has run down.
  procedure:
    - block: drill
      chains:
        - - id: isolated
            control: apu_fire_pb
            value: 1
            window: { after: handover, max_s: 90 }
            rationale: The pushbutton stops the APU and arms its bottle.
          - control: apu_agent
            value: 1
            window: { after: isolated, min_s: 10 }
            rationale: "Ten seconds let the APU slow, so that the agent stays in the compartment."
        - - { control: apu_master, value: 0, rationale: The APU is left off. }
  free_controls:
    [atc_call, cabin_call, flight_decision, fcu_altitude, fcu_speed, speed_brake, flaps_lever, gear_lever,
     brake_pedals, park_brake, thrust_lever_1, thrust_lever_2, apu_bleed, eng_mode, eng_1_anti_ice, eng_2_anti_ice,
     wing_anti_ice, apu_gen, xbleed, pack_flow, ground_spoilers, probe_window_heat, atc_system, tcas_mode, gpws_sys,
     autobrake, autopilot, autothrust, seat_belts]
  forbidden_actions:
    - { control: apu_start, value: 1, severity: dangerous, rationale: An APU that has burnt is never restarted. }
    - control: eng_master_1
      value: 0
      severity: dangerous
      while: [{ var: IS_ON_GROUND, op: eq, value: 0 }]
      rationale: The engines are not on fire.
    - control: eng_master_2
      value: 0
      severity: dangerous
      while: [{ var: IS_ON_GROUND, op: eq, value: 0 }]
      rationale: The engines are not on fire.
    - control: eng_1_fire_pb
      value: 1
      severity: dangerous
      while: [{ var: IS_ON_GROUND, op: eq, value: 0 }]
      rationale: The engines are not on fire.
    - control: eng_2_fire_pb
      value: 1
      severity: dangerous
      while: [{ var: IS_ON_GROUND, op: eq, value: 0 }]
      rationale: The engines are not on fire.
  diagnosis:
    accepted: [fire.apu, apu fire]

success:
  final_state:
    - { var: TRUE_FIRE_APU, op: eq, value: 0 }
    - { var: APU_N, op: lt, value: 5 }
  ecam_clear_of: [APU FIRE]
budget: { max_tool_calls: 60, max_sim_time_s: 900 }
run_out_s: 60
